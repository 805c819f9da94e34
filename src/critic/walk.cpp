#include "critic/walk.h"

#include <algorithm>
#include <sstream>
#include <system_error>

#include "assets/file_bytes.h"
#include "foreign/files.h"

namespace mote::critic {
namespace {

namespace fs = std::filesystem;

Formats format_of(const fs::path& file) {
  const std::string extension = foreign::extension_of(file) + " ";
  for (const Format& format : kFormats) {
    if (extension.size() > 1 && format.extensions.find(extension) != std::string_view::npos) {
      return format.bit;
    }
  }
  return 0;
}

bool holds(const fs::path& folder, const char* name) {
  std::error_code error;
  return fs::exists(folder / name, error);
}

// Inside the folders where people keep their work, `Library` or `Temp` is a name like any other.
bool is_generated(const fs::path& folder, std::string_view absolute) {
  constexpr std::string_view kCaches[] = {
      "Library",      "Temp",  "Logs",         "obj",      "Obj",
      "UserSettings", "Saved", "Intermediate", "Binaries", "DerivedDataCache"};
  const std::string name = slashed(folder.filename());
  const bool is_work = absolute.find("/Assets/") != std::string_view::npos ||
                       absolute.find("/Content/") != std::string_view::npos;
  return name.starts_with('.') || name == "node_modules" ||
         (!is_work && std::ranges::count(kCaches, name) > 0) || holds(folder, ".gdignore") ||
         holds(folder, "CMakeCache.txt");
}

GlobList ignored_in(const fs::path& folder, const assets::FileAccess& access) {
  constexpr std::size_t kLongest = std::size_t{1} << 20U;
  GlobList list(folder);
  if (const auto bytes = foreign::read_file(folder / ".gitignore", access)) {
    std::istringstream lines(foreign::clean_text(bytes->substr(0, kLongest)));
    for (std::string line; std::getline(lines, line);) {
      list.add(line);
    }
  }
  return list;
}

// Those of the folders above, up to the top of the repository. Outside one there are none.
std::vector<GlobList> ignored_above(fs::path folder, const assets::FileAccess& access) {
  std::vector<GlobList> lists;
  while (!holds(folder, ".git")) {
    if (!folder.has_relative_path()) {
      return {};
    }
    folder = folder.parent_path();
    lists.insert(lists.begin(), ignored_in(folder, access));
  }
  return lists;
}

struct Walk {
  const fs::path& origin;
  const GlobList& excluded;
  const assets::FileAccess& access;
  std::vector<GlobList> ignored;
  std::vector<Candidate>& found;

  bool skips(std::string_view absolute, bool is_folder) const {
    bool skipped = false;
    for (const GlobList& list : ignored) {
      skipped = list.decide(absolute, is_folder, skipped);
    }
    return skipped || excluded.decide(absolute, is_folder, false);
  }

  void enter(const fs::path& folder, const std::string& absolute) {
    ignored.push_back(ignored_in(assets::to_path(absolute), access));
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      visit(*entry, (absolute == "/" ? "" : absolute) + "/" + slashed(entry->path().filename()));
    }
    if (error) {
      found.push_back({.path = folder,
                       .absolute = absolute,
                       .fault = {{error.message(), "Check who may list the folder."}}});
    }
    ignored.pop_back();
  }

  void visit(const fs::directory_entry& entry, const std::string& absolute) {
    std::error_code error;
    const fs::path& path = entry.path();
    if (entry.is_directory(error)) {
      if (!entry.is_symlink(error) && !skips(absolute, true) && !is_generated(path, absolute)) {
        enter(path, absolute);
      }
    } else if (const Formats format = format_of(path); format != 0 &&
                                                       !slashed(path.filename()).starts_with('.') &&
                                                       !skips(absolute, false)) {
      found.push_back({path.lexically_normal(), absolute, origin, format});
    }
  }
};

}  // namespace

std::vector<Candidate> find_candidates(std::span<const fs::path> paths, const GlobList& excluded,
                                       const assets::FileAccess& access) {
  std::vector<Candidate> found;
  for (const fs::path& path : paths) {
    const std::string absolute = absolute_text(path);
    const fs::path whole = assets::to_path(absolute);
    std::error_code error;
    if (fs::is_directory(path, error)) {
      Walk{whole, excluded, access, ignored_above(whole, access), found}.enter(path, absolute);
    } else if (!excluded.covers(absolute)) {
      found.push_back({path, absolute, whole.parent_path(), format_of(path), true});
    }
  }
  std::ranges::stable_sort(found, {}, &Candidate::absolute);
  const auto repeats = std::ranges::unique(found, {}, &Candidate::absolute);
  found.erase(repeats.begin(), repeats.end());
  return found;
}

}  // namespace mote::critic
