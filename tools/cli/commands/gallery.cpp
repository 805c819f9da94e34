#include <fmt/core.h>

#include "commands/commands.h"
#include "files/atomic_file.h"
#include "gallery/page.h"
#include "playback/effect_source.h"
#include "shot/film.h"
#include "shot/image_options.h"

namespace mote::cli {
namespace {

namespace fs = std::filesystem;

Result<> prepare_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    return Error{fmt::format("cannot make the folder '{}': {}", folder.string(), error.message())};
  }
  return check_writable(folder / "index.html");
}

}  // namespace

Result<> run(const GalleryCommand& command) {
  const auto effects = load_effects(command.file);
  if (!effects) {
    return effects.error();
  }
  PlaybackOptions playback = command.playback;
  PictureOptions picture = command.picture;
  if (auto read = load_files(playback, picture); !read) {
    return read;
  }
  auto headless = vulkan::Headless::create();
  if (!headless) {
    return headless.error();
  }
  const fs::path folder = command.folder;
  if (auto prepared = prepare_folder(folder); !prepared) {
    return prepared;
  }

  const Library& library = effects->library;
  const std::vector<std::string> images = image_file_names(effects->names);
  std::vector<GalleryCard> cards;
  for (std::size_t index = 0; index < images.size(); ++index) {
    const std::string& name = effects->names[index];
    const auto shot = plan_shot(library[name], playback, picture, true);
    if (!shot) {
      return shot.error();
    }
    const Output output{.format = ImageFormat::Webp, .path = folder / images[index]};
    const std::string label = fmt::format("{}/{} {}", index + 1, images.size(), name);
    if (auto filmed = film(library[name], *shot, *headless, output, label); !filmed) {
      return filmed;
    }
    cards.push_back({name, library.description(name), library.to_yaml(name), images[index]});
  }

  const std::string title =
      command.file ? fs::path(*command.file).filename().string() : "Built-in effects";
  return write_file(folder / "index.html", gallery_page(title, cards, command.picture.size));
}

}  // namespace mote::cli
