// How the host's time becomes each instance's. A root has a goal, the time that it should show, and
// steps toward it. A prewarm, a seek and a sleep all just put the goal further ahead.
#include <algorithm>
#include <cmath>
#include <utility>

#include "world/simulation.h"

namespace mote::world {
namespace {

// Rounds to whole ticks, and keeps the rest for next time so that no error builds up.
Ticks take_whole(double ticks, double& fraction) {
  if (ticks <= 0) {
    return 0;
  }
  const double exact = ticks + fraction;
  // The fraction is at least -0.5, so this rounds down.
  const auto whole = static_cast<Ticks>(exact + 0.5);  // NOLINT(bugprone-incorrect-roundings)
  fraction = exact - static_cast<double>(whole);
  return whole;
}

}  // namespace

void Simulation::hit_stop(double seconds, double scale) {
  hit_stop_scale_ = hit_stop_left_ > 0 ? std::min(hit_stop_scale_, scale) : scale;
  hit_stop_left_ = std::max(hit_stop_left_, to_ticks(seconds));
}

double Simulation::move_goals(double seconds) {
  const Ticks real = take_whole(seconds * kTicksPerSecond, tick_fraction_);
  const Ticks stopped = std::min(real, hit_stop_left_);
  hit_stop_left_ -= stopped;
  const double game =
      (static_cast<double>(real - stopped) + static_cast<double>(stopped) * hit_stop_scale_) *
      time_scale;

  for (const std::uint32_t index : instances().playing()) {
    InstanceState& instance = instances()[index];
    if (instance.is_root()) {
      const double ticks = instance.program->on_real_clock ? static_cast<double>(real) : game;
      instance.audible_from = instance.goal;
      instance.goal +=
          take_whole(std::min(ticks * instance.time_scale, kLongestLeap * kTicksPerSecond),
                     instance.tick_fraction);
    }
  }
  return game / kTicksPerSecond;
}

inline Ticks Simulation::next_step(InstanceState& root) {
  if (root.goal - root.clock > kTicksPerSecond) {
    skip_what_cannot_last(root);
  }
  const Ticks gap = root.goal - root.clock;
  if (gap <= 0 || root.is_asleep) {
    return 0;
  }
  if (population_.fixed_step != 0) {
    return population_.fixed_step;
  }
  if (root.pace == 0) {
    // A prewarm or a sleep is made up for first, and apart from the host's own step.
    const Ticks backlog = root.audible_from - root.clock;
    return std::min({gap, kLongestPiece, backlog > 0 ? backlog : gap});
  }
  const double frame = std::floor((static_cast<double>(root.clock) + 0.5) / root.pace) + 1;
  return std::clamp<Ticks>(std::llround(frame * root.pace) - root.clock, 1, gap);
}

// A parent always comes before its children.
bool Simulation::move_clocks(std::uint32_t only) {
  bool is_behind = false;
  for (const std::uint32_t index : instances().playing()) {
    InstanceState& instance = instances()[index];
    const bool moves = only == kNoInstance || instance.root == only;
    instance.has_births_to_come = false;
    if (!instance.is_root()) {
      follow_parent(instance, moves);
      continue;
    }
    instance.step = moves ? next_step(instance) : 0;
    const Ticks gap = instance.goal - instance.clock;
    instance.clock += instance.step;
    is_behind |= moves && instance.clock < instance.goal && !instance.is_asleep;

    // A move waits until the instance has caught up, and between fixed steps, for the next.
    const bool waits = instance.step > 0 ? instance.clock <= instance.audible_from
                                         : population_.fixed_step != 0 && !instance.is_asleep;
    if (moves && !waits) {
      const double share = instance.step > 0 && gap > instance.step
                               ? static_cast<double>(instance.step) / static_cast<double>(gap)
                               : 1;
      instance.revision += instance.path.advance(to_seconds(instance.step), share) ? 1 : 0;
    }
  }
  return is_behind;
}

void Simulation::follow_parent(InstanceState& child, bool moves) {
  const InstanceState& parent = instances()[child.parent];
  child.step = parent.step;
  child.clock += child.step;
  child.is_asleep = parent.is_asleep;
  if (child.is_nested()) {
    child.is_stopped |= parent.is_stopped;
    if (std::exchange(child.parent_revision, parent.revision) != parent.revision) {
      child.take_parameters(parent);
      const Spot spot = parent.path.spot_at(child.nest_offset);
      if (std::exchange(child.parent_jumps, parent.path.jumps) != parent.path.jumps) {
        child.path.jump_to(spot);
      } else {
        child.path.move_to(spot);
      }
    }
  }
  if (moves) {
    child.revision += child.path.advance(to_seconds(child.step), 1) ? 1 : 0;
  }
}

}  // namespace mote::world
