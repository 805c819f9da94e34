#include "importing/batch.h"

#include <fmt/core.h>

#include <set>
#include <system_error>

#include "files/extension.h"
#include "mote/import.h"

namespace mote::cli {
namespace {

namespace fs = std::filesystem;

bool is_passed_over(const fs::path& path) {
  const std::string name = path.filename().string();
  std::error_code error;
  const bool is_unity_cache =
      (name == "Library" || name == "Temp") && fs::exists(path.parent_path() / "Assets", error);
  return name.starts_with('.') || is_unity_cache;
}

Result<std::set<fs::path>> sources_in(const fs::path& folder) {
  std::set<fs::path> sources;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_passed_over(entry->path())) {
      entry.disable_recursion_pending();
    } else if (std::error_code ignored;
               import_format_of(entry->path()) != nullptr && !entry->is_directory(ignored)) {
      sources.insert(entry->path());
    }
  }
  if (error) {
    return Error{fmt::format("cannot read all of '{}': {}", folder.string(), error.message())};
  }
  return sources;
}

// `fire.spk` and `fire.xml` give `fire.yaml` and `fire_2.yaml`.
void name_outputs_apart(std::vector<ImportTask>& tasks) {
  std::set<std::string> taken;
  for (ImportTask& task : tasks) {
    const std::string stem = task.output.replace_extension().string();
    task.output = stem + ".yaml";
    for (int number = 2; !taken.insert(in_lower_case(task.output.string())).second; ++number) {
      task.output = fmt::format("{}_{}.yaml", stem, number);
    }
  }
}

}  // namespace

Result<std::vector<ImportTask>> list_import_tasks(std::span<const std::string> paths) {
  std::vector<ImportTask> tasks;
  for (const fs::path path : paths) {
    if (std::error_code error; !fs::is_directory(path, error)) {
      tasks.push_back({path, path.filename(), true});
      continue;
    }
    const Result<std::set<fs::path>> sources = sources_in(path);
    if (!sources) {
      return sources.error();
    }
    for (const fs::path& source : *sources) {
      tasks.push_back({source, source.lexically_relative(path)});
    }
  }
  name_outputs_apart(tasks);
  return tasks;
}

}  // namespace mote::cli
