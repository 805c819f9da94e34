#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mote::format {

struct Token {
  // Any character that starts neither a number nor a name is a symbol, known or not.
  enum class Kind : std::uint8_t { Number, Name, Symbol, End };

  Kind kind = Kind::End;
  std::string_view text;
  std::size_t offset = 0;
};

// The first token at or after `offset`.
Token next_token(std::string_view text, std::size_t offset);

}  // namespace mote::format
