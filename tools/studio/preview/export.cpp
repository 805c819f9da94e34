#include "preview/export.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <utility>

#include "files/atomic_file.h"
#include "model/whole_file.h"
#include "profile/limits.h"

namespace mote::studio {
namespace {

using Words = std::vector<std::string>;

void add_option(Words& words, std::string_view name, const auto& value) {
  words.push_back(fmt::format("{}={}", name, value));
}

std::string triple(const auto& vector) {
  return fmt::format("{},{},{}", vector.x, vector.y, vector.z);
}

void add_playback(Words& words, const Take& take) {
  const cli::PlaybackOptions options = take.options();
  add_option(words, "--seed", options.seed);
  add_option(words, "--quality", cli::name_of(take.quality));
  add_option(words, "--scale", options.scale);
  add_option(words, "--wind", triple(*options.wind));
  if (options.once) {
    words.emplace_back("--once");
  }
  for (const auto& [name, value] : options.settings) {
    const Vec3* vector = std::get_if<Vec3>(&value);
    add_option(words, "--set",
               name + "=" + (vector ? triple(*vector) : fmt::format("{}", std::get<float>(value))));
  }
}

void add_view(Words& words, const ExportRequest& request) {
  const Staging& staging = request.take.staging;
  const Look& look = request.look;
  add_option(words, "--position", triple(staging.position));
  add_option(words, "--normal", triple(staging.normal));
  if (staging.motion == Motion::Line) {
    add_option(words, "--move", triple(staging.velocity));
  } else if (staging.motion == Motion::Circle) {
    words.emplace_back("--circle");
  }
  add_option(words, "--camera", triple(look.orbit.camera(1).position));
  add_option(words, "--look-at", triple(look.orbit.target));
  add_option(words, "--fov", look.orbit.fov);
  add_option(words, "--scene", request.scene);
  if (request.is_transparent || look.backdrop) {
    add_option(words, "--background",
               request.is_transparent ? "transparent" : kBackdrops[*look.backdrop].option);
  }
  if (!look.post) {
    words.emplace_back("--no-post");
  }
  if (look.view != cli::View::Picture) {
    add_option(words, "--view", look.view == cli::View::Bounds ? "bounds" : "overdraw");
  }
}

}  // namespace

Words export_arguments(const ExportRequest& request, const std::string& effect) {
  using Product = ExportRequest::Product;
  Words words{request.product == Product::Sheet ? "sheet" : "render", effect};
  add_option(words, "--output", request.output.string());
  add_option(words, "--size", fmt::format("{}x{}", request.size.width, request.size.height));
  add_playback(words, request.take);
  if (request.product == Product::Sheet) {
    add_option(words, "--frames", request.frames);
    return words;
  }
  add_view(words, request);
  if (request.product == Product::Still) {
    add_option(words, "--time", request.time);
  } else {
    add_option(words, "--fps", request.fps);
  }
  return words;
}

Export::Export(const std::filesystem::path& program, const ExportRequest& request)
    : output_(request.output) {
  if (const Result<> started = start(program, request); !started) {
    outcome_ = started.error();
  }
}

Result<> Export::start(const std::filesystem::path& program, const ExportRequest& request) {
  const Effect effect = request.take.effect();
  if (!effect) {
    return Error{"there is no effect to export"};
  }
  std::error_code error;
  std::string folder = std::filesystem::temp_directory_path(error) / "mote-export-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) {
    return Error{fmt::format("cannot make '{}': {}", folder, std::strerror(errno))};
  }
  scratch_ = folder;
  const std::filesystem::path file = scratch_ / "effect.yaml";
  if (Result<> written = cli::write_file(file, request.take.build->library.to_yaml(effect.name()));
      !written) {
    return written;
  }

  Words words = export_arguments(request, fmt::format("{}#{}", file.string(), effect.name()));
  words.insert(words.begin(), "mote");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (scratch_ / "messages").c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  const int failure =
      posix_spawn(&child_, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    child_ = 0;
    return Error{fmt::format("cannot run '{}': {}", program.string(), std::strerror(failure))};
  }
  return {};
}

Export::~Export() {
  if (child_ != 0) {
    // It removes what it has half written.
    kill(child_, SIGTERM);
    waitpid(child_, nullptr, 0);
  }
  if (std::error_code error; !scratch_.empty()) {
    std::filesystem::remove_all(scratch_, error);
  }
}

std::optional<Result<std::string>> Export::poll() {
  int status = 0;
  if (child_ != 0 && waitpid(child_, &status, WNOHANG) == 0) {
    return std::nullopt;
  }
  if (std::exchange(child_, 0) != 0) {
    const Result<std::string> read = read_whole_file(scratch_ / "messages", std::size_t{1} << 20U);
    std::string said = read ? read->substr(0, read->find_last_not_of('\n') + 1) : "";
    if (status == 0) {
      outcome_ = std::move(said);
    } else {
      outcome_ = Error{said.empty() ? "the export was stopped" : said};
    }
  }
  return outcome_;
}

}  // namespace mote::studio
