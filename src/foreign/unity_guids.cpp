#include "foreign/unity_guids.h"

#include <system_error>
#include <utility>

#include "description/wording.h"
#include "foreign/files.h"

namespace mote::foreign {
namespace {

namespace fs = std::filesystem;

bool may_list(const fs::path& folder, const assets::FileAccess& access) {
  return access.folder.empty() || access.check(folder / "any.meta");
}

// It is on the second line, so the importer's settings after it need not be read.
std::string guid_in(const fs::path& meta, const assets::FileAccess& access) {
  Read<std::ifstream> stream = open_file(meta, access);
  if (!stream) {
    return {};
  }
  std::string head(512, '\0');
  stream->read(head.data(), static_cast<std::streamsize>(head.size()));
  head.resize(static_cast<std::size_t>(stream->gcount()));
  const std::string text = "\n" + clean_text(std::move(head));
  constexpr std::string_view kKey = "\nguid: ";
  const std::size_t key = text.find(kKey);
  if (key == std::string::npos) {
    return {};
  }
  const std::string_view guid = std::string_view(text).substr(key + kKey.size());
  return description::lower_case(guid.substr(0, guid.find_first_of(" \t\n")));
}

}  // namespace

std::optional<fs::path> unity_project_of(const fs::path& file) {
  std::error_code error;
  std::optional<fs::path> innermost;
  fs::path folder = fs::absolute(file, error).lexically_normal().parent_path();
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() != "Assets" && folder.filename() != "Packages") {
      continue;
    }
    if (fs::is_directory(folder.parent_path() / "ProjectSettings", error)) {
      return folder.parent_path();
    }
    innermost = innermost.value_or(folder.parent_path());
  }
  return innermost;
}

GuidIndex::GuidIndex(const fs::path& folder, const assets::FileAccess& access) {
  std::error_code error;
  const fs::path& top = may_list(folder, access) ? folder : access.folder;
  if (fs::is_directory(top / "Assets", error)) {
    add_folder(top / "Assets", access);
    add_folder(top / "Packages", access);
  } else {
    add_folder(top, access);
  }
}

void GuidIndex::add_folder(const fs::path& folder, const assets::FileAccess& access) {
  if (!may_list(folder, access)) {
    return;
  }
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    if (extension_of(entry->path()) != ".meta") {
      continue;
    }
    const fs::path asset = fs::path(entry->path()).replace_extension();
    // Of two copies, the same one must win in whatever order the folder lists them.
    fs::path& kept = assets_.emplace(guid_in(entry->path(), access), asset).first->second;
    if (asset < kept) {
      kept = asset;
    }
  }
  assets_.erase("");
}

const fs::path* GuidIndex::find(std::string_view guid) const {
  const auto found = assets_.find(description::lower_case(guid));
  return found == assets_.end() ? nullptr : &found->second;
}

}  // namespace mote::foreign
