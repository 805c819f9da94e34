// Adds a step's newborns to a pool, each as it is at its birth. Its age is below zero by as long as
// the step runs before then, and step.comp takes it from there.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "schedule.glsl"

layout(local_size_x = kGroupSize) in;

// Ranks by the golden ratio thin births, as on the CPU. The greatest count stands for all of them.
bool is_kept(uint id, uint ranks) {
  return ranks == ~0u || (kIsCore ? 0u : given[kInSeed]) + id * 0x9E3779B9u < ranks;
}

// False if the pool is full.
bool give_birth(uint row, uint id, int age, uint ranks) {
  if (!is_kept(id, ranks)) {
    if (kIsPlayed) {
      tally_up(kLedgerThinned, 1u);
    }
    return true;
  }
  uint slot = take_place(job.tally, job.capacity, 1u);
  if (slot >= job.capacity) {
    return false;
  }
  column[kAge] = uint(age);
  column[kId] = id;
  column[kRow] = row | kUnborn;
  run_birth();
  carry_instance();
  if (kIsClosedForm) {
    column[kAge] -= row_word(row, kRowPending) - row_word(row, kRowStep);
  }
  if (kFixedStep != 0u) {
    SET_VECTOR(column, kTravelColumn, vec3(0));
  }
  store_newborn(slot);
  count_held(row, 1u);
  return true;
}

// As a Run of row_words.h.
const uint kRunWords = 10u;

uint run_of(uint thread) {
  uint low = 0u;
  for (uint high = job.runs; high - low > 1u;) {
    uint middle = (low + high) / 2u;
    bool is_later = source[middle * kRunWords] > thread;
    high = is_later ? middle : high;
    low = is_later ? low : middle;
  }
  return low * kRunWords;
}

void give_scheduled_birth(uint thread) {
  uint run = run_of(thread);
  uint birth = thread - source[run];
  uint row = source[run + 1u];
  // Its time is the start plus so many intervals, each with 32 bits on either side of the point.
  uint whole;
  uint fraction;
  uint carry;
  umulExtended(birth, source[run + 6u], whole, fraction);
  uaddCarry(fraction, source[run + 4u], carry);
  int ticks = int(source[run + 5u] + birth * source[run + 7u] + whole + carry);
  ticks = clamp(ticks, int(source[run + 8u]), int(source[run + 9u]));
  load_inputs(row);
  if (!give_birth(row, source[run + 2u] + birth, -(ticks >> kAgeShift), source[run + 3u])) {
    tally_up(kLedgerDropped, 1u);
  }
}

// The shortest turn from +Y, as src/world/frame.cpp has it.
void turn_toward(vec3 normal) {
  float level = dot(normal.xz, normal.xz);
  vec3 parts = vec3(normal.z, -normal.x, normal.y >= 0.0 ? 1.0 + normal.y : level / (1.0 - normal.y));
  float largest = max(abs(parts.x), max(abs(parts.y), abs(parts.z)));
  parts = largest > 0.0 ? normalize(parts / largest) : vec3(1, 0, 0);
  SET_VECTOR(given, kInTurn, vec3(parts.x, 0, parts.y));
  given[kInTurn + 3u] = floatBitsToUint(parts.z);
}

void take_event(uint first) {
  load_inputs(source[first + kEventRow]);
  set_clock(source[first + kEventAge]);
  given[kInSeed] = op_hash(source[first + kEventSeed], kNameHash);
  SET_VECTOR(given, kInSpot, VECTOR_OF(source, first + kEventPlace));
  SET_VECTOR(given, kInSpotVelocity, VECTOR_OF(source, first + kEventVelocity));
  SET_VECTOR(given, kInParentColor, VECTOR_OF(source, first + kEventColor));
  turn_toward(normalize(VECTOR_OF(source, first + kEventNormal)));
  given[kInEventInherit] = kEventSetsInherit ? source[first + kEventInherit] : 0u;
  given[kInScale] = source[first + kEventScale];
  given[kInFloor] = source[first + kEventFloor];
  take_parameters(first + kEventParameters);
}

// All that the played layer will ever give birth to is added now, to wait for its time.
void give_played_births(uint first, uint lane) {
  take_event(first);
  uint row = source[first + kEventRow];
  uint ranks = row_word(row, kRowRanks + kMember - 1u);
  Schedule schedule = begin_schedule();
  Run run;
  while (next_run(schedule, run)) {
    set_clock(source[first + kEventAge]);
    // The step adds its length to the clock.
    column[kClockColumn] -= given[kInStep];
    uint count = min(run.count, job.capacity);
    if (lane == 0u && count < run.count) {
      tally_up(kLedgerDropped, run.count - count);
    }
    for (uint birth = lane; birth < count; birth += kParentLanes) {
      uint time = time_of(run, birth);
      if (time >= kTooLate ||
          !give_birth(row, run.first_id + birth, int(column[kClockColumn] - time), ranks)) {
        // So would the rest be, and a system resets a GPU that is busy for seconds.
        tally_up(kLedgerDropped, (count - birth + kParentLanes - 1u) / kParentLanes);
        break;
      }
    }
  }
}

void main() {
  uint thread = thread_index();
  if (!kIsPlayed) {
    if (thread < job.count) {
      give_scheduled_birth(thread);
    }
    return;
  }
  uint event = thread / kParentLanes;
  uint first = event * kParentEventWords;
  if (event < min(ledger[kParent * kLedgerWords + kLedgerEvents], job.count) &&
      source[first + kEventType] == kCause) {
    give_played_births(first, thread % kParentLanes);
  }
}
