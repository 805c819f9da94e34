// An event, as one member's step writes it and the births of the next read it.
#ifndef EVENTS_GLSL
#define EVENTS_GLSL

#include "held.glsl"

// As Event::Type.
const uint kBirth = 0u;
const uint kCollide = 1u;
const uint kDeath = 2u;

const uint kEventType = 0u;
const uint kEventRow = 1u;
const uint kEventSeed = 2u;
const uint kEventAge = 3u;  // ticks, by the end of the step
const uint kEventPlace = 4u;
const uint kEventVelocity = 7u;
const uint kEventNormal = 10u;
const uint kEventColor = 13u;
const uint kEventInherit = 16u;
const uint kEventScale = 17u;
const uint kEventFloor = 18u;
const uint kEventParameters = 19u;

bool has_event(uint type) {
  return ((kPlayingEvents | kCuedEvents) >> type & 1u) != 0u;
}

uint ticks_in(float seconds) {
  return uint(max(seconds, 0.0) * kTicksPerSecond + 0.5);
}

// As a Cue of ledger.h.
void write_cue(uint type, uint age, vec3 place, vec3 velocity, vec3 normal) {
  const uint kCueWords = 22u;
  uint index = atomicAdd(ledger[kLedgerCues], 1u);
  if (index >= job.cue_capacity) {
    return;
  }
  uint first = index * kCueWords;
  cues[first] = kMember;
  cues[first + 1u] = type;
  cues[first + 2u] = age;
  for (uint word = 0u; word < 4u; ++word) {
    cues[first + 3u + word] = row_word(own_row(), kRowRoot + word);
  }
  SET_VECTOR(cues, first + 7u, row_vector(own_row(), kRowRoot + 5u));
  SET_VECTOR(cues, first + 10u, row_vector(own_row(), kRowRoot + 8u));
  SET_VECTOR(cues, first + 13u, place);
  SET_VECTOR(cues, first + 16u, velocity);
  SET_VECTOR(cues, first + 19u, normal);
}

void write_event(uint type, uint age, vec3 place, vec3 velocity, vec3 normal) {
  uint index = take_place(kMember * kLedgerWords + kLedgerEvents, job.event_capacity, kLanes);
  if (index >= job.event_capacity) {
    tally_up(kLedgerLostEvents, 1u);
    return;
  }
  uint first = index * kEventWords;
  events[first + kEventType] = type;
  events[first + kEventRow] = own_row();
  events[first + kEventSeed] =
      op_hash(op_hash(op_hash(given[kInSeed], column[kId]), type), result[kOutEventNumber]);
  events[first + kEventAge] = age;
  SET_VECTOR(events, first + kEventPlace, place);
  SET_VECTOR(events, first + kEventVelocity, velocity);
  SET_VECTOR(events, first + kEventNormal, normal);
  SET_VECTOR(events, first + kEventColor, VECTOR_OF(result, kOutColor));
  events[first + kEventInherit] = result[kOutInherit];
  events[first + kEventScale] = given[kInScale];
  events[first + kEventFloor] = given[kInFloor];
  pass_parameters(first + kEventParameters);
}

// The event's program has just run.
void fire(uint type, int ticks_ago, vec3 place, vec3 velocity, vec3 normal) {
  if (result[kOutFires] == 0u) {
    return;
  }
  uint age = uint(clamp(ticks_ago, 0, int(given[kInStep])));
  if ((kCuedEvents >> type & 1u) != 0u && age < row_word(own_row(), kRowRoot + 4u)) {
    write_cue(type, age, place, velocity, normal);
  }
  if ((kPlayingEvents >> type & 1u) != 0u) {
    write_event(type, age, place, velocity, normal);
  }
}

#endif
