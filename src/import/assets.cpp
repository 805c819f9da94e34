#include "import/assets.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <system_error>
#include <utility>

#include "assets/file_bytes.h"
#include "assets/image_file.h"
#include "assets/limits.h"
#include "assets/model_file.h"
#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "import/encoders.h"
#include "import/find_file.h"
#include "import/names.h"

namespace mote::importer {
namespace {

namespace fs = std::filesystem;

using foreign::spend;
using foreign::spend_pixels;

constexpr std::size_t kMostRememberedBytes = std::size_t{128} << 20U;  // of decoded images
constexpr std::size_t kCopiesInADecoding = 16;                         // that take as long as one

constexpr std::string_view kImageExtensions[] = {".png", ".jpg", ".jpeg", ".tga", ".bmp",
                                                 ".psd", ".dds", ".exr",  ".webp"};
constexpr std::string_view kMeshExtensions[] = {".glb", ".gltf", ".obj"};

std::size_t pixels_in(const assets::Image& image) {
  return std::size_t{image.width} * image.height;
}

std::string_view sample_bytes(const assets::Image& image) {
  return std::visit(
      [](const auto& samples) {
        return std::string_view(reinterpret_cast<const char*>(samples.data()),
                                samples.size() * sizeof samples[0]);
      },
      image.samples);
}

Error warn_of(Assets& assets, std::string_view noun, const fs::path& file, const Error& error) {
  return assets.warn(noun, file_name_in(assets::path_text(file)), error.message);
}

}  // namespace

std::size_t find_mention(std::string_view yaml, std::string_view path, std::size_t from) {
  const std::string wanted = ": " + std::string(path);
  for (std::size_t at = yaml.find(wanted, from); at != yaml.npos; at = yaml.find(wanted, at + 1)) {
    if (yaml.find_first_of(",}\n", at + wanted.size()) == at + wanted.size()) {
      return at + 2;
    }
  }
  return std::string_view::npos;
}

fs::path Assets::search(const fs::path& folder, std::string_view written) {
  spend(2000 + 100 * written.size());
  fs::path& known = searches_[{folder, std::string(written)}];
  if (known.empty()) {
    known = search_for_file(folder, written, access_).value_or(folder / assets::to_path(written));
  }
  return known;
}

Result<fs::path> Assets::locate(const fs::path& file) {
  const std::optional<fs::path> found = find_file({}, assets::path_text(file), access_);
  if (found) {
    sources_.insert(*found);
    return *found;
  }
  const Result<> allowed = access_.check(file);
  return allowed ? Error{fmt::format("there is no file '{:.1000}'",
                                     assets::path_text(file.lexically_normal()))}
                 : allowed.error();
}

Result<std::string> Assets::bytes_of(const fs::path& found) const {
  Result<std::string> bytes = assets::read_asset_bytes(found, access_);
  spend(bytes ? bytes->size() : 0);
  return bytes;
}

Result<assets::Image> Assets::decode(const fs::path& found) {
  const auto known = images_.find(found);
  if (known != images_.end() && (!known->second || known->second->width > 0)) {
    spend_pixels(known->second ? pixels_in(*known->second) / kCopiesInADecoding : 0);
    return known->second;
  }
  const Result<std::string> bytes = bytes_of(found);
  Result<assets::Image> image = bytes ? assets::decode_image(*bytes) : bytes.error();
  const std::size_t size = image ? sample_bytes(*image).size() : 0;
  // One that fails at its end has been decoded all the same, and may have been very large.
  constexpr std::size_t kLikelyPixelsInAByte = 16;
  spend_pixels(image   ? pixels_in(*image)
               : bytes ? std::min(bytes->size() * kLikelyPixelsInAByte,
                                  assets::kMaxImageSide * assets::kMaxImageSide)
                       : 0);
  if (image_bytes_ + size <= kMostRememberedBytes) {
    image_bytes_ += size;
    images_.emplace(found, image);
  } else {
    images_.emplace(found, assets::Image());
  }
  return image;
}

Result<std::string> Assets::copy(const fs::path& found, std::string_view extension) {
  Result<std::string> bytes = bytes_of(found);
  if (!bytes) {
    return bytes;
  }
  return keep(assets::path_text(found.stem()), extension, {{}, std::move(*bytes), found});
}

Result<std::string> Assets::texture(const fs::path& file) {
  const Result<fs::path> found = locate(file);
  if (found && textures_.contains(*found)) {
    return textures_.at(*found);
  }
  if (const bool is_sound = found && images_.contains(*found) && images_.at(*found); !is_sound) {
    if (const Result<assets::Image> image = read_image(file); !image || !found) {
      return image ? found.error() : image.error();
    }
  }
  // An image can be a script or a project's settings as well, and must not be taken for one.
  const std::string extension = foreign::extension_of(*found);
  const Result<std::string> name =
      copy(*found, std::ranges::count(kImageExtensions, extension) > 0 ? extension : ".image");
  if (!name) {
    return warn_of(*this, "texture", file, name.error());
  }
  return textures_[*found] = *name;
}

Result<assets::Image> Assets::read_image(const fs::path& file) {
  const Result<fs::path> found = locate(file);
  Result<assets::Image> image = found ? decode(*found) : found.error();
  if (!image) {
    return warn_of(*this, "texture", file, image.error());
  }
  return image;
}

Result<assets::Model> Assets::read_model(const fs::path& file) {
  const Result<fs::path> found = locate(file);
  if (!found) {
    return found.error();
  }
  std::error_code error;
  const std::uintmax_t size = fs::file_size(*found, error);
  spend(size <= assets::kMaxAssetBytes ? 5 * size : 0);
  Result<assets::Model> model = assets::read_model(*found, access_);
  if (model) {
    spend(100 * model->positions.size() + 10 * model->indices.size());
    for (const std::string& companion : model->companion_files) {
      sources_.insert(assets::to_path(companion));
    }
  }
  return model;
}

Result<std::string> Assets::mesh(const fs::path& file) {
  const Result<assets::Model> model = read_model(file);
  const Result<fs::path> found = model ? locate(file) : model.error();
  if (!found) {
    return warn_of(*this, "mesh", file, found.error());
  }
  // A copy would be parted from its buffers.
  const std::string extension = foreign::extension_of(*found);
  Result<std::string> name =
      model->companion_files.empty() && std::ranges::count(kMeshExtensions, extension) > 0
          ? copy(*found, extension)
          : add_mesh(assets::path_text(found->stem()), draft_of(*model));
  if (!name) {
    return warn_of(*this, "mesh", file, name.error());
  }
  return name;
}

foreign::Read<std::string> Assets::read(const fs::path& file) {
  const fs::path found = find_file({}, assets::path_text(file), access_).value_or(file);
  foreign::Read<std::string> bytes = foreign::read_file(found, access_);
  if (bytes) {
    sources_.insert(found);
  }
  return bytes;
}

std::string Assets::add_image(std::string_view name, const assets::Image& image) {
  spend_pixels(pixels_in(image) / kCopiesInADecoding);
  std::string& known =
      made_images_[{std::hash<std::string_view>()(sample_bytes(image)), image.width}];
  if (known.empty()) {
    spend_pixels(pixels_in(image));
    known = keep(name, ".png", {{}, encode_png(image)});
  }
  return known;
}

Result<std::string> Assets::add_mesh(std::string_view name, const MeshDraft& mesh) {
  spend(50'000 + 200 * mesh.positions.size() + 20 * mesh.indices.size());
  if (mesh.indices.empty()) {
    return Error{"it has no triangles"};
  }
  std::string bytes = encode_glb(mesh);
  std::error_code error;
  const fs::path file = fs::absolute("/draft.glb", error);
  const assets::LentFiles lent{{{file, bytes}}};
  if (const Result<assets::Model> model = assets::read_model(file, {.lent = &lent}); !model) {
    return model.error();
  }
  return keep(name, ".glb", {{}, std::move(bytes)});
}

std::string Assets::keep(std::string_view name, std::string_view extension, ImportedAsset asset) {
  spend(asset.bytes.size() + 100 * kept_.size());
  if (const auto known = std::ranges::find(kept_, asset.bytes, &ImportedAsset::bytes);
      known != kept_.end()) {
    return known->path;
  }
  std::string stem = tidy_word(name, 80);
  stem = stem.empty() ? "asset" : stem;
  asset.path = stem + std::string(extension);
  for (int number = 2; !names_.insert(description::lower_case(asset.path)).second; ++number) {
    asset.path = fmt::format("{}_{}{}", stem, number, extension);
  }
  return kept_.emplace_back(std::move(asset)).path;
}

Result<assets::Image> Assets::measure(std::string_view name) const {
  spend(20 * kept_.size());
  const auto found = std::ranges::find(kept_, name, &ImportedAsset::path);
  if (found == kept_.end()) {
    return Error{"there is no such image"};
  }
  return assets::measure_image(found->bytes);
}

Error Assets::warn(std::string_view noun, std::string_view name, std::string_view cause) {
  std::string message =
      tidy_text(fmt::format("the {} {} is left out: {}", noun, description::quote(name), cause));
  spend(20 * warnings_.size());
  if (std::ranges::find(warnings_, message) == warnings_.end()) {
    warnings_.push_back(message);
  }
  return {std::move(message)};
}

void Assets::deliver(Import& imported) {
  for (ImportedAsset& asset : std::exchange(kept_, {})) {
    spend(imported.yaml.size());
    if (find_mention(imported.yaml, asset.path) != std::string_view::npos) {
      imported.assets.push_back(std::move(asset));
    }
  }
  imported.warnings = std::exchange(warnings_, {});
  sources_.insert(imported.sources.begin(), imported.sources.end());
  imported.sources.assign(sources_.begin(), sources_.end());
}

}  // namespace mote::importer
