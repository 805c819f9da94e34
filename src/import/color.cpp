#include "import/color.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace mote::importer {
namespace {

// To three places, which is finer than 8 bits.
std::array<double, 4> encoded_channels(const Color& color) {
  std::array<double, 4> channels{srgb_from_linear(color.r), srgb_from_linear(color.g),
                                 srgb_from_linear(color.b), std::min(color.a, 1.0)};
  for (double& channel : channels) {
    channel = channel > 0 ? std::round(channel * 1000) / 1000 : 0;
  }
  return channels;
}

bool is_whole_byte(double channel) {
  return channel >= 0 && channel < 1.0001 && std::abs(std::remainder(channel * 255, 1)) < 0.01;
}

}  // namespace

Color Color::from_srgb(double red, double green, double blue, double alpha) {
  return {linear_from_srgb(red), linear_from_srgb(green), linear_from_srgb(blue), alpha};
}

Item color_item(const Color& color) {
  const std::array<double, 4> exact{srgb_from_linear(color.r), srgb_from_linear(color.g),
                                    srgb_from_linear(color.b), color.a};
  const std::array<double, 4> channels = encoded_channels(color);
  const bool is_hex = std::ranges::all_of(exact, is_whole_byte);
  std::string digits = "#";
  Item list;
  for (std::size_t index = 0; index < (channels[3] == 1 ? 3U : 4U); ++index) {
    digits += is_hex ? fmt::format("{:02x}", std::lround(exact[index] * 255)) : "";
    list.add(channels[index]);
  }
  return is_hex ? Item(digits) : list;
}

}  // namespace mote::importer
