#pragma once

#include <algorithm>
#include <thread>

#include "support/stage.h"

namespace mote::testing {

// A host's geometry: one plane with no thickness, which rays hit only from the front.
class Wall final : public RayCaster {
 public:
  explicit Wall(const Plane& where) : plane(where) {}

  void cast(std::span<const Ray> rays, std::span<RayHit> hits) override {
    EXPECT_EQ(std::this_thread::get_id(), owner_);
    largest_batch = std::max(largest_batch, rays.size());
    const Vec3 normal = plane.normal * (1 / length(plane.normal));
    for (std::size_t index = 0; index < rays.size(); ++index) {
      const float gap = dot(normal, rays[index].origin - plane.point) - rays[index].radius;
      const float approach = -dot(normal, rays[index].travel);
      if (gap >= 0 && gap < approach) {
        hits[index] = {gap / approach, plane.normal};
      }
    }
  }

  Plane plane;
  std::size_t largest_batch = 0;

 private:
  std::thread::id owner_ = std::this_thread::get_id();
};

// Fails the test if it is refused.
template <class Thing>
Placed<Thing> placed(const Result<Placed<Thing>, Status>& added) {
  EXPECT_TRUE(added);
  return added ? *added : Placed<Thing>{};
}

}  // namespace mote::testing
