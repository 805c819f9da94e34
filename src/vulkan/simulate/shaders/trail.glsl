// A particle's trail, as src/cpu/trail.h keeps it.
#ifndef TRAIL_GLSL
#define TRAIL_GLSL

#include "held.glsl"

const uint kTrailEnd = kTrailColumn + 4u + 3u * (kTrailSegments + 1u);

// Of the place that it had at the age of `number` intervals.
uint trail_column(uint number) {
  return kTrailColumn + 4u + 3u * (number % (kTrailSegments + 1u));
}

void extend_trail(uint slot) {
  int last_age = int(pool_word(slot, kTrailColumn));
  if (own_age() < last_age) {
    return;
  }
  vec3 from = pool_vector(slot, kTrailColumn + 1u);
  set_pool_word(slot, kTrailColumn, column[kAge]);
  set_pool_vector(slot, kTrailColumn + 1u, own_position());
  uint newest = column[kAge] / kTrailInterval;
  uint oldest = newest - min(newest, kTrailSegments);
  for (uint number = max(uint(last_age) / kTrailInterval + 1u, oldest); number <= newest; ++number) {
    float share = float(number * kTrailInterval - uint(last_age)) / float(own_age() - last_age);
    set_pool_vector(slot, trail_column(number), from + (own_position() - from) * share);
  }
}

void carry_trail(uint slot, mat3 turn, vec3 shift) {
  for (uint first = kTrailColumn + 1u; first < kTrailEnd; first += 3u) {
    set_pool_vector(slot, first, turn * pool_vector(slot, first) + shift);
  }
}

#endif
