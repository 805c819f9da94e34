#include "cli/sandbox.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace mote::cli {
namespace {

namespace fs = std::filesystem;

std::vector<char*> c_strings(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) {
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

void add_inherited_variables(Words& environment) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    const std::string name = variable.substr(0, variable.find('=') + 1);
    if (std::ranges::none_of(environment, [&](auto& given) { return given.starts_with(name); })) {
      environment.push_back(variable);
    }
  }
}

}  // namespace

Sandbox::Sandbox() {
  std::string name = fs::temp_directory_path() / "mote-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make " + name);
  }
  root_ = name;
  fs::create_directory(root_ / "work");
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string Sandbox::path(std::string_view name) const {
  return root_ / "work" / name;
}

void Sandbox::write(std::string_view name, std::string_view text) const {
  std::ofstream(path(name), std::ios::binary) << text;
}

std::string Sandbox::read(std::string_view name) const {
  std::ostringstream text;
  text << std::ifstream(path(name), std::ios::binary).rdbuf();
  return text.str();
}

Words Sandbox::files(std::string_view folder) const {
  Words names;
  for (const fs::directory_entry& entry : fs::directory_iterator(path(folder))) {
    names.push_back(entry.path().filename());
  }
  std::sort(names.begin(), names.end());
  return names;
}

Outcome Sandbox::mote(std::string_view arguments, const Words& environment) const {
  Words command = split(arguments, ' ');
  command.insert(command.begin(), mote_program());
  return run(command, environment);
}

Outcome Sandbox::run(const Words& command, const Words& environment) const {
  return wait(start(command, environment));
}

pid_t Sandbox::start(Words command, Words environment) const {
  constexpr int kNewFile = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, path(".").c_str());
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "../out", kNewFile, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "../err", kNewFile, 0600);

  // Tests that run in a shell's background would otherwise pass on an ignored Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  if (std::ranges::none_of(environment,
                           [](auto& given) { return given.starts_with("XDG_CACHE"); })) {
    environment.push_back("XDG_CACHE_HOME=" + (root_ / "cache").string());
  }
  add_inherited_variables(environment);
  pid_t child = 0;
  const int error = posix_spawnp(&child, command.front().c_str(), &actions, &attributes,
                                 c_strings(command).data(), c_strings(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::runtime_error("cannot start " + command.front());
  }
  return child;
}

Outcome Sandbox::wait(pid_t child) const {
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

std::string mote_program() {
  return MOTE_PROGRAM;
}

Words split(std::string_view text, char separator) {
  Words words;
  std::istringstream stream{std::string(text)};
  for (std::string word; std::getline(stream, word, separator);) {
    words.push_back(word);
  }
  return words;
}

}  // namespace mote::cli
