// Unity's serialised data as a tree that can be changed, as overrides and upgrades need.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "foreign/tree.h"
#include "import/matrix.h"

namespace mote::importer::unity {

// Anything may be asked of one that is absent, so lookups can be chained.
struct Field {
  static Field copy_of(foreign::Value value);

  // A copy that spends from the allowance, for one that a file can ask for many times.
  Field copy() const;

  explicit operator bool() const { return !text.empty() || !members.empty(); }
  const Field& operator[](std::string_view name) const;
  const Field& item(std::size_t index) const;
  const Field& otherwise(const Field& other) const { return *this ? *this : other; }

  // An infinity, which only the slope of a curve may be, counts as the largest float.
  double number(double usual = 0) const;
  int whole(int usual = 0) const;
  bool flag() const { return number() != 0; }
  Vector vector(double usual = 0) const;
  bool is_link() const;  // whether it is a reference, and names something

  // It is added if it is not there.
  Field& member(std::string_view name);
  void set(std::string_view name, Field value);
  void set(std::string_view name, double value);
  Field take(std::string_view name);
  void rename(std::string_view from, std::string_view to);

  std::string key{};
  std::string text{};
  int line = 0;
  std::vector<Field> members{};  // of a map, or the items of a list
};

}  // namespace mote::importer::unity
