// The parts that messages about an effect are made of.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mote::description {

using Words = std::span<const std::string_view>;

// A user's text in single quotes, cut short if it is long, with control characters spelt out so
// that a message stays on its line.
std::string quote(std::string_view text);

// "a, b or c".
std::string one_of(Words words);

// The candidate that `word` is most likely a slip for; empty if none is close.
std::string_view nearest(std::string_view word, Words candidates);

// "; did you mean 'x'?", or nothing if no candidate is close.
std::string did_you_mean(std::string_view word, Words candidates);

// With the letters A to Z in lower case, whatever the locale.
std::string lower_case(std::string_view text);

// Whether a byte of UTF-8 is the first of its character.
constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

constexpr bool is_control(char byte) {
  return static_cast<unsigned char>(byte) < 0x20U || byte == '\x7F';
}

constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

}  // namespace mote::description
