#include "format/color_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "description/vocabulary.h"
#include "description/wording.h"
#include "format/number_reader.h"

namespace mote::format {
namespace {

using namespace description;

constexpr std::string_view kColorForms =
    R"([r, g, b], [r, g, b, a], "#rrggbb" or a vector expression)";

bool is_hex(std::string_view digits) {
  return (digits.size() == 6 || digits.size() == 8) &&
         digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

Color from_hex(std::string_view digits) {
  const auto channel = [digits](std::size_t index) {
    int byte = 255;
    if (2 * index < digits.size()) {
      std::from_chars(digits.data() + 2 * index, digits.data() + 2 * index + 2, byte, 16);
    }
    return Range{byte / 255.0, byte / 255.0};
  };
  return {.rgb = Components{channel(0), channel(1), channel(2)}, .alpha = channel(3), .hex = true};
}

// As `red` or `ff8800`: more likely an attempt at a colour than at an expression.
bool is_stray_word(std::string_view text, const Site& site) {
  std::vector<std::string_view> names;
  for (const Parameter& parameter : site.parameters) {
    names.emplace_back(parameter.name);
  }
  const auto is_in_word = [](char byte) { return is_letter(byte) || is_digit(byte); };
  return std::ranges::all_of(text, is_in_word) && !is_built_in(text) &&
         nearest(text, names).empty();
}

std::optional<Color> read_channels(const Node& list, const Site& site) {
  std::optional<Components> rgb = read_components(list, site);
  std::optional<Number> alpha = Range{1, 1};
  if (list.items.size() == 4) {
    alpha = read_number(list.items[3], site.part("alpha", {.min = 0, .max = 1}));
  }
  if (!rgb || !alpha) {
    return std::nullopt;
  }
  return Color{.rgb = std::move(*rgb), .alpha = std::move(*alpha)};
}

}  // namespace

bool is_channel_list(const Node& node, const Site& site) {
  return node.items.size() >= 3 && is_number(node.items[0], site);
}

std::optional<Color> read_color(const Node& node, const Site& site) {
  const std::string_view text = node.text;
  if (text.starts_with('#') && is_hex(text.substr(1))) {
    return from_hex(text.substr(1));
  }
  // "[0,5, 1, 1]" is four good channels, but not the ones that were meant.
  if (node.items.size() > 3 && report_split_value(node, site.report)) {
    return std::nullopt;
  }
  if (node.items.size() == 3 || node.items.size() == 4) {
    return read_channels(node, site);
  }
  if (!node.is_scalar() || text.starts_with('#') || is_stray_word(text, site) ||
      is_number(node, site)) {
    return site.expected(node, kColorForms);
  }
  std::optional<Expression> expression = read_expression(node, site);
  return expression ? std::optional(Color{.rgb = std::move(*expression)}) : std::nullopt;
}

std::optional<std::vector<Color>> read_colors(const Node& node, const Site& site) {
  if (is_channel_list(node, site)) {
    site.report.add(node.start,
                    fmt::format("'{}' takes a list of colours, as in [[1, 0, 0], [0, 0, "
                                "1]]; for one colour, use 'color'",
                                site.label));
    return std::nullopt;
  }
  if (node.items.empty() || node.items.size() > ir::kMaxCurveSegments) {
    return site.expected(node, fmt::format("a list of 1 to {} colours", ir::kMaxCurveSegments));
  }
  std::vector<Color> colors;
  for (const Node& item : node.items) {
    if (std::optional<Color> color = read_color(item, site)) {
      colors.push_back(std::move(*color));
    }
  }
  return colors.size() == node.items.size() ? std::optional(std::move(colors)) : std::nullopt;
}

}  // namespace mote::format
