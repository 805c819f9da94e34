#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace mote::cli {

using Words = std::vector<std::string>;

struct Outcome {
  int status = 0;  // as a shell gives it: 128 plus the signal, if one ended the program
  std::string out;
  std::string err;
};

// An empty folder in which programs run as they would for a user. It is removed afterwards.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::string path(std::string_view name) const;
  void write(std::string_view name, std::string_view text) const;
  std::string read(std::string_view name) const;

  // Sorted, with hidden ones too.
  Words files(std::string_view folder = ".") const;

  // `arguments` is split at its spaces. `environment` holds NAME=VALUE.
  Outcome mote(std::string_view arguments, const Words& environment = {}) const;
  Outcome run(const Words& command, const Words& environment = {}) const;

  pid_t start(Words command, Words environment = {}) const;
  Outcome wait(pid_t child) const;

 private:
  std::filesystem::path root_;
};

std::string mote_program();

Words split(std::string_view text, char separator);

}  // namespace mote::cli
