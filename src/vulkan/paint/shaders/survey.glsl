#ifndef SURVEY_GLSL
#define SURVEY_GLSL

#include "render/shaders/view.glsl"

layout(binding = 1) uniform SurveyResult {
  Survey survey;
};

// From -1 to 1 over the shadow map, with +Z toward the sun.
vec3 in_shadow_map(vec3 position) {
  return (position * view.sun_axes - survey.shadow_centre) * survey.shadow_scale;
}

struct Glow {
  vec3 light;
  vec3 toward;  // shorter than 1 inside the lamp, where the light comes from all round
};

// The lamp's light levels off at `most`, since much of a dense fire is hidden by the rest of it.
Glow glow_at(vec3 position, float most) {
  vec3 offset = survey.glow_centre - position;
  float inverse_square = 1.0 / (dot(offset, offset) + survey.glow_radius_squared + 1e-6);
  float inside = peak(survey.glow_intensity) / (survey.glow_radius_squared + 1e-6);
  vec3 light = survey.glow_intensity * inverse_square / (1.0 + inside / most);
  return Glow(light, offset * sqrt(inverse_square));
}

#endif
