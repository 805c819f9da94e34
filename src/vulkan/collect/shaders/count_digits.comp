// The first half of a pass of the sort: each tile counts the values of one digit.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sorting.glsl"

shared uint counts[kRadix];

void main() {
  uint digits = digits_left();
  if (digits == 0u) {
    return;
  }
  uint digit = uint(findLSB(digits));
  uint thread = gl_LocalInvocationIndex;
  for (uint value = thread; value < kRadix; value += kThreads) {
    counts[value] = 0u;
  }
  barrier();
  uvec2 tile = own_tile();
  for (uint place = tile.x + thread; place < tile.y; place += kThreads) {
    atomicAdd(counts[value_of(digit, entry_at(place, digit).x)], 1u);
  }
  barrier();
  for (uint value = thread; value < kRadix; value += kThreads) {
    tile_counts[gl_WorkGroupID.x * kRadix + value] = counts[value];
  }
}
