#pragma once

#include "mote/world.h"

namespace mote::cli {

// How a live particle is drawn. Its state does not say, so this looks for its record.
Material probe_material(World& world, const ParticleState& particle);

}  // namespace mote::cli
