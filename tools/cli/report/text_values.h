// Values in CSV and JSON.
#pragma once

#include <charconv>
#include <cmath>
#include <iterator>
#include <string>
#include <string_view>

namespace mote::cli {

void append_csv(std::string& out, std::string_view text);
void append_json(std::string& out, std::string_view text);

// In the fewest digits that read back as the same value of its type.
template <class Number>
  requires std::is_arithmetic_v<Number>
void append_csv(std::string& out, Number number) {
  char digits[32];
  out.append(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
}

// JSON has no infinity or NaN.
template <class Number>
  requires std::is_arithmetic_v<Number>
void append_json(std::string& out, Number number) {
  if (std::isfinite(number)) {
    append_csv(out, number);
  } else {
    out += "null";
  }
}

template <class Value>
std::string to_json(Value value) {
  std::string text;
  append_json(text, value);
  return text;
}

// An item to a line, for a list that is `depth` deep. Those that `write` gives as empty are left
// out.
template <class Items, class Write>
std::string json_list(const Items& items, Write write, std::size_t depth = 1) {
  const std::string new_line = "\n" + std::string(2 * depth, ' ');
  std::string text;
  for (const auto& item : items) {
    if (const std::string entry = write(item); !entry.empty()) {
      text.append(text.empty() ? "" : ",").append(new_line).append("  ").append(entry);
    }
  }
  return "[" + text + (text.empty() ? "" : new_line) + "]";
}

}  // namespace mote::cli
