#pragma once

#include <cstdint>
#include <span>

#include "base/ownership.h"
#include "cpu/ray_queue.h"
#include "cpu/workers.h"
#include "mote/world.h"
#include "world/live_layer.h"

namespace mote::world {

// All that a World holds. Its arguments have been checked.
class Simulation {
 public:
  Simulation(Allocator& allocator, const WorldOptions& options);

  Allocator& allocator() const { return layers_.allocator(); }
  Instances& instances() { return population_.instances; }
  scene::Scene& scene() { return population_.scene; }
  cpu::Workers& workers() { return workers_; }
  std::span<const Owned<LiveLayer>> layers() const { return layers_; }
  std::span<const Instance> finished() const { return finished_; }
  WorldCounts counts() const;

  // `instance` has its effect, program and seed. An empty handle if there is no room for it.
  Instance add(InstanceState instance);
  Instance refuse_play();
  std::uint32_t next_seed();
  void clear();

  // In step.cpp.
  Status step(double seconds, Vec3 wind);

  // In reload.cpp.
  void follow_reloads();

  Vec3 gravity{0, -9.81f, 0};

 private:
  struct PageTask {
    cpu::Pool* pool;
    cpu::Page* page;
  };

  // The layers of one program lie together, in order. Empty if memory ran out.
  std::span<const Owned<LiveLayer>> layers_of(const Shared<ir::EffectProgram>& program);
  void free_retired_layers();

  // In step.cpp.
  void take_piece(Ticks length, double share, Vec3 wind);
  void advance_and_bury(bool newborns, Vec3 wind);
  void give_births(Vec3 wind);
  void start_pending_plays(Ticks step);
  template <class Work>
  void for_each_unstepped_page(Work work);

  // In reload.cpp.
  void hand_over(std::size_t first_layer);

  WorldOptions options_;
  const cpu::InstructionSet& instructions_;
  cpu::Workers workers_;
  cpu::RayQueue rays_;
  Population population_;
  Array<Owned<LiveLayer>> layers_;
  Array<LiveLayer*> busy_layers_;
  Array<PageTask> tasks_;
  Array<Instance> finished_;

  double tick_fraction_ = 0;  // what the steps so far add up to, past a whole number of ticks
  std::uint64_t instances_started_ = 0;
  std::uint32_t seeds_given_ = 0;
  Counts of_freed_layers_;
};

}  // namespace mote::world
