// A family's counters, as ledger.h lays them out, and the slots of a pool.
#ifndef LEDGER_GLSL
#define LEDGER_GLSL

// Every device runs a workgroup of this size.
const uint kGroupSize = 128u;
// A dispatch is this many workgroups wide at the most, and goes on in more rows.
const uint kGroupsInARow = 32768u;

layout(binding = 3) buffer Ledger {
  uint ledger[];
};

// The words of each member. A tally is a count, and then the size of a dispatch that covers it.
// The first two are of its slots, and compaction goes back and forth between them.
const uint kLedgerEvents = 8u;
const uint kLedgerHeld = 12u;
const uint kLedgerBorn = 13u;
const uint kLedgerDied = 14u;
const uint kLedgerDropped = 15u;
const uint kLedgerThinned = 16u;
const uint kLedgerLostEvents = 17u;
const uint kLedgerCues = 18u;  // of the first member, for the whole family
const uint kLedgerWords = 20u;

uint thread_index() {
  return (gl_WorkGroupID.y * kGroupsInARow + gl_WorkGroupID.x) * kGroupSize + gl_LocalInvocationID.x;
}

// Takes the next place in a tally whose items get `threads` threads each. One that is not below
// `capacity` does not exist.
uint take_place(uint tally, uint capacity, uint threads) {
  uint place = atomicAdd(ledger[tally], 1u);
  if (place < capacity && place * threads % kGroupSize == 0u) {
    uint group = place * threads / kGroupSize;
    atomicMax(ledger[tally + 1u], min(group + 1u, kGroupsInARow));
    atomicMax(ledger[tally + 2u], group / kGroupsInARow + 1u);
    atomicMax(ledger[tally + 3u], 1u);
  }
  return place;
}

// A pool has two banks, for its even and its odd columns, since a device limits the size of each
// buffer that a shader sees. In a bank, 32 slots lie side by side, column after column.
uint place_in_bank(uint slot, uint column, uint columns) {
  return ((slot >> 5) * ((columns + 1u) >> 1) + (column >> 1)) * 32u + (slot & 31u);
}

// The columns that every pool has. A slot with no life is empty.
const uint kPosition = 0u;
const uint kVelocity = 3u;
const uint kAge = 6u;
const uint kLife = 7u;
const uint kId = 8u;
const uint kRow = 9u;

#endif
