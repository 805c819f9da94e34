// H.264, by piping raw frames to ffmpeg.
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "files/interrupt.h"
#include "images/animation.h"

namespace mote::cli {
namespace {

std::vector<std::string> ffmpeg_arguments(const AnimationInfo& info, const std::string& path) {
  const std::pair<std::string, std::string> options[] = {
      {"-loglevel", "error"},
      {"-f", "rawvideo"},
      {"-pixel_format", "rgba"},
      {"-video_size", fmt::format("{}x{}", info.width, info.height)},
      {"-framerate", fmt::format("{}", info.fps)},
      {"-i", "pipe:0"},
      // Players need colour at half resolution, and that needs even sides.
      {"-vf", "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,setsar=1"},
      {"-pix_fmt", "yuv420p"},
      {"-colorspace", "bt709"},
      {"-color_primaries", "bt709"},
      {"-color_trc", "iec61966-2-1"},
      {"-c:v", "libx264"},
      {"-preset", "fast"},
      {"-crf", "16"},
      {"-movflags", "+faststart"},
      {"-f", "mp4"},
      {"-y", "file:" + path}};
  std::vector<std::string> arguments{"ffmpeg"};
  for (const auto& [name, value] : options) {
    arguments.push_back(name);
    arguments.push_back(value);
  }
  return arguments;
}

Error cannot_start(int error_number) {
  if (error_number == ENOENT) {
    return {
        "an MP4 needs ffmpeg, which is not on the PATH; install it (on Debian or Ubuntu: "
        "sudo apt install ffmpeg), or write a .webp, .gif or .apng"};
  }
  return {fmt::format("cannot start ffmpeg: {}", std::strerror(error_number))};
}

Error ffmpeg_failed() {
  return {"ffmpeg failed to write the MP4; it needs the libx264 encoder and room on the disk"};
}

class Mp4Writer final : public AnimationWriter {
 public:
  explicit Mp4Writer(AtomicFile file) : file_(std::move(file)) {}

  ~Mp4Writer() override {
    if (child_ != 0) {
      kill(child_, SIGKILL);
      wait_for_child();
    }
  }

  Result<> start(const AnimationInfo& info) {
    std::vector<std::string> arguments = ffmpeg_arguments(info, file_.temporary_path());
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      pointers[index] = arguments[index].data();
    }

    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
      return cannot_start(errno);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, "ffmpeg", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error != 0) {
      close(ends[1]);
      return cannot_start(error);
    }
    child_ = child;
    pipe_ = ends[1];
    kill_on_interrupt(child_);
    return {};
  }

  Result<> add(Image frame, double /*end*/) override {
    for (std::size_t sent = 0; sent < frame.pixels.size();) {
      const ssize_t count = write(pipe_, &frame.pixels[sent], frame.pixels.size() - sent);
      if (count < 0) {
        return ffmpeg_failed();
      }
      sent += count;
    }
    return {};
  }

  Result<> finish() override { return wait_for_child() ? file_.commit() : ffmpeg_failed(); }

 private:
  // True if it succeeded.
  bool wait_for_child() {
    close(pipe_);
    int status = 0;
    const bool ended = waitpid(std::exchange(child_, 0), &status, 0) > 0;
    kill_on_interrupt(0);
    return ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
  }

  AtomicFile file_;
  pid_t child_ = 0;
  int pipe_ = -1;
};

}  // namespace

OpenedAnimation open_mp4(AtomicFile file, const AnimationInfo& info) {
  auto writer = std::make_unique<Mp4Writer>(std::move(file));
  if (const auto started = writer->start(info); !started) {
    return started.error();
  }
  return {std::move(writer)};
}

}  // namespace mote::cli
