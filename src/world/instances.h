#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/array.h"
#include "base/ticks.h"
#include "ir/effect_program.h"
#include "mote/world.h"
#include "world/path.h"

namespace mote::snapshot {
struct Access;
}

namespace mote::world {

inline constexpr std::uint32_t kNoInstance = ~0U;

// A root is an instance that the host began. The rest descend from one, and keep its time. What
// each step reads of every instance comes first.
struct InstanceState {
  bool is_root() const { return parent == kNoInstance; }
  bool is_nested() const { return nest_layer != ir::column::kNone; }

  // Sets a parameter. The host's values outlive a reload.
  Status set(const Parameter& parameter);
  // Takes the values of the parameters that both declare.
  void take_parameters(const InstanceState& from);
  // Changes over to another program of the same effect.
  void adopt(Shared<ir::EffectProgram> next);

  Ticks clock = 0;  // since it began, at the end of the step in hand
  Ticks step = 0;
  std::uint64_t alive = 0;
  std::uint32_t generation = 0;
  std::uint32_t revision = 0;  // goes up when its path or parameters change
  std::uint32_t children = 0;
  std::uint32_t parent = kNoInstance;
  std::uint32_t root = kNoInstance;
  bool has_births_to_come = true;
  bool runs_until_stopped = false;
  bool is_stopped = false;
  bool reports_finish = false;
  bool is_finished = false;  // and keeps its slot until the next step, in case it is restarted
  bool is_asleep = false;
  bool is_emptied = false;  // it has slept for so long that none of its particles would be alive
  Budget budget = Budget::Combat;
  Quality least_quality = Quality::Potato;  // of the layers that nest it
  float detail = 1;

  // For a root.
  Ticks goal = 0;            // the time that its clock should show
  Ticks audible_from = 0;    // earlier cues are not reported
  double tick_fraction = 0;  // what its steps add up to, past a whole number of ticks
  double time_scale = 1;
  double pace = 0;  // during a seek, the ticks in each step

  Shared<ir::EffectProgram> program;
  Path path;

  Effect effect;
  std::uint64_t number = 0;
  std::uint32_t seed = 0;
  std::optional<float> inherit;  // an event's, in place of its layers' own
  Vec3 parent_color{1, 1, 1};
  ir::ParameterValues parameters{};
  std::bitset<ir::kMaxParameterSlots> set_by_host;

  // For a nested instance: its layer in its parent, and what it last saw of the parent.
  std::uint32_t nest_layer = ir::column::kNone;
  Vec3 nest_offset;
  std::uint32_t parent_revision = 0;
  std::uint32_t parent_jumps = 0;
};

// Slots for instances, which are reused under new generations.
class Instances {
 public:
  explicit Instances(Allocator& allocator)
      : slots_(allocator), free_(allocator), playing_(allocator) {}

  // Makes sure that the next `add` has room.
  [[nodiscard]] bool reserve_one();
  Instance add(InstanceState state);

  // Null for a stale handle. It finds one that has only just finished.
  InstanceState* find(Instance handle);
  InstanceState& operator[](std::uint32_t index) { return slots_[index]; }

  // Indices, oldest first.
  std::span<const std::uint32_t> playing() const { return playing_; }

  // Frees those that are over. A root that reports it is added to `finished`, which has room, and
  // is freed by `free_reported`. With null, roots are left alone.
  void remove_finished(Array<Instance>* finished);
  void free_reported(std::span<const Instance> finished);

  // Old handles stay stale.
  void clear();

 private:
  friend struct snapshot::Access;

  void free_slot(std::uint32_t index);
  void close_ranks();

  Array<InstanceState> slots_;
  Array<std::uint32_t> free_;
  Array<std::uint32_t> playing_;
  std::uint32_t last_generation_ = 0;
};

}  // namespace mote::world
