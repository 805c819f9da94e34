// When a layer of one instance gives birth. All times are on the instance's clock.
#pragma once

#include <cstdint>
#include <limits>

#include "base/array.h"
#include "base/ticks.h"
#include "cpu/pool.h"
#include "offload/birth_run.h"

namespace mote::world {

inline constexpr Ticks kNever = std::numeric_limits<Ticks>::max();

using offload::BirthRun;

struct Schedule {
  // Nothing happens before this, unless the instance changes.
  Ticks next_due = 0;
  bool has_births_to_come = true;

  std::uint64_t next_id = 0;
  Ticks planned_until = -1;

  // The stream's phase, the integral of its rate, is worked out from where the rate last changed.
  // A steady stream therefore gathers no error.
  bool is_flowing = false;
  std::uint64_t streamed = 0;
  Ticks base = 0;
  double phase_at_base = 0;
  double rate = 0;

  // From the layer's `emit`.
  bool knows_timing = false;
  Ticks delay = 0;
  Ticks duration = 0;
  double wanted_rate = 0;
  double per_meter = 0;
  Ticks next_burst = kNever;
  double burst_births = 0;  // that are still to come, or for a loop, in each turn of it
};

struct Window {
  std::uint32_t row = 0;
  Ticks from = 0;
  Ticks to = 0;
  bool runs_until_stopped = false;
  Ticks loop = 0;
  bool rate_reads_time = false;
  bool is_replayed = false;  // by a seek or a prewarm, which must give the ids that playing does
  double speed = 0;          // of the spot, in its own scale
};

// Births that were given ids and no run.
struct Unplanned {
  std::uint64_t skipped = 0;  // they fell in time that the clock has jumped over
  std::uint64_t lost = 0;     // memory ran out
};

// Adds the births up to and at `window.to` to `runs`, in order.
Unplanned plan_births(cpu::Pool& pool, const Window& window, Schedule& schedule,
                      Array<BirthRun>& runs);

// Runs the layer's `emit` for one instance.
void evaluate_emit(cpu::Pool& pool, std::uint32_t row, Ticks time, std::uint32_t entry = 0,
                   std::uint32_t burst = 0);

}  // namespace mote::world
