// What survey.comp found out about the view's particles as a whole.
#ifndef SURVEY_GLSL
#define SURVEY_GLSL

#include "lamps.glsl"

const float kShadowMapSize = 192.0;

struct Survey {
  vec3 shadow_centre;  // along the sun's axes, of the box around all that casts a shadow
  vec3 shadow_scale;   // takes that box to -1..1
  vec3 glow_centre;
  float glow_radius_squared;
  vec3 glow_intensity;  // the light at 1 m
};

#ifdef WRITES_SURVEY
layout(set = 1, binding = 2) writeonly buffer SurveyResult {
  Survey survey;
};
#else
layout(set = 1, binding = 1) uniform SurveyResult {
  Survey survey;
};

// From -1 to 1 over the shadow map, with +Z toward the sun.
vec3 in_shadow_map(vec3 position) {
  return (position * environment.sun_axes - survey.shadow_centre) * survey.shadow_scale;
}

// The glow levels off at `most`, since much of a dense fire is hidden by the rest of it.
Beam glow_at(vec3 position, float most) {
  vec3 offset = survey.glow_centre - position;
  float inverse_square = 1.0 / (dot(offset, offset) + survey.glow_radius_squared + 1e-6);
  float inside = peak(survey.glow_intensity) / (survey.glow_radius_squared + 1e-6);
  vec3 light = survey.glow_intensity * inverse_square / (1.0 + inside / most);
  return Beam(light, offset * sqrt(inverse_square));
}
#endif

// How many particles a record stands for. One that a device layer gave as a sample says so itself.
float headcount(uint index, vec3 pose) {
  return index < environment.sampled_records ? pose.x : 1.0;
}

// A particle's part in the shadow and the glow. It falls to 0 as the particle leaves the view, so
// that nothing changes when it is culled.
float share_in_view(vec3 centre, float radius) {
  float depth = -centre.z;
  vec2 slope = view.half_extent * view.perspective;
  vec2 edge = view.half_extent * mix(1.0, depth, view.perspective);
  vec2 sides = (edge - abs(centre.xy)) * inversesqrt(1.0 + slope * slope);
  float inside = min(min(sides.x, sides.y), min(depth - view.near_plane, view.far_plane - depth));
  return smoothstep(-1.0, 0.0, inside / radius);
}

#endif
