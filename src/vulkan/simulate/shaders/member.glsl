// What the kernels of one member of a family work on. member_source.cpp writes the constants that
// come before this, and the programs that come after it.
#include "glsl/shaders/instructions.glsl"
#include "ledger.glsl"

layout(binding = 0) buffer EvenBank {
  uint even_bank[];
};
layout(binding = 1) buffer OddBank {
  uint odd_bank[];
};
layout(binding = 2) readonly buffer Rows {
  uint rows[];
};
// For each row, the greatest x, y, z, -x, -y and -z that its particles reach. See `ordered`.
layout(binding = 4) buffer Extremes {
  uint extremes[];
};
// The runs of births, or the events of the parent; for a step, the host's surroundings.
layout(binding = 5) readonly buffer Source {
  uint source[];
};
// The events that it fires, or what it is inspected into.
layout(binding = 6) writeonly buffer Events {
  uint events[];
};
layout(binding = 7) writeonly buffer Cues {
  uint cues[];
};
layout(binding = 8) readonly buffer Tables {
  float tables[];
};

// job.h describes the fields.
layout(binding = 9) uniform Job {
  vec3 gravity;
  uint task;
  vec3 wind;
  uint substep;
  uint tally;
  uint capacity;
  uint event_capacity;
  uint cue_capacity;
  uint first;
  uint count;
  uint runs;
  uint solids;
  uint zones;
  uint depth;
} job;

const float kTicksPerSecond = 720000.0;

// The words that every row begins with, as RowLayout has them.
const uint kRowStep = 0u;
const uint kRowPending = 1u;
const uint kRowFlags = 2u;
const uint kRowAhead = 3u;
const uint kRowAnchor = 4u;
const uint kRowShift = 10u;
const uint kClears = 1u;
const uint kCarries = 2u;
const uint kEvicts = 8u;

// Set in a particle's row until its birth has been counted.
const uint kUnborn = 0x80000000u;

// The particle in hand, and what its programs are given and give. Only constants index them, so
// they are registers, and what no program reads is never loaded.
uint column[kColumns];
uint given[kInEnd];
uint result[kOutEnd];

#define FLOAT_OF(words, at) uintBitsToFloat(words[at])
#define VECTOR_OF(words, at) uintBitsToFloat(uvec3(words[at], words[at + 1u], words[at + 2u]))
#define SET_VECTOR(words, at, vector)     \
  {                                       \
    uvec3 bits = floatBitsToUint(vector); \
    words[at] = bits.x;                   \
    words[at + 1u] = bits.y;              \
    words[at + 2u] = bits.z;              \
  }

float table_entry(uint index) {
  return tables[index];
}

uint row_word(uint row, uint word) {
  return rows[row * kRowWords + word];
}

vec3 row_vector(uint row, uint word) {
  return VECTOR_OF(rows, row * kRowWords + word);
}

uint pool_word(uint slot, uint index) {
  uint place = place_in_bank(slot, index, kColumns);
  return (index & 1u) == 0u ? even_bank[place] : odd_bank[place];
}

void set_pool_word(uint slot, uint index, uint word) {
  uint place = place_in_bank(slot, index, kColumns);
  if ((index & 1u) == 0u) {
    even_bank[place] = word;
  } else {
    odd_bank[place] = word;
  }
}

vec3 pool_vector(uint slot, uint first) {
  return uintBitsToFloat(
      uvec3(pool_word(slot, first), pool_word(slot, first + 1u), pool_word(slot, first + 2u)));
}

void set_pool_vector(uint slot, uint first, vec3 vector) {
  set_pool_word(slot, first, floatBitsToUint(vector.x));
  set_pool_word(slot, first + 1u, floatBitsToUint(vector.y));
  set_pool_word(slot, first + 2u, floatBitsToUint(vector.z));
}

void tally_up(uint word, uint change) {
  atomicAdd(ledger[kMember * kLedgerWords + word], change);
}

// A row has two counts: of the first member's particles, and of all the others'.
uint held_word(uint row) {
  return kMembers * kLedgerWords + 2u * row + (kIsPlayed ? 1u : 0u);
}

void count_held(uint row, uint change) {
  tally_up(kLedgerHeld, change);
  atomicAdd(ledger[held_word(row)], change);
}
