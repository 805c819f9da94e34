// What all of a world's layers share during a step.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

#include "scene/scene.h"
#include "world/instances.h"

namespace mote::world {

// A particle's event, a timed cue, or the start of a nested effect.
struct Happening {
  const ir::EventAction& action() const {
    if (type == Event::Type::Collide) {
      return source->on_collide;
    }
    return type == Event::Type::Death ? source->on_death : source->on_birth;
  }

  Event::Type type = Event::Type::Timed;
  Ticks age = 0;  // by the end of the step
  std::uint32_t parent = 0;
  std::uint64_t parent_number = 0;
  std::uint32_t layer = 0;
  std::uint32_t id = 0;
  std::uint32_t seed = 0;
  const ir::LayerProgram* source = nullptr;
  Spot spot;
  Vec3 color{1, 1, 1};
  Vec3 offset;  // of a nested effect
  float inherit = 0;
  std::array<float, ir::kMaxSetParameters> set{};
};

inline constexpr std::size_t kBudgetClasses = 3;

constexpr std::size_t index_of(Budget budget) {
  return static_cast<std::size_t>(budget);
}

template <class T>
using ForEachClass = std::array<T, kBudgetClasses>;

// What the layers of one class would like to have alive. The arrays are for the core, then the
// rest.
struct ClassDemand {
  double settled = 0;                 // alive now, in layers that will end
  std::array<double, 2> wanted{};     // their births to come, and all of the layers that go on
  std::array<double, 2> due{};        // the births that are about to be placed
  std::int64_t played_on_device = 0;  // which take none of the world's room
};
using Demand = ForEachClass<ClassDemand>;

struct Population {
  Population(Allocator& allocator, scene::Scene& surroundings)
      : instances(allocator), scene(surroundings), happenings(allocator) {}

  void note(const Happening& happening);

  // The shares of a layer's births that quality and detail keep, and that the budget then does.
  double wanted_share(const InstanceState& instance, const ir::EffectProgram& effect,
                      const ir::LayerProgram& layer) const;
  double budget_share(const InstanceState& instance, const ir::LayerProgram& layer) const {
    return shares[index_of(instance.budget)][layer.is_core() ? 0 : 1];
  }

  // Both together, out of 2^32.
  std::uint64_t ranks_kept(const InstanceState& instance, const ir::EffectProgram& effect,
                           const ir::LayerProgram& layer) const {
    const double share = wanted_share(instance, effect, layer) * budget_share(instance, layer);
    return share == 1 ? std::uint64_t{1} << 32
                      : static_cast<std::uint64_t>(std::ceil(share * 0x1p32));
  }

  Instances instances;
  scene::Scene& scene;
  Array<Happening> happenings;
  Vec3 gravity = kDefaultGravity;
  Vec3 wind;             // of the step in hand, or else of the last
  Ticks fixed_step = 0;  // 0 for none
  Quality quality = Quality::Ultra;
  float density = 1;

  std::uint64_t room = 0;  // for more particles, under the world's limit
  ForEachClass<std::array<double, 2>> shares{};
  ForEachClass<std::uint64_t> allowances{};  // births that the budget has room for

  std::uint64_t refused_plays = 0;
  std::uint64_t lost_events = 0;
  bool ran_out_of_memory = false;
};

}  // namespace mote::world
