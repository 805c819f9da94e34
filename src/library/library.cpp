#include "mote/library.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "assets/file_bytes.h"
#include "compiler/compiler.h"
#include "description/event_graph.h"
#include "description/wording.h"
#include "embedded/effects.h"
#include "format/effect_reader.h"
#include "format/limits.h"
#include "format/reader.h"
#include "format/report.h"
#include "format/writer.h"
#include "ir/effect_program.h"
#include "library/draft.h"
#include "mote/host.h"

namespace mote {
namespace {

struct Entry {
  description::Effect description;
  Effect handle;  // the same slot for good, so that handles follow reloads
};

using EntryMap = std::map<std::string, Entry, std::less<>>;

// A file that is read and compiled, and has changed nothing yet.
struct Staged {
  std::vector<description::Effect> effects;
  std::vector<Shared<ir::EffectProgram>> programs;
  std::map<std::string, Effect, std::less<>> handles;
};

LoadedFile summary_of(const std::vector<description::Effect>& effects) {
  std::set<std::string_view> played;
  for (const description::Effect& effect : effects) {
    for (const description::Link& link : description::links_of(effect)) {
      played.insert(link.played);
    }
  }
  LoadedFile summary;
  for (const description::Effect& effect : effects) {
    summary.names.push_back(effect.name);
    if (!played.contains(effect.name)) {
      summary.roots.push_back(effect.name);
    }
  }
  return summary;
}

Effect handle_in(const EntryMap& entries, std::string_view name) {
  const auto found = entries.find(name);
  return found != entries.end() ? found->second.handle : Effect();
}

Result<std::string, LoadError> read_effect_file(const std::filesystem::path& file) {
  std::error_code ignored;
  Result<std::string> bytes = std::filesystem::is_directory(file, ignored)
                                  ? Error{"this is a folder; name a .yaml or .json file in it"}
                                  : assets::read_bytes(file, format::kMaxFileBytes);
  if (!bytes) {
    return format::to_load_error(
        {format::diagnostic_at(assets::path_text(file), {}, bytes.error().message)});
  }
  return std::move(*bytes);
}

Result<Staged, LoadError> stage(std::string_view text, std::string_view file_name,
                                const EntryMap& entries,
                                const description::Effect* edited = nullptr) {
  std::vector<const description::Effect*> present;
  for (const auto& [name, entry] : entries) {
    present.push_back(&entry.description);
  }
  Result<format::EffectFile, LoadError> file =
      format::read_effects(text, file_name, present, edited);
  if (!file) {
    return file.error();
  }

  Staged staged{.effects = std::move(file->effects)};
  for (const description::Effect& effect : staged.effects) {
    const Effect known = handle_in(entries, effect.name);
    const Effect handle = known ? known : ir::EffectSlot::create(default_allocator());
    if (!handle) {
      return format::to_load_error({format::diagnostic_at(file_name, {}, "out of memory")});
    }
    staged.handles.emplace(effect.name, handle);
  }
  const compiler::FindEffect find = [&](std::string_view name) {
    const auto found = staged.handles.find(name);
    return found != staged.handles.end() ? found->second : handle_in(entries, name);
  };
  std::vector<Diagnostic> faults;
  for (std::size_t i = 0; i < staged.effects.size(); ++i) {
    if (auto program = compiler::compile(staged.effects[i], find)) {
      staged.programs.push_back(std::move(*program));
    } else {
      faults.push_back(format::diagnostic_at(
          file_name, file->marks[i],
          format::effect_subject(staged.effects[i]) + ": " + program.error().message));
    }
  }
  if (!faults.empty()) {
    return format::to_load_error(std::move(faults));
  }
  return staged;
}

void commit(Staged staged, EntryMap& entries) {
  for (std::size_t i = 0; i < staged.effects.size(); ++i) {
    const std::string name = staged.effects[i].name;
    Entry& entry = entries[name];
    entry = {std::move(staged.effects[i]), staged.handles[name]};
    ir::EffectSlot::assign(entry.handle, std::move(staged.programs[i]));
  }
}

Result<> load_draft(const library::Draft& draft, const description::Effect* edited,
                    EntryMap& entries) {
  Result<Staged, LoadError> staged = stage(draft.text(), "", entries, edited);
  if (staged) {
    commit(std::move(*staged), entries);
    return {};
  }
  // The lines and columns are those of a text that the caller never saw.
  Error error;
  for (const Diagnostic& diagnostic : staged.error().diagnostics) {
    error.message += (error.message.empty() ? "" : "\n") + diagnostic.message;
  }
  return error;
}

Result<> change(const description::Effect& effect, std::optional<std::string_view> layer,
                std::string_view key, const KeyValue& value, EntryMap& entries) {
  Result<library::Draft> draft = library::Draft::of(effect);
  const Result<> changed = draft ? draft->set(layer, key, value) : draft.error();
  return changed ? load_draft(*draft, &effect, entries) : changed;
}

}  // namespace

struct Library::Entries {
  EntryMap by_name;

  // A library has none before its first load, or after it was moved from.
  static const EntryMap& of(const Library& library) {
    static const EntryMap none;
    return library.entries_ ? library.entries_->by_name : none;
  }

  static EntryMap& to_change(Library& library) {
    if (!library.entries_) {
      library.entries_ = std::make_unique<Entries>();
    }
    return library.entries_->by_name;
  }
};

Library::Library() = default;
Library::Library(Library&& other) noexcept = default;
Library& Library::operator=(Library&& other) noexcept = default;
Library::~Library() = default;

Library Library::builtin() {
  Library library;
  std::vector<embedded::File> waiting(embedded::effects().begin(), embedded::effects().end());
  const auto loads = [&library](const embedded::File& file) {
    return static_cast<bool>(library.load_text(file.bytes, file.name));
  };
  // A file that plays another file's effect loads in a later round.
  while (std::erase_if(waiting, loads) > 0) {
  }
  return library;
}

LoadResult Library::load(const std::filesystem::path& file) {
  const Result<std::string, LoadError> bytes = read_effect_file(file);
  return bytes ? load_text(*bytes, assets::path_text(file)) : bytes.error();
}

LoadResult Library::load_text(std::string_view text, std::string_view file_name) {
  Result<Staged, LoadError> staged = stage(text, file_name, Entries::of(*this));
  if (!staged) {
    return staged.error();
  }
  LoadedFile summary = summary_of(staged->effects);
  commit(std::move(*staged), Entries::to_change(*this));
  return summary;
}

LoadResult Library::validate(const std::filesystem::path& file) const {
  const Result<std::string, LoadError> bytes = read_effect_file(file);
  return bytes ? validate_text(*bytes, assets::path_text(file)) : bytes.error();
}

LoadResult Library::validate_text(std::string_view text, std::string_view file_name) const {
  const Result<Staged, LoadError> staged = stage(text, file_name, Entries::of(*this));
  if (!staged) {
    return staged.error();
  }
  return summary_of(staged->effects);
}

Result<Effect> Library::define(const EffectBuilder& builder) {
  const Result<library::Draft> draft = library::Draft::of(builder);
  const Result<> loaded =
      draft ? load_draft(*draft, nullptr, Entries::to_change(*this)) : draft.error();
  return loaded ? find(draft->name()) : loaded.error();
}

Result<> Library::set(std::string_view effect, std::string_view key, const KeyValue& value) {
  EntryMap& entries = Entries::to_change(*this);
  const auto found = entries.find(effect);
  return found != entries.end()
             ? change(found->second.description, std::nullopt, key, value, entries)
             : find(effect).error();
}

Result<> Library::set(std::string_view effect, std::string_view layer, std::string_view key,
                      const KeyValue& value) {
  EntryMap& entries = Entries::to_change(*this);
  const auto found = entries.find(effect);
  return found != entries.end() ? change(found->second.description, layer, key, value, entries)
                                : find(effect).error();
}

Result<Effect> Library::find(std::string_view name) const {
  if (Effect effect = (*this)[name]) {
    return effect;
  }
  const std::vector<std::string> known = names();
  const std::vector<std::string_view> candidates(known.begin(), known.end());
  return Error{"no effect is named " + description::quote(name) +
               description::did_you_mean(name, candidates)};
}

Effect Library::operator[](std::string_view name) const {
  return handle_in(Entries::of(*this), name);
}

std::vector<std::string> Library::names() const {
  std::vector<std::string> result;
  for (const auto& [name, entry] : Entries::of(*this)) {
    result.push_back(name);
  }
  std::ranges::stable_sort(result, {}, description::lower_case);
  return result;
}

bool Library::looping(std::string_view name) const {
  const Effect effect = (*this)[name];
  return effect && effect.looping();
}

std::string Library::description(std::string_view name) const {
  const EntryMap& entries = Entries::of(*this);
  const auto found = entries.find(name);
  return found != entries.end() ? found->second.description.description.value_or("") : "";
}

std::string Library::to_yaml(std::string_view name) const {
  const EntryMap& entries = Entries::of(*this);
  const auto found = entries.find(name);
  if (found == entries.end()) {
    return "";
  }
  std::vector<const description::Effect*> effects = {&found->second.description};
  for (std::size_t next = 0; next < effects.size(); ++next) {
    for (const description::Link& link : description::links_of(*effects[next])) {
      const description::Effect* played = &entries.find(link.played)->second.description;
      if (std::ranges::find(effects, played) == effects.end()) {
        effects.push_back(played);
      }
    }
  }
  return format::write_effects(effects);
}

}  // namespace mote
