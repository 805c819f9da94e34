#include "fuzz/engines/bundle.h"

#include <algorithm>
#include <fstream>
#include <set>
#include <vector>

#include "description/wording.h"
#include "fuzz/harness/files.h"
#include "import/encoders.h"

namespace mote::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFileMark = "\n==== ";
constexpr std::size_t kMostBundled = 12;

// It stays within the folder that it is put in.
bool is_plain_name(std::string_view name) {
  const auto is_plain = [](char letter) {
    return description::is_letter(letter) || description::is_digit(letter) || letter == '.' ||
           letter == '-' || letter == '/';
  };
  return !name.empty() && name.size() < 64 && name[0] != '/' &&
         name.find("..") == std::string_view::npos && std::ranges::all_of(name, is_plain);
}

// One name may be a folder of another's, and then a file is left out.
void write_if_possible(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  std::ofstream(file, std::ios::binary) << bytes;
}

std::string_view take_until(std::string_view& text, std::string_view mark) {
  const std::string_view taken = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
  return taken;
}

}  // namespace

fs::path unpack_bundle(std::string_view input, std::string_view first) {
  static const std::string image = importer::encode_png({4, 4, std::vector<std::uint8_t>(64, 200)});
  fs::path folder = scratch_folder() / "bundle";
  fs::remove_all(folder);
  write_file(folder / "dot.png", image);
  write_file(folder / "tex.png", image);
  write_file(folder / first, take_until(input, kFileMark));
  for (std::size_t count = 0; count < kMostBundled && !input.empty(); ++count) {
    std::string_view bytes = take_until(input, kFileMark);
    if (const std::string_view name = take_until(bytes, "\n"); is_plain_name(name)) {
      write_if_possible(folder / name, bytes);
    }
  }
  return folder;
}

std::string bundled(std::string_view name, std::string_view bytes) {
  return std::string(kFileMark).append(name).append("\n").append(bytes);
}

Strings stored_samples(std::string_view name) {
  const Strings files = project_files("fuzz/engines/samples", std::string(name) + ".txt");
  Strings samples;
  for (std::string_view rest = files.at(0); !rest.empty();) {
    samples.emplace_back(take_until(rest, "########\n"));
  }
  return samples;
}

Strings words_in_sources(std::initializer_list<std::string_view> folders) {
  std::set<std::string> words;
  for (const std::string_view folder : folders) {
    for (const std::string& source : project_files(folder, ".cpp")) {
      for (std::string_view lines = source; !lines.empty();) {
        std::string_view line = take_until(lines, "\n");
        while (!line.starts_with('#') && (take_until(line, "\""), !line.empty())) {
          const std::string_view word = take_until(line, "\"");
          if (word.size() > 1 && word.find_first_of(" {\\") == std::string_view::npos) {
            words.emplace(word);
          }
        }
      }
    }
  }
  return {words.begin(), words.end()};
}

}  // namespace mote::fuzz
