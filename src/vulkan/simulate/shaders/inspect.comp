// Writes the state of some of a pool's slots for the host, each as a Sample of ledger.h.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "held.glsl"

layout(local_size_x = kGroupSize) in;

const uint kSampleWords = 19u;

void main() {
  uint thread = thread_index();
  if (thread >= job.count) {
    return;
  }
  uint first = thread * kSampleWords;
  if (!take_living(job.first + thread)) {
    events[first] = 0u;
    return;
  }
  run_inspect();
  events[first] = column[kLife];
  events[first + 1u] = column[kAge];
  events[first + 2u] = column[kId];
  events[first + 3u] = own_row();
  events[first + 4u] = given[kInSeed];
  events[first + 5u] = column[kClockColumn];
  SET_VECTOR(events, first + 6u, own_position());
  SET_VECTOR(events, first + 9u, own_velocity());
  events[first + 12u] = result[kOutRadius];
  events[first + 13u] = result[kOutRotation];
  SET_VECTOR(events, first + 14u, VECTOR_OF(result, kOutColor));
  events[first + 17u] = result[kOutColor + 3u];
  events[first + 18u] = result[kOutFrame];
}
