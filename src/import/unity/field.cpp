#include "import/unity/field.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "foreign/allowance.h"
#include "format/number_text.h"

namespace mote::importer::unity {
namespace {

constexpr std::size_t kStepsForAField = 2 * sizeof(Field);

const Field& absent_field() {
  static const Field absent;
  return absent;
}

}  // namespace

Field Field::copy_of(foreign::Value value) {
  foreign::spend(kStepsForAField + 2 * (value.key().size() + value.text().size()));
  Field field{std::string(value.key()), std::string(value.text()), value.line()};
  for (const foreign::Value child : value) {
    field.members.push_back(copy_of(child));
  }
  return field;
}

Field Field::copy() const {
  foreign::spend(kStepsForAField + 2 * (key.size() + text.size()));
  Field field{key, text, line};
  field.members.reserve(members.size());
  for (const Field& member : members) {
    field.members.push_back(member.copy());
  }
  return field;
}

const Field& Field::operator[](std::string_view name) const {
  foreign::spend(4 + members.size() * (1 + name.size() / 16));
  const auto found = std::ranges::find(members, name, &Field::key);
  return found == members.end() ? absent_field() : *found;
}

const Field& Field::item(std::size_t index) const {
  return index < members.size() ? members[index] : absent_field();
}

double Field::number(double usual) const {
  foreign::spend(20 + 2 * text.size());
  const double value = format::parse_number(text).value_or(usual);
  const double size = std::min<double>(std::abs(value), std::numeric_limits<float>::max());
  return std::isnan(value) ? usual : std::copysign(size, text.starts_with('-') ? -1 : value);
}

int Field::whole(int usual) const {
  return static_cast<int>(std::clamp(number(usual), -2e9, 2e9));
}

Vector Field::vector(double usual) const {
  const Field& self = *this;
  return {self["x"].number(usual), self["y"].number(usual), self["z"].number(usual)};
}

bool Field::is_link() const {
  return (*this)["fileID"].flag();
}

Field& Field::member(std::string_view name) {
  foreign::spend(4 + members.size() * (1 + name.size() / 16));
  const auto found = std::ranges::find(members, name, &Field::key);
  return found != members.end() ? *found : members.emplace_back(Field{std::string(name), "", line});
}

void Field::set(std::string_view name, Field value) {
  value.key = name;
  member(name) = std::move(value);
}

void Field::set(std::string_view name, double value) {
  member(name).text = fmt::format("{}", value);
}

Field Field::take(std::string_view name) {
  foreign::spend(4 + members.size() * (1 + name.size() / 16));
  const auto found = std::ranges::find(members, name, &Field::key);
  if (found == members.end()) {
    return {};
  }
  Field taken = std::move(*found);
  members.erase(found);
  return taken;
}

void Field::rename(std::string_view from, std::string_view to) {
  if (Field taken = take(from)) {
    set(to, std::move(taken));
  }
}

}  // namespace mote::importer::unity
