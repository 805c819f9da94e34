// Most changes of single bytes only break a text file's syntax, and an import is too slow to waste
// runs on those. So most changes here are to a whole number, word or phrase.
#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

#include "description/wording.h"
#include "fuzz/harness/target.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace mote::fuzz {

Target chosen_target();

namespace {

constexpr std::string_view kOddNumbers[] = {
    "0",   "1",    "2",          "3",           "4",      "5",     "6",     "7",    "8",    "17",
    "-1",  "0.5",  "-0.5",       "0.999",       "0.0001", "1e-30", "90",    "360",  "1025", "65536",
    "1e6", "-1e6", "2147483647", "-2147483648", "1e30",   "-1e30", "1e308", ".inf", "inf",  "nan"};

// Each ends a phrase: a line, an item in brackets, or an XML tag.
constexpr std::string_view kSeams = "\n,>";

class TextMutator {
 public:
  explicit TextMutator(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t end) { return end == 0 ? 0 : random_() % end; }

  void change_number(std::string& text) {
    const auto is_part = [](char letter) {
      return description::is_digit(letter) || letter == '.' || letter == '-';
    };
    replace_run(text, text.find_first_of("0123456789", below(text.size())), is_part,
                kOddNumbers[below(std::size(kOddNumbers))]);
  }

  void change_word(std::string& text) {
    static const Strings words = chosen_target().words();
    const auto start = text.begin() + static_cast<std::ptrdiff_t>(below(text.size()));
    const auto letter = std::find_if(start, text.end(), description::is_letter);
    replace_run(text, static_cast<std::size_t>(letter - text.begin()), description::is_letter,
                words[below(words.size())]);
  }

  void add_phrase(std::string& text, std::string_view source) {
    std::string phrase(phrase_in(source));
    if (phrase.empty()) {
      return;
    }
    const std::size_t seam = text.find(phrase.back(), below(text.size()));
    if (below(3) == 0) {
      change_word(phrase);
    }
    if (below(3) == 0) {
      change_number(phrase);
    }
    const std::size_t times = below(16) == 0 ? below(80) : 1;
    for (std::size_t time = 0; time < times && seam != std::string::npos; ++time) {
      text.insert(seam + 1, phrase);
    }
  }

  void drop_phrase(std::string& text) {
    if (const std::string_view phrase = phrase_in(text); !phrase.empty()) {
      text.erase(static_cast<std::size_t>(phrase.data() - text.data()), phrase.size());
    }
  }

 private:
  // From a seam through a later one of its sort, where its brackets and tags are closed.
  std::string_view phrase_in(std::string_view text) {
    const std::size_t start = text.find(kSeams[below(kSeams.size())], below(text.size()));
    std::size_t seams = 1 + (below(4) == 0 ? below(8) : 0);
    int depth = 0;
    for (std::size_t at = start + 1;
         start != std::string_view::npos && at < text.size() && depth >= 0; ++at) {
      const std::string_view rest = text.substr(at);
      const bool closes =
          rest[0] == '}' || rest[0] == ']' || rest.starts_with("</") || rest.starts_with("/>");
      depth += closes ? -1 : rest[0] == '{' || rest[0] == '[' || rest[0] == '<' ? 1 : 0;
      if (rest[0] == text[start] && depth == 0 && --seams == 0) {
        return text.substr(start + 1, at - start);
      }
    }
    return {};
  }

  template <class IsPart>
  static void replace_run(std::string& text, std::size_t at, IsPart is_part,
                          std::string_view with) {
    if (at >= text.size()) {
      return;
    }
    const auto inside = text.begin() + static_cast<std::ptrdiff_t>(at);
    text.replace(std::find_if_not(std::make_reverse_iterator(inside), text.rend(), is_part).base(),
                 std::find_if_not(inside, text.end(), is_part), with);
  }

  std::minstd_rand random_;
};

std::size_t write_out(const std::string& text, std::uint8_t* bytes, std::size_t most) {
  return text.copy(reinterpret_cast<char*>(bytes), most);
}

}  // namespace
}  // namespace mote::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t most, unsigned seed) {
  mote::fuzz::TextMutator mutator(seed);
  std::string text(reinterpret_cast<const char*>(bytes), size);
  const bool is_binary = text.find('\0') != std::string::npos;
  if (mutator.below(8) < (is_binary ? 7U : 1U)) {
    return LLVMFuzzerMutate(bytes, size, most);
  }
  const std::size_t choice = mutator.below(8);
  if (choice < 4) {
    mutator.change_number(text);
  } else if (choice == 4) {
    mutator.change_word(text);
  } else if (choice == 5) {
    mutator.drop_phrase(text);
  } else {
    mutator.add_phrase(text, std::string(text));
  }
  return mote::fuzz::write_out(text, bytes, most);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                                 const std::uint8_t* second,
                                                 std::size_t second_size, std::uint8_t* bytes,
                                                 std::size_t most, unsigned seed) {
  std::string text(reinterpret_cast<const char*>(first), first_size);
  mote::fuzz::TextMutator(seed).add_phrase(text,
                                           {reinterpret_cast<const char*>(second), second_size});
  return mote::fuzz::write_out(text, bytes, most);
}
// NOLINTEND(readability-identifier-naming)
