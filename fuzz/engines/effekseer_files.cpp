#include "fuzz/engines/effekseer_files.h"

#include <zlib.h>

#include <bit>
#include <initializer_list>

#include "fuzz/engines/bundle.h"
#include "tests/foreign/made_files.h"

namespace mote::fuzz {
namespace {

using foreign::little;

constexpr int kOne = std::bit_cast<int>(1.0F);

std::string words_of(std::initializer_list<int> words) {
  std::string bytes;
  for (const int word : words) {
    bytes += little(word);
  }
  return bytes;
}

std::string zero_words(std::size_t count) {
  std::string bytes(4 * count, '\0');
  return bytes;
}

std::string word_table(std::initializer_list<std::string_view> words) {
  std::string bytes = little(std::ssize(words), 2);
  int number = 0;
  for (const std::string_view word : words) {
    bytes += little(std::ssize(word), 2).append(word) + little(number++, 2);
  }
  return bytes;
}

// A project with one node, which has a name.
std::string editors_part() {
  std::string bytes = "EDIT" +
                      word_table({"EffekseerProject", "Root", "Children", "Node", "Name"}) +
                      word_table({"jet"});
  for (int name = 0; name < 4; ++name) {
    bytes += little(1, 2) + little(name, 2) + words_of({0, 1});
  }
  return bytes + little(1, 2) + little(4, 2) + little(1) + little(0, 2) + little(0);
}

// One node, which is drawn as this figure.
std::string compiled_in_version_7(int figure) {
  return "SKFE" + words_of({7, 0, 0, 0, kOne, -1, 1,  figure, 44, 3, 2,
                            2, 2, 1, 0, 0,    50, 50, kOne,   0,  1, 72}) +
         zero_words(18 + 2) + words_of({0, 12, 0, 0, 0, 0, 12, kOne, kOne, kOne}) + zero_words(8) +
         words_of({-1, 2, 1, 0, 1, 0, 0, 0, 0, figure});
}

std::string compiled_in_version_1810(int figure) {
  const std::string names =
      words_of({1, 8}) + std::string("t\0e\0x\0.\0p\0n\0g\0\0\0", 16) + zero_words(5);
  const std::string timing =
      std::string(36, '\xFF') + words_of({3, 2, 2, 2, 0, 1, 50, 50, kOne, kOne}) + zero_words(6);
  const std::string motion =
      little(std::ssize(timing)) + timing + words_of({15, 0, 0, 16, -1, 0, 0, 0, 0}) +
      words_of({0, 16, -1, 0, 0, 0, 0, 16, -1, kOne, kOne, kOne}) + zero_words(8);
  const std::string material =
      words_of({0, kOne, 0, -1, -1, -1, -1, -1, -1, 1}) + zero_words(14 + 2 + 2 + 1 + 8 + 5 + 5);
  return "SKFE" + little(1810) + names + zero_words(6) +
         words_of({kOne, 0, 0, 0, 0, 0, -1, 1, figure, 1, 0}) + motion + zero_words(8 + 2 + 10) +
         material + little(figure);
}

}  // namespace

std::string effekseer_file(std::string_view input) {
  if (input.starts_with("SKFE")) {
    return std::string(input) + zero_words(512);
  }
  if (!input.starts_with("EDIT")) {
    return std::string(input);
  }
  input.remove_prefix(4);
  uLongf size = compressBound(input.size());
  std::string packed(size, '\0');
  require(
      compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(input.data()), input.size(), Z_BEST_SPEED) == Z_OK,
      "cannot compress");
  packed.resize(size);
  return "EFKE" + little(0) + "EDIT" + little(std::ssize(packed)) + packed;
}

Strings effekseer_binary_samples() {
  Strings samples{editors_part()};
  for (int figure = 2; figure <= 6; ++figure) {
    samples.push_back(compiled_in_version_7(figure));
    samples.push_back(compiled_in_version_1810(figure));
  }
  // A triangle, whose vertices have 15 words each.
  const std::string model = words_of({1, 0, 3}) + zero_words(15) + little(kOne) + zero_words(15) +
                            little(kOne) + zero_words(13) + words_of({1, 0, 1, 2});
  samples.push_back(
      "<EffekseerProject><Root><Children><Node><DrawingValues><Type>5</"
      "Type><Model><Model>a.efkmodel</Model></Model></DrawingValues></Node></Children></Root></"
      "EffekseerProject>" +
      bundled("a.efkmodel", model));
  return samples;
}

}  // namespace mote::fuzz
