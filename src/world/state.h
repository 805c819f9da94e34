#pragma once

#include "world/simulation.h"

namespace mote {

// The public calls check what the host gave them, and pass it on.
class World::State : public world::Simulation {
 public:
  using Simulation::Simulation;

  Instance begin(const Effect& effect, const Spot& spot, const PlayOptions& options,
                 bool runs_until_stopped);

  // Null for a stale handle, and for a world that could not be allocated.
  static world::InstanceState* find_restartable(State* state, Instance handle) {
    world::InstanceState* found = state != nullptr ? state->instances().find(handle) : nullptr;
    return found != nullptr && found->is_root() ? found : nullptr;
  }

  // Null too for one that has only just finished.
  static world::InstanceState* find(State* state, Instance handle) {
    world::InstanceState* found = find_restartable(state, handle);
    return found != nullptr && !found->is_finished ? found : nullptr;
  }
};

}  // namespace mote
