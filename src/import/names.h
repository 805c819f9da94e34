// Text from other people's files, made fit to write.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace mote::importer {

// Valid UTF-8 on one line. Control characters become spaces, and other stray bytes '?'.
std::string tidy_text(std::string_view text);

// Words joined by '_', of at most `longest` bytes. Only what would need quotes in YAML, or trouble
// a file system, is left out.
std::string tidy_word(std::string_view text, std::size_t longest);

// Gives out names that are tidy and differ.
class Names {
 public:
  // "Big Flame (1)" gives `big_flame_1`, and then `big_flame_1_2`. Letters of other scripts stay.
  std::string take(std::string_view wanted, std::string_view otherwise = "layer");

 private:
  std::set<std::string, std::less<>> taken_;
  std::map<std::string, int> repeats_;
};

}  // namespace mote::importer
