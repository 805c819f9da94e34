#include "options/values.h"

#include <fmt/core.h>

#include <charconv>
#include <optional>
#include <vector>

#include "options/limits.h"

namespace mote::cli {
namespace {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (auto at = text.find_first_of(separators); at != text.npos;
       at = text.find_first_of(separators)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

// Unlike strtod, from_chars ignores the locale. It takes no spaces and no plus sign.
template <class Number>
std::optional<Number> read_within(std::string_view text, Number least, Number most) {
  while (text.starts_with(' ') || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  while (text.ends_with(' ')) {
    text.remove_suffix(1);
  }
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole_text = error == std::errc() && end == text.data() + text.size();
  return whole_text && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<double> read_number(std::string_view text) {
  return read_within(text, -kLargestNumber, kLargestNumber);
}

}  // namespace

Result<double> parse_number(std::string_view text, double least, double most) {
  if (const auto number = read_within(text, least, most)) {
    return *number;
  }
  return Error{fmt::format("'{}' is not a number from {:g} to {:g}", text, least, most)};
}

Result<std::uint32_t> parse_count(std::string_view text, std::uint32_t least, std::uint32_t most) {
  if (const auto count = read_within(text, least, most)) {
    return *count;
  }
  return Error{fmt::format("'{}' is not a whole number from {} to {}", text, least, most)};
}

Result<Position> parse_position(std::string_view text) {
  if (const auto parts = split(text, ","); parts.size() == 3) {
    const auto x = read_number(parts[0]);
    const auto y = read_number(parts[1]);
    const auto z = read_number(parts[2]);
    if (x && y && z) {
      return Position{*x, *y, *z};
    }
  }
  return Error{fmt::format(
      "'{}' is not a vector; write X,Y,Z with three numbers of at most {:g}, as in 0,1.5,-2", text,
      kLargestNumber)};
}

Result<Vec3> parse_vector(std::string_view text) {
  const auto position = parse_position(text);
  if (!position) {
    return position.error();
  }
  return *position - Position{};
}

Result<Vec3> parse_force(std::string_view text) {
  Result<Vec3> force = parse_vector(text);
  if (force &&
      std::max({std::abs(force->x), std::abs(force->y), std::abs(force->z)}) > kMostForce) {
    return Error{
        fmt::format("'{}' is too strong; each number may be at most {:g}", text, kMostForce)};
  }
  return force;
}

Result<Setting> parse_setting(std::string_view text) {
  if (const auto parts = split(text, "="); parts.size() == 2 && !parts[0].empty()) {
    if (const auto number = read_number(parts[1])) {
      return Setting{std::string(parts[0]), static_cast<float>(*number)};
    }
    if (const auto vector = parse_vector(parts[1])) {
      return Setting{std::string(parts[0]), *vector};
    }
  }
  return Error{fmt::format("'{}' is not NAME=NUMBER or NAME=X,Y,Z, as in heat=2", text)};
}

Result<Size> parse_size(std::string_view text) {
  if (const auto parts = split(text, "xX"); parts.size() == 2) {
    const auto width = read_within(parts[0], 1U, kLongestSide);
    const auto height = read_within(parts[1], 1U, kLongestSide);
    if (width && height) {
      return Size{*width, *height};
    }
  }
  return Error{fmt::format("'{}' is not a size; write WxH, each from 1 to {}, as in 1280x720", text,
                           kLongestSide)};
}

Result<BackgroundChoice> parse_background(std::string_view text) {
  if (text == "dusk" || text == "day") {
    return BackgroundChoice{text == "day" ? vulkan::Background::Sky : vulkan::Background::Backdrop};
  }
  if (text == "transparent") {
    return BackgroundChoice{vulkan::Background::Transparent};
  }
  std::uint32_t bits = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, bits, 16).ptr != end) {
    return Error{fmt::format(
        "'{}' is not a background; write dusk, day, transparent, or a colour in quotes, "
        "as in \"#203040\"",
        text)};
  }
  const auto channel = [&](int shift) { return static_cast<float>(bits >> shift & 0xff) / 255; };
  return BackgroundChoice{vulkan::Background::Color, {channel(16), channel(8), channel(0)}};
}

}  // namespace mote::cli
