#include "library/shelf.h"

#include <algorithm>
#include <new>
#include <set>
#include <utility>

#include "base/float_mode.h"
#include "compiler/compiler.h"
#include "description/event_graph.h"
#include "embedded/effects.h"
#include "format/effect_reader.h"
#include "format/limits.h"
#include "format/report.h"
#include "ir/effect_program.h"
#include "mote/host.h"

namespace mote::library {
namespace {

std::set<std::string_view> played_by(const std::vector<description::Effect>& effects) {
  std::set<std::string_view> played;
  for (const description::Effect& effect : effects) {
    for (const description::Link& link : description::links_of(effect)) {
      played.insert(link.played);
    }
  }
  return played;
}

LoadedFile summary_of(const std::vector<description::Effect>& effects) {
  const std::set<std::string_view> played = played_by(effects);
  LoadedFile summary;
  for (const description::Effect& effect : effects) {
    summary.names.push_back(effect.name);
    if (!played.contains(effect.name)) {
      summary.roots.push_back(effect.name);
    }
  }
  return summary;
}

// Each file holds one effect, and is named after it.
std::string_view effect_in(const embedded::File& file) {
  return file.name.substr(0, file.name.rfind('.'));
}

// It takes a built-in's place and plays more, so the chains of those that play it may grow too
// long.
bool may_lengthen_builtins(const description::Effect& effect) {
  const auto plays = [](const description::Layer& layer) {
    return layer.play || layer.on_birth || layer.on_collide || layer.on_death;
  };
  return std::ranges::count(embedded::effects(), effect.name, effect_in) > 0 &&
         std::ranges::any_of(effect.layers, plays);
}

}  // namespace

// A file that is read and compiled, and has changed nothing yet.
struct Shelf::Staged {
  std::vector<description::Effect> effects;
  std::vector<Shared<ir::EffectProgram>> programs;
  std::map<std::string, Effect, std::less<>> handles;
};

void Shelf::add_builtins() {
  for (const embedded::File& file : embedded::effects()) {
    sleepers_.emplace(effect_in(file), Source{file.bytes, file.name, nullptr, true});
  }
}

const Shelf::Entry* Shelf::find(std::string_view name) {
  const std::scoped_lock lock(mutex_);
  wake(name);
  const auto found = entries_.find(name);
  return found != entries_.end() ? &found->second : nullptr;
}

std::vector<std::string> Shelf::names() {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> all;
  all.reserve(entries_.size() + sleepers_.size());
  for (const auto& [name, entry] : entries_) {
    all.push_back(name);
  }
  for (const auto& [name, source] : sleepers_) {
    all.push_back(name);
  }
  std::ranges::sort(all);
  return all;
}

LoadResult Shelf::load(std::string_view text, std::string_view file_name,
                       const description::Effect* edited, const assets::LentFiles* lent) {
  const std::scoped_lock lock(mutex_);
  return commit(stage({text, file_name, edited, false, lent}));
}

LoadResult Shelf::validate(std::string_view text, std::string_view file_name) {
  const std::scoped_lock lock(mutex_);
  const Result<Staged, LoadError> staged = stage({text, file_name});
  return staged ? LoadResult(summary_of(staged->effects)) : staged.error();
}

void Shelf::wake(std::string_view name) {
  if (const auto found = sleepers_.find(name); found != sleepers_.end()) {
    const Source source = sleepers_.extract(found).mapped();
    // Only a want of memory can fail it, and it is then an unknown name.
    static_cast<void>(commit(stage(source)));
  }
}

std::vector<std::string> Shelf::sleepers_bearing_on(const Source& source,
                                                    const ReadFile& file) const {
  const std::set<std::string_view> played =
      file ? played_by(file->effects) : std::set<std::string_view>();
  const bool all_do =
      file && !source.is_builtin && std::ranges::any_of(file->effects, may_lengthen_builtins);
  std::vector<std::string> names;
  for (const auto& [name, sleeper] : sleepers_) {
    // Of a file with errors, only the text is known.
    if (all_do || played.contains(name) || (!file && source.text.find(name) != source.text.npos)) {
      names.push_back(name);
    }
  }
  return names;
}

// A sleeper stands in as an effect that plays nothing.
Shelf::ReadFile Shelf::read(const Source& source) const {
  std::vector<description::Effect> stand_ins;
  stand_ins.reserve(sleepers_.size());
  std::vector<const description::Effect*> present;
  present.reserve(entries_.size() + sleepers_.size());
  for (const auto& [name, entry] : entries_) {
    present.push_back(&entry.description);
  }
  for (const auto& [name, sleeper] : sleepers_) {
    present.push_back(&stand_ins.emplace_back(description::Effect{.name = name}));
  }
  return format::read_effects(source.text, source.file_name, present, source.edited,
                              {access_.folder, source.lent});
}

Result<Shelf::Staged, LoadError> Shelf::stage(const Source& source) {
  try {
    return read_and_compile(source);
  } catch (const std::bad_alloc&) {
    return format::to_load_error({format::diagnostic_at(
        source.file_name, {},
        "there is not enough memory to load it; use smaller textures and meshes, or split it")});
  }
}

Result<Shelf::Staged, LoadError> Shelf::read_and_compile(const Source& source) {
  const StandardFloatMode float_mode;
  ReadFile file = read(source);
  if (const std::vector<std::string> needed = sleepers_bearing_on(source, file); !needed.empty()) {
    std::ranges::for_each(needed, [this](const std::string& name) { wake(name); });
    file = read(source);
  }
  if (!file) {
    return file.error();
  }

  const auto known = [this](std::string_view name) {
    const auto found = entries_.find(name);
    return found != entries_.end() ? found->second.handle : Effect();
  };
  Staged staged{.effects = std::move(file->effects)};
  for (const description::Effect& effect : staged.effects) {
    const Effect old = known(effect.name);
    const Effect handle = old ? old : ir::EffectSlot::create(default_allocator());
    if (!handle) {
      return format::to_load_error({format::diagnostic_at(source.file_name, {}, "out of memory")});
    }
    staged.handles.emplace(effect.name, handle);
  }
  const compiler::FindEffect find_played = [&](std::string_view name) {
    const auto found = staged.handles.find(name);
    return found != staged.handles.end() ? found->second : known(name);
  };
  std::vector<Diagnostic> faults;
  std::size_t instructions_left = format::kMaxFileInstructions;
  for (std::size_t i = 0; i < staged.effects.size() && instructions_left > 0; ++i) {
    if (auto program = compiler::compile(staged.effects[i], find_played, compiler::Passes::All,
                                         &instructions_left)) {
      staged.programs.push_back(std::move(*program));
    } else {
      faults.push_back(format::diagnostic_at(
          source.file_name, file->marks[i],
          format::effect_subject(staged.effects[i]) + ": " + program.error().message));
    }
  }
  if (!faults.empty()) {
    return format::to_load_error(std::move(faults));
  }
  return staged;
}

LoadResult Shelf::commit(Result<Staged, LoadError> staged) {
  if (!staged) {
    return staged.error();
  }
  LoadedFile summary = summary_of(staged->effects);
  for (std::size_t i = 0; i < summary.names.size(); ++i) {
    const std::string& name = summary.names[i];
    sleepers_.erase(name);
    Entry& entry = entries_[name];
    entry = {std::move(staged->effects[i]), staged->handles[name]};
    ir::EffectSlot::assign(entry.handle, std::move(staged->programs[i]));
  }
  return summary;
}

}  // namespace mote::library
