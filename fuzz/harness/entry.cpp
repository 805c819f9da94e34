// What libFuzzer calls. With `--prepare=FOLDER`, a fuzzer writes its samples and its dictionary
// there, and ends.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/harness/files.h"
#include "fuzz/harness/play.h"
#include "fuzz/harness/target.h"

namespace mote::fuzz {

Target chosen_target();

namespace {

std::string dictionary_of(const Strings& words) {
  constexpr std::size_t kLongestWord = 64;  // libFuzzer's limit
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const std::string& word : words) {
    if (word.empty() || word.size() > kLongestWord) {
      continue;
    }
    text += '"';
    for (const char letter : word) {
      const auto byte = static_cast<unsigned char>(letter);
      text += {'\\', 'x', kDigits[byte / 16], kDigits[byte % 16]};
    }
    text += "\"\n";
  }
  return text;
}

void prepare(const Target& target, const std::filesystem::path& folder) {
  std::size_t count = 0;
  for (const std::string& sample : target.samples()) {
    write_file(folder / "corpus" / ("sample" + std::to_string(count++)), sample);
  }
  // libFuzzer refuses a dictionary that is an empty file.
  write_file(folder / "words", "#\n" + dictionary_of(target.words ? target.words() : Strings()));
}

}  // namespace
}  // namespace mote::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  constexpr std::string_view kFlag = "--prepare=";
  if (const std::string_view last = (*arguments)[*count - 1]; last.starts_with(kFlag)) {
    mote::fuzz::prepare(mote::fuzz::chosen_target(), last.substr(kFlag.size()));
    std::exit(0);
  }
  mote::fuzz::prepare_to_play();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  mote::fuzz::chosen_target().run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
