// A radix sort of a tray's records by their keys, a byte at a time from the least significant.
// Bytes that are the same in every key are skipped, so most of the passes do nothing.
//
// Each workgroup has a tile of the list to itself, and none waits for another.
#ifndef SORTING_GLSL
#define SORTING_GLSL

#define TALLY_SET 0
#include "simulate/shaders/tally.glsl"

const uint kThreads = 128u;
const uint kRadix = 256u;
const uint kDigits = 4u * kKeyWords;

layout(local_size_x = kThreads) in;

// Two lists, which the passes go back and forth between. An entry is the word of a key that the
// next pass needs, and the index of its record.
layout(binding = 1) buffer Lists {
  uvec2 lists[];
};

// For each tile, how many of its keys have each value of the digit.
layout(binding = 2) buffer TileCounts {
  uint tile_counts[];
};

// tray_layout.h describes the fields.
layout(push_constant) uniform Sorting {
  uint pass;
  uint capacity;
  uint draws;
  bool is_sorted;
  uint extra_blocks;
  bool is_indexed;
} sorting;

uint record_count() {
  return min(tray.records, sorting.capacity);
}

uint word_of(uint digit) {
  return kKeyWords - 1u - digit / 4u;
}

uint value_of(uint digit, uint word) {
  return word >> (digit % 4u * 8u) & (kRadix - 1u);
}

// A bit for each digit that tells some keys apart.
uint telling_digits() {
  uint digits = 0u;
  for (uint digit = 0u; digit < kDigits; ++digit) {
    uint varying_bits = tray.ones[word_of(digit)] & tray.zeros[word_of(digit)];
    digits |= value_of(digit, varying_bits) != 0u ? 1u << digit : 0u;
  }
  return digits;
}

// Those of this pass and of the ones after it.
uint digits_left() {
  uint digits = telling_digits();
  for (uint pass = 0u; pass < sorting.pass; ++pass) {
    digits &= digits - 1u;
  }
  return digits;
}

// The start and the end of this workgroup's tile.
uvec2 own_tile() {
  uint rows = (record_count() + kThreads - 1u) / kThreads;
  uint size = (rows + gl_NumWorkGroups.x - 1u) / gl_NumWorkGroups.x * kThreads;
  return min(uvec2(gl_WorkGroupID.x, gl_WorkGroupID.x + 1u) * size, record_count());
}

// Where the list begins that so many passes leave.
uint list_after(uint passes) {
  return (passes & 1u) * sorting.capacity;
}

// As this pass finds it.
uvec2 entry_at(uint place, uint digit) {
  if (sorting.pass == 0u) {
    return uvec2(tray.keys[place * kKeyWords + word_of(digit)], place);
  }
  return lists[list_after(sorting.pass) + place];
}

// The index of the record that belongs at `place`, once all `passes` are done.
uint sorted_record(uint place, uint passes) {
  return passes == 0u ? place : lists[list_after(passes) + place].y;
}

#endif
