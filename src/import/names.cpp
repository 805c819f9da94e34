#include "import/names.h"

#include <algorithm>

#include "description/wording.h"
#include "foreign/allowance.h"

namespace mote::importer {
namespace {

using namespace description;

// The bytes of the well-formed character that `text` starts with, by table 3-7 of Unicode; or 0.
std::size_t character_size(std::string_view text) {
  const auto byte = [&](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  const int lead = byte(0);
  if (lead < 0x80) {
    return 1;
  }
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  const int least = lead == 0xE0 || lead == 0xC2 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  bool sound = lead >= 0xC2 && lead <= 0xF4 && byte(1) >= least && byte(1) <= most;
  for (std::size_t at = 2; at < size; ++at) {
    sound = sound && byte(at) >= 0x80 && byte(at) <= 0xBF;
  }
  return sound ? size : 0;
}

// Those that YAML takes for line breaks, or refuses.
bool is_unwritable(std::string_view character) {
  return is_control(character[0]) || character == "\u2028" || character == "\u2029" ||
         character == "\uFEFF" || character == "\uFFFE" || character == "\uFFFF";
}

std::string with_words_apart(std::string_view text) {
  std::string apart;
  for (const char letter : text) {
    const bool follows_small = !apart.empty() && apart.back() >= 'a' && apart.back() <= 'z';
    if (follows_small && letter >= 'A' && letter <= 'Z') {
      apart += ' ';
    }
    apart += letter;
  }
  return apart;
}

}  // namespace

std::string tidy_text(std::string_view text) {
  foreign::spend(10 * text.size());
  std::string tidy;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, character_size(text));
    tidy += character.empty() ? "?" : is_unwritable(character) ? " " : character;
    text.remove_prefix(std::max<std::size_t>(character.size(), 1));
  }
  return tidy;
}

std::string tidy_word(std::string_view text, std::size_t longest) {
  std::string word;
  bool apart = false;
  for (const char byte : tidy_text(text)) {
    const bool is_kept = (is_letter(byte) && byte != '_') || is_digit(byte) ||
                         static_cast<unsigned char>(byte) >= 0x80U;
    if (is_kept && starts_character(byte) && word.size() + 5 > longest) {
      break;
    }
    if (is_kept) {
      word.append(apart && !word.empty() ? "_" : "") += byte;
    }
    apart = !is_kept;
  }
  return word;
}

std::string Names::take(std::string_view wanted, std::string_view otherwise) {
  constexpr std::size_t kLongest = 100;
  std::string base = lower_case(tidy_word(with_words_apart(wanted), kLongest));
  if (base.empty()) {
    base = otherwise;
  }
  std::string name = base;
  for (int& number = repeats_[base]; !taken_.insert(name).second;) {
    name = base + "_" + std::to_string(++number + 1);
  }
  return name;
}

}  // namespace mote::importer
