#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "assets/file_bytes.h"
#include "critic/formats/mote_layer.h"
#include "critic/formats/survey.h"
#include "description/wording.h"
#include "format/limits.h"
#include "format/reader.h"

namespace mote::critic {
namespace {

using description::Layer;
using description::quote;

bool is_effect_file(const format::Node& root) {
  const auto is_layer = [](const format::Node& layer) {
    return std::ranges::any_of(std::array{"kind", "count", "rate", "bursts", "perMeter", "play"},
                               [&layer](const char* key) { return layer.find(key) != nullptr; });
  };
  return std::ranges::any_of(root.members, [&](const format::Member& member) {
    const format::Member* layers = member.value.find("layers");
    return layers != nullptr && std::ranges::any_of(layers->value.items, is_layer);
  });
}

// For text that may not parse.
bool may_be_effect_file(std::string_view text) {
  const auto has = [text](std::string_view word) {
    return text.find(word) != std::string_view::npos;
  };
  return has("layers") && (has("kind") || has("count") || has("rate") || has("bursts") ||
                           has("perMeter") || has("play"));
}

// A file may play the built-ins, of which only the names matter here.
auto read_beside_builtins(const std::string& text, const std::string& file_name,
                          const assets::FileAccess& access) {
  std::vector<description::Effect> builtins;
  for (std::string& name : Library::builtin().names()) {
    builtins.push_back({.name = std::move(name)});
  }
  std::vector<const description::Effect*> present(builtins.size());
  std::ranges::transform(builtins, present.begin(), [](const auto& effect) { return &effect; });
  return format::read_effects(text, file_name, present, nullptr, access);
}

void add_played(const std::vector<Layer>& layers, std::set<std::string>& by_events) {
  for (const Layer& layer : layers) {
    for (const auto& [key, member] : description::kNamedEvents) {
      if (const auto& event = layer.*member) {
        by_events.insert(event->play.value_or(""));
        add_played(event->layers, by_events);
      }
    }
  }
}

struct MoteEffect {
  const description::Effect& effect;
  Outline outline;

  // `event` names the layer and the key whose inline layers these are.
  void add_layers(const std::vector<Layer>& layers, const format::Node& owner, bool lasts,
                  const std::string& event) {
    for (std::size_t i = 0; i < layers.size(); ++i) {
      const Layer& layer = layers[i];
      const format::Node& node = owner.find("layers")->value.items[i];
      const std::string name = event + layer.name.value_or(std::to_string(i));
      if (layer.play) {
        outline.is_whole = false;
        continue;
      }
      Emitter& emitter =
          outline.emitters.emplace_back(outline_mote_layer(effect, layer, node, lasts));
      emitter.label = fmt::format("layer {} of {}", quote(name), quote(effect.name));
      emitter.topic = layer.name.value_or("");
      emitter.topic += !layer.name || effect.layers.size() == 1 ? " " + effect.name : "";
      emitter.births.by_event = !event.empty();
      for (const auto& [key, member] : description::kNamedEvents) {
        if (const auto& own = layer.*member) {
          outline.is_whole = outline.is_whole && !own->play;
          add_layers(own->layers, node.find(key)->value, false, fmt::format("{}.{}.", name, key));
        }
      }
    }
  }
};

Outline outline_mote_effect(const description::Effect& effect, const format::Member& member,
                            bool is_played_by_event) {
  // A stream with a `duration` was made to be played once.
  const bool lasts =
      !is_played_by_event && std::ranges::any_of(effect.layers, [](const Layer& layer) {
        return (layer.rate || layer.per_meter) && !layer.duration && layer.once != true;
      });
  MoteEffect reading{effect,
                     {.label = "effect " + quote(effect.name),
                      .topic = effect.name,
                      .line = static_cast<int>(member.key.start.line + 1),
                      .is_whole = true}};
  reading.add_layers(effect.layers, member.value, lasts, "");
  Outline& outline = reading.outline;
  const auto at = [&](std::string_view key) {
    const Setting setting = mote_setting(member.value, key);
    return Setting{member.value.find(key) != nullptr ? setting.line : outline.line, setting.key};
  };
  // Weather tiles around the viewer, and is never out of sight.
  const bool is_weather = std::ranges::any_of(
      effect.layers, [](const Layer& layer) { return description::is_on(layer.wrap); });
  const bool has_tiers =
      effect.detail || std::ranges::any_of(outline.emitters, &Emitter::is_optional);
  outline.no_tiers = flag_if(!has_tiers, {outline.line, "`quality` and `detail`"});
  outline.no_bounds = flag_if(lasts && !effect.bounds && !is_weather, at("bounds"));
  outline.no_prewarm = flag_if(effect.prewarm.value_or(0) == 0, at("prewarm"));
  outline.real_time = flag_if(effect.clock == description::Clock::Real, at("clock"));
  return std::move(outline);
}

}  // namespace

std::optional<Survey> survey_mote(const Candidate& file, const std::string& text,
                                  const assets::FileAccess& access) {
  if (!file.was_named && (text.size() > format::kMaxFileBytes || !may_be_effect_file(text))) {
    return std::nullopt;
  }
  const Result<format::Node, format::SyntaxError> root =
      text.size() > format::kMaxFileBytes ? format::Node()
                                          : format::parse_document(format::SourceText(text));
  if (!file.was_named && root && !is_effect_file(*root)) {
    return std::nullopt;
  }
  Survey survey;
  const auto read = read_beside_builtins(text, assets::path_text(file.path), access);
  if (!read) {
    for (const Diagnostic& error : read.error().diagnostics) {
      survey.faults.push_back({error.message, "Mend it until 'mote check' passes.", error.line});
    }
    return survey;
  }
  std::set<std::string> by_events;
  for (const description::Effect& effect : read->effects) {
    add_played(effect.layers, by_events);
  }
  for (const description::Effect& effect : read->effects) {
    survey.effects.push_back(
        outline_mote_effect(effect, *root->find(effect.name), by_events.contains(effect.name)));
  }
  return survey;
}

}  // namespace mote::critic
