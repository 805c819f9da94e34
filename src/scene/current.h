// A zone, in the form in which it is sampled.
#pragma once

#include <array>
#include <optional>

#include "scene/solid.h"

namespace mote::scene {

struct Current {
  // The share of its strength that it has `earlier` seconds before the end of the step in hand. It
  // is below 0 once it has faded.
  double strength_share(double earlier) const { return 1 - (age - earlier) / duration; }
  bool fades() const { return std::isfinite(duration); }

  Extent extent;
  Zone::Kind kind = Zone::Kind::Force;
  Zone::Flow flow = Zone::Flow::Directional;
  bool is_round = false;
  std::array<Vec3, 3> to_unit{};  // the rows of a matrix that makes it a unit ball or cube
  Vec3 direction;
  float strength = 0;
  float sharpness = 0;  // one over the falloff
  double duration = 0;  // seconds
  double age = 0;
};

// Nothing if a value is outside its range.
std::optional<Current> current_of(const Zone& zone);

}  // namespace mote::scene
