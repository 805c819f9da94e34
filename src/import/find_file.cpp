#include "import/find_file.h"

#include <algorithm>
#include <system_error>

#include "assets/file_bytes.h"
#include "description/wording.h"
#include "foreign/allowance.h"

namespace mote::importer {
namespace {

namespace fs = std::filesystem;

std::string with_forward_slashes(std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  return path;
}

// Of several that differ only in case, the first by name, so that every run picks the same.
std::optional<fs::path> find_in_any_case(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) {
    return folder / name;
  }
  const std::string wanted = description::lower_case(assets::path_text(name));
  std::optional<fs::path> found;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    foreign::spend(200);
    if (description::lower_case(assets::path_text(entry->path().filename())) == wanted &&
        (!found || entry->path() < *found)) {
      found = entry->path();
    }
  }
  return found;
}

}  // namespace

std::optional<fs::path> find_file(const fs::path& folder, std::string_view written,
                                  const assets::FileAccess& access) {
  foreign::spend(10'000 + 200 * written.size());
  std::error_code error;
  const fs::path whole =
      fs::absolute(folder / assets::to_path(with_forward_slashes(written)), error)
          .lexically_normal();
  if (!access.check(whole)) {
    return std::nullopt;
  }
  std::optional<fs::path> found = whole.root_path();
  for (const fs::path& name : whole.relative_path()) {
    found = found ? find_in_any_case(*found, name) : found;
  }
  return found && access.check(*found) && fs::is_regular_file(*found, error) ? found : std::nullopt;
}

std::optional<fs::path> search_for_file(const fs::path& folder, std::string_view written,
                                        const assets::FileAccess& access) {
  constexpr std::size_t kLongestPath = 1024;
  const std::string path = with_forward_slashes(written.substr(0, kLongestPath));
  for (fs::path root = folder; !path.empty(); root = root.parent_path()) {
    if (std::optional<fs::path> found = find_file(root, path, access)) {
      return found;
    }
    if (!root.has_relative_path()) {
      break;
    }
  }
  for (std::size_t at = path.find('/'); at != std::string::npos; at = path.find('/', at + 1)) {
    if (std::optional<fs::path> found =
            find_file(folder, std::string_view(path).substr(at + 1), access)) {
      return found;
    }
  }
  return std::nullopt;
}

std::string_view file_name_in(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view stem_in(std::string_view path) {
  const std::string_view name = file_name_in(path);
  return name.substr(0, name.rfind('.'));
}

}  // namespace mote::importer
