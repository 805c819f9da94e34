#include "mote/library.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "assets/file_bytes.h"
#include "description/event_graph.h"
#include "description/keys.h"
#include "description/wording.h"
#include "format/asset_files.h"
#include "format/limits.h"
#include "format/report.h"
#include "format/writer.h"
#include "library/draft.h"
#include "library/shelf.h"

namespace mote {
namespace {

using library::Shelf;

Result<std::string, LoadError> read_effect_file(const std::filesystem::path& file,
                                                const assets::FileAccess& access) {
  Result<std::string> bytes = assets::read_named_file(file, access, format::kMaxFileBytes);
  if (bytes && bytes->starts_with("MotePack")) {
    bytes = Error{"this is a pack, which holds no source; name the file that it was baked from"};
  }
  if (!bytes) {
    return format::to_load_error(
        {format::diagnostic_at(assets::path_text(file), {}, bytes.error().message)});
  }
  return std::move(*bytes);
}

Result<> load_draft(const library::Draft& draft, const description::Effect* edited, Shelf& shelf) {
  const LoadResult loaded = shelf.load(draft.text(), "", edited);
  if (loaded) {
    return {};
  }
  // The lines and columns are those of a text that the caller never saw.
  Error error;
  for (const Diagnostic& diagnostic : loaded.error().diagnostics) {
    error.message += (error.message.empty() ? "" : "\n") + diagnostic.message;
  }
  return error;
}

Result<> change(const description::Effect& effect, std::optional<std::string_view> layer,
                std::string_view key, const KeyValue& value, Shelf& shelf) {
  Result<library::Draft> draft = library::Draft::of(effect);
  const Result<> changed = draft ? draft->set(layer, key, value) : draft.error();
  return changed ? load_draft(*draft, &effect, shelf) : changed;
}

}  // namespace

// A library has none before its first load, or after it was moved from.
struct Library::Entries {
  Shelf shelf;

  static const Shelf::Entry* find(const Library& library, std::string_view name) {
    return library.entries_ ? library.entries_->shelf.find(name) : nullptr;
  }

  // The effect and all that it plays by name. None for an unknown name.
  static std::vector<const description::Effect*> with_played(const Library& library,
                                                             std::string_view name) {
    const Shelf::Entry* entry = find(library, name);
    if (entry == nullptr) {
      return {};
    }
    std::vector<const description::Effect*> effects = {&entry->description};
    for (std::size_t next = 0; next < effects.size(); ++next) {
      for (const description::Link& link : description::links_of(*effects[next])) {
        const description::Effect* played = &find(library, link.played)->description;
        if (std::ranges::find(effects, played) == effects.end()) {
          effects.push_back(played);
        }
      }
    }
    return effects;
  }

  static assets::FileAccess access(const Library& library) {
    return library.entries_ ? library.entries_->shelf.access() : assets::FileAccess();
  }

  static Shelf& to_change(Library& library) {
    if (!library.entries_) {
      library.entries_ = std::make_unique<Entries>();
    }
    return library.entries_->shelf;
  }
};

Library::Library() = default;
Library::Library(Library&& other) noexcept = default;
Library& Library::operator=(Library&& other) noexcept = default;
Library::~Library() = default;

Library Library::builtin() {
  Library library;
  Entries::to_change(library).add_builtins();
  return library;
}

Result<> Library::confine(const std::filesystem::path& folder) {
  Result<assets::FileAccess> access = assets::FileAccess::confined_to(folder);
  if (!access) {
    return access.error();
  }
  Entries::to_change(*this).confine(std::move(*access));
  return {};
}

LoadResult Library::load(const std::filesystem::path& file) {
  const Result<std::string, LoadError> bytes = read_effect_file(file, Entries::access(*this));
  return bytes ? load_text(*bytes, assets::path_text(file)) : bytes.error();
}

LoadResult Library::load_text(std::string_view text, std::string_view file_name) {
  return Entries::to_change(*this).load(text, file_name);
}

LoadResult Library::load_with(std::string_view text, std::string_view file_name,
                              const assets::LentFiles& lent) {
  return Entries::to_change(*this).load(text, file_name, nullptr, &lent);
}

LoadResult Library::validate(const std::filesystem::path& file) const {
  const Result<std::string, LoadError> bytes = read_effect_file(file, Entries::access(*this));
  return bytes ? validate_text(*bytes, assets::path_text(file)) : bytes.error();
}

LoadResult Library::validate_text(std::string_view text, std::string_view file_name) const {
  return entries_ ? entries_->shelf.validate(text, file_name) : Shelf().validate(text, file_name);
}

Result<Effect> Library::define(const EffectBuilder& builder) {
  const Result<library::Draft> draft = library::Draft::of(builder);
  const Result<> loaded =
      draft ? load_draft(*draft, nullptr, Entries::to_change(*this)) : draft.error();
  return loaded ? find(draft->name()) : loaded.error();
}

Result<> Library::set(std::string_view effect, std::string_view key, const KeyValue& value) {
  const Shelf::Entry* entry = Entries::find(*this, effect);
  return entry != nullptr ? change(entry->description, std::nullopt, key, value, entries_->shelf)
                          : find(effect).error();
}

Result<> Library::set(std::string_view effect, std::string_view layer, std::string_view key,
                      const KeyValue& value) {
  const Shelf::Entry* entry = Entries::find(*this, effect);
  return entry != nullptr ? change(entry->description, layer, key, value, entries_->shelf)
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
  const Shelf::Entry* entry = Entries::find(*this, name);
  return entry != nullptr ? entry->handle : Effect();
}

std::vector<std::string> Library::names() const {
  std::vector<std::string> result = entries_ ? entries_->shelf.names() : std::vector<std::string>();
  std::ranges::stable_sort(result, {}, description::lower_case);
  return result;
}

bool Library::looping(std::string_view name) const {
  const Effect effect = (*this)[name];
  return effect && effect.looping();
}

std::string Library::description(std::string_view name) const {
  const Shelf::Entry* entry = Entries::find(*this, name);
  return entry != nullptr ? entry->description.description.value_or("") : "";
}

std::vector<Waiver> Library::waivers(std::string_view name) const {
  const Shelf::Entry* entry = Entries::find(*this, name);
  return entry != nullptr ? entry->description.waivers : std::vector<Waiver>();
}

std::string Library::to_yaml(std::string_view name) const {
  const std::vector<const description::Effect*> effects = Entries::with_played(*this, name);
  return effects.empty() ? "" : format::write_effects(effects);
}

std::vector<std::filesystem::path> Library::asset_files(std::string_view name) const {
  format::AssetFiles files({});
  for (const description::Effect* effect : Entries::with_played(*this, name)) {
    files.remember(description::load_record(description::effect_keys(), effect));
  }
  std::set<std::filesystem::path> paths;
  for (const std::string& path : files.paths()) {
    paths.insert(assets::to_path(path));
  }
  return {paths.begin(), paths.end()};
}

}  // namespace mote
