// The host's shadow map of the sun.
#ifndef SUN_SHADOW_GLSL
#define SUN_SHADOW_GLSL

#include "environment.glsl"
#include "features.glsl"

layout(set = 1, binding = 8) uniform sampler2D sun_shadow_map;

bool has_sun_shadow() {
  return kWithSunShadow && environment.sun_shadow_bias >= 0.0;
}

// A point in the map. `sign` makes a stored depth rise away from the sun, as `depth` does.
struct ShadowPlace {
  vec2 texel;
  float depth;
  float sign;
  float within;  // 1, falling to 0 at the map's border
};

ShadowPlace sun_shadow_place(vec3 position) {
  position += to_sun() * environment.sun_shadow_bias;
  vec4 clip = environment.to_sun_shadow * vec4(position, 1);
  vec3 place = clip.xyz / max(clip.w, 1e-9);
  // Depth may be stored either way round.
  vec4 sunward = environment.to_sun_shadow * vec4(to_sun(), 0);
  float sign = sunward.z - place.z * sunward.w > 0.0 ? -1.0 : 1.0;
  float within = saturate(20.0 * (1.0 - max(abs(place.x), abs(place.y))));
  return ShadowPlace((0.5 + 0.5 * place.xy) * textureSize(sun_shadow_map, 0),
                     sign * saturate(place.z), sign, within);
}

// The weighted sum of the four texels around a corner that the sun gets past. Each weight is for
// the texel before the corner, then the one after.
float sunlit_texels(ShadowPlace place, vec2 corner, vec2 across, vec2 down) {
  vec4 stored = textureGather(sun_shadow_map, corner / textureSize(sun_shadow_map, 0));
  return dot(step(place.depth, place.sign * stored), across.xyyx * down.yyxx);
}

// For a surface: 1 in the sun and 0 in shadow, over three texels.
float sun_visibility(vec3 position, vec3 normal) {
  if (!has_sun_shadow()) {
    return 1.0;
  }
  // A step off the surface keeps the filter's outer texels from finding the surface itself.
  mat4 rows = transpose(environment.to_sun_shadow);
  float texel = 2.0 / (textureSize(sun_shadow_map, 0).x * length(rows[0].xyz));
  float slope = sqrt(saturate(1.0 - square(dot(normal, to_sun()))));
  ShadowPlace place = sun_shadow_place(position + normal * texel * (0.5 + 2.0 * slope));

  // A cubic B-spline over 4 x 4 texels.
  vec2 corner = floor(place.texel + 0.5);
  vec2 t = place.texel + 0.5 - corner;
  vec2 s = 1.0 - t;
  vec4 before = vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0)) / 6.0;
  vec4 after = vec4(4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
  float lit = sunlit_texels(place, corner + vec2(-1, -1), before.xz, before.yw) +
              sunlit_texels(place, corner + vec2(1, -1), after.xz, before.yw) +
              sunlit_texels(place, corner + vec2(-1, 1), before.xz, after.yw) +
              sunlit_texels(place, corner + vec2(1, 1), after.xz, after.yw);
  return mix(1.0, lit, place.within);
}

// For a cloud: the mean over a disc `blur` metres in radius. `turn`, in turns, picks its points.
float sun_visibility_around(vec3 position, float blur, float turn) {
  if (!has_sun_shadow()) {
    return 1.0;
  }
  const int kPoints = 8;
  const mat2 kGoldenTurn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
  vec2 direction = vec2(cos(turn * kTurn), sin(turn * kTurn));
  float lit = 0.0;
  for (int point = 0; point < kPoints; ++point) {
    vec2 offset = direction * blur * sqrt((point + 0.5) / kPoints);
    ShadowPlace place = sun_shadow_place(position + environment.sun_axes * vec3(offset, 0));
    vec2 corner = floor(place.texel + 0.5);
    vec2 t = place.texel + 0.5 - corner;
    float found = sunlit_texels(place, corner, vec2(1.0 - t.x, t.x), vec2(1.0 - t.y, t.y));
    lit += mix(1.0, found, place.within);
    direction = kGoldenTurn * direction;
  }
  return lit / kPoints;
}

#endif
