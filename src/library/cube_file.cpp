// The Cube LUT format of Adobe's specification 1.0, and DaVinci Resolve's input ranges.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/content_id.h"
#include "assets/file_bytes.h"
#include "description/wording.h"
#include "format/number_text.h"
#include "format/report.h"
#include "mote/color_table.h"

namespace mote {
namespace {

using description::quote;
using Words = std::vector<std::string_view>;

constexpr double kLargestValue = 65504;

struct StoredTable {
  ColorTable view;
  std::vector<Rgb> entries;

  std::size_t wanted() const {
    return view.dimensions == 1 ? view.size : std::size_t{view.size} * view.size * view.size;
  }
};

Words words_of(std::string_view line) {
  line = line.substr(0, line.find('#'));
  Words words;
  for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos;
       at += words.back().size()) {
    words.push_back(line.substr(at, line.find_first_of(" \t", at) - at));
  }
  return words;
}

// It fills only the first `count` channels.
Result<Rgb> numbers_of(std::span<const std::string_view> words, std::size_t count) {
  if (words.size() != count) {
    return Error{fmt::format("this line takes {} numbers with spaces between them, and has {}",
                             count, words.size())};
  }
  float numbers[3] = {};
  for (std::size_t i = 0; i < count; ++i) {
    const double number = format::parse_number(words[i]).value_or(NAN);
    if (!(std::abs(number) <= kLargestValue)) {
      return Error{fmt::format("{} is not a number from -{} to {}; write one such as 0.5",
                               quote(words[i]), kLargestValue, kLargestValue)};
    }
    numbers[i] = static_cast<float>(number);
  }
  return Rgb{numbers[0], numbers[1], numbers[2]};
}

Result<> read_size(const Words& words, std::uint32_t dimensions, ColorTable& table) {
  if (table.size != 0) {
    return Error{"this is a second size; export one table, with no 1D shaper before a 3D one"};
  }
  const std::uint32_t most = dimensions == 1 ? ColorTable::kLargestCurve : ColorTable::kLargestCube;
  const double size = words.size() == 2 ? format::parse_number(words[1]).value_or(0) : 0;
  if (size < 2 || size > most || size != std::floor(size)) {
    return Error{fmt::format("{} takes a whole number from 2 to {}", words[0], most)};
  }
  table.dimensions = dimensions;
  table.size = static_cast<std::uint32_t>(size);
  return {};
}

// Programs add keywords of their own, which say nothing about the colours.
Result<> read_keyword(const Words& words, ColorTable& table) {
  const std::string keyword = description::lower_case(words[0]);
  if (keyword == "lut_1d_size" || keyword == "lut_3d_size") {
    return read_size(words, keyword == "lut_1d_size" ? 1 : 3, table);
  }
  const bool is_range = keyword.ends_with("d_input_range");
  if (!is_range && keyword != "domain_min" && keyword != "domain_max") {
    return {};
  }
  const Result<Rgb> given = numbers_of(std::span(words).subspan(1), is_range ? 2 : 3);
  if (!given) {
    return given.error();
  }
  if (is_range) {
    table.domain_min = {given->r, given->r, given->r};
    table.domain_max = {given->g, given->g, given->g};
  } else {
    (keyword == "domain_min" ? table.domain_min : table.domain_max) = *given;
  }
  return {};
}

Result<> read_line(const Words& words, StoredTable& table) {
  if (description::is_letter(words[0][0]) && table.entries.empty()) {
    return read_keyword(words, table.view);
  }
  if (table.view.size == 0) {
    return Error{"a .cube file gives LUT_3D_SIZE or LUT_1D_SIZE before its colours"};
  }
  if (table.entries.size() == table.wanted()) {
    return Error{fmt::format("its size allows only {} colours; check the size", table.wanted())};
  }
  const Result<Rgb> entry = numbers_of(words, 3);
  if (!entry) {
    return entry.error();
  }
  table.entries.push_back(*entry);
  return {};
}

Result<> check_whole(const StoredTable& table) {
  if (table.view.size == 0) {
    return Error{"it has no LUT_3D_SIZE or LUT_1D_SIZE; export it as a .cube file"};
  }
  if (table.entries.size() < table.wanted()) {
    return Error{fmt::format("it has {} colours and its size needs {}; it may be cut short",
                             table.entries.size(), table.wanted())};
  }
  const Rgb low = table.view.domain_min;
  const Rgb high = table.view.domain_max;
  if (low.r >= high.r || low.g >= high.g || low.b >= high.b) {
    return Error{"its DOMAIN_MAX must be above its DOMAIN_MIN in each channel"};
  }
  return {};
}

}  // namespace

Result<std::shared_ptr<const ColorTable>> load_color_table(const std::filesystem::path& file) {
  const auto fault = [&file](std::size_t line, const Error& error) {
    return Error{format::to_load_error(
                     {format::diagnostic_at(assets::path_text(file), {line}, error.message)})
                     .message};
  };
  const Result<std::string> bytes = assets::read_asset_bytes(file);
  if (!bytes) {
    return fault(0, bytes.error());
  }
  const format::SourceText source(*bytes);
  const auto table = std::make_shared<StoredTable>();
  const std::size_t last = source.mark_at(source.text().size()).line;
  for (std::size_t line = 0; line <= last; ++line) {
    const Words words = words_of(source.line(line));
    if (const Result<> read = words.empty() ? Result<>() : read_line(words, *table); !read) {
      return fault(line, read.error());
    }
  }
  if (const Result<> whole = check_whole(*table); !whole) {
    return fault(0, whole.error());
  }
  ColorTable& view = table->view;
  view.entries = table->entries;
  view.id = assets::ContentId().add(view.dimensions).add(view.entries).value();
  return std::shared_ptr<const ColorTable>(table, &view);
}

}  // namespace mote
