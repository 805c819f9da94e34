#include "mote/bake.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "commands/commands.h"
#include "files/atomic_file.h"
#include "files/depfile.h"
#include "files/outputs.h"
#include "playback/effect_source.h"
#include "playback/thread_pool.h"

namespace mote::cli {
namespace {

// All that the arguments name, in one library. So a file may play the effects of one before it.
class BakeSources {
 public:
  explicit BakeSources(LoadedEffects built_ins) : effects_(std::move(built_ins)) {}

  Result<> add(const std::string& argument) {
    const std::optional<FileAndName> wanted = find_effect_file(argument);
    if (!wanted) {
      names_.push_back(argument);
      const Result<Effect> found = Library::builtin().find(argument);
      return found ? claim(argument, "the built-ins") : found.error();
    }
    const Result<const LoadedFile*> file = read_once(wanted->file);
    if (!file) {
      return file.error();
    }
    if (!wanted->name && !(*file)->names.empty()) {
      names_.insert(names_.end(), (*file)->names.begin(), (*file)->names.end());
      return {};
    }
    const Result<std::string> name = choose_name(*wanted, **file, effects_.library);
    if (!name) {
      return name.error();
    }
    names_.push_back(*name);
    return {};
  }

  const Library& library() const { return effects_.library; }
  const std::vector<std::string>& names() const { return names_; }
  const std::set<std::filesystem::path>& files_read() const { return read_; }

 private:
  Result<const LoadedFile*> read_once(const std::string& file) {
    if (has_pack_extension(file)) {
      return Error{
          fmt::format("'{}' is a pack already; name the files that it was baked from", file)};
    }
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(file, error);
    const auto [entry, is_new] = files_.try_emplace(
        std::filesystem::weakly_canonical(whole.parent_path(), error) / whole.filename());
    if (!is_new) {
      return &entry->second;
    }
    if (const Result<> read = read_effect_file(file, effects_); !read) {
      return read.error();
    }
    entry->second = {effects_.names, effects_.roots};
    effects_.files.front() = entry->first;
    std::ranges::copy(effects_.sources(), std::inserter(read_, read_.end()));
    for (const std::string& name : effects_.names) {
      if (const Result<> claimed = claim(name, "'" + file + "'"); !claimed) {
        return claimed.error();
      }
    }
    return &entry->second;
  }

  // In a library the later would silently replace the earlier.
  Result<> claim(const std::string& name, const std::string& source) {
    const std::string& first = sources_.emplace(name, source).first->second;
    if (first != source) {
      return Error{fmt::format("both {} and {} have an effect '{}'; rename one, or leave one out",
                               first, source, name)};
    }
    return {};
  }

  LoadedEffects effects_;
  std::map<std::filesystem::path, LoadedFile> files_;
  std::set<std::filesystem::path> read_;
  std::map<std::string, std::string> sources_;  // by the effect's name
  std::vector<std::string> names_;
};

Result<> check_outputs(const BakeCommand& command, const std::set<std::filesystem::path>& read) {
  const std::vector sources(read.begin(), read.end());
  const Result<> checked = check_output(command.output, sources);
  return checked && command.depfile ? check_output(*command.depfile, sources) : checked;
}

}  // namespace

Result<> run(const BakeCommand& command) {
  Result<LoadedEffects> built_ins = load_effects(std::nullopt, command.confinement);
  if (!built_ins) {
    return built_ins.error();
  }
  BakeSources sources(std::move(*built_ins));
  std::string faults;
  for (const std::string& argument : command.effects) {
    if (const Result<> added = sources.add(argument); !added) {
      faults += (faults.empty() ? "" : "\n") + added.error().message;
    }
  }
  if (!faults.empty()) {
    return Error{faults};
  }
  const std::set<std::filesystem::path>& read = sources.files_read();
  if (Result<> checked = check_outputs(command, read); !checked) {
    return checked;
  }
  const Result<std::string> rule =
      command.depfile ? depfile_text(command.output, read) : std::string();
  if (!rule) {
    return rule.error();
  }
  const std::unique_ptr<JobSystem> jobs = make_thread_pool(command.threads);
  const auto bytes = bake(sources.library(), sources.names(), {command.compression, jobs.get()});
  if (!bytes) {
    return bytes.error();
  }
  // The pack comes last, so that a build never takes it for fresh with a stale list of sources.
  if (Result<> written = command.depfile ? write_file(*command.depfile, *rule) : Result<>();
      !written) {
    return written;
  }
  return write_file(command.output, {reinterpret_cast<const char*>(bytes->data()), bytes->size()});
}

}  // namespace mote::cli
