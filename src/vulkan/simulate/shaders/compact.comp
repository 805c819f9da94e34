// Copies the particles of a pool to the start of another, and leaves out the empty slots.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "ledger.glsl"

layout(local_size_x = kGroupSize) in;

layout(binding = 0) readonly buffer OldEven {
  uint old_even[];
};
layout(binding = 1) readonly buffer OldOdd {
  uint old_odd[];
};
layout(binding = 2) writeonly buffer NewEven {
  uint new_even[];
};
layout(binding = 4) writeonly buffer NewOdd {
  uint new_odd[];
};
layout(binding = 5) uniform Move {
  uint old_tally;
  uint old_capacity;
  uint new_tally;
  uint new_capacity;
  uint columns;
};

void main() {
  uint slot = thread_index();
  if (slot >= min(ledger[old_tally], old_capacity) ||
      old_odd[place_in_bank(slot, kLife, columns)] == 0u) {
    return;
  }
  uint next = take_place(new_tally, new_capacity, 1u);
  for (uint column = 0u; next < new_capacity && column < columns; column += 2u) {
    uint from = place_in_bank(slot, column, columns);
    uint to = place_in_bank(next, column, columns);
    new_even[to] = old_even[from];
    new_odd[to] = old_odd[from];
  }
}
