#pragma once

#include <cstdint>
#include <span>

#include "mote/world.h"

namespace mote::cli {

// Covers the bits of every column of every particle, and ignores the particles' order.
std::uint64_t state_hash(std::span<const ParticleState> particles);

}  // namespace mote::cli
