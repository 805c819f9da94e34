// One effect, in three ways. `fountain` is one large instance of it, and `torches` many small ones.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "bench/contender.h"
#include "mote/camera.h"
#include "mote/result.h"

namespace mote::bench::fountain {

// A little more than the longest life.
inline constexpr int kFramesToSteadyState = 190;

struct Scene {
  Camera camera;
  std::vector<Position> spots;  // an instance plays at each
  std::uint32_t particles = 0;  // alive in each instance, on average
};

// Spots in rows on the ground, the first at the origin, and a camera that sees every particle.
Scene grid_in_view(std::uint32_t instances, std::uint32_t particles);

// fountain.yaml, played through the public API.
Result<std::unique_ptr<Contender>> make_mote(const Scene& scene);

// SIMD written by hand for this effect alone, in the best instruction set that the CPU has.
std::unique_ptr<Contender> make_limit(const Scene& scene);

// An array of structs, std::mt19937 and swap-remove, as most engines are written.
std::unique_ptr<Contender> make_conventional(const Scene& scene);

}  // namespace mote::bench::fountain
