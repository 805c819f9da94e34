#include "docs/desk.h"

#include <fstream>

#include "docs/page.h"

namespace docs {

Desk::Desk() {
  namespace fs = std::filesystem;
  fs::copy(in_sources("tests/docs/files"), path("."), fs::copy_options::recursive);
  for (const char* folder : {"build", "../bin", "../home"}) {
    fs::create_directory(path(folder));
  }
  for (const char* shared : {"check", "cmake", "docs", "examples"}) {
    fs::create_symlink(in_sources(shared), path(shared));
  }
  fs::create_symlink(MOTE_BUILD_DIR, path("build/release"));
  for (const char* program : {"run", "../bin/mote"}) {
    fs::create_symlink(in_sources("tests/docs/quick_mote.sh"), path(program));
  }
}

void Desk::append(const std::string& name, std::string_view text) const {
  const std::filesystem::path file = path(name);
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::app) << text;
}

mote::cli::Outcome Desk::type(std::string_view commands) const {
  write("../commands", commands);
  // The pages share their compiled shaders, which take most of the time of a small picture.
  return run({"bash", in_sources("tests/docs/shell.sh")},
             {"MOTE=" MOTE_PROGRAM, "MOTE_SOURCES=" MOTE_SOURCE_DIR,
              "SNIPPETS=" MOTE_BUILD_DIR "/tests/docs/snippets",
              "XDG_CACHE_HOME=" MOTE_BUILD_DIR "/tests/docs/cache"});
}

testing::AssertionResult Desk::succeeds(std::string_view commands) const {
  const mote::cli::Outcome outcome = type(commands);
  return testing::AssertionResult(outcome.status == 0)
         << commands << "\nended with " << outcome.status << ", after:\n"
         << outcome.out;
}

}  // namespace docs
