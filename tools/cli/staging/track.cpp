#include "staging/track.h"

#include <algorithm>
#include <cmath>

namespace mote::cli {

double eased(double share, Ease ease) {
  switch (ease) {
    case Ease::In:
      return share * share;
    case Ease::Out:
      return share * (2 - share);
    case Ease::InOut:
      return share < 0.5 ? 2 * share * share : 1 - 2 * (1 - share) * (1 - share);
    case Ease::Smooth:
      return share * share * (3 - 2 * share);
    case Ease::Step:
      return 0;
    default:
      return share;
  }
}

Position Track::at(double time, Position otherwise) const {
  if (keys.empty()) {
    return otherwise;
  }
  const auto to = std::ranges::upper_bound(keys, time, {}, &Key::time);
  if (to == keys.begin() || to == keys.end()) {
    return to == keys.end() ? keys.back().value : to->value;
  }
  const auto from = to - 1;
  const Key& before = from == keys.begin() ? *from : from[-1];
  const Key& after = to + 1 == keys.end() ? *to : to[1];
  const double span = to->time - from->time;
  const double t = eased((time - from->time) / span, from->ease);
  const auto blend = [&](double Position::*axis) {
    const double change = to->value.*axis - from->value.*axis;
    const double straight = from->value.*axis + change * t;
    if (from->ease != Ease::Spline) {
      return straight;
    }
    // Hermite's cubic, with the slopes of Catmull and Rom.
    const double leaving = (to->value.*axis - before.value.*axis) / (to->time - before.time) * span;
    const double arriving =
        (after.value.*axis - from->value.*axis) / (after.time - from->time) * span;
    return straight + t * (1 - t) * ((leaving - change) * (1 - t) - (arriving - change) * t);
  };
  return {blend(&Position::x), blend(&Position::y), blend(&Position::z)};
}

Vec3 Track::rate_at(double time) const {
  const auto to = std::ranges::upper_bound(keys, time, {}, &Key::time);
  if (to == keys.begin() || to == keys.end()) {
    return {};
  }
  const double step = (to->time - to[-1].time) * 1e-4;
  const double from = std::clamp(time - step / 2, to[-1].time, to->time - 1.001 * step);
  return (at(from + step) - at(from)) * static_cast<float>(1 / step);
}

Axes turned_by(Vec3 angles) {
  Axes axes;
  const auto turn = [](Vec3& first, Vec3& second, float angle) {
    const Vec3 was = first;
    first = first * std::cos(angle) + second * std::sin(angle);
    second = second * std::cos(angle) - was * std::sin(angle);
  };
  // Turns about its own axes, in the opposite order, come to the same.
  turn(axes.x, axes.y, angles.z);
  turn(axes.z, axes.x, angles.y);
  turn(axes.y, axes.z, angles.x);
  return axes;
}

}  // namespace mote::cli
