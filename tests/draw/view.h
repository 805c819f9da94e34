// One layer, played and collected.
#pragma once

#include <string>
#include <vector>

#include "support/records.h"
#include "support/stage.h"

namespace mote::testing {

inline constexpr Camera kFront{.position = {0, 0, 50}};

// A stage with a draw list of its own.
class View : public Stage {
 public:
  using Stage::Stage;

  DrawData collect(const Camera& camera = kFront, const CollectOptions& options = {}) {
    EXPECT_EQ(world.collect(camera, list_, options), Status::Ok);
    return list_.data();
  }

  // Plays the effect once, for so long.
  DrawData after(double seconds, const Spot& spot = {}, const Camera& camera = kFront) {
    play(spot);
    run_until(seconds);
    return collect(camera);
  }

 private:
  DrawList list_;
};

inline Vec3 to_vector(const Half* halves) {
  return {to_float(halves[0]), to_float(halves[1]), to_float(halves[2])};
}

// In the world.
template <class Placed>
Vec3 place_of(const DrawData& data, const Placed& placed) {
  return (data.camera.position + placed.position) - Position{};
}

}  // namespace mote::testing
