// One substep of the particle in hand: move, find a contact, resolve it, and move on from there.
#ifndef FLIGHT_GLSL
#define FLIGHT_GLSL

#include "events.glsl"
#include "sweeps.glsl"
#include "zones.glsl"

// In one substep. A particle that would meet more waits at the last for the next.
const int kMaxFloorContacts = 3;
const int kMaxContacts = 6;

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

// Among colliders it goes as src/cpu/flight.cpp does: a slide is swept too, or it could carry a
// particle through a wall. With only a floor it goes as src/cpu/contacts.cpp does.
void fly() {
  bool is_swept = kMeetsColliders && (job.solids | job.depth) != 0u;
  uint dt = given[kInDt];
  Leg leg = Leg(own_position(), vec3(0), 0.0);
  for (int contacts = 1; dt != 0u; ++contacts) {
    SET_VECTOR(given, kInVelocityBefore, own_velocity());
    if (given[kInDt] != 0u) {
      if ((kFeelsZoneWind || kFeelsZoneForce) && job.zones != 0u) {
        feel_zones();
      }
      run_move();
      leg.radius = kMeetsFloor ? FLOAT_OF(result, kOutContactRadius) : 0.0;
    }
    if (!kMeetsFloor || (is_swept && contacts == 1 && is_resting())) {
      return;
    }
    leg.to = own_position();
    Contact contact = find_contact(leg);
    SET_VECTOR(column, kPosition, leg.to);
    if (contact.share == kNoTouch) {
      return;
    }
    given[kInDt] = dt;
    SET_VECTOR(given, kInPositionBefore, leg.from);
    SET_VECTOR(given, kInNormal, contact.normal);
    given[kInClearance] = floatBitsToUint(contact.clearance);
    resolve_contact();

    leg.from = is_swept ? VECTOR_OF(result, kOutContactPlace) : own_position();
    dt = is_swept ? result[kOutTimeLeft] : given[kInDt];
    if (kDiesOnContact || contacts == (is_swept ? kMaxContacts : kMaxFloorContacts)) {
      SET_VECTOR(column, kPosition, leg.from);
      return;
    }
  }
}

#endif
