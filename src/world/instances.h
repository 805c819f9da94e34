#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/array.h"
#include "base/ticks.h"
#include "ir/effect_program.h"
#include "mote/world.h"
#include "world/path.h"

namespace mote::world {

inline constexpr std::uint32_t kNoInstance = ~0U;

// What each step reads of every instance comes first.
struct InstanceState {
  // Sets a parameter. The host's values outlive a reload.
  Status set(const Parameter& parameter);
  // Changes over to another program of the same effect.
  void adopt(Shared<ir::EffectProgram> next);

  Ticks clock = 0;  // since it began, at the end of the step in hand
  Ticks step = 0;
  std::uint64_t alive = 0;
  std::uint32_t generation = 0;
  std::uint32_t revision = 0;  // goes up when its path or parameters change
  std::uint32_t children = 0;
  bool has_births_to_come = true;
  bool runs_until_stopped = false;
  bool is_stopped = false;
  bool reports_finish = false;
  Shared<ir::EffectProgram> program;
  Path path;

  Effect effect;
  std::uint64_t number = 0;
  std::uint32_t seed = 0;
  std::uint32_t parent = kNoInstance;
  std::optional<float> inherit;  // an event's, in place of its layers' own
  ir::ParameterValues parameters{};
  std::bitset<ir::kMaxParameterSlots> set_by_host;
};

// Slots for instances, which are reused under new generations.
class Instances {
 public:
  explicit Instances(Allocator& allocator)
      : slots_(allocator), free_(allocator), playing_(allocator) {}

  // Makes sure that the next `add` has room.
  [[nodiscard]] bool reserve_one();
  Instance add(InstanceState state);

  // Null for a stale handle.
  InstanceState* find(Instance handle);
  InstanceState& operator[](std::uint32_t index) { return slots_[index]; }

  // Indices, oldest first.
  std::span<const std::uint32_t> playing() const { return playing_; }

  // Frees those that are over, and adds the ones that report it to `finished`, which has room.
  void remove_finished(Array<Instance>& finished);

  // Old handles stay stale.
  void clear();

 private:
  Array<InstanceState> slots_;
  Array<std::uint32_t> free_;
  Array<std::uint32_t> playing_;
  std::uint32_t last_generation_ = 0;
};

}  // namespace mote::world
