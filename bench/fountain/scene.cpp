#include <cmath>

#include "bench/fountain/effect.h"
#include "bench/fountain/fountain.h"

namespace mote::bench::fountain {

Scene grid_in_view(std::uint32_t instances, std::uint32_t particles) {
  constexpr double kSpacing = 3;  // metres
  const auto columns = static_cast<std::uint32_t>(std::ceil(std::sqrt(instances)));

  Scene scene{.particles = particles};
  for (std::uint32_t i = 0; i < instances; ++i) {
    const std::uint32_t row = i / columns;
    scene.spots.push_back({kSpacing * (i % columns), 0, kSpacing * row});
  }

  // A view of 40 degrees holds a sphere from three of its radii away.
  const double middle = kSpacing * (columns - 1) / 2;
  const double radius = std::hypot(middle, middle) + kReach;
  scene.camera.position = {middle, 0, middle + 3 * radius};
  scene.camera.far_plane = static_cast<float>(5 * radius);
  return scene;
}

}  // namespace mote::bench::fountain
