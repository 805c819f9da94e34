#include "terminal/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace mote::cli {
namespace {

constexpr std::size_t kBarColumns = 24;
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)), total_(total), visible_(total > 1 && isatty(STDERR_FILENO) != 0) {
  show(0);
}

Progress::~Progress() {
  if (visible_) {
    std::fputs(kClearLine, stderr);
  }
}

void Progress::show(std::size_t done) const {
  if (visible_) {
    // The label is cut short because a line that wraps cannot be drawn again in place.
    const std::string line =
        fmt::format("{}{:.36} [{:{}}] {}/{}", kClearLine, label_,
                    std::string(kBarColumns * done / total_, '='), kBarColumns, done, total_);
    std::fputs(line.c_str(), stderr);
  }
}

}  // namespace mote::cli
