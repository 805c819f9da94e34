// The editor's curves. The runtime plays them as straight lines between samples, and so do we.
#include <algorithm>
#include <cmath>

#include "foreign/allowance.h"
#include "import/effekseer/actor.h"

namespace mote::importer::effekseer {
namespace {

constexpr std::size_t kMostKnots = 32;
constexpr std::size_t kMostKeys = 4096;
constexpr double kMostSamples = 512;

struct Point {
  double x = 0;
  double y = 0;
};

struct CurveKey {
  Point place;
  Point left;
  Point right;
  bool is_linear = false;
};

std::vector<CurveKey> keys_of(Sheet& sheet, const std::string& channel) {
  std::vector<CurveKey> keys;
  while (keys.size() < kMostKeys) {
    const std::string key = channel + ".Key" + std::to_string(keys.size());
    if (!sheet.has(key)) {
      break;
    }
    const auto point = [&](const char* x, const char* y) {
      return Point{sheet.number(key + x, 0), sheet.number(key + y, 0)};
    };
    keys.push_back({point(".Frame", ".Value"), point(".LeftX", ".LeftY"),
                    point(".RightX", ".RightY"), sheet.whole(key + ".InterpolationType", 0) == 1});
    // A key is a setting even at 0.
    sheet.text(key + ".Frame");
  }
  std::ranges::stable_sort(keys, {}, [](const CurveKey& key) { return key.place.x; });
  return keys;
}

double between(const CurveKey& from, const CurveKey& to, double frame) {
  const Point a = from.place;
  const Point d = to.place;
  if (from.is_linear || frame == a.x) {
    return std::lerp(a.y, d.y, (frame - a.x) / (d.x - a.x));
  }
  // Handles that would cross are shortened alike.
  const double reach = std::abs(from.right.x - a.x) + std::abs(to.left.x - d.x);
  const double kept = reach > d.x - a.x ? (d.x - a.x) / reach : 1;
  const auto bezier = [&](double Point::*axis, double s) {
    const double b = std::lerp(a.*axis, from.right.*axis, kept);
    const double c = std::lerp(d.*axis, to.left.*axis, kept);
    const double r = 1 - s;
    return r * r * (r * a.*axis + 3 * s * b) + s * s * (3 * r * c + s * d.*axis);
  };
  Span s{0, 1};
  for (int halving = 0; halving < 24; ++halving) {
    (bezier(&Point::x, s.middle()) < frame ? s.low : s.high) = s.middle();
  }
  return bezier(&Point::y, s.middle());
}

std::vector<Knot> samples_of(const std::vector<CurveKey>& keys, double every, double unit) {
  const Point first = keys.front().place;
  const Point last = keys.back().place;
  every = std::max({every, 1.0, (last.x - first.x) / kMostSamples});
  std::vector<Knot> samples;
  std::size_t next = 1;
  for (int sample = 0; first.x + sample * every < last.x; ++sample) {
    const double frame = first.x + sample * every;
    while (keys[next].place.x <= frame) {
      ++next;
    }
    samples.push_back({frame, between(keys[next - 1], keys[next], frame) * unit});
  }
  samples.push_back({last.x, last.y * unit});
  return samples;
}

// Past its keys a curve is level (0), repeats (1), or repeats backward (2).
Term looped(const Term& frame, Span keys, int before, int after) {
  const double period = keys.high - keys.low;
  const Term forward = calculate("mod", {frame - keys.low, period});
  const auto outside = [&](int edge) {
    return edge == 1 ? keys.low + forward : keys.high - forward;
  };
  Term place = frame;
  if (after != 0 && period > 0) {
    place = mix(place, outside(after), calculate("step", {keys.high + period * 1e-4, frame}));
  }
  if (before != 0 && period > 0 && keys.low > 0) {
    place = mix(outside(before), place, calculate("step", {keys.low, frame}));
  }
  return place;
}

Term follow_channel(const Course& course, const std::string& path, char letter, double otherwise) {
  Sheet& sheet = course.actor.sheet();
  const std::string channel = path + ".Keys." + letter;
  // The runtime adds this in its own units, with no conversion.
  const double least = sheet.number(channel + ".OffsetMin", 0);
  const double most = sheet.number(channel + ".OffsetMax", 0);
  const double offset_unit = letter < 'S' ? course.unit : 1;
  const Term offset =
      course.actor.draw(channel, {std::min(least, most), std::max(least, most)}) * offset_unit;
  const std::vector<CurveKey> keys = keys_of(sheet, channel);
  if (keys.empty()) {
    return otherwise * course.unit + offset;
  }
  bool strays = false;
  std::vector<Knot> knots =
      thinned(samples_of(keys, sheet.number(channel + ".Sampling", 10), course.unit), strays);
  if (strays) {
    sheet.approximate(path, "it has too many bends for 32 straight pieces to follow within 1%");
  }
  const bool by_frames = sheet.whole(path + ".Keys.Timeline", 1) == 0;
  for (Knot& knot : knots) {
    knot.at /= by_frames ? kFps : 100;
  }
  const Actor& actor = course.actor;
  const Term x = by_frames ? actor.age_at(course.time) : actor.progress_at(course.time);
  return curve(looped(x, {knots.front().at, knots.back().at},
                      sheet.whole(channel + ".StartType", 0), sheet.whole(channel + ".EndType", 0)),
               knots) +
         offset;
}

}  // namespace

std::vector<Knot> thinned(const std::vector<Knot>& knots, bool& strays) {
  double size = 0;
  for (const Knot& knot : knots) {
    size = std::max(size, knot.value.largest());
  }
  std::vector<Knot> kept{knots.front()};
  if (knots.size() > 1) {
    kept.push_back(knots.back());
  }
  for (;;) {
    foreign::spend(30 * knots.size());
    const Knot* worst = nullptr;
    double miss = 0.005 * size;
    for (const Knot& knot : knots) {
      const auto next = std::ranges::lower_bound(kept, knot.at, {}, &Knot::at);
      if (next->at != knot.at) {
        const double share = (knot.at - next[-1].at) / (next->at - next[-1].at);
        const double drawn = std::lerp(next[-1].value.span().low, next->value.span().low, share);
        const double off = std::abs(drawn - knot.value.span().low);
        worst = off > miss ? &knot : worst;
        miss = std::max(miss, off);
      }
    }
    if (worst == nullptr || kept.size() == kMostKnots) {
      strays = miss > 0.01 * size;
      return kept;
    }
    kept.insert(std::ranges::lower_bound(kept, worst->at, {}, &Knot::at), *worst);
  }
}

Term Course::fcurve(const std::string& path, std::string_view channels) const {
  std::array<Term, 3> values;
  for (std::size_t axis = 0; axis < channels.size(); ++axis) {
    values[axis] = follow_channel(*this, path, channels[axis], otherwise[axis]);
  }
  return channels.size() == 1 ? values[0] : vec(values[0], values[1], values[2]);
}

}  // namespace mote::importer::effekseer
