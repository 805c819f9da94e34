// Moves each particle of a pool on, in its slot, and empties the slots of those that die.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "flight.glsl"
#include "trail.glsl"

layout(local_size_x = kGroupSize) in;

// As Task.
const uint kStepTask = 0u;
const uint kCatchUpTask = 1u;
const uint kCensusTask = 2u;
const uint kCarryTask = 3u;

void empty_slot(uint slot) {
  set_pool_word(slot, kLife, 0u);
  count_held(own_row(), ~0u);
  if ((column[kRow] & kUnborn) == 0u) {
    tally_up(kLedgerDied, 1u);
  }
}

void count_birth(uint slot) {
  column[kRow] = own_row();
  set_pool_word(slot, kRow, column[kRow]);
  tally_up(kLedgerBorn, 1u);
}

void shift_column(uint shift_axis, inout uint word) {
  word = floatBitsToUint(uintBitsToFloat(word) + row_vector(own_row(), kRowShift)[shift_axis]);
}

// For an anchor that has moved, or in local space, a frame. See src/world/carry.cpp.
void carry(uint slot) {
  uint row = own_row();
  mat3 turn = mat3(1);
  vec3 shift = vec3(0);
  if (kIsLocal) {
    turn = mat3(row_vector(row, kRowCarry), row_vector(row, kRowCarry + 3u),
                row_vector(row, kRowCarry + 6u));
  } else {
    shift = row_vector(row, kRowShift);
  }
  SET_VECTOR(column, kPosition, turn * own_position() + shift);
  SET_VECTOR(column, kVelocity, turn * own_velocity());
  if (kHeadingColumn != 0u) {
    SET_VECTOR(column, kHeadingColumn, turn * VECTOR_OF(column, kHeadingColumn));
  }
  if (kHasTrail) {
    carry_trail(slot, turn, shift);
  }
#define SHIFT(index, axis) if (index != 0u) shift_column(axis, column[index])
  SHIFT(kFloorColumn, 1u);
  SHIFT(kSpotFloorColumn, 1u);
  SHIFT(kSpotColumnX, 0u);
  SHIFT(kSpotColumnY, 1u);
  SHIFT(kSpotColumnZ, 2u);
  store_loaded(slot);
}

void advance(uint slot, int units) {
  vec3 start = own_position();
  for (int left = units; left > 0;) {
    int taken = min(left, int(job.substep));
    left -= taken;
    age_by(taken);
    given[kInLag] = floatBitsToUint(float(left) * kUnitSeconds);
    fly();
    if (kHasTrail) {
      extend_trail(slot);
    }
  }
  given[kInLag] = 0u;
  if (kFixedStep != 0u && units > 0) {
    set_pool_vector(slot, kTravelColumn, own_position() - start);
  }
  vec3 unwrapped = own_position();
  run_wrap();
  if (kHasTrail && kWraps && own_position() != unwrapped) {
    carry_trail(slot, mat3(1), own_position() - unwrapped);
  }
}

// Unsigned numbers in the order of the floats, above the 0 that stands for none.
uint ordered(float value) {
  uint bits = floatBitsToUint(value);
  return (bits >> 31) != 0u ? ~bits : bits | 0x80000000u;
}

// Few particles are on the outside, so looking first saves nearly every atomic.
void widen_bounds() {
  run_inspect();
  for (uint side = 0u; side < 6u; ++side) {
    float along = own_position()[side % 3u];
    uint reach = ordered((side < 3u ? along : -along) + FLOAT_OF(result, kOutRadius));
    if (reach > extremes[own_row() * 6u + side]) {
      atomicMax(extremes[own_row() * 6u + side], reach);
    }
  }
}

void main() {
  uint slot = thread_index();
  if (!take_in_hand(slot)) {
    return;
  }
  if (job.task == kCarryTask) {
    uint flags = row_word(own_row(), kRowFlags);
    if ((flags & kClears) != 0u) {
      empty_slot(slot);
    } else if (!evict(slot) && (flags & kCarries) != 0u) {
      carry(slot);
    }
    return;
  }

  int units = int(row_word(own_row(), kRowPending));
  if (kIsPlayed) {
    set_clock(column[kClockColumn] + uint(units));
    set_pool_word(slot, kClockColumn, column[kClockColumn]);
  }
  if ((column[kRow] & kUnborn) != 0u && own_age() + units >= 0) {
    count_birth(slot);
    if (has_event(kBirth)) {
      run_birth_event();
      fire(kBirth, own_age() + units, own_position(), own_velocity(), vec3(0, 1, 0));
    }
  }
  if (kMeetsColliders && job.solids != 0u && is_resting()) {
    wake(slot);
  }
  advance(slot, units);

  int since_death = own_age() - int(column[kLife]);
  if (since_death >= 0 || is_replaced()) {
    if (has_event(kDeath)) {
      run_death_event();
      fire(kDeath, since_death, own_position(), own_velocity(), vec3(0, 1, 0));
    }
    empty_slot(slot);
    return;
  }
  if (job.task != kCensusTask) {
    store_moved(slot);
  }
  if (job.task != kCatchUpTask && own_age() >= 0) {
    widen_bounds();
  }
}
