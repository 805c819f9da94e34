#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/array.h"
#include "cpu/pool.h"
#include "mote/world.h"
#include "offload/accelerator.h"
#include "world/population.h"
#include "world/schedule.h"

namespace mote::world {

// One layer of one instance. Its index is its row in the pool's table.
struct Emitter {
  bool has_particles() const { return alive > 0 || descendants > 0; }
  std::uint32_t instance = kNoInstance;  // kNoInstance for a free row
  std::uint32_t generation = 0;
  std::uint32_t revision = 0;
  std::uint32_t alive = 0;
  std::uint32_t alive_before_step = 0;
  std::uint32_t first_run = 0;  // where its births of this step begin in the layer's runs
  bool is_draining = false;     // a reload has handed its births to another layer
  Position anchor;
  Axes axes;  // of the spot, as its particles in local space last saw it
  // What its particles have yet to be moved by.
  bool must_carry = false;
  Vec3 anchor_shift;
  Axes carry;
  Schedule schedule;
  // On a device, `alive` is the most that there can be.
  std::uint32_t descendants = 0;
  std::uint32_t ordered = 0;  // births that are yet to be sent
  bool must_clear = false;
  std::optional<offload::Held> most_kept;
};

inline void add_counts(Counts& total, const Counts& more) {
  total.alive += more.alive;
  total.born += more.born;
  total.died += more.died;
  total.dropped += more.dropped;
  total.thinned += more.thinned;
}

inline std::optional<Bounds> joined(const std::optional<Bounds>& a,
                                    const std::optional<Bounds>& b) {
  if (!a || !b) {
    return a ? a : b;
  }
  return Bounds{
      {std::min(a->min.x, b->min.x), std::min(a->min.y, b->min.y), std::min(a->min.z, b->min.z)},
      {std::max(a->max.x, b->max.x), std::max(a->max.y, b->max.y), std::max(a->max.z, b->max.z)}};
}

// A layer as it plays in one world: its pool, and an emitter for each instance. A step calls
// begin_step, then advances the pool and calls bury; then, for as long as events start more
// instances: plan_new_emitters, place_newborns, the pool's births, admit_newborns, its advance,
// bury.
class LiveLayer final : cpu::ContactListener {
 public:
  LiveLayer(Allocator& allocator, Shared<ir::EffectProgram> effect, std::uint32_t index,
            const cpu::InstructionSet& instructions, Population& population);

  Allocator& allocator() const { return emitters_.allocator(); }
  const ir::EffectProgram& effect() const { return *effect_; }
  const Shared<ir::EffectProgram>& shared_effect() const { return effect_; }
  std::uint32_t index() const { return index_; }
  cpu::Pool& pool() { return pool_; }
  const Counts& counts() const { return counts_; }
  bool is_idle() const { return emitters_.size() == free_rows_.size(); }
  std::int32_t longest_step() const { return longest_step_; }
  std::span<Emitter> emitters() { return emitters_; }

  // Makes sure that so many calls of `add_emitter` have room.
  [[nodiscard]] bool reserve_emitters(std::size_t count);
  void add_emitter(std::uint32_t instance, const Schedule& schedule);

  // It returns whether the pool has anything to advance.
  bool begin_step();
  void plan_new_emitters();

  // In births.cpp. `place_newborns` gives each its id, row and age, and returns how many there are.
  std::size_t place_newborns();
  void admit_newborns(cpu::Scratch& scratch);

  // In budget.cpp.
  void add_demand(Demand& demand);

  // In happenings.cpp.
  void fire_birth_events(cpu::Scratch& scratch);

  // In deaths.cpp. It accounts for the particles that the pool has just removed.
  void bury(cpu::Scratch& scratch);
  // These two remove particles that have had their step, with no events: those that descend from
  // `root`, or up to `most` of one class. The second returns how many.
  void remove_family(std::uint32_t root, cpu::Scratch& scratch);
  std::uint64_t evict(Budget budget, std::uint64_t most, cpu::Scratch& scratch);

  // Its emitters for this instance begin again.
  void rewind(std::uint32_t instance);
  // For a shift of the world's origin.
  void shift(Position by);

  // Sets the inputs with which `look` gives positions from `viewpoint`.
  void prepare_look(Position viewpoint);

  // In inspect.cpp. It visits the particles that descend from `root`, or with kNoInstance, all.
  using Visit = void (*)(void* context, const ParticleState& particle);
  void inspect(std::uint32_t root, Visit visit, void* context, cpu::Scratch& scratch);

  // In device_choice.cpp. A layer can go to a device whenever no instance is playing it.
  void choose_device(Accelerator& accelerator);
  DeviceLayer* device() const { return device_.get(); }
  const char* why_on_cpu() const { return why_on_cpu_; }
  // Whether a new layer of the same program would be given another device, or other pipelines.
  bool is_misplaced();
  // The particles that it had there have died.
  void leave_device(bool awaits_another);

  // In device_link.cpp. An order that does not move them only brings the device up to date.
  void send_order(bool moves);

  // In device_news.cpp.
  bool has_device_particles() const;
  void hear_standings();
  Position from_device(Position place) const { return shifted(place, origin_shift_); }
  std::optional<Bounds> bounds_on_device(std::uint32_t root);
  // The instances that the device started are numbered from `next_number`, which is moved on.
  void inspect_device(std::uint64_t& next_number, Visit visit, void* context);
  void add_counts(const Counts& more) { world::add_counts(counts_, more); }

  // For each member of its family after the first, how many are alive. Those stay out of the counts
  // of the layers that they belong to, which may come and go, until they die.
  Array<std::uint64_t> played_alive;
  bool is_played_on_device = false;

  // Set on the first layer of an effect whose instances must move to new layers, though its own
  // program is unchanged, because one of them is misplaced.
  bool is_superseded = false;

 private:
  friend struct snapshot::Access;

  struct Release {
    void operator()(DeviceLayer* device) const { device->release(); }
  };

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
  void plan_window(std::uint32_t row, const InstanceState& instance);
  void write_seed(std::uint32_t row);
  ir::Word ahead_of(const Emitter& emitter);

  // In carry.cpp.
  void note_carry(Emitter& emitter, const Path& path);
  void carry_particles();

  std::uint64_t count_unseen(const BirthRun& run);
  struct Placing {
    std::uint64_t placed = 0;
    std::uint64_t thinned = 0;
  };
  Placing place(const BirthRun& run, std::uint64_t first, std::uint64_t most);

  // In device_link.cpp.
  Placing order_births(const BirthRun& run, std::uint64_t first, std::uint64_t most);
  offload::RowOrder row_order(std::uint32_t row, bool moves);
  void expect_alive(Emitter& emitter, std::uint32_t alive);
  void clear_on_device(std::uint32_t root);
  std::uint64_t evict_on_device(Budget budget, std::uint64_t most);

  bool has_host_mesh();  // in device_choice.cpp

  void note_departures(cpu::Columns dead, std::size_t count);
  void count_removed(cpu::Page& page);
  template <class Chooses>
  void remove_where(Chooses chooses, cpu::Scratch& scratch);

  // In happenings.cpp.
  struct EventOutputs;
  void fire_death_events(cpu::Columns dead, std::size_t count, cpu::Scratch& scratch);
  void on_contacts(cpu::Columns batch, std::size_t count, cpu::Kernel& resolve,
                   cpu::Scratch& scratch) override;
  void fire(Event::Type type, const EventOutputs& outputs, std::size_t particle, Ticks age,
            Spot spot);
  void fire_own_births(const BirthRun& run);
  Happening happening(Event::Type type, std::uint32_t row, std::uint32_t id, Ticks age);
  bool was_replaced_before(std::uint32_t row, std::uint32_t id, Ticks time);

  Shared<ir::EffectProgram> effect_;
  std::uint32_t index_;
  const ir::LayerProgram& program_;
  Population& population_;
  cpu::Pool pool_;
  bool emit_reads_time_;
  bool is_born_on_mesh_;
  Counts counts_;

  Array<Emitter> emitters_;
  Array<std::uint32_t> free_rows_;
  Array<std::uint32_t> new_rows_;

  // For the step in hand.
  std::int32_t longest_step_ = 0;
  bool must_carry_ = false;
  Array<BirthRun> runs_;
  std::size_t runs_placed_ = 0;
  Array<Departure> departures_;
  Array<std::int32_t> upcoming_departures_;

  std::unique_ptr<DeviceLayer, Release> device_;
  const char* why_on_cpu_ = nullptr;
  bool awaits_device_ = false;
  bool was_opened_with_rays_ = false;
  Position origin_shift_;  // the sum of all
  Array<offload::RowOrder> row_orders_;
  Array<offload::Ranks> later_ranks_;
  Array<offload::BirthOrder> birth_orders_;
};

}  // namespace mote::world
