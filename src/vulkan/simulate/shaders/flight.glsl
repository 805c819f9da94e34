// One substep of the particle in hand: move, find a contact, resolve it, and move on from there.
#ifndef FLIGHT_GLSL
#define FLIGHT_GLSL

#include "events.glsl"

// In one substep. A particle that would bounce again waits at the surface for the next.
const int kMaxContacts = 3;

// The inputs that describe the contact are set. It leaves in Dt how long the particle has still to
// fly.
void resolve_contact() {
  run_resolve();
  uint time_left = ticks_in(FLOAT_OF(result, kOutTimeLeft));
  if (has_event(kCollide)) {
    // A move that ends in a death ends before its substep does.
    int since_death = max(own_age() - int(column[kLife]), 0);
    fire(kCollide, int(ticks_in(FLOAT_OF(given, kInLag)) + time_left) + since_death,
         VECTOR_OF(result, kOutContactPlace), VECTOR_OF(result, kOutContactVelocity),
         VECTOR_OF(given, kInNormal));
  }
  if (kDiesOnContact) {
    column[kLife] = uint(max(min(own_age(), int(column[kLife])) - int(time_left >> kAgeShift), 1));
  }
  given[kInDt] = result[kOutTimeLeft] & result[kOutRebounds];
}

void fly() {
  for (int contacts = 0; contacts < kMaxContacts && given[kInDt] != 0u; ++contacts) {
    SET_VECTOR(given, kInPositionBefore, own_position());
    SET_VECTOR(given, kInVelocityBefore, own_velocity());
    run_move();
    if (!kMeetsFloor) {
      return;
    }
    float clearance = FLOAT_OF(column, kFloorColumn) + FLOAT_OF(result, kOutContactRadius);
    if (!(own_position().y < clearance)) {
      return;
    }
    SET_VECTOR(given, kInNormal, vec3(0, 1, 0));
    given[kInClearance] = floatBitsToUint(clearance);
    resolve_contact();
  }
}

#endif
