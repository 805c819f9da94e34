#include "format/asset_files.h"

#include <algorithm>
#include <system_error>

#include "assets/fga.h"
#include "assets/file_bytes.h"
#include "assets/generated.h"
#include "assets/image_file.h"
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

Result<assets::VectorField> read_fga(const fs::path& file, const assets::FileAccess& access) {
  const Result<std::string> bytes = assets::read_asset_bytes(file, access);
  return bytes ? assets::parse_fga(SourceText(*bytes).text()) : bytes.error();
}

template <class Data, Result<Data> (*Read)(const fs::path&, const assets::FileAccess&)>
Result<std::shared_ptr<const Data>> read_afresh(const fs::path& file,
                                                const assets::FileAccess& access) {
  Result<Data> data = Read(file, access);
  if (!data) {
    return data.error();
  }
  return std::make_shared<const Data>(std::move(*data));
}

template <class Data>
Result<AssetFile<Data>> read_once(
    const fs::path& folder, const assets::FileAccess& access, std::string_view written,
    Result<std::shared_ptr<const Data>> (*read)(const fs::path&, const assets::FileAccess&),
    std::map<std::string, Result<AssetFile<Data>>>& known) {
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
  if (auto data = read(file, access)) {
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
                       : read_once(folder_, access_, path,
                                   read_afresh<assets::Model, assets::read_model>, meshes_);
}

Result<ImageFile> AssetFiles::image(std::string_view path) {
  return is_name(path) ? built_in(path, assets::generated_image, assets::generated_image_names())
                       : read_once(folder_, access_, path, assets::read_shared_image, images_);
}

Result<FieldFile> AssetFiles::field(std::string_view path) {
  return read_once(folder_, access_, path, read_afresh<assets::VectorField, read_fga>, fields_);
}

}  // namespace mote::format
