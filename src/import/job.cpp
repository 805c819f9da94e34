#include "import/job.h"

#include <fmt/core.h>

#include <utility>

#include "assets/file_bytes.h"
#include "foreign/allowance.h"
#include "foreign/limits.h"
#include "ir/limits.h"

namespace mote::importer {

Item& EffectDraft::add_layer(std::string_view wanted_name) {
  foreign::spend(250'000);  // for loading it
  Item& layer = layers.emplace_back();
  layer["name"] = layer_names.take(wanted_name);
  layer["kind"] = "sprite";
  return layer;
}

Job::Job(std::filesystem::path source_file, std::string source_bytes, assets::FileAccess access)
    : file(std::move(source_file)), bytes(std::move(source_bytes)), assets(std::move(access)) {
  // At the top of a file, these two are no effect's names.
  effect_names_.take("mote");
  effect_names_.take("layers");
  effects_.emplace_back().name = effect_names_.take(assets::path_text(file.stem()), "effect");
}

EffectDraft& Job::add_effect(std::string_view wanted_name) {
  std::string name = effect_names_.take(root().name + " " + std::string(wanted_name));
  EffectDraft& effect = effects_.emplace_back();
  effect.name = std::move(name);
  return effect;
}

void Job::nest_surplus_layers() {
  const std::size_t written = effects_.size();
  for (std::size_t index = 0; index < written; ++index) {
    EffectDraft& effect = effects_[index];
    if (effect.layers.size() <= ir::kMaxLayers) {
      continue;
    }
    EffectDraft* part = nullptr;
    for (Item& layer : std::exchange(effect.layers, {})) {
      if (part == nullptr || part->layers.size() == ir::kMaxLayers) {
        part = &add_effect("part");
        part->keys["loop"] = effect.keys["loop"];
        part->keys["parameters"] = effect.keys["parameters"];
        effect.add_layer("part")["play"] = part->name;
      }
      part->layers.push_back(std::move(layer));
    }
  }
}

Outcome check_effect_size(const Job& job) {
  if (job.bytes.size() > foreign::kMaxEffectBytes) {
    return Fault{fmt::format("it is larger than {} MiB", foreign::kMaxEffectMebibytes),
                 "Split it into several effects.", 0};
  }
  return {};
}

}  // namespace mote::importer
