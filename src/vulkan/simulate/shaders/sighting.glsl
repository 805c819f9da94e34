// A particle as one view draws it, and the tray that takes its records. See src/draw/sighting.h.
#ifndef SIGHTING_GLSL
#define SIGHTING_GLSL

#define TALLY_SET 1
#include "held.glsl"
#include "tally.glsl"

// Each of these has two uvec4 to an item.
layout(set = 1, binding = 1) writeonly buffer TrayRecords {
  uvec4 tray_records[];
};
layout(set = 1, binding = 2) writeonly buffer TrayExtras {
  uvec4 tray_extras[];
};
layout(set = 1, binding = 3) writeonly buffer TrayPoints {
  uvec4 tray_points[];
};
// A few records that stand for the rest in the smoke's shadow and the fire's glow. The count is in
// the place of one that has no radius.
layout(set = 1, binding = 4) buffer Sample {
  uint sampled;
  layout(offset = 32) uvec4 sample_records[];
};

const uint kStyleSteps = 32u;

// As TrayOrder.
const uint kInAnyOrder = 0u;
const uint kFarFirst = 2u;

// collect/tray_layout.h describes the fields.
layout(set = 1, binding = 5) uniform Sight {
  vec4 planes[6];
  vec3 camera_high;
  uint material;
  vec3 camera_low;
  uint order;
  vec3 right;
  bool has_perspective;
  uint capacity;
  uint point_capacity;
  bool has_extras;
  bool reads_extras;
  bool is_custom;
  bool is_mesh;
  uint sample_stride;
  uint sample_capacity;
  uint most_pieces;
  float tile;
  float widest;
  vec4 style_colors[kStyleSteps + 1u];
  vec4 style_widths[kStyleSteps + 1u];
} sight;

// A ParticleRecord, a ParticleExtra or a StripPoint.
struct Item {
  uvec4 front;
  uvec4 back;
};

const Item kPlainExtra = Item(uvec4(0, 0x3C000000u, 0x3C003C00u, 0x3C00u), uvec4(0));

// As src/cpu/interpolation.cpp does. False if it was not yet born then.
bool look_back() {
  uint ahead = row_word(own_row(), kRowAhead);
  if (column[kAge] < ahead) {
    return false;
  }
  float share = float(ahead) / float(max(min(kFixedStep, column[kAge]), 1u));
  SET_VECTOR(column, kPosition, own_position() - VECTOR_OF(column, kTravelColumn) * share);
  column[kAge] -= ahead;
  return true;
}

// Takes it in hand, and runs `look`. False if there is nothing to draw.
bool take_sighted(uint slot) {
  if (!take_living(slot) || (kFixedStep != 0u && !look_back())) {
    return false;
  }
  precise vec3 origin = (row_vector(own_row(), kRowAnchor) - sight.camera_high) +
                        (row_vector(own_row(), kRowAnchor + 3u) - sight.camera_low);
  SET_VECTOR(given, kInOrigin, origin);
  run_look();
  return true;
}

// From the camera.
vec3 sighted_position() {
  precise vec3 position = VECTOR_OF(result, kOutPosition) + VECTOR_OF(result, kOutOrigin);
  return position;
}

Item sighted_record() {
  return Item(uvec4(floatBitsToUint(sighted_position()), result[kOutHalves]),
              uvec4(result[kOutHalves + 1u], result[kOutHalves + 2u], result[kOutHalves + 3u],
                    (result[kOutForm] & 0xFFFFu) | sight.material << 16));
}

// NaN gives the largest.
uint counted(float steps) {
  return uint(op_max(op_min(steps, 65535.0), 0.0));
}

Item sighted_extra() {
  run_extra();
  uint frame = counted(FLOAT_OF(result, kOutFrame) * 64.0);
  uint random = counted(FLOAT_OF(result, kOutVariety) * 65536.0);
  return Item(uvec4(result[kOutExtraHalves], result[kOutExtraHalves + 1u],
                    result[kOutExtraHalves + 2u], result[kOutExtraHalves + 3u]),
              uvec4(result[kOutExtraHalves + 4u], result[kOutExtraHalves + 5u],
                    floatBitsToUint(float(own_age()) * kUnitSeconds), frame | random << 16));
}

// In the CPU's order of operations, so that a depth is the same on both.
float distance_inside(uint side, vec3 place) {
  vec4 plane = sight.planes[side];
  precise float inside = place.x * plane.x + place.y * plane.y + place.z * plane.z + plane.w;
  return inside;
}

bool is_in_view(vec3 centre, float radius) {
  bool overlaps = true;
  for (uint side = 0u; side < 6u; ++side) {
    overlaps = overlaps && distance_inside(side, centre) + radius >= 0.0;
  }
  return overlaps;
}

// By instance, layer and id, and never by slot. What an event played has no instance of its own,
// so it comes after all else, the oldest event's first. A first word of 0 is for the CPU's records.
uvec2 own_tie() {
  if (kIsPlayed) {
    return uvec2(~column[kClockColumn] | 0x80000000u,
                 kMember << 26 | ((given[kInSeed] + column[kId]) & 0x3FFFFFFu));
  }
  return uvec2(given[kInOrder] + 1u, column[kId]);
}

// Mirrored meshes are drawn apart from the rest, so they are sorted after them.
uint depth_key(Item record, Item extra) {
  uint bits = floatBitsToUint(distance_inside(0u, uintBitsToFloat(record.front.xyz)));
  uint key = sight.order != kFarFirst ? 0u : (bits >> 31) != 0u ? bits : bits ^ 0x7FFFFFFFu;
  uint signs = extra.front.z ^ extra.front.z << 16 ^ extra.front.w << 16;
  return sight.is_mesh ? (signs & 0x80000000u) | key >> 1 : key;
}

// Nearly every bit has been seen before, so looking first saves nearly every atomic.
void set_key(uint index, uvec3 key) {
  for (uint word = 0u; word < kKeyWords; ++word) {
    tray.keys[index * kKeyWords + word] = key[word];
    if ((key[word] & ~tray.ones[word]) != 0u) {
      atomicOr(tray.ones[word], key[word]);
    }
    if ((~key[word] & ~tray.zeros[word]) != 0u) {
      atomicOr(tray.zeros[word], ~key[word]);
    }
  }
}

// The same particles are picked in every frame. The stride goes in the first half of the pose.
void offer_as_sample(Item record, uint piece) {
  if ((op_hash(given[kInSeed] + piece, column[kId]) & (sight.sample_stride - 1u)) != 0u) {
    return;
  }
  uint index = atomicAdd(sampled, 1u);
  if (index < sight.sample_capacity) {
    uint weight = packHalf2x16(vec2(0, sight.sample_stride));
    sample_records[2u * index] = uvec4(record.front.xyz, (record.front.w & 0xFFFFu) | weight);
    sample_records[2u * index + 1u] = record.back;
  }
}

// Of the particle in hand, whose `extra` has been run. They follow all of the extras.
void set_custom_values(uint index) {
  uint place = 2u * (sight.capacity + index);
  tray_extras[place] = uvec4(result[kOutCustom], result[kOutCustom + 1u], result[kOutCustom + 2u],
                             result[kOutCustom + 3u]);
  tray_extras[place + 1u] = uvec4(result[kOutCustom + 4u], result[kOutCustom + 5u],
                                  result[kOutCustom + 6u], result[kOutCustom + 7u]);
}

void append(Item record, Item extra, uvec2 tie) {
  uint index = atomicAdd(tray.records, 1u);
  if (index >= sight.capacity) {
    return;
  }
  tray_records[2u * index] = record.front;
  tray_records[2u * index + 1u] = record.back;
  if (sight.has_extras) {
    tray_extras[2u * index] = extra.front;
    tray_extras[2u * index + 1u] = extra.back;
  }
  if (sight.is_custom) {
    set_custom_values(index);
  }
  if (sight.order != kInAnyOrder) {
    set_key(index, uvec3(depth_key(record, extra), tie));
  }
}

#endif
