// The host's surroundings, as the quads of words that a step reads.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mote/vulkan/simulator.h"
#include "scene/scene.h"

namespace mote::vulkan {

// For sweeps.glsl and solids.glsl. `first_samples` has a word of the depot for each solid, or 0 for
// one that is to be left out for want of its samples.
std::vector<std::uint32_t> solid_words(const scene::Scene& scene,
                                       std::span<const std::uint32_t> first_samples);

// For zones.glsl, as they are in the step in hand.
std::vector<std::uint32_t> zone_words(const scene::Scene& scene);

// For depth.glsl.
std::vector<std::uint32_t> sight_words(const SceneDepth& depth, std::uint32_t first_pixel);

}  // namespace mote::vulkan
