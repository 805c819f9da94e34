#include "commands/commands.h"
#include "playback/effect_source.h"
#include "playback/gpu.h"
#include "playback/playback.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

// None where the CPU is to do it all.
Result<std::optional<Gpu>> open_gpu(Device choice) {
  if (choice == Device::Cpu) {
    return std::optional<Gpu>();
  }
  Result<Gpu> gpu = Gpu::open(choice);
  if (gpu) {
    return std::optional(std::move(*gpu));
  }
  if (choice == Device::Gpu) {
    return Error{"--device gpu: " + gpu.error().message + "\nOr give --device cpu."};
  }
  print_note("mote: note: every layer is on the CPU: " + gpu.error().message);
  return std::optional<Gpu>();
}

}  // namespace

Result<> run(const SimulateCommand& command) {
  const auto loaded =
      command.effect ? load_effect(*command.effect, command.playback.confinement) : LoadedEffect{};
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
  auto opened = open_gpu(options.device);
  if (!opened) {
    return opened.error();
  }
  std::optional<Gpu>& gpu = *opened;
  auto playback = Playback::create(loaded->effect, options, gpu ? &*gpu : nullptr);
  if (!playback) {
    return playback.error();
  }
  if (auto advanced = playback->advance_to(*command.playback.time); !advanced) {
    return advanced;
  }
  if (auto read = playback->read_back_gpu(); !read) {
    return read;
  }
  print_report(*playback, command.format);
  playback->warn_of_losses();
  return {};
}

}  // namespace mote::cli
