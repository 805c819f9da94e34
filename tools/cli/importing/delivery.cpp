#include "importing/delivery.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <system_error>

#include "files/atomic_file.h"

namespace mote::cli {
namespace {

namespace fs = std::filesystem;

bool holds_bytes(const fs::path& file, const std::string& bytes) {
  std::error_code error;
  std::string held(bytes.size(), '\0');
  return fs::file_size(file, error) == bytes.size() &&
         std::ifstream(file, std::ios::binary).read(held.data(), std::ssize(held)) && held == bytes;
}

bool is_in_the_way(const fs::path& file, const std::string& bytes) {
  std::error_code error;
  return fs::exists(fs::symlink_status(file, error)) && !holds_bytes(file, bytes);
}

void make_room(Import& imported, std::size_t index, const fs::path& folder) {
  const ImportedAsset& asset = imported.assets[index];
  const fs::path wanted = asset.path;
  std::string path = asset.path;
  const auto is_anothers = [&](const ImportedAsset& other) {
    return &other != &asset && other.path == path;
  };
  for (int number = 2; is_in_the_way(folder / path, asset.bytes) ||
                       std::ranges::any_of(imported.assets, is_anothers);
       ++number) {
    path = fmt::format("{}_{}{}", wanted.stem().string(), number, wanted.extension().string());
  }
  imported.move_asset(index, path);
}

// `added` is given the files that were not there before.
Result<> write_parts(Import& imported, const fs::path& yaml_file, std::vector<fs::path>& added) {
  const fs::path folder = yaml_file.parent_path();
  for (std::size_t index = 0; index < imported.assets.size(); ++index) {
    make_room(imported, index, folder);
    const ImportedAsset& asset = imported.assets[index];
    if (holds_bytes(folder / asset.path, asset.bytes)) {
      continue;
    }
    if (Result<> written = write_file(folder / asset.path, asset.bytes); !written) {
      return written;
    }
    added.push_back(folder / asset.path);
  }
  // It comes last, so that no file ever names what is not there.
  return write_file(yaml_file, imported.yaml);
}

}  // namespace

Result<> write_import(Import& imported, const fs::path& yaml_file) {
  std::error_code error;
  if (const fs::path folder = yaml_file.parent_path();
      !folder.empty() && !fs::create_directories(folder, error) && error) {
    return Error{fmt::format("cannot make the folder '{}': {}", folder.string(), error.message())};
  }
  std::vector<fs::path> added;
  Result<> written = write_parts(imported, yaml_file, added);
  if (!written) {
    for (const fs::path& file : added) {
      fs::remove(file, error);
    }
  }
  return written;
}

Result<> check_inside(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  const auto real = [&error](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path, error), error);
  };
  const fs::path within = real(file).lexically_relative(real(folder / ""));
  if (within.empty() || *within.begin() == "..") {
    return Error{fmt::format("'{}' leads out of '{}' by a link; remove the link", file.string(),
                             folder.string())};
  }
  return {};
}

}  // namespace mote::cli
