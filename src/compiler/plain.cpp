#include "compiler/plain.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "base/srgb.h"
#include "description/defaults.h"
#include "description/easing.h"

namespace mote::compiler {
namespace {

using description::Curve;
using description::CurveKey;

float plain_number(const description::Number& written) {
  return static_cast<float>(std::get<description::Range>(written).min);
}

template <class Value>
struct Between {
  const Value& from;
  const Value& to;
  float share = 0;
};

template <class Value>
Between<Value> locate(const Curve<Value>& curve, double at) {
  const auto next = std::ranges::upper_bound(curve.keys, at, {}, &CurveKey<Value>::at);
  if (next == curve.keys.begin()) {
    return {next->value, next->value};
  }
  const CurveKey<Value>& before = *(next - 1);
  if (next == curve.keys.end() || before.ease == description::Ease::Step) {
    return {before.value, before.value};
  }
  const double share = eased(before.ease, (at - before.at) / (next->at - before.at));
  return {before.value, next->value, static_cast<float>(share)};
}

}  // namespace

Vec3 plain_vector(const description::Vector& written) {
  const auto& [x, y, z] = std::get<description::Components>(written);
  return {plain_number(x), plain_number(y), plain_number(z)};
}

Rgba plain_color(const description::Color& written, description::Kind kind) {
  const bool is_srgb = written.hex || traits_of(kind).srgb_lists;
  const auto light = [is_srgb](double value) {
    return static_cast<float>(std::min(is_srgb ? linear_from_srgb(value) : value, ir::kMaxLight));
  };
  const Vec3 rgb = plain_vector(written.rgb);
  return {light(rgb.x), light(rgb.y), light(rgb.z), plain_number(written.alpha)};
}

float plain_number_at(const Curve<description::Number>& curve, double at) {
  const auto [from, to, share] = locate(curve, at);
  return std::lerp(plain_number(from), plain_number(to), share);
}

Rgba plain_color_at(const Curve<description::Color>& curve, description::Kind kind, double at) {
  const auto [from, to, share] = locate(curve, at);
  return mix(plain_color(from, kind), plain_color(to, kind), share);
}

}  // namespace mote::compiler
