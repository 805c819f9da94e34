#include "terminal/messages.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace mote::cli {
namespace {

int data_failure = 0;  // errno, which later calls would overwrite

void print_message(std::string_view prefix, std::string_view message) {
  std::string text = std::string(prefix).append(message);
  if (!text.ends_with('\n')) {
    text += '\n';
  }
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void print_data(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    data_failure = errno;
  }
}

Result<> flush_data() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    return Error{std::string("cannot write to standard output: ") +
                 std::strerror(data_failure != 0 ? data_failure : errno)};
  }
  return {};
}

void print_note(std::string_view message) {
  print_message("", message);
}

void print_error(std::string_view message) {
  // A file's faults begin with their place, where editors look for it.
  const bool has_place = message.find(": error: ") != message.npos;
  print_message(has_place ? "" : "mote: error: ", message);
}

void print_warning(std::string_view message) {
  print_message("mote: warning: ", message);
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string join(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) {
    text += (text.empty() ? "" : ", ") + word;
  }
  return text;
}

}  // namespace mote::cli
