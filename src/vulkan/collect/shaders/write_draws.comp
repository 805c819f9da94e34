// Writes a tray's indirect draws. Each takes the records from one key up to another.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sorting.glsl"

// tray_layout.h describes it.
struct DrawRequest {
  uvec3 from;
  uint vertices;
  uvec3 to;
  uint first_vertex;
};

layout(binding = 7) readonly buffer Requests {
  DrawRequest requests[];
};

// A VkDrawIndexedIndirectCommand, or a VkDrawIndirectCommand and a spare word.
layout(binding = 8) writeonly buffer Draws {
  uint draws[][5];
};

bool is_before(uint record, uvec3 key) {
  for (uint word = 0u; word < kKeyWords; ++word) {
    uint own = tray.keys[record * kKeyWords + word];
    if (own != key[word]) {
      return own < key[word];
    }
  }
  return false;
}

uint records_before(uvec3 key) {
  uint passes = uint(bitCount(telling_digits()));
  uint low = 0u;
  for (uint high = record_count(); low < high;) {
    uint middle = (low + high) / 2u;
    bool is_earlier = is_before(sorted_record(middle, passes), key);
    low = is_earlier ? middle + 1u : low;
    high = is_earlier ? high : middle;
  }
  return low;
}

void main() {
  uint draw = gl_GlobalInvocationID.x;
  if (draw >= sorting.draws) {
    return;
  }
  DrawRequest request = requests[draw];
  uint first = 0u;
  uint end = record_count();
  if (sorting.is_sorted) {
    first = records_before(request.from);
    end = max(records_before(request.to), first);
  }
  draws[draw] = uint[5](request.vertices, end - first, request.first_vertex,
                        sorting.is_indexed ? 0u : first, first);
}
