// What a reader is given, and what it fills in.
#pragma once

#include <deque>
#include <filesystem>
#include <string>
#include <string_view>

#include "foreign/fault.h"
#include "import/assets.h"
#include "import/item.h"
#include "import/ledger.h"
#include "import/names.h"

namespace mote::importer {

using foreign::Fault;
using foreign::Read;

// References to it and to its layers last as long as the job.
struct EffectDraft {
  // A `sprite`, whose defaults are neutral. Set `mesh`, `ribbon`, `beam` or `play` on it, but no
  // other `kind`: colours are written for this one.
  Item& add_layer(std::string_view wanted_name);

  std::string name;
  Item keys;  // all but `layers`
  std::deque<Item> layers;
  Names layer_names;
};

class Job {
 public:
  Job(std::filesystem::path source_file, std::string source_bytes, assets::FileAccess access = {});

  // The effect that the file is, which has its name. It must be given a layer.
  EffectDraft& root() { return effects_.front(); }

  // One for a layer or an event to `play`. Its name starts with the root's. More than 64 layers in
  // an effect are nested by themselves.
  EffectDraft& add_effect(std::string_view wanted_name);

  // For when the reader has finished.
  void nest_surplus_layers();
  const std::deque<EffectDraft>& effects() const { return effects_; }

  const std::filesystem::path file;  // absolute
  const std::string bytes;           // as saved; not empty, and not a Git LFS pointer
  Assets assets;
  Ledger ledger;

 private:
  std::deque<EffectDraft> effects_;
  Names effect_names_;
};

// A reader that finds a sound file with no particles in it adds no layer, and gives no fault.
using Outcome = Read<std::monostate>;

// For the readers whose files have a lower limit than text in general.
Outcome check_effect_size(const Job& job);

Outcome read_spark(Job& job);
Outcome read_effekseer(Job& job);
Outcome read_godot(Job& job);
Outcome read_unity(Job& job);

}  // namespace mote::importer
