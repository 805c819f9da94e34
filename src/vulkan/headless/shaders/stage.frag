// The background and the ground, found by casting each pixel's ray.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "post/shaders/srgb.glsl"
#include "paint/shaders/shadow.glsl"
#include "paint/shaders/shapes/billows.glsl"

const uint kBackdrop = 0;
const uint kTransparent = 2;

// stage_pass.cpp describes the fields.
layout(push_constant) uniform Stage {
  vec3 color;
  uint background;
  vec3 camera;
  bool has_ground;
} stage;

layout(location = 0) out vec4 result;
layout(location = 1) out float result_depth;

const float kPatternSize = 20.0;
const float kFarAway = 1e9;

const vec3 kHorizon = vec3(0.062, 0.078, 0.118);
const vec3 kZenith = vec3(0.012, 0.022, 0.054);
const vec3 kDuskGround = vec3(0.019, 0.022, 0.031);

// How much of the particles' glow the ground gives back, and the most that can fall on it.
const float kGlowAlbedo = 0.16;
const float kMostGlow = 9.0;

// `rise` is the sine of the angle above the horizon.
vec3 background(float rise) {
  vec3 dusk = mix(kZenith, kHorizon, exp(-4.0 * max(rise, 0.0)));
  return stage.background == kBackdrop ? dusk : decode_srgb(stage.color);
}

// Faint lines a metre apart on faint mottling, about a mean of 1.
float pattern(vec2 place, vec2 pixel) {
  vec2 distance = abs(fract(place + 0.5) - 0.5);
  float lines = max(line(distance.x, 0.012, 1.2 * pixel.x), line(distance.y, 0.012, 1.2 * pixel.y));
  vec3 in_tile = vec3(place * (3.0 / kPatternSize), 0.3);
  float mottle = textureLod(billow_volume, in_tile, 0.0).w - 0.55;
  return 1.0 + (0.4 * lines + 0.1 * mottle) * bell(2.0 * max(pixel.x, pixel.y));
}

vec3 ground(vec3 position, float markings) {
  vec3 base = stage.background == kBackdrop ? kDuskGround : 0.8 * background(0.0) + 0.008;
  float sun = peak(environment.sun) * max(dot(to_sun(), world_up()), 0.0);
  float sun_share = sun / (sun + peak(environment.sky) + 1e-6);
  float shadow = 0.8 * sun_share * (1.0 - exp(-0.6 * smoke_toward_sun(position)));

  Beam glow = glow_at(position, kMostGlow);
  vec3 glow_light = glow.light * saturate(0.15 + dot(glow.toward, world_up()));
  // On a bright ground the same pattern would stand out more.
  float contrast = 1.0 - 0.85 * sqrt(peak(base));
  return (base * (1.0 - shadow) + kGlowAlbedo * glow_light) * mix(1.0, markings, contrast);
}

void main() {
  vec2 on_screen = (2.0 * gl_FragCoord.xy / view.size - 1.0) * view.half_extent * vec2(1, -1);
  vec3 origin = vec3(on_screen * (1.0 - view.perspective), 0);
  vec3 ray = vec3(on_screen * view.perspective, -1);  // one metre of depth
  float height = stage.camera.y + dot(origin, world_up());
  float climb = dot(ray, world_up());
  float rise = climb / length(ray);

  // Parallel rays may start under the ground, which then hides all that they would meet.
  bool descends = climb < -1e-6;
  bool hits = stage.has_ground && (descends || (height < 0.0 && climb < 1e-6));
  float depth = descends ? clamp(-height / climb, -kFarAway, kFarAway) : 0.0;
  vec3 position = origin + ray * depth;
  vec2 place = stage.camera.xz + (position * view.from_world).xz;
  float markings = pattern(place, fwidth(place) + 1e-6);

  vec3 color = background(rise);
  if (hits) {
    // Haze by angle, not by distance, suits an effect of any size.
    float haze = view.perspective * exp(13.0 * rise);
    color = mix(ground(position, markings), color, haze);
  }
  result = stage.background == kTransparent ? vec4(0) : vec4(color, 1);
  result_depth = hits ? encode_depth(clamp(depth, view.near_plane, view.far_plane)) : 0.0;
}
