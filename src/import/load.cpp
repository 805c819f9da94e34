#include <system_error>
#include <utility>

#include "assets/file_bytes.h"
#include "format/quoting.h"
#include "import/assets.h"
#include "mote/import.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

void replace_mentions(std::string& yaml, std::string_view from, std::string_view to) {
  const std::string before = format::to_scalar(from, format::Layout::Brackets);
  const std::string after = format::to_scalar(to, format::Layout::Brackets);
  for (std::size_t at = importer::find_mention(yaml, before); at != std::string::npos;
       at = importer::find_mention(yaml, before, at + after.size())) {
    yaml.replace(at, before.size(), after);
  }
}

}  // namespace

void Import::move_asset(std::size_t index, std::string path) {
  replace_mentions(yaml, assets[index].path, path);
  assets[index].path = std::move(path);
}

LoadResult load_import(const Import& imported, Library& library) {
  assets::LentFiles generated;
  std::string yaml = imported.yaml;
  for (const ImportedAsset& asset : imported.assets) {
    std::error_code error;
    fs::path file = asset.source;
    if (!fs::is_regular_file(file, error)) {
      file = fs::absolute("/(imported)", error) / assets::to_path(asset.path).lexically_normal();
      generated.bytes[file] = asset.bytes;
    }
    replace_mentions(yaml, asset.path, assets::path_text(file));
  }
  return library.load_with(yaml, imported.name + ".yaml", generated);
}

}  // namespace mote
