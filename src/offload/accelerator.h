// What a world asks of a device that simulates some of its layers. The world keeps the instances,
// their clocks and their schedules, and sends an order for each step. The device keeps the
// particles, with those that their events start, and answers some frames later.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "cpu/table.h"
#include "ir/effect_program.h"
#include "mote/result.h"
#include "mote/world.h"
#include "offload/birth_run.h"
#include "scene/scene.h"

namespace mote {
namespace offload {

// A device layer is a family: the layer itself, then the layers that its events play, and so on.
struct Member {
  const ir::LayerProgram& layer() const { return effect->layers[index]; }

  Shared<ir::EffectProgram> effect;
  std::uint32_t index = 0;
};

// The particles of one instance: those of the first member, and those of all the others.
struct Held {
  std::uint32_t own = 0;
  std::uint32_t descendants = 0;
};

// One instance's part in a step. Its inputs are in the order's table.
struct RowOrder {
  // Whether what it had before this order changes, even if no time passes.
  bool is_disturbed() const { return must_clear || must_carry || most_kept; }

  bool is_occupied = false;       // it may have particles. If not, only `must_clear` has a meaning
  bool must_clear = false;        // what it had before this order goes, with no events
  bool must_carry = false;        // as in an Emitter
  std::optional<Held> most_kept;  // of what it had before this order. The rest go, with no events
  Vec3 anchor_shift;
  Axes carry;
  Position anchor;
  // As if the world's origin had never been shifted. Every place that comes back is measured so,
  // since a shift may overtake it.
  Position unshifted_anchor;
  std::uint32_t step = 0;   // in the layer's age units
  std::uint32_t ahead = 0;  // as Input::Ahead
  // Of the host's instance, which it may descend from.
  Instance root;
  Ticks clock = 0;
  Ticks audible_from = 0;
};

// A share of births, as the count of ranks that are kept out of 2^32.
using Ranks = std::uint64_t;

struct BirthOrder {
  BirthRun run;
  std::uint64_t first = 0;  // of the run's births...
  std::uint32_t count = 0;  // ...and how many from there, before thinning, which the world counts
  Ticks step_start = 0;
  Ranks ranks = 0;
};

struct Order {
  const cpu::Table& table;
  std::span<const RowOrder> rows;
  std::span<const Ranks> ranks;  // for each row, one for each member after the first
  std::span<const BirthOrder> births;
  const scene::Scene& scene;
  Vec3 gravity;
  Vec3 wind;
};

// What is known of a row: the last report, and the orders since.
struct RowStanding {
  std::uint32_t alive = 0;        // at the most, in the first member
  std::uint32_t descendants = 0;  // as reported, with those that are waiting to be born
  std::optional<Bounds> bounds;
};

// What has been reported since it was last asked for.
struct News {
  std::span<const Counts> changes;  // for each member. `alive` wraps round when it falls
  std::span<const Event> events;
  std::uint64_t lost_events = 0;
};

// One particle. All but the effect, the layer and the instance of `state` are filled in.
struct Inspected {
  std::uint32_t member = 0;
  std::uint32_t row = 0;
  std::uint32_t instance = 0;  // for a later member: its own, counted from the oldest in the family
  ParticleState state;
};

}  // namespace offload

class DeviceLayer {
 public:
  // The world is done with it.
  virtual void release() = 0;

  virtual std::span<const offload::Member> members() const = 0;

  // It copies what it needs. False if memory ran out.
  [[nodiscard]] virtual bool take(const offload::Order& order) = 0;

  virtual offload::RowStanding standing(std::uint32_t row) const = 0;
  // Valid until it is next called.
  virtual offload::News news() = 0;
  // Empty, unless the host has asked for the particles since the last order that moved them.
  virtual std::span<const offload::Inspected> inspected() = 0;

 protected:
  ~DeviceLayer() = default;
};

class Accelerator {
 public:
  struct Setting {
    Ticks fixed_step = 0;
    bool casts_rays = false;
    const scene::Scene* scene = nullptr;
  };

  // Or else why the layer must stay on the CPU, which is null if it has not asked for the device.
  virtual Result<DeviceLayer*, const char*> open(const offload::Member& layer,
                                                 const Setting& setting) = 0;

  // Whether the program would be better left until its pipelines are built.
  virtual bool is_preparing(const Shared<ir::EffectProgram>& program) = 0;

 protected:
  ~Accelerator() = default;
};

}  // namespace mote
