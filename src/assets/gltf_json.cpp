#include "assets/gltf_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "assets/limits.h"

namespace mote::assets {
namespace {

bool starts_number(char byte) {
  return byte == '-' || (byte >= '0' && byte <= '9');
}

// A string with its quotes, a number, or else one byte.
std::string_view first_json_token(std::string_view json) {
  if (starts_number(json.front())) {
    return json.substr(0, json.find_first_not_of("0123456789+-.eE"));
  }
  std::size_t last = 0;
  if (json.front() == '"') {
    for (last = 1; last < json.size() && json[last] != '"';) {
      last += json[last] == '\\' ? 2 : 1;
    }
  }
  return json.substr(0, last + 1);
}

std::optional<int> integer_in(std::string_view token) {
  double number = 0;
  const char* last = token.data() + token.size();
  const auto [end, error] = std::from_chars(token.data(), last, number);
  const bool is_integer = error == std::errc() && end == last && std::trunc(number) == number &&
                          std::abs(number) <= std::numeric_limits<int>::max();
  return is_integer ? std::optional(static_cast<int>(number)) : std::nullopt;
}

void append_uri(std::string_view quoted, std::string& text) {
  if (const std::size_t data = quoted.find(";base64,");
      quoted.starts_with("\"data:") && data != std::string_view::npos) {
    text.append("\"data:application/octet-stream").append(quoted.substr(data));
    return;
  }
  for (const char& byte : quoted) {
    text += byte == '+' ? std::string_view("%2B") : std::string_view(&byte, 1);
  }
}

// What tinygltf makes of a value is a hundred times its text, and it recurses into each.
Result<> check_json_size(std::string_view json) {
  std::size_t depth = 0;
  std::size_t values = 0;
  std::size_t objects = 0;
  for (; !json.empty(); json.remove_prefix(first_json_token(json).size())) {
    const char first = json.front();
    const bool opens = first == '[' || first == '{';
    depth -= (first == ']' || first == '}') && depth > 0 ? 1 : 0;
    if (opens && ++depth > kMaxJsonNesting) {
      return Error{fmt::format("its JSON is nested more than {} deep", kMaxJsonNesting)};
    }
    values += opens || first == ',' ? 1 : 0;
    objects += first == '{' ? 1 : 0;
    if (values > kMaxJsonValues || objects > kMaxJsonObjects) {
      return Error{fmt::format("its JSON has more than {} values or {} objects; export less of it",
                               kMaxJsonValues, kMaxJsonObjects)};
    }
  }
  return {};
}

}  // namespace

Result<GltfJson> respell_gltf_json(std::string_view json) {
  constexpr std::size_t kItemDepth = 3;  // in the root, in one of its arrays, in an object
  if (const Result<> fits = check_json_size(json); !fits) {
    return fits.error();
  }
  GltfJson made;
  std::size_t depth = 0;
  bool in_buffers = false;
  std::string_view last_string;
  std::string_view key;  // of the value that comes next
  while (!json.empty()) {
    const std::string_view token = first_json_token(json);
    json.remove_prefix(token.size());
    const char first = token.front();
    if (const auto integer = starts_number(first) ? integer_in(token) : std::nullopt) {
      made.text += std::to_string(*integer);
      if (in_buffers && depth == kItemDepth && key == "\"byteLength\"" &&
          !made.buffer_lengths.empty()) {
        made.buffer_lengths.back() = static_cast<std::size_t>(std::max(*integer, 0));
      }
    } else if (first == '"' && key == "\"uri\"") {
      append_uri(token, made.text);
    } else {
      made.text += token;
    }

    if (first == '"') {
      last_string = token;
    } else if (first == ':') {
      key = last_string;
      in_buffers = depth == 1 ? key == "\"buffers\"" : in_buffers;
    } else if (first == ',') {
      key = {};
    } else if (first == '[' || first == '{') {
      key = {};
      ++depth;
      if (in_buffers && depth == kItemDepth) {
        made.buffer_lengths.push_back(0);
      }
    } else if ((first == ']' || first == '}') && depth > 0) {
      --depth;
    }
  }
  return made;
}

}  // namespace mote::assets
