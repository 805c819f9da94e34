#include "commands/commands.h"
#include "playback/effect_source.h"
#include "playback/playback.h"

namespace mote::cli {

Result<> run(const SimulateCommand& command) {
  const auto loaded = load_effect(command.effect);
  if (!loaded) {
    return loaded.error();
  }
  auto playback = Playback::create(loaded->effect, command.playback);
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
