// Takes a particle in hand, with the inputs of its instance.
#ifndef HELD_GLSL
#define HELD_GLSL

#include "generated.glsl"

uint own_row() {
  return column[kRow] & ~kUnborn;
}

int own_age() {
  return int(column[kAge]);
}

vec3 own_position() {
  return VECTOR_OF(column, kPosition);
}

vec3 own_velocity() {
  return VECTOR_OF(column, kVelocity);
}

// Adding only the change leaves a particle at rest just where it is.
void run_move() {
  vec3 start = own_position();
  vec3 spot = VECTOR_OF(given, kInSpot);
  if (kMovesFromItsSpot) {
    SET_VECTOR(column, kPosition, start - spot);
    SET_VECTOR(given, kInSpot, vec3(0));
  }
  run_own_move();
  if (kMovesFromItsSpot) {
    precise vec3 moved = start + (own_position() - (start - spot));
    SET_VECTOR(column, kPosition, moved);
    SET_VECTOR(given, kInSpot, spot);
  }
}

// A played effect keeps its clock in its particles.
void set_clock(uint ticks) {
  const uint kTicksInACycle = 1024u * 720000u;
  column[kClockColumn] = ticks;
  given[kInTime] = floatBitsToUint(float(ticks) / kTicksPerSecond);
  given[kInCycle] = floatBitsToUint(float(ticks % kTicksInACycle) / kTicksPerSecond);
}

// An input that nothing sets is 0.
void load_inputs(uint row) {
  clear_inputs();
  SET_VECTOR(given, kInGravity, job.gravity);
  SET_VECTOR(given, kInWind, job.wind);
  given[kInStep] = row_word(row, kRowStep);
  if (kIsPlayed) {
    uint one = floatBitsToUint(1.0);
    given[kInStretch] = given[kInStretch + 3u] = given[kInStretch + 5u] = one;
    given[kInOwnInherit] = kEventSetsInherit ? 0u : one;
    set_clock(column[kClockColumn]);
  }
  load_instance(row);
}

// False if the slot is empty.
bool take_in_hand(uint slot) {
  if (slot >= min(ledger[job.tally], job.capacity) || pool_word(slot, kLife) == 0u) {
    return false;
  }
  load_columns(slot);
  load_inputs(own_row());
  return true;
}

// Ages it by `units`, and sets Dt to the part of that for which it is alive.
void age_by(int units) {
  int before = own_age();
  int lived = max(min(before + units, int(column[kLife])), 0) - max(before, 0);
  column[kAge] = uint(before + units);
  given[kInDt] = floatBitsToUint(float(max(lived, 0)) * kUnitSeconds);
}

// The difference keeps its sign when ids wrap round.
bool is_replaced() {
  return kReplaces && int(column[kId] - given[kInOldestId]) < 0;
}

// Empties its slot if its row is to evict, and holds more than it may keep. A thread that finds no
// more than that puts its count back, which cannot raise it past the limit again.
bool evict(uint slot) {
  uint row = own_row();
  if ((row_word(row, kRowFlags) & kEvicts) == 0u) {
    return false;
  }
  int kept = int(row_word(row, kRowKept + (kIsPlayed ? 1u : 0u)));
  if (int(atomicAdd(ledger[held_word(row)], ~0u)) <= kept) {
    atomicAdd(ledger[held_word(row)], 1u);
    return false;
  }
  set_pool_word(slot, kLife, 0u);
  tally_up(kLedgerHeld, ~0u);
  tally_up(kLedgerDied, (column[kRow] & kUnborn) == 0u ? 1u : 0u);
  return true;
}

// As it is now. One of closed form is worked out from where it was last left. False if the slot is
// empty, or its particle is dead or yet to be born.
bool take_living(uint slot) {
  if (!take_in_hand(slot)) {
    return false;
  }
  if (kIsClosedForm) {
    age_by(int(row_word(own_row(), kRowPending)));
    run_move();
    run_wrap();
  }
  return own_age() >= 0 && own_age() < int(column[kLife]) && !is_replaced();
}

#endif
