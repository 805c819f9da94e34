// A prefab's particle systems as one effect, and their sub-emitters as the effects of events.
#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "import/unity/hierarchy.h"
#include "import/unity/system.h"
#include "ir/limits.h"

namespace mote::importer::unity {
namespace {

constexpr int kMostSubEmitterDepth = 6;
constexpr std::array kEvents{"onBirth", "onCollide", "onDeath"};
// What a sub-emitter is told of the particle that it goes along with.
constexpr std::array kRide{"parent_x", "parent_y", "parent_z", "parent_life"};

constexpr std::size_t kMostCopiedValues = 200'000;

std::size_t count_items(const Item& item) {
  std::size_t count = 1;
  for (const Item& part : item.items()) {
    count += count_items(part);
  }
  return count;
}

using Rank = std::tuple<double, double, double>;

Rank rank_of(const System& system) {
  const Module& renderer = system.renderer;
  return {renderer.peek("m_SortingLayer").number(), renderer.peek("m_SortingOrder").number(),
          -renderer.peek("m_SortingFudge").number()};
}

class Reader {
 public:
  Reader(Job& job, Project& project, const Prefab& prefab, const std::vector<Emitter>& emitters)
      : job_(job) {
    for (const Emitter& emitter : emitters) {
      System& system = systems_.emplace_back(job, project, prefab, emitter);
      by_id_[emitter.id] = &system;
      for (const Field& entry : system.sub_emitters.peek("subEmitters").members) {
        if (system.sub_emitters.is_on() && id_of(entry["emitter"]) != emitter.id) {
          sub_emitters_.insert(id_of(entry["emitter"]));
        }
      }
    }
  }

  void read() {
    rank_systems();
    std::vector<System*> playing = choose(true);
    const bool is_scripted = playing.empty();
    playing = is_scripted ? choose(false) : playing;
    double lead = 0;
    for (const System* system : playing) {
      lead =
          std::max(lead, system->loops && system->main.peek("prewarm").flag() ? system->period : 0);
    }
    lead = std::min(lead, 3600.0);
    job_.root().keys["prewarm"] = lead;
    for (System* system : playing) {
      host_ = &effect_for(*system);
      read_system(*system, *host_, Start::WithEffect, lead, {}, 0);
      if (is_scripted) {
        stand_in_for_script(*system);
      }
    }
    for (System* system : playing) {
      // Without a loop, bursts do not repeat anyway.
      Item& layer = *system->layer;
      if (loops_.empty() && layer.find("duration") == nullptr) {
        layer["once"] = Item();
      }
    }
    read_shared_settings(playing);
    for (System& system : systems_) {
      if (system.layer == nullptr) {
        system.idle(!system.emitter.is_active ? "its object is not active"
                                              : "it draws nothing, or emits nothing");
      }
    }
  }

 private:
  std::vector<System*> choose(bool must_emit) {
    std::vector<System*> chosen;
    for (System& system : systems_) {
      const bool has_effect = shows(system) || (system.sub_emitters.is_on() &&
                                                system.sub_emitters.is_set("subEmitters"));
      if (has_effect && !sub_emitters_.contains(system.emitter.id) &&
          (!must_emit || (system.emitter.is_active && emits(system, Start::WithEffect)))) {
        chosen.push_back(&system);
      }
    }
    return chosen;
  }

  // An effect repeats its bursts at one period, so those of another are nested.
  EffectDraft& effect_for(const System& system) {
    if (!system.loops || !emits(system, Start::AtEvent)) {
      return job_.root();
    }
    const std::string period = number_text(system.period);
    EffectDraft*& effect = loops_[period];
    if (effect == nullptr) {
      // An effect that loops would play a nested one once.
      const bool is_alone = std::ranges::all_of(systems_, [&](const System& other) {
        return !other.loops || !emits(other, Start::AtEvent) || number_text(other.period) == period;
      });
      effect = is_alone ? &job_.root() : &job_.add_effect(system.emitter.name);
      effect->keys["loop"] = system.period;
      if (!is_alone) {
        job_.root().add_layer(system.emitter.name + " loop")["play"] = effect->name;
      }
    }
    return *effect;
  }

  void read_system(System& system, EffectDraft& effect, Start start, double lead,
                   const std::optional<Ride>& ride, int depth) {
    system.begin(effect.add_layer(system.emitter.name));
    read_draw_order(system);
    read_timing(system, start, lead, ride);
    read_shape(system, ride ? ride->path : Expr3{});
    read_motion(system);
    read_look(system, effect);
    if (system.sub_emitters.is_on()) {
      reading_.insert(&system);
      read_sub_emitters(system, depth);
      reading_.erase(&system);
    }
  }

  // Null if it has none.
  const EffectDraft* sub_layers(System& parent, const Field& entry, int depth) {
    Module& module = parent.sub_emitters;
    const auto found = by_id_.find(id_of(entry["emitter"]));
    if (found == by_id_.end() || depth >= kMostSubEmitterDepth) {
      module.unsupported({"subEmitters"}, "one is not in the prefab, or is over 6 deep");
      return nullptr;
    }
    System& child = *found->second;
    const Start start = entry["type"].whole() == 0 ? Start::AtBirth : Start::AtEvent;
    if (!child.emitter.is_active || !emits(child, start)) {
      return nullptr;
    }
    const int inherited = entry["properties"].whole();
    module.carry("subEmitters",
                 inherited > 1 ? "of its parent's properties, it takes only the colour" : "");
    if (start == Start::AtBirth) {
      module.carry({"enabled", "subEmitters"},
                   "it goes along the path that its parent's launch, gravity and damping foretell");
    }
    if (child.layer != nullptr) {
      const auto done = sub_drafts_.find({&child, start});
      if (done == sub_drafts_.end() || reading_.contains(&child)) {
        module.unsupported({"subEmitters"}, "one plays itself, or at a birth and another event");
        return nullptr;
      }
      return &done->second;
    }
    const Expr3 launch{Expr::name(kRide[0]), Expr::name(kRide[1]), Expr::name(kRide[2])};
    EffectDraft& draft = sub_drafts_[{&child, start}];
    child.origin = {};
    read_system(child, draft, start, 0,
                start == Start::AtBirth
                    ? std::optional(ride_on(parent, launch, Expr::name(kRide[3])))
                    : std::nullopt,
                depth + 1);
    (*child.layer)["inheritColor"] = inherited & 1;
    return &draft;
  }

  void read_sub_emitters(System& system, int depth) {
    Module& module = system.sub_emitters;
    module.carry({"enabled", "subEmitters"}, "");
    for (const Field& entry : module.peek("subEmitters").members) {
      const auto type = static_cast<std::size_t>(entry["type"].whole());
      if (type >= kEvents.size()) {
        module.unsupported({"subEmitters"}, "one is started by a script or a trigger");
        continue;
      }
      const EffectDraft* draft =
          type != 1 || system.collision.is_on() ? sub_layers(system, entry, depth) : nullptr;
      if (draft == nullptr) {
        continue;
      }
      // Sub-emitters that are shared could multiply at each depth.
      copies_ += count_items(draft->layers.front());
      const Item* earlier = (*system.layer)[kEvents[type]].find("layers");
      if (copies_ > kMostCopiedValues ||
          (earlier != nullptr && earlier->items().size() + draft->layers.size() > ir::kMaxLayers)) {
        module.unsupported({"subEmitters"}, "there are too many");
        continue;
      }
      Item& event = (*system.layer)[kEvents[type]];
      const Item chance = entry["emitProbability"].number(1);
      if (event.find("chance") != nullptr && event["chance"].text() != chance.text()) {
        module.carry("subEmitters", "those of one event all have the last one's chance");
      }
      event["chance"] = chance;

      for (const Item& layer : draft->layers) {
        event["layers"].add(layer)["name"] = sub_names_.take(layer.find("name")->text());
      }
      for (std::size_t part = 0; type == 0 && part < kRide.size(); ++part) {
        host_->keys["parameters"][kRide[part]] = 0;
        event["set"][kRide[part]] =
            part < 3 ? system.velocity().member("xyz"[part]) : Expr::name("life");
      }
    }
  }

  void read_shared_settings(const std::vector<System*>& playing) {
    const auto all_have = [&](std::string_view key) {
      return std::ranges::all_of(playing,
                                 [key](const System* system) { return system->main.is_set(key); });
    };
    if (!playing.empty() && all_have("useUnscaledTime")) {
      job_.root().keys["clock"] = "real";
    }
    for (System& system : systems_) {
      if (system.layer != nullptr) {
        system.main.carry("useUnscaledTime",
                          all_have("useUnscaledTime") ? "" : "all layers keep the game's clock");
        system.main.carry("playOnAwake",
                          all_have("playOnAwake") || sub_emitters_.contains(system.emitter.id)
                              ? ""
                              : "it plays with the other layers, and does not wait for a script");
      }
    }
  }

  // Unity draws each system whole, in this order. Mote sorts particles, so each rank is put an
  // effect's depth nearer than the one before.
  void rank_systems() {
    for (const System& system : systems_) {
      if (shows(system)) {
        ranks_.insert(rank_of(system));
        const double flight = system.initial.curve("startSpeed").most() *
                              system.initial.curve("startLifetime").most();
        const double width = system.shape.is_on() ? system.shape.peek("radius").number() : 0;
        depth_ = std::max(depth_, (std::min(flight, 2.0) + width) * system.mean_scale);
      }
    }
  }

  void read_draw_order(System& system) {
    const auto rank =
        static_cast<double>(std::distance(ranks_.begin(), ranks_.lower_bound(rank_of(system))));
    (*system.layer)["sortBias"] = shows(system) ? rank * std::ceil(depth_ * 10) / 10 : 0;
    system.renderer.carry(
        {"m_Sorting*"},
        "it orders this effect's layers by `sortBias`, but not the scene's other things");
  }

  Job& job_;
  std::deque<System> systems_;
  std::map<FileId, System*> by_id_;
  std::set<FileId> sub_emitters_;
  std::map<std::string, EffectDraft*> loops_;  // by period
  EffectDraft* host_ = nullptr;                // of the system that is being read
  // Their layers are copied into events.
  std::map<std::pair<const System*, Start>, EffectDraft> sub_drafts_;
  std::set<const System*> reading_;
  Names sub_names_;
  std::size_t copies_ = 0;
  std::set<Rank> ranks_;
  double depth_ = 0.1;  // metres
};

}  // namespace
}  // namespace mote::importer::unity

namespace mote::importer {

Outcome read_unity(Job& job) {
  const Read<foreign::UnityFile> file = foreign::UnityFile::read(job.bytes);
  if (!file) {
    return file.error();
  }
  const auto may_have_particles = [](const foreign::UnityFile::Object& object) {
    return object.fields.key() == "ParticleSystem" || object.fields["m_SourcePrefab"]["guid"] ||
           object.fields["m_Modification"]["m_Modifications"].first();
  };
  if (std::ranges::none_of(file->objects(), may_have_particles)) {
    return {};
  }
  unity::Project project(job);
  Read<unity::Prefab> prefab = unity::instantiate(*file, project);
  if (!prefab) {
    return prefab.error();
  }
  const Read<std::vector<unity::Emitter>> emitters = unity::find_emitters(*prefab);
  if (!emitters) {
    return emitters.error();
  }
  unity::Reader(job, project, *prefab, *emitters).read();
  unity::list_other_components(*prefab, job.ledger);
  return {};
}

}  // namespace mote::importer
