// Copies a tray's records and extras into the order that the sort has found.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sorting.glsl"

layout(binding = 3) readonly buffer GivenRecords {
  uvec4 given_records[];
};
layout(binding = 4) readonly buffer GivenExtras {
  uvec4 given_extras[];
};
layout(binding = 5) writeonly buffer Records {
  uvec4 records[];
};
layout(binding = 6) writeonly buffer Extras {
  uvec4 extras[];
};

void main() {
  uint passes = uint(bitCount(telling_digits()));
  uint threads = gl_NumWorkGroups.x * kThreads;
  for (uint place = gl_GlobalInvocationID.x; place < record_count(); place += threads) {
    uint index = sorted_record(place, passes);
    records[2u * place] = given_records[2u * index];
    records[2u * place + 1u] = given_records[2u * index + 1u];
    for (uint block = 0u; block < sorting.extra_blocks; ++block) {
      uint first = block * sorting.capacity;
      extras[2u * (first + place)] = given_extras[2u * (first + index)];
      extras[2u * (first + place) + 1u] = given_extras[2u * (first + index) + 1u];
    }
  }
}
