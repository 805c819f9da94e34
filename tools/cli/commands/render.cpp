#include "commands/commands.h"
#include "files/outputs.h"
#include "playback/effect_source.h"
#include "playback/playback.h"
#include "shot/film.h"
#include "shot/image_options.h"

namespace mote::cli {

Result<> run(const RenderCommand& command) {
  const auto loaded =
      command.effect ? load_effect(*command.effect, command.playback.confinement) : LoadedEffect{};
  if (!loaded) {
    return loaded.error();
  }
  const Effect& effect = loaded->effect;
  PlaybackOptions playback = command.playback;
  PictureOptions picture = command.picture;
  if (auto read = load_files(playback, picture); !read) {
    return read;
  }
  if (auto playable = check_playable(effect, playback); !playable) {
    return playable;
  }
  const auto sources = with_option_files(loaded->sources, playback, picture);
  if (auto writable = check_output(command.output.frame_path(0), sources); !writable) {
    return writable;
  }
  auto gpu = Gpu::open(playback.device);
  if (!gpu) {
    return gpu.error();
  }
  const auto shot = plan_shot(effect, playback, picture, command.output.animated());
  if (!shot) {
    return shot.error();
  }
  return film(effect, *shot, *gpu, command.output,
              effect ? std::string(effect.name()) : *playback.scene_name, sources);
}

}  // namespace mote::cli
