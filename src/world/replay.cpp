// Going back, and going far ahead.
#include <algorithm>
#include <cmath>
#include <utility>

#include "world/simulation.h"

namespace mote::world {
namespace {

constexpr Ticks kForever = kNever / 16;
// Whether a birth finds its layer full depends on all that came before. This much is replayed.
constexpr Ticks kMemoryOfDrops = 600 * kTicksPerSecond;
// A step that the host asked for is played whole, with its events, up to this length.
constexpr Ticks kLongestHeardStep = 60 * kTicksPerSecond;

// How long anything that an effect gives birth to can matter, with all that follows from it.
class Horizon {
 public:
  Ticks of(const ir::EffectProgram& effect, bool from_its_start) {
    Ticks longest = 0;
    for (const ir::LayerProgram& layer : effect.layers) {
      longest = std::max(longest, of(layer) + (from_its_start ? layer.last_birth : 0));
    }
    return std::min(longest, kForever);
  }

 private:
  Ticks of(const ir::LayerProgram& layer) {
    Ticks after = layer.drops_when_full() ? kMemoryOfDrops : 0;
    for (const ir::EventAction* action : layer.actions()) {
      if (const auto played = ir::EffectSlot::program_of(action->effect)) {
        after = std::max(after, visits_left_-- > 0 ? of(*played, true) : kForever);
      }
    }
    return after + (layer.role == ir::Role::Particles ? layer.longest_life : 0);
  }

  // Effects that play each other by many ways could take very long to walk.
  int visits_left_ = 4096;
};

}  // namespace

void Simulation::remove_particles(std::uint32_t root, bool ends_nested) {
  for (const std::uint32_t index : instances().playing()) {
    InstanceState& instance = instances()[index];
    if (instance.root == root && !instance.is_root()) {
      instance.is_stopped |=
          ends_nested || !instance.is_nested() || instances()[instance.parent].is_stopped;
    }
  }
  for (const Owned<LiveLayer>& layer : layers_) {
    layer->remove_family(root, workers_.own());
  }
}

void Simulation::skip_what_cannot_last(InstanceState& root) {
  if (root.is_asleep && root.is_emptied) {
    return;
  }
  const bool is_heard = root.audible_from <= root.clock;
  const Ticks needed = std::min(Horizon().of(*root.program, false), to_ticks(kLongestLeap)) +
                       (is_heard ? kLongestHeardStep : 1);
  Ticks skip = root.goal - needed - root.clock;
  const double pace =
      population_.fixed_step != 0 ? static_cast<double>(population_.fixed_step) : root.pace;
  if (pace != 0) {
    skip =
        std::llround(std::floor(static_cast<double>(root.clock + skip) / pace) * pace) - root.clock;
  }
  if (skip <= 0) {
    return;
  }
  const bool has_children = root.children > 0;
  if (root.alive > 0 || has_children || options_.accelerator != nullptr) {
    remove_particles(root.root, false);
  }
  root.is_emptied = root.is_asleep;
  if (root.is_asleep) {
    return;
  }
  root.clock += skip;
  for (const std::uint32_t index :
       has_children ? instances().playing() : std::span<const std::uint32_t>()) {
    InstanceState& instance = instances()[index];
    instance.clock += instance.root == root.root && !instance.is_root() ? skip : 0;
  }
}

void Simulation::kill(std::uint32_t root) {
  remove_particles(root, true);
  instances()[root].is_stopped = true;
}

void Simulation::restart(std::uint32_t root) {
  follow_reloads();
  remove_particles(root, true);
  InstanceState& instance = instances()[root];
  finished_slots_ -= std::exchange(instance.is_finished, false) ? 1 : 0;
  instance.is_stopped = false;
  instance.is_asleep = false;
  instance.is_emptied = false;
  instance.clock = 0;
  instance.goal = instance.program->prewarm;
  instance.tick_fraction = 0;
  instance.path.jump_to(instance.path.has_target ? instance.path.target : instance.path.spot);
  ++instance.revision;
  for (const Owned<LiveLayer>& layer : layers_) {
    if (&layer->effect() == instance.program.get()) {
      layer->rewind(root);
    }
  }
}

Status Simulation::seek(std::uint32_t root, Ticks time, double pace) {
  population_.ran_out_of_memory = false;
  restart(root);
  instances()[root].goal = time;
  instances()[root].audible_from = kNever;
  instances()[root].pace = pace;
  for (bool is_behind = true; is_behind;) {
    is_behind = move_clocks(root);
    take_piece();
    instances().remove_finished(nullptr);
  }
  instances()[root].pace = 0;
  return population_.ran_out_of_memory ? Status::OutOfMemory : Status::Ok;
}

}  // namespace mote::world
