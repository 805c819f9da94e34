#include <fmt/core.h>

#include "commands/commands.h"
#include "files/atomic_file.h"
#include "files/outputs.h"
#include "gallery/page.h"
#include "playback/effect_source.h"
#include "shot/film.h"
#include "shot/image_options.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

namespace fs = std::filesystem;

Result<> prepare_folder(const fs::path& folder, std::span<const std::string> images,
                        std::span<const fs::path> sources) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    return Error{fmt::format("cannot make the folder '{}': {}", folder.string(), error.message())};
  }
  Result<> checked = check_output(folder / "index.html", sources);
  for (const std::string& image : images) {
    checked = checked ? check_output(folder / image, sources) : checked;
  }
  return checked;
}

// A software driver takes seconds to draw a million particles, and a clip has about 90 frames.
void spare_software(const Effect& effect, Shot& shot) {
  constexpr double kMostParticles = 60'000;
  PlaybackOptions& playback = shot.playback;
  while (playback.tier() > Quality::Potato &&
         greatest_crowd(effect, playback, shot.interval.end) > kMostParticles) {
    playback.quality = static_cast<Quality>(static_cast<int>(playback.tier()) - 1);
  }
  if (playback.quality) {
    print_note(fmt::format(
        "mote: note: '{}' is drawn with fewer particles, since there is no GPU; --quality ultra "
        "draws them all",
        effect.name()));
  }
}

}  // namespace

Result<> run(const GalleryCommand& command) {
  const auto effects = load_effects(command.file, command.playback.confinement);
  if (!effects) {
    return effects.error();
  }
  PlaybackOptions playback = command.playback;
  PictureOptions picture = command.picture;
  if (auto read = load_files(playback, picture); !read) {
    return read;
  }
  auto gpu = Gpu::open(playback.device);
  if (!gpu) {
    return gpu.error();
  }
  const fs::path folder = command.folder;
  const std::vector<std::string> images = image_file_names(effects->names);
  const auto sources = with_option_files(effects->sources(), playback, picture);
  if (auto prepared = prepare_folder(folder, images, sources); !prepared) {
    return prepared;
  }

  std::vector<GalleryCard> cards;
  for (std::size_t index = 0; index < images.size(); ++index) {
    const std::string& name = effects->names[index];
    const Effect effect = effects->effect(name);
    auto shot = plan_shot(effect, playback, picture, true);
    if (!shot) {
      return shot.error();
    }
    if (!playback.quality && gpu->headless().is_software()) {
      spare_software(effect, *shot);
    }
    const Output output{.format = ImageFormat::Webp, .path = folder / images[index]};
    const std::string label = fmt::format("{}/{} {}", index + 1, images.size(), name);
    if (auto filmed = film(effect, *shot, *gpu, output, label); !filmed) {
      return filmed;
    }
    const std::string yaml =
        effects->pack ? "# A pack holds no source.\n" : effects->library.to_yaml(name);
    cards.push_back({name, effects->description(name), yaml, images[index]});
  }

  const std::string title =
      command.file ? fs::path(*command.file).filename().string() : "Built-in effects";
  return write_file(folder / "index.html", gallery_page(title, cards, command.picture.size));
}

}  // namespace mote::cli
