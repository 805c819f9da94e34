#include "commands/commands.h"
#include "files/atomic_file.h"
#include "playback/effect_source.h"
#include "playback/playback.h"
#include "shot/film.h"

namespace mote::cli {

Result<> run(const RenderCommand& command) {
  const auto loaded = load_effect(command.effect);
  if (!loaded) {
    return loaded.error();
  }
  const Effect& effect = loaded->effect;
  if (auto playable = check_playable(effect, command.playback); !playable) {
    return playable;
  }
  if (auto writable = check_writable(command.output.frame_path(0)); !writable) {
    return writable;
  }
  auto headless = vulkan::Headless::create();
  if (!headless) {
    return headless.error();
  }
  const auto shot = plan_shot(effect, command.playback, command.picture, command.output.animated());
  if (!shot) {
    return shot.error();
  }
  return film(effect, *shot, *headless, command.output, std::string(effect.name()));
}

}  // namespace mote::cli
