#include "model/swatch.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "images/srgb.h"
#include "model/rounding.h"

namespace mote::studio {
namespace {

using cli::linear_from_srgb;
using cli::srgb_from_linear;

std::optional<Swatch> swatch_of_hex(std::string_view text) {
  std::uint32_t bits = 0;
  const char* end = text.data() + text.size();
  if ((text.size() != 7 && text.size() != 9) ||
      std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  bits = text.size() == 7 ? (bits << 8U) | 0xFFU : bits;
  const auto channel = [bits](unsigned shift) {
    return static_cast<float>((bits >> shift) & 0xFFU) / 255;
  };
  return Swatch{{channel(24), channel(16), channel(8), channel(0)}};
}

}  // namespace

Rgba Swatch::light() const {
  return {linear_from_srgb(srgb.r) * intensity, linear_from_srgb(srgb.g) * intensity,
          linear_from_srgb(srgb.b) * intensity, srgb.a};
}

Swatch Swatch::of_light(Rgba light) {
  const float most = std::max({light.r, light.g, light.b, 1.0f});
  return {{srgb_from_linear(light.r / most), srgb_from_linear(light.g / most),
           srgb_from_linear(light.b / most), light.a},
          most};
}

std::optional<Swatch> swatch_of(const Value& color, bool lists_are_srgb) {
  if (color.text.starts_with('#')) {
    return swatch_of_hex(color.text);
  }
  std::array<float, 4> channels{0, 0, 0, 1};
  if (color.items.size() != 3 && color.items.size() != 4) {
    return std::nullopt;
  }
  for (std::size_t index = 0; index < color.items.size(); ++index) {
    const std::optional<double> number = color.items[index].number();
    if (!number) {
      return std::nullopt;
    }
    const auto channel = static_cast<float>(std::clamp(*number, 0.0, 1e6));
    channels[index] = lists_are_srgb && index < 3 ? linear_from_srgb(channel) : channel;
  }
  return Swatch::of_light({channels[0], channels[1], channels[2], channels[3]});
}

Value color_of_swatch(const Swatch& swatch, const Value& old, bool lists_are_srgb) {
  const auto byte = [](float share) { return fmt::format("{:02x}", std::lround(share * 255)); };
  const auto [red, green, blue, alpha] = swatch.srgb;
  if (old.text.starts_with('#') && swatch.intensity <= 1) {
    return Value::of_text("#" + byte(red) + byte(green) + byte(blue) +
                          (alpha < 1 ? byte(alpha) : ""));
  }
  const Rgba light = swatch.light();
  Value list = Value::of_list({});
  for (const float channel : {light.r, light.g, light.b}) {
    const double number = lists_are_srgb ? srgb_from_linear(channel) : channel;
    list.items.push_back(Value::of_number(round_to(number, std::max(number / 100, 0.001))));
  }
  if (alpha < 1 || old.items.size() == 4) {
    list.items.push_back(Value::of_number(round_to(alpha, 0.01)));
  }
  return list;
}

}  // namespace mote::studio
