#include <string>
#include <string_view>

#include "mote/internal/scalars.h"

namespace mote::format {
namespace {

struct OldBreak {
  std::string_view character;
  std::string_view stand_in;
};

constexpr OldBreak kOldBreaks[] = {
    {"\xC2\x85", "\u07FB"}, {"\u2028", "\uFDD0"}, {"\u2029", "\uFDD1"}};

void swap_in(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
    text.replace(at, from.size(), to);
  }
}

}  // namespace

std::string hide_old_breaks(std::string text) {
  for (const OldBreak& old : kOldBreaks) {
    swap_in(text, old.character, old.stand_in);
  }
  return text;
}

std::string show_old_breaks(std::string text) {
  for (const OldBreak& old : kOldBreaks) {
    swap_in(text, old.stand_in, old.character);
  }
  return text;
}

}  // namespace mote::format
