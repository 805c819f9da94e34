#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

Float speed_limit(const Scope& now) {
  return now.number(*now.layer.max_speed, "maxSpeed", kNotNegative) * now.scale;
}

// What `v` must be multiplied by to be no longer than `longest`.
Float share_within(const Float3& v, const Float& longest) {
  return min(longest / max(length(v), ir::kTiny), 1);
}

}  // namespace

Float3 limit_velocity(const Scope& now, const Float3& velocity) {
  return now.layer.max_speed ? velocity * share_within(velocity, speed_limit(now)) : velocity;
}

Motion limit_move(const Scope& middle, const Motion& start, const Motion& end, const Float& dt) {
  if (!middle.layer.max_speed) {
    return end;
  }
  const Float3 travel = end.position - start.position;
  return {start.position + travel * share_within(travel, speed_limit(middle) * dt),
          limit_velocity(middle, end.velocity)};
}

}  // namespace mote::compiler
