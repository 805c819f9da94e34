#include "commands/profile.h"

#include <fmt/core.h>

#include "files/atomic_file.h"
#include "files/extension.h"
#include "files/outputs.h"
#include "profile/reports.h"
#include "profile/tables.h"
#include "shot/image_options.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

Result<std::string> write_profile(const ProfileCommand& command, const Profile& profile, Gpu& gpu) {
  const std::string extension = lower_extension(command.output.value_or(""));
  const ProfileFormat format =
      command.format.value_or(extension == ".html"   ? ProfileFormat::Html
                              : extension == ".json" ? ProfileFormat::Json
                                                     : ProfileFormat::Text);
  if (format == ProfileFormat::Html) {
    return profile_html(profile, gpu);
  }
  return format == ProfileFormat::Json ? profile_json(profile) : profile_text(profile);
}

}  // namespace

Result<> run(const ProfileCommand& command) {
  const auto loaded = load_effect(command.effect, command.playback.confinement);
  if (!loaded) {
    return loaded.error();
  }
  PlaybackOptions playback = command.playback;
  playback.quality = playback.quality.value_or(usual_tier(command.options.platform));
  PictureOptions picture = command.picture;
  Result<> done = load_files(playback, picture);
  const auto sources = with_option_files(loaded->sources, playback, picture);
  done = done && command.output ? check_output(*command.output, sources) : done;
  const auto plan = done ? plan_profile(loaded->effect, playback, picture) : done.error();
  auto gpu = plan ? Gpu::open(playback.device) : plan.error();
  const auto profile = gpu ? make_profile(*loaded, *plan, command.options, *gpu) : gpu.error();
  const auto report = profile ? write_profile(command, *profile, *gpu) : profile.error();
  if (!report) {
    return report.error();
  }
  if (!command.output) {
    print_data(*report);
  }
  done = command.output ? write_file(*command.output, *report) : flush_data();
  if (done && !profile->passes()) {
    return Error{fmt::format("'{}' {}", loaded->effect.name(), verdict_text(*profile))};
  }
  return done;
}

}  // namespace mote::cli
