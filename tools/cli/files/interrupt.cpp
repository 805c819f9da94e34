#include "files/interrupt.h"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <string_view>

namespace mote::cli {
namespace {

// A signal handler may not lock or allocate. No command has more than ten files open.
std::array<std::atomic<const char*>, 16> doomed_files;
std::atomic<pid_t> doomed_child;

// Either of the two, or the number of a signal that came during a hold.
constexpr int kNotHeld = 0;
constexpr int kHeld = -1;
std::atomic<int> held_signal;

void replace_doomed_file(const char* old_path, const char* new_path) {
  for (auto& slot : doomed_files) {
    const char* expected = old_path;
    if (slot.compare_exchange_strong(expected, new_path)) {
      return;
    }
  }
}

void clean_up_and_die(int signal_number) {
  if (int state = kHeld;
      held_signal.compare_exchange_strong(state, signal_number) || state != kNotHeld) {
    return;
  }
  // The child goes first, or it could create its file again.
  if (const pid_t child = doomed_child; child != 0) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
  for (const auto& slot : doomed_files) {
    if (const char* path = slot) {
      unlink(path);
    }
  }
  constexpr std::string_view kMessage = "\nmote: interrupted; no file is left half written\n";
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

}  // namespace

void clean_up_on_interrupt() {
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU}) {
    // Whoever started us may have asked for a signal to be ignored, as nohup does.
    if (std::signal(signal_number, clean_up_and_die) == SIG_IGN) {
      std::signal(signal_number, SIG_IGN);
    }
  }
  // Passing the limit on a file's size, or a pipe with no reader, is then an error from write(),
  // like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
}

void remove_on_interrupt(const char* path) {
  replace_doomed_file(nullptr, path);
}

void forget_on_interrupt(const char* path) {
  replace_doomed_file(path, nullptr);
}

void kill_on_interrupt(pid_t child) {
  doomed_child = child;
}

InterruptHold::InterruptHold() {
  held_signal = kHeld;
}

InterruptHold::~InterruptHold() {
  if (const int signal_number = held_signal.exchange(kNotHeld); signal_number > 0) {
    clean_up_and_die(signal_number);
  }
}

}  // namespace mote::cli
