#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/srgb.h"
#include "compiler/behaviours/behaviours.h"
#include "compiler/curve.h"
#include "compiler/plain.h"
#include "description/defaults.h"

namespace mote::compiler {
namespace {

constexpr std::size_t kAlpha = 3;
constexpr Limits kLight{0, ir::kMaxLight};

template <class Function>
Channels each_channel(Function channel) {
  return {channel(0), channel(1), channel(2), channel(kAlpha)};
}

Float decoded(const Float& encoded) {
  if (encoded.value->op == ir::Op::Constant) {
    return linear_from_srgb(ir::to_float(encoded.value->immediate));
  }
  return select(encoded <= 0.04045, encoded / 12.92, exp2(log2((encoded + 0.055) / 1.055) * 2.4));
}

Channels linear_color(const Scope& scope, const description::Color& written,
                      const std::string& key) {
  const bool is_srgb = written.hex || traits_of(*scope.layer.kind).srgb_lists;
  const Float3 rgb = scope.vector(written.rgb, key, kLight);
  return each_channel([&](std::size_t channel) {
    if (channel == kAlpha) {
      return scope.number(written.alpha, key + ".alpha", kShare);
    }
    const Float light = is_srgb ? decoded(rgb[channel]) : rgb[channel];
    // Curves tabulate only what is still a plain constant.
    return light.value->op == ir::Op::Constant
               ? Float(std::min<double>(ir::to_float(light.value->immediate), ir::kMaxLight))
               : min(light, ir::kMaxLight);
  });
}

Channels start_color(const Scope& birth) {
  if (!birth.layer.colors) {
    return linear_color(birth, *birth.layer.color, "color");
  }
  std::array<std::vector<Float>, 4> choices;
  for (const description::Color& written : *birth.layer.colors) {
    const Channels color =
        linear_color(birth, written, "colors" + std::to_string(choices[0].size()));
    for (std::size_t channel = 0; channel < color.size(); ++channel) {
      choices[channel].push_back(color[channel]);
    }
  }
  return each_channel(
      [&](std::size_t channel) { return pick(choices[channel], birth.random("colors")); });
}

Channels gradient(const Scope& now, const description::Curve<description::Color>& curve) {
  std::array<std::vector<Key>, 4> keys;
  for (const auto& key : curve.keys) {
    const Channels color =
        linear_color(now, key.value, "colorOverLife" + std::to_string(keys[0].size()));
    for (std::size_t channel = 0; channel < color.size(); ++channel) {
      keys[channel].push_back({key.at, color[channel], key.ease});
    }
  }
  return each_channel([&](std::size_t channel) { return follow_keys(keys[channel], now.t); });
}

Channels base_color(const Scope& now, const Scope& birth) {
  const description::Layer& layer = now.layer;
  if (layer.color_over_life) {
    return gradient(now, *layer.color_over_life);
  }
  const Channels start = start_color(birth);
  if (!layer.color_end) {
    return each_channel([&](std::size_t channel) { return kept(start[channel]); });
  }
  const Channels end = linear_color(now, *layer.color_end, "colorEnd");
  return each_channel(
      [&](std::size_t channel) { return mix(kept(start[channel]), end[channel], now.t); });
}

// Turns the colour about the axis of greys.
Float3 with_hue_turned(const Float3& rgb, const Float& turns) {
  const auto [sine, cosine] = sin_cos(turns);
  const Float grey = (rgb.x + rgb.y + rgb.z) * (1.0 / 3);
  const Float3 greys{grey, grey, grey};
  const Float3 across = cross({1, 1, 1}, rgb) * (1 / std::sqrt(3.0));
  const Float3 turned = greys + (rgb - greys) * cosine + across * sine;
  return ir::each_axis(
      [&](std::size_t channel) { return clamp(turned[channel], 0, ir::kMaxLight); });
}

Channels varied_color(const Scope& now, const Scope& birth) {
  const description::Layer& layer = now.layer;
  Channels base = base_color(now, birth);
  if (layer.tint) {
    const Channels tint = linear_color(now, *layer.tint, "tint");
    base = each_channel(
        [&](std::size_t channel) { return min(base[channel] * tint[channel], ir::kMaxLight); });
  }
  Float3 rgb{base[0], base[1], base[2]};
  if (description::is_nonzero(layer.hue)) {
    const Float most = birth.number(*layer.hue, "hue", {0, 180}) / 360;
    rgb = with_hue_turned(rgb, kept((birth.random("hue") * 2 - 1) * most));
  }
  if (description::is_nonzero(layer.inherit_color)) {
    const Float share = birth.number(*layer.inherit_color, "inheritColor", kShare);
    const Float3 tint = mix({1, 1, 1}, input3(Input::ParentColor), share);
    rgb = ir::each_axis([&](std::size_t channel) {
      return min(rgb[channel] * kept(tint[channel]), ir::kMaxLight);
    });
  }
  return {rgb.x, rgb.y, rgb.z, base[kAlpha]};
}

}  // namespace

Channels color_of(const Scope& now, const Scope& birth) {
  const description::Layer& layer = now.layer;
  const Channels base = varied_color(now, birth);
  const Float variation = birth.number(*layer.brightness, "brightness", kShare);
  const Float brightness = kept((birth.random("brightness") * 2 - 1) * variation + 1);
  const Float fade = max(over_life(now, *layer.opacity_over_life, "opacityOverLife", kShare), 0);
  const Float opacity = now.number(*layer.opacity, "opacity", kShare) * fade;
  return each_channel([&](std::size_t channel) {
    return base[channel] * (channel == kAlpha ? opacity : brightness);
  });
}

}  // namespace mote::compiler
