#include "bindings/lua/advice.h"

#include <algorithm>

namespace mote::lua {
namespace {

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find_first_not_of(kLetters));
}

std::string as_lua(std::string_view yaml) {
  std::string lua;
  while (!yaml.empty()) {
    if (yaml.starts_with(": ")) {
      const std::string_view word = first_word(yaml.substr(2));
      const char* mark = word.empty() || word == "true" || word == "false" ? "" : "\"";
      lua.append(" = ").append(mark).append(word).append(mark);
      yaml.remove_prefix(2 + word.size());
    } else {
      lua += yaml.front() == '[' ? '{' : yaml.front() == ']' ? '}' : yaml.front();
      yaml.remove_prefix(1);
    }
  }
  return lua;
}

// Of the list or the map at the start of `text`.
std::size_t bracketed_length(std::string_view text) {
  std::size_t length = 0;
  int depth = 0;
  do {
    const char next = text[length++];
    depth += next == '[' || next == '{' ? 1 : next == ']' || next == '}' ? -1 : 0;
  } while (depth > 0 && length < text.size());
  return length;
}

}  // namespace

std::string with_lua_examples(std::string_view message) {
  std::string result;
  while (!message.empty()) {
    const bool starts_a_word = result.empty() || result.back() == ' ';
    std::size_t length = 1;
    bool is_example = false;
    if (starts_a_word && message.front() == '\'') {
      length = std::min(message.find('\'', 1), message.size() - 1) + 1;
      const std::string_view key = first_word(message.substr(1));
      is_example = !key.empty() && message.substr(1 + key.size()).starts_with(": ");
    } else if (starts_a_word && (message.front() == '[' || message.front() == '{')) {
      length = bracketed_length(message);
      is_example = true;
    }
    const std::string_view part = message.substr(0, length);
    result += is_example ? as_lua(part) : std::string(part);
    message.remove_prefix(length);
  }
  return result;
}

}  // namespace mote::lua
