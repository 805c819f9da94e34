// Every estimate here errs on the high side, with the parameters at their defaults.
#include "description/prewarm_cost.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>

#include "description/defaults.h"
#include "description/estimate.h"
#include "ir/limits.h"

namespace mote::description {
namespace {

constexpr double kWorldParticles = 1U << 22;  // a world holds no more, unless its host says so
constexpr double kShortestStay = 0.02;        // seconds: a birth costs at least a substep

// What a layer or an effect gives birth to, with all that it plays.
struct Brood {
  double in_bursts = 0;
  double in_streams = 0;  // when it is played once
  double per_second = 0;  // when it is started
  double stay = 0;        // seconds from a birth until all that follows from it is gone
  double last_birth = 0;  // seconds, when it is played once
};

class Census {
 public:
  Census(std::span<const Effect> added, std::span<const Effect* const> present) {
    for (const Effect& effect : added) {
      effects_.emplace(effect.name, &effect);
    }
    for (const Effect* effect : present) {
      effects_.emplace(effect->name, effect);
    }
  }

  double alive_in_prewarm(const Effect& effect) {
    double alive = 0;
    for (const Layer& layer : effect.layers) {
      const Brood brood = of_layer(layer, effect);
      const double born =
          brood.in_bursts + brood.per_second * std::min(brood.stay, *effect.prewarm);
      // Those that a capacity replaces are skipped, unless they leave traces.
      const bool is_capped =
          layer.capacity && !layer.on_birth && !layer.on_collide && !layer.on_death;
      alive += is_capped ? std::min<double>(born, *layer.capacity) : born;
    }
    return std::min(alive, kWorldParticles);
  }

 private:
  Brood of_name(std::string_view name) {
    if (!known_.contains(name)) {
      const Effect& effect = *effects_.at(name);
      known_.emplace(name, of_layers(effect.layers, effect));
    }
    return known_.at(name);
  }

  Brood of_layers(std::span<const Layer> layers, const Effect& effect) {
    Brood all;
    for (const Layer& layer : layers) {
      const Brood one = of_layer(layer, effect);
      all = {all.in_bursts + one.in_bursts, all.in_streams + one.in_streams,
             all.per_second + one.per_second, std::max(all.stay, one.stay),
             std::max(all.last_birth, one.last_birth)};
    }
    return all;
  }

  Brood of_layer(const Layer& layer, const Effect& effect) {
    if (layer.play) {
      return of_name(*layer.play);
    }
    Brood brood = own_births(with_defaults(layer, 0), effect);
    const double life = brood.stay;
    double family = 1;
    for (const NamedEvent& named : kNamedEvents) {
      if (const std::optional<Event>& event = layer.*named.member) {
        const Brood child = event->play ? of_name(*event->play) : of_layers(event->layers, effect);
        const double chance = event->chance ? most(event->chance, effect, 1) : 1;
        family += chance * (1 + child.in_bursts + child.in_streams);
        brood.stay = std::max(brood.stay, life + child.last_birth + child.stay);
      }
    }
    return {brood.in_bursts * family, brood.in_streams * family, brood.per_second * family,
            brood.stay, brood.last_birth};
  }

  static Brood own_births(const Layer& full, const Effect& effect) {
    const double rate = most(full.rate, effect, ir::kMaxRate);
    const double duration = full.rate ? most(full.duration, effect, ir::kMaxSeconds) : 0;
    double in_bursts = most(full.count, effect, ir::kMaxCount);
    for (std::size_t i = 0; full.bursts && i < full.bursts->size(); ++i) {
      const Burst& burst = (*full.bursts)[i];
      in_bursts +=
          most(burst.count, effect, ir::kMaxCount) * most(burst.repeat, effect, ir::kMaxCount);
    }
    const double looped = effect.loop ? in_bursts / *effect.loop : 0;
    const bool is_once = *full.once;
    return {.in_bursts = in_bursts + (is_once ? rate * duration : 0),
            .in_streams = is_once ? 0 : rate * duration,
            .per_second = looped + (is_once && !effect.loop ? 0 : rate),
            .stay = std::max(most(full.life, effect, ir::kMaxSeconds), kShortestStay),
            .last_birth = duration};
  }

  // 0 for a key that is left out, and the key's limit for an expression that nothing bounds.
  static double most(const std::optional<Number>& number, const Effect& effect, double limit) {
    const Range unknown{0, limit};
    return number
               ? std::clamp(estimate(*number, effect.parameters).value_or(unknown).max, 0.0, limit)
               : 0;
  }

  std::map<std::string_view, const Effect*> effects_;
  std::map<std::string_view, Brood> known_;
};

}  // namespace

std::vector<PrewarmFault> check_prewarms(std::span<const Effect> added,
                                         std::span<const Effect* const> present) {
  std::vector<PrewarmFault> faults;
  Census census(added, present);
  for (std::size_t i = 0; i < added.size(); ++i) {
    const double seconds = added[i].prewarm.value_or(0);
    if (seconds * kWorldParticles <= kMaxPrewarmCost) {
      continue;
    }
    if (const double alive = census.alive_in_prewarm(added[i]); alive * seconds > kMaxPrewarmCost) {
      faults.push_back(
          {i,
           fmt::format("'prewarm' would stall the game: {} s times up to {:.0f} particles passes "
                       "the limit of {:.0f}; shorten it to {} s, or give the layers a 'capacity'",
                       seconds, alive, kMaxPrewarmCost, std::floor(kMaxPrewarmCost / alive))});
    }
  }
  return faults;
}

}  // namespace mote::description
