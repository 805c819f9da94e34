#include "format/asset_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>

#include "assets/fga.h"
#include "assets/file_bytes.h"
#include "assets/generated.h"
#include "assets/image_file.h"
#include "assets/limits.h"
#include "assets/model_file.h"
#include "assets/primitives.h"
#include "description/keys.h"
#include "description/wording.h"
#include "format/source_text.h"

namespace mote::format {
namespace {

using namespace description;
namespace fs = std::filesystem;

fs::path resolve(const fs::path& folder, std::string path) {
  std::error_code error;
  if (!fs::exists(folder / assets::to_path(path), error)) {
    std::ranges::replace(path, '\\', '/');
  }
  const fs::path whole = fs::absolute(folder / assets::to_path(path), error);
  // The file itself may be a link, and a mesh's buffers lie beside the link.
  const fs::path parent = fs::weakly_canonical(whole.parent_path(), error);
  return error ? whole : parent / whole.filename();
}

// Up to so many, images are decoded as they are named, which spares most files a second reading.
constexpr std::size_t kPixelsDecodedAtOnce = std::size_t{2} * 2048 * 2048;

std::size_t pixels_of(const assets::Image& image) {
  return std::size_t{image.width} * image.height;
}

template <class Data>
Result<std::shared_ptr<const Data>> to_shared(Result<Data> data) {
  if (!data) {
    return data.error();
  }
  return std::make_shared<const Data>(std::move(*data));
}

template <class Data, class Read>
Result<AssetFile<Data>> read_once(const fs::path& folder, std::string_view written,
                                  std::map<std::string, Result<AssetFile<Data>>>& known,
                                  Read read) {
  if (std::ranges::any_of(written, is_control)) {
    return Error{
        "the path holds a control character; in double quotes, write '/' in place of '\\'"};
  }
  if (const auto found = known.find(std::string(written)); found != known.end()) {
    return found->second;
  }
  const fs::path file = resolve(folder, std::string(written));
  const auto [entry, is_new] = known.try_emplace(assets::path_text(file));
  if (!is_new) {
    return entry->second;
  }
  if (auto data = read(file)) {
    entry->second = AssetFile<Data>{entry->first, std::move(*data)};
  } else {
    entry->second = data.error();
  }
  return entry->second;
}

bool is_name(std::string_view path) {
  return path.find_first_of("./\\") == std::string_view::npos;
}

template <class Data>
Result<AssetFile<Data>> built_in(std::string_view name,
                                 std::shared_ptr<const Data> (*make)(std::string_view),
                                 Words names) {
  if (std::shared_ptr<const Data> data = make(name)) {
    return AssetFile<Data>{std::string(name), std::move(data)};
  }
  const std::string_view meant = nearest(name, names);
  return Error{"nothing that is built in has that name; " +
               (meant.empty() ? "give a file's path, or " + one_of(names)
                              : "did you mean " + quote(meant) + "?")};
}

}  // namespace

void AssetFiles::remember(const Record& record) {
  for (const Entry& entry : record.entries) {
    if (const auto* mesh_file = std::get_if<MeshFile>(&entry.value)) {
      meshes_.emplace(mesh_file->path, *mesh_file);
    } else if (const auto* image_file = std::get_if<ImageFile>(&entry.value)) {
      images_.emplace(image_file->path, *image_file);
    } else if (const auto* field_file = std::get_if<FieldFile>(&entry.value)) {
      fields_.emplace(field_file->path, *field_file);
    } else if (const auto* inner = std::get_if<Record>(&entry.value)) {
      remember(*inner);
    } else if (const auto* layers = std::get_if<std::vector<Layer>>(&entry.value)) {
      for (const Layer& layer : *layers) {
        remember(load_record(layer_keys(), &layer));
      }
    }
  }
}

std::vector<std::string> AssetFiles::paths() const {
  std::vector<std::string> all;
  const auto add = [&](const auto& files) {
    for (const auto& [path, file] : files) {
      if (file && !is_name(path)) {
        all.push_back(path);
      }
    }
  };
  add(meshes_);
  add(images_);
  add(fields_);
  for (const auto& [path, file] : meshes_) {
    if (file) {
      all.insert(all.end(), file->data->companion_files.begin(), file->data->companion_files.end());
    }
  }
  return all;
}

Result<MeshFile> AssetFiles::mesh(std::string_view path) {
  return is_name(path) ? built_in(path, assets::primitive, assets::primitive_names())
                       : read_once(folder_, path, meshes_,
                                   [this](const fs::path& file) { return read_mesh(file); });
}

Result<ImageFile> AssetFiles::image(std::string_view path) {
  return is_name(path) ? built_in(path, assets::generated_image, assets::generated_image_names())
                       : read_once(folder_, path, images_,
                                   [this](const fs::path& file) { return read_image(file); });
}

Result<FieldFile> AssetFiles::field(std::string_view path) {
  return read_once(folder_, path, fields_,
                   [this](const fs::path& file) { return read_field(file); });
}

bool AssetFiles::decode_blanks() {
  for (const std::string& path : blanks_) {
    const Result<std::string> bytes = assets::read_asset_bytes(assets::to_path(path), access_);
    const auto image =
        bytes ? assets::decode_shared_image(assets::to_path(path), *bytes) : bytes.error();
    images_[path] = image ? Result<ImageFile>(ImageFile{path, *image}) : image.error();
  }
  return !std::exchange(blanks_, {}).empty();
}

Result<> AssetFiles::check_totals() const {
  const auto past = [](std::size_t limit, std::string_view unit) {
    return Error{
        fmt::format("with it, the file's assets pass the limit of {} {} in all; use smaller ones, "
                    "or split the file",
                    limit, unit)};
  };
  if (bytes_ > assets::kMaxFileAssetMebibytes << 20U) {
    return past(assets::kMaxFileAssetMebibytes, "MiB");
  }
  if (pixels_ > assets::kMaxFilePixels) {
    return past(assets::kMaxFilePixels, "pixels");
  }
  if (triangles_ > assets::kMaxFileTriangles) {
    return past(assets::kMaxFileTriangles, "triangles");
  }
  return vectors_ > assets::kMaxFileTableEntries ? past(assets::kMaxFileTableEntries, "vectors")
                                                 : Result<>();
}

Result<> AssetFiles::count_bytes(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = access_.check(file) ? fs::file_size(file, error) : 0;
  // One that is too large by itself is refused for that, unread.
  bytes_ += error || size > assets::kMaxAssetBytes ? 0 : size;
  return check_totals();
}

Result<std::string> AssetFiles::read_counted(const fs::path& file) {
  const Result<> fits = count_bytes(file);
  return fits ? assets::read_asset_bytes(file, access_) : fits.error();
}

Result<std::shared_ptr<const assets::Model>> AssetFiles::read_mesh(const fs::path& file) {
  Result<> fits = count_bytes(file);
  Result<assets::Model> model = fits ? assets::read_model(file, access_) : fits.error();
  if (!model) {
    return model.error();
  }
  // Vertices that no triangle uses take memory too.
  triangles_ += std::max(model->indices.size(), model->positions.size()) / 3;
  std::set<const assets::Image*> textures{nullptr};
  for (const assets::ModelPart& part : model->parts) {
    pixels_ += textures.insert(part.texture.get()).second ? pixels_of(*part.texture) : 0;
  }
  fits = check_totals();
  for (const std::string& companion : model->companion_files) {
    fits = count_bytes(assets::to_path(companion));
  }
  return fits ? to_shared(std::move(model)) : fits.error();
}

Result<std::shared_ptr<const assets::Image>> AssetFiles::read_image(const fs::path& file) {
  const Result<std::string> bytes = read_counted(file);
  Result<assets::Image> blank = bytes ? assets::measure_image(*bytes) : bytes.error();
  if (!blank) {
    return blank.error();
  }
  pixels_ += pixels_of(*blank);
  if (const Result<> fits = check_totals(); !fits) {
    return fits.error();
  }
  if (pixels_ <= kPixelsDecodedAtOnce) {
    return assets::decode_shared_image(file, *bytes);
  }
  blanks_.push_back(assets::path_text(file));
  return to_shared(std::move(blank));
}

Result<std::shared_ptr<const assets::VectorField>> AssetFiles::read_field(const fs::path& file) {
  const Result<std::string> bytes = read_counted(file);
  Result<assets::VectorField> field =
      bytes ? assets::parse_fga(SourceText(*bytes).text()) : bytes.error();
  vectors_ += field ? field->vectors.size() : 0;
  const Result<> fits = check_totals();
  return fits ? to_shared(std::move(field)) : fits.error();
}

}  // namespace mote::format
