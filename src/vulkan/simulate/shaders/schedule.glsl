// When a layer that an event plays gives birth, as src/world/schedule.cpp has it for one that is
// played once. Times are ticks since the event.
#ifndef SCHEDULE_GLSL
#define SCHEDULE_GLSL

#include "events.glsl"

// A birth from this time on is dropped.
const uint kTooLate = 2000u * 720000u + 1u;
const uint kNever = ~0u;
// One thread walks them all, so the rest of a longer series are left out.
const uint kMostBursts = 4096u;

// Births with consecutive ids at even intervals.
struct Run {
  uint first_id;
  uint count;
  uint base;
  uint first_phase;  // births from `base` to the first
  float interval;
};

struct Burst {
  uint time;
  int entry;
  uint number;  // in its series
};

struct Schedule {
  uint delay;
  float interval;
  uint stream_births;
  uint streamed;
  uint bursts;
  uint next_id;
  Burst last_burst;
};

uint time_of(Run run, uint birth) {
  float after_base = float(run.first_phase + birth) * run.interval + 0.5;
  return run.base + uint(min(after_base, 2e9));
}

void emit_at(uint time, int entry, uint number) {
  given[kInTime] = floatBitsToUint(float(time) / kTicksPerSecond);
  given[kInBurstEntry] = floatBitsToUint(float(entry));
  given[kInBurst] = number;
  run_emit();
}

uint ticks_given(uint output_word) {
  return min(ticks_in(min(uintBitsToFloat(output_word), 2001.0)), kTooLate);
}

uint whole(float number) {
  return uint(op_clamp(number, 0.0, 1e9));
}

Schedule begin_schedule() {
  emit_at(0u, 0, 0u);
  Schedule schedule = Schedule(ticks_given(result[kOutDelay]), 0.0, 0u, 0u, 0u, 0u, Burst(0u, -1, 0u));
  if (kHasStream) {
    // A birth at the very end of the stream is not part of it, however a float rounds.
    float rate = FLOAT_OF(result, kOutRate);
    schedule.stream_births = whole(ceil(rate * FLOAT_OF(result, kOutDuration) * (1.0 - 4e-7)));
    schedule.interval = kTicksPerSecond / max(rate, 1e-9);
  }
  return schedule;
}

// Of those at one moment, the lowest entry comes first.
Burst next_burst(Schedule schedule) {
  Burst last = schedule.last_burst;
  Burst next = Burst(kNever, 0, 0u);
  for (int entry = 0; entry < int(kBurstEntries); ++entry) {
    emit_at(0u, entry, 0u);
    uint start = min(schedule.delay + ticks_given(result[kOutAt]), kTooLate);
    uint every = max(ticks_given(result[kOutEvery]), 1u);
    uint from = entry > last.entry ? last.time : last.time + 1u;
    uint number = from <= start ? 0u : (from - start + every - 1u) / every;
    uint time = min(start + number * every, kTooLate);
    if (number < whole(FLOAT_OF(result, kOutRepeat)) && time >= from && time < next.time) {
      next = Burst(time, entry, number);
    }
  }
  return next;
}

// Ids go in order of time, and a burst comes before a birth of the stream at the same moment.
bool next_run(inout Schedule schedule, out Run run) {
  Burst burst = next_burst(schedule);
  uint streamed = schedule.stream_births;
  if (kHasStream && burst.time != kNever) {
    float until = float(int(burst.time - schedule.delay)) - 0.501;
    streamed = min(streamed, until < 0.0 ? 0u : whole(until / schedule.interval) + 1u);
  }
  if (kHasStream && streamed > schedule.streamed) {
    run = Run(schedule.next_id, streamed - schedule.streamed, schedule.delay, schedule.streamed,
              schedule.interval);
    schedule.streamed = streamed;
  } else if (burst.time != kNever && schedule.bursts++ < kMostBursts) {
    emit_at(burst.time, burst.entry, burst.number);
    run = Run(schedule.next_id, whole(FLOAT_OF(result, kOutCount)), burst.time, 0u, 0.0);
    schedule.last_burst = burst;
  } else {
    return false;
  }
  schedule.next_id += run.count;
  return true;
}

#endif
