#include "text/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "mote/internal/scalars.h"

namespace mote::studio {
namespace {

std::optional<std::size_t> index_in(std::string_view text) {
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
  const bool is_whole = error == std::errc() && end == text.data() + text.size();
  return is_whole ? std::optional(index) : std::nullopt;
}

}  // namespace

Path operator/(Path path, std::string_view key) {
  path.emplace_back(key);
  return path;
}

Path operator/(Path path, std::size_t index) {
  path.push_back(std::to_string(index));
  return path;
}

Value Value::of_text(std::string_view text) {
  return {.kind = Kind::Scalar, .text = std::string(text)};
}

Value Value::of_number(double number) {
  return of_text(format::with_point(fmt::format("{:.9g}", number == 0 ? 0 : number)));
}

Value Value::of_flag(bool flag) {
  return of_text(flag ? "true" : "false");
}

Value Value::of_list(std::vector<Value> items) {
  return {.kind = Kind::List, .items = std::move(items)};
}

Value Value::empty_map() {
  return {.kind = Kind::Map};
}

std::optional<double> Value::number() const {
  const std::optional<double> read = format::parse_number(text);
  return read && std::isfinite(*read) ? read : std::nullopt;
}

std::optional<bool> Value::flag() const {
  return format::parse_flag(text);
}

std::size_t Value::index_of(std::string_view step) const {
  if (is_list()) {
    return std::min(index_in(step).value_or(items.size()), items.size());
  }
  return std::ranges::find(keys, step) - keys.begin();
}

const Value& Value::operator[](std::string_view step) const {
  static const Value none;
  const std::size_t index = index_of(step);
  return index < items.size() ? items[index] : none;
}

const Value& Value::at(std::span<const std::string> path) const {
  return path.empty() ? *this : (*this)[path.front()].at(path.subspan(1));
}

Value& Value::reach(std::string_view step) {
  if (!is_map() && !is_list()) {
    *this = empty_map();
  }
  if (const std::size_t index = index_of(step); index < items.size()) {
    return items[index];
  }
  if (is_map()) {
    keys.emplace_back(step);
  }
  return items.emplace_back();
}

void Value::erase(std::string_view step) {
  const auto index = static_cast<std::ptrdiff_t>(index_of(step));
  if (index < std::ssize(items)) {
    items.erase(items.begin() + index);
  }
  if (index < std::ssize(keys)) {
    keys.erase(keys.begin() + index);
  }
}

bool operator==(const Value& a, const Value& b) {
  if (a.kind != b.kind || a.items.size() != b.items.size()) {
    return false;
  }
  if (a.is_scalar()) {
    return a.text == b.text || (a.number() && a.number() == b.number());
  }
  if (a.keys == b.keys) {
    return a.items == b.items;
  }
  return std::ranges::all_of(a.keys, [&](const std::string& key) {
    return b.index_of(key) < b.items.size() && a[key] == b[key];
  });
}

}  // namespace mote::studio
