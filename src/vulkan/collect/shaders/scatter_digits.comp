// The second half of a pass of the sort: each tile moves its entries to their places in the other
// list. Those with the same digit keep their order.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sorting.glsl"

const uint kMaskWords = kThreads / 32u;
const uint kValuesARun = 16u;

// For each value of the digit: how many the whole list has, where this tile's next one goes, and a
// bit for each thread that holds one.
shared uint totals[kRadix];
shared uint next_place[kRadix];
shared uint holders[kRadix * kMaskWords];
shared uint run_totals[kRadix / kValuesARun];

void find_first_places(uint thread) {
  for (uint value = thread; value < kRadix; value += kThreads) {
    uint total = 0u;
    uint earlier = 0u;
    for (uint tile = 0u; tile < gl_NumWorkGroups.x; ++tile) {
      earlier = tile == gl_WorkGroupID.x ? total : earlier;
      total += tile_counts[tile * kRadix + value];
    }
    totals[value] = total;
    next_place[value] = earlier;
    for (uint word = 0u; word < kMaskWords; ++word) {
      holders[value * kMaskWords + word] = 0u;
    }
  }
  barrier();
  if (thread < kRadix / kValuesARun) {
    uint total = 0u;
    for (uint value = thread * kValuesARun; value < (thread + 1u) * kValuesARun; ++value) {
      next_place[value] += total;
      total += totals[value];
    }
    run_totals[thread] = total;
  }
  barrier();
  for (uint value = thread; value < kRadix; value += kThreads) {
    for (uint run = 0u; run < value / kValuesARun; ++run) {
      next_place[value] += run_totals[run];
    }
  }
}

// How many threads hold the value: before this one, and in all.
uvec2 count_holders(uint value, uint thread) {
  uvec2 counts = uvec2(0);
  for (uint word = 0u; word < kMaskWords; ++word) {
    uint mask = holders[value * kMaskWords + word];
    uint before = word < thread / 32u ? ~0u : word == thread / 32u ? (1u << thread % 32u) - 1u : 0u;
    counts += uvec2(bitCount(mask & before), bitCount(mask));
  }
  return counts;
}

void main() {
  uint digits = digits_left();
  uvec2 tile = own_tile();
  if (digits == 0u || tile.x == tile.y) {
    return;
  }
  uint digit = uint(findLSB(digits));
  uint later = digits & (digits - 1u);
  uint next_word = word_of(later != 0u ? uint(findLSB(later)) : digit);
  uint thread = gl_LocalInvocationIndex;
  find_first_places(thread);

  for (uint row = tile.x; row < tile.y; row += kThreads) {
    bool holds = row + thread < tile.y;
    uvec2 entry = entry_at(min(row + thread, tile.y - 1u), digit);
    uint value = value_of(digit, entry.x);
    uint own_mask = value * kMaskWords + thread / 32u;
    if (holds) {
      atomicOr(holders[own_mask], 1u << thread % 32u);
    }
    barrier();
    uvec2 counts = count_holders(value, thread);
    uint place = next_place[value] + counts.x;
    barrier();
    if (holds) {
      atomicAnd(holders[own_mask], ~(1u << thread % 32u));
      if (counts.x + 1u == counts.y) {
        next_place[value] = place + 1u;
      }
      if (next_word != word_of(digit)) {
        entry.x = tray.keys[entry.y * kKeyWords + next_word];
      }
      lists[list_after(sorting.pass + 1u) + place] = entry;
    }
  }
}
