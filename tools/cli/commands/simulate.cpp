#include "commands/commands.h"
#include "playback/effect_source.h"
#include "playback/playback.h"

namespace mote::cli {

Result<> run(const SimulateCommand& command) {
  const auto loaded = command.effect ? load_effect(*command.effect) : LoadedEffect{};
  if (!loaded) {
    return loaded.error();
  }
  PlaybackOptions options = command.playback;
  if (auto read = load_scene_of(options); !read) {
    return read;
  }
  if (options.scene && options.scene->stage != vulkan::Stage::None) {
    options.floor = options.floor.value_or(options.scene->image.ground_height);
  }
  auto playback = Playback::create(loaded->effect, options);
  if (!playback) {
    return playback.error();
  }
  if (auto advanced = playback->advance_to(*command.playback.time); !advanced) {
    return advanced;
  }
  print_report(*playback, command.format);
  playback->warn_of_losses();
  return {};
}

}  // namespace mote::cli
