#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/array.h"
#include "cpu/pool.h"
#include "mote/world.h"
#include "world/instances.h"
#include "world/schedule.h"

namespace mote::world {

// One layer of one instance. Its index is its row in the pool's table.
struct Emitter {
  std::uint32_t instance = kNoInstance;  // kNoInstance for a free row
  std::uint32_t generation = 0;
  std::uint32_t revision = 0;
  std::uint32_t alive = 0;
  std::uint32_t alive_before_step = 0;
  std::uint32_t first_run = 0;  // where its births of this step begin in the layer's runs
  bool is_draining = false;     // a reload has handed its births to another layer
  Position anchor;
  Vec3 anchor_shift;  // what its particles have yet to be moved by
  Schedule schedule;
};

// An effect that an event has asked for.
struct PendingPlay {
  Ticks age = 0;  // by the end of the step
  std::uint32_t parent = 0;
  std::uint64_t parent_number = 0;
  std::uint32_t layer = 0;
  std::uint32_t id = 0;
  std::uint32_t seed = 0;
  const Effect* effect = nullptr;
  Spot spot;
  std::optional<float> inherit;
};

// What all layers share during a step.
struct Population {
  explicit Population(Allocator& allocator)
      : instances(allocator), scene(allocator), pending_plays(allocator) {}

  Instances instances;
  scene::Scene scene;
  Array<PendingPlay> pending_plays;
  std::uint64_t room = 0;  // for more particles, under the world's limit
  std::uint64_t refused_plays = 0;
  bool ran_out_of_memory = false;
};

// A layer as it plays in one world: its pool, and an emitter for each instance. A step calls
// begin_step, then advances the pool and calls bury; then, for as long as events start more
// instances: plan_new_emitters, place_newborns, the pool's births, admit_newborns, its advance,
// bury.
class LiveLayer {
 public:
  LiveLayer(Allocator& allocator, Shared<ir::EffectProgram> effect, std::uint32_t index,
            const cpu::InstructionSet& instructions, Population& population);

  Allocator& allocator() const { return emitters_.allocator(); }
  const ir::EffectProgram& effect() const { return *effect_; }
  std::uint32_t index() const { return index_; }
  cpu::Pool& pool() { return pool_; }
  const Counts& counts() const { return counts_; }
  bool is_idle() const { return emitters_.size() == free_rows_.size(); }
  std::int32_t longest_step() const { return longest_step_; }
  std::span<Emitter> emitters() { return emitters_; }

  // Makes sure that so many calls of `add_emitter` have room.
  [[nodiscard]] bool reserve_emitters(std::size_t count);
  void add_emitter(std::uint32_t instance, const Schedule& schedule);

  void begin_step();
  void plan_new_emitters();

  // In births.cpp. `place_newborns` gives each its id, row and age, and returns how many there are.
  std::size_t place_newborns();
  void admit_newborns(cpu::Scratch& scratch);

  // In deaths.cpp. It accounts for the particles that the pool has just removed.
  void bury(cpu::Scratch& scratch);

  // Makes the pool's `look` ready to give positions from `viewpoint`.
  void prepare_look(Position viewpoint, cpu::Scratch& scratch);

  // In inspect.cpp. It returns the part of `states` that it left unused.
  std::span<ParticleState> inspect(std::span<ParticleState> states, cpu::Scratch& scratch);

 private:
  // A particle that died, so many age units after the step began.
  struct Departure {
    std::uint32_t row;
    std::int32_t time;

    friend auto operator<=>(const Departure&, const Departure&) = default;
  };

  InstanceState& instance_of(const Emitter& emitter) {
    return population_.instances[emitter.instance];
  }

  void add_alive(Emitter& emitter, std::int64_t change) {
    emitter.alive += static_cast<std::uint32_t>(change);
    instance_of(emitter).alive += static_cast<std::uint64_t>(change);
    counts_.alive += static_cast<std::uint64_t>(change);
    population_.room -= static_cast<std::uint64_t>(change);
  }

  bool is_over(const Emitter& emitter);
  void free_row(std::uint32_t row);
  void write_inputs(std::uint32_t row);
  void write_clock(std::uint32_t row);
  void plan(std::uint32_t row);
  void follow_anchors();

  std::uint64_t count_unseen(const BirthRun& run);
  std::size_t place(const BirthRun& run, std::uint64_t first, std::uint64_t count);

  void note_departures(cpu::Columns dead, std::size_t count);
  void fire_death_events(cpu::Columns dead, std::size_t count, cpu::Scratch& scratch);
  bool was_replaced_before(std::uint32_t row, std::uint32_t id, Ticks time);

  Shared<ir::EffectProgram> effect_;
  std::uint32_t index_;
  const ir::LayerProgram& program_;
  Population& population_;
  cpu::Pool pool_;
  bool emit_reads_time_;
  Counts counts_;

  Array<Emitter> emitters_;
  Array<std::uint32_t> free_rows_;
  Array<std::uint32_t> new_rows_;

  // For the step in hand.
  std::int32_t longest_step_ = 0;
  bool anchors_moved_ = false;
  Array<BirthRun> runs_;
  std::size_t runs_placed_ = 0;
  Array<Departure> departures_;
  Array<std::int32_t> upcoming_departures_;
};

}  // namespace mote::world
