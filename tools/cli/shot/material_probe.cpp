#include "shot/material_probe.h"

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

// Not for one that is negative, and only roughly for one below 0.0001.
float to_float(Half half) {
  return std::ldexp(static_cast<float>(1024 + (half & 1023)), (half >> 10) - 25);
}

}  // namespace

Material probe_material(World& world, const ParticleState& particle) {
  constexpr Vec3 kAbove{0, 1, 0};
  const Camera overhead{.position = particle.position + kAbove,
                        .forward = {0, -1, 0},
                        .ortho_height = 0.1f,
                        .far_plane = 2};
  DrawList list;
  if (world.collect(overhead, list) != Status::Ok || list.data().records.empty()) {
    return {};
  }
  // Layers often begin at one point, and then the radius tells them apart.
  const auto mismatch = [&](const ParticleRecord& record) {
    return length(record.position + kAbove) + std::abs(to_float(record.radius) - particle.radius);
  };
  const DrawData data = list.data();
  return data.materials[std::ranges::min(data.records, {}, mismatch).material];
}

}  // namespace mote::cli
