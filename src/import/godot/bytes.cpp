#include "import/godot/bytes.h"

#include <algorithm>
#include <string_view>
#include "foreign/allowance.h"

namespace mote::importer::godot {

Bytes bytes_of(foreign::Value array) {
  Bytes bytes;
  const std::string_view text = array.first().text();
  foreign::spend(10 * text.size());
  if (text.find('"') == std::string_view::npos) {
    for (const double number : array.numbers()) {
      bytes.push_back(static_cast<std::uint8_t>(std::clamp(number, 0.0, 255.0)));
    }
    return bytes;
  }
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::size_t held = 0;
  unsigned bits = 0;
  for (const char letter : text) {
    const std::size_t digit = kDigits.find(letter);
    if (digit == std::string_view::npos) {
      continue;
    }
    held = held << 6U | digit;
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes.push_back(static_cast<std::uint8_t>(held >> bits));
    }
  }
  return bytes;
}

}  // namespace mote::importer::godot
