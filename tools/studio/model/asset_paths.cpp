#include "model/asset_paths.h"

#include <algorithm>

#include "mote/internal/keys.h"
#include "text/edits.h"
#include "text/tree.h"

namespace mote::studio {
namespace {

void find_in_value(const KeyInfo& key, const Value& value, const Path& path,
                   std::vector<Path>& found);

void find_in_map(std::span<const KeyInfo> keys, const Value& map, const Path& path,
                 std::vector<Path>& found) {
  for (const std::string& name : map.keys) {
    if (const auto key = std::ranges::find(keys, name, &KeyInfo::name); key != keys.end()) {
      find_in_value(*key, map[name], path / name, found);
    }
  }
}

void find_in_value(const KeyInfo& key, const Value& value, const Path& path,
                   std::vector<Path>& found) {
  using Type = KeyInfo::Type;
  if (key.type == Type::Image || key.type == Type::Mesh || key.type == Type::Field) {
    // A word alone names one that is built in.
    if (value.text.find_first_of("./\\") != std::string::npos) {
      found.push_back(path);
    }
  } else if (key.type == Type::Layers) {
    for (std::size_t index = 0; index < value.items.size(); ++index) {
      find_in_map(keys_of_layers(), value.items[index], path / index, found);
    }
  } else if (value.is_map()) {
    find_in_map(key.keys, value, path, found);
  } else if (key.takes_first_key) {
    find_in_value(key.keys.front(), value, path, found);
  }
}

}  // namespace

std::vector<Path> find_asset_paths(const Value& root) {
  std::vector<Path> found;
  for (const std::string& name : root.keys) {
    find_in_map(keys_of_effects(), root[name], {name}, found);
  }
  return found;
}

std::filesystem::path folder_of(const std::filesystem::path& file) {
  std::error_code error;
  return std::filesystem::weakly_canonical(
      std::filesystem::absolute(file.empty() ? "untitled" : file, error).parent_path(), error);
}

std::filesystem::path asset_file(const std::filesystem::path& folder, std::string written) {
  std::ranges::replace(written, '\\', '/');
  return (folder / written).lexically_normal();
}

std::string asset_text(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const std::string text = (folder_of(file) / file.filename()).lexically_proximate(folder).string();
  return text.find_first_of("./") == std::string::npos ? "./" + text : text;
}

Result<std::string> move_asset_paths(std::string text, const std::filesystem::path& from,
                                     const std::filesystem::path& to) {
  const Value root = from != to ? parse_value(text) : Value();
  Result<std::string> moved = std::move(text);
  for (const Path& path : find_asset_paths(root)) {
    const std::string& written = root.at(path).text;
    if (moved && !written.starts_with('/')) {
      moved = set_value(*moved, path, Value::of_text(asset_text(to, asset_file(from, written))));
    }
  }
  return moved;
}

}  // namespace mote::studio
