// What wind zones and force fields add to a move, as add_current in src/cpu/simd/scene-inl.h.
#ifndef ZONES_GLSL
#define ZONES_GLSL

#include "placed.glsl"

const uint kZoneQuads = 6u;
const uint kIsWind = 1u;
const uint kIsRound = 2u;
const uint kIsRadial = 4u;
const uint kIsVortex = 8u;

// They are read halfway along the move, like every other force.
void feel_zones() {
  float half_move = FLOAT_OF(given, kInDt) * 0.5;
  vec3 middle = own_position() + own_velocity() * half_move;
  float step_to_come =
      (FLOAT_OF(given, kInLag) + half_move) / (float(max(given[kInStep], 1u)) * kUnitSeconds);
  Split anchor = own_anchor();
  vec3 wind = vec3(0);
  vec3 force = vec3(0);
  uint end = job.zones + 1u + quads[job.zones].x * kZoneQuads;
  for (uint zone = job.zones + 1u; zone < end; zone += kZoneQuads) {
    vec4 high = quad(zone);
    vec4 low = quad(zone + 1u);
    mat3x4 to_unit = mat3x4(quad(zone + 2u), quad(zone + 3u), quad(zone + 4u));
    uvec4 last = quads[zone + 5u];
    vec3 offset = anchor_from(anchor, high.xyz, low.xyz) + middle;
    vec3 unit = offset * mat3(to_unit);
    float depth = 1.0 - ((last.w & kIsRound) != 0u ? length(unit) : largest_of(abs(unit)));
    if (!(depth > 0.0)) {
      continue;
    }
    vec3 flow = uintBitsToFloat(last.xyz);
    if ((last.w & (kIsRadial | kIsVortex)) != 0u) {
      flow = (last.w & kIsVortex) != 0u ? cross(flow, offset) : offset;
      flow /= max(length(flow), 1e-6);
    }
    float left = clamp(step_to_come * to_unit[1].w + to_unit[0].w, 0.0, 1.0);
    flow *= min(depth * low.w, 1.0) * left * high.w;
    wind += (last.w & kIsWind) != 0u ? flow : vec3(0);
    force += (last.w & kIsWind) != 0u ? vec3(0) : flow;
  }
  SET_VECTOR(given, kInZoneWind, wind);
  SET_VECTOR(given, kInZoneForce, force);
}

#endif
