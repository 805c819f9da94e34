// Single values in CSV and JSON.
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

}  // namespace mote::cli
