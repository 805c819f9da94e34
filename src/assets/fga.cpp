#include "assets/fga.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "assets/limits.h"
#include "ir/limits.h"

namespace mote::assets {
namespace {

constexpr std::size_t kHeaderNumbers = 9;
constexpr std::size_t kMostNumbers = kHeaderNumbers + 3 * kMaxFieldVectors;
constexpr std::size_t kLongestShown = 24;

// Beside commas, what editors and spreadsheets put between numbers.
constexpr std::string_view kSeparators = ",;\" \t\r\n";

std::optional<float> to_number(std::string_view word) {
  if (word.starts_with('+')) {
    word.remove_prefix(1);
  }
  double number = 0;
  const char* const last = word.data() + word.size();
  const auto [end, error] = std::from_chars(word.data(), last, number);
  if (error != std::errc() || end != last || !(std::abs(number) <= ir::kMaxMagnitude)) {
    return std::nullopt;
  }
  return static_cast<float>(number);
}

Error bad_number(std::string_view text, std::size_t at, std::string_view word) {
  std::string shown(word.substr(0, kLongestShown));
  std::ranges::replace_if(
      shown, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return {fmt::format("its line {} has '{}', and an .fga file holds only numbers from -{} to {}",
                      1 + std::ranges::count(text.substr(0, at), '\n'), shown, ir::kMaxMagnitude,
                      ir::kMaxMagnitude)};
}

// It stops at one more than a field may have.
Result<std::vector<float>> numbers_in(std::string_view text) {
  std::vector<float> numbers;
  std::size_t at = text.find_first_not_of(kSeparators);
  while (at != std::string_view::npos && numbers.size() <= kMostNumbers) {
    const std::string_view word = text.substr(at, text.find_first_of(kSeparators, at) - at);
    const std::optional<float> number = to_number(word);
    if (!number) {
      return bad_number(text, at, word);
    }
    numbers.push_back(*number);
    at = text.find_first_not_of(kSeparators, at + word.size());
  }
  return numbers;
}

Vec3 fga_vector(const std::vector<float>& numbers, std::size_t first) {
  return {numbers[first], numbers[first + 1], numbers[first + 2]};
}

Result<VectorField> read_header(const std::vector<float>& numbers) {
  if (numbers.size() < kHeaderNumbers) {
    return Error{
        "it is too short; an .fga file starts with its grid's size and its box's two corners"};
  }
  VectorField field{.min = fga_vector(numbers, 3), .max = fga_vector(numbers, 6)};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const float side = numbers[axis];
    if (side < 1 || side > kMaxFieldSide || side != std::floor(side)) {
      return Error{fmt::format("its grid's size in {} must be a whole number from 1 to {}, not {}",
                               "xyz"[axis], kMaxFieldSide, side)};
    }
    field.size[axis] = static_cast<std::uint32_t>(side);
  }
  return field;
}

}  // namespace

Result<VectorField> parse_fga(std::string_view text) {
  const Result<std::vector<float>> numbers = numbers_in(text);
  if (!numbers) {
    return numbers.error();
  }
  Result<VectorField> field = read_header(*numbers);
  if (!field) {
    return field;
  }
  const auto [x, y, z] = field->size;
  const std::size_t count = std::size_t{x} * y * z;
  if (count > kMaxFieldVectors) {
    return Error{
        fmt::format("its grid of {} by {} by {} has more than {} vectors; export a coarser one", x,
                    y, z, kMaxFieldVectors)};
  }
  if (const std::size_t found = numbers->size() - kHeaderNumbers; found != 3 * count) {
    return Error{fmt::format(
        "its grid of {} by {} by {} needs {} numbers after the first {}, but it has {}{}; {}", x, y,
        z, 3 * count, kHeaderNumbers, found, numbers->size() > kMostNumbers ? " or more" : "",
        found < 3 * count ? "it may be cut short" : "check the size, and look for decimal commas")};
  }
  const Vec3 extent = field->max - field->min;
  if (std::min({extent.x, extent.y, extent.z}) <= 0) {
    return Error{"its box has no volume; its second corner must be above its first on every axis"};
  }
  field->vectors.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    field->vectors.push_back(fga_vector(*numbers, kHeaderNumbers + 3 * i));
  }
  return field;
}

}  // namespace mote::assets
