#include "fuzz/harness/files.h"

#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

namespace mote::fuzz {
namespace {

namespace fs = std::filesystem;

struct Scratch {
  Scratch() {
    const fs::path memory = "/dev/shm";
    const fs::path parent = fs::is_directory(memory) ? memory : fs::temp_directory_path();
    std::string name = (parent / "mote-fuzz-XXXXXX").string();
    require(mkdtemp(name.data()) != nullptr, "cannot make a temporary folder");
    folder = name;
  }
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  fs::path folder;
};

}  // namespace

std::string read_file(const fs::path& file) {
  const std::ifstream in(file, std::ios::binary);
  require(in.is_open(), "cannot read " + file.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

void write_file(const fs::path& file, std::string_view bytes) {
  fs::create_directories(file.parent_path());
  std::ofstream out(file, std::ios::binary);
  require(!(out << bytes << std::flush).fail(), "cannot write " + file.string());
}

const fs::path& scratch_folder() {
  static const Scratch scratch;
  return scratch.folder;
}

fs::path scratch_file(const fs::path& name, std::string_view bytes) {
  fs::path file = scratch_folder() / name;
  write_file(file, bytes);
  return file;
}

Strings project_files(std::string_view folder, std::string_view extension) {
  const std::set<fs::path> paths(
      fs::recursive_directory_iterator(fs::path(MOTE_SOURCE_DIR) / folder), {});
  Strings files;
  for (const fs::path& path : paths) {
    if (path.string().ends_with(extension) && fs::is_regular_file(path)) {
      files.push_back(read_file(path));
    }
  }
  return files;
}

Strings manual_snippets(std::string_view language) {
  const std::string fence = "```" + std::string(language) + "\n";
  Strings snippets;
  for (const std::string& page : project_files("docs", ".md")) {
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
      at += fence.size();
      snippets.push_back(page.substr(at, page.find("```", at) - at));
    }
  }
  return snippets;
}

}  // namespace mote::fuzz
