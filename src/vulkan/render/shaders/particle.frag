// Paints any particle: its shape gives a Surface, which is lit, set on fire and faded.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "paint/shaders/fire.glsl"
#include "paint/shaders/lighting.glsl"
#include "paint/shaders/shapes/cards.glsl"
#include "paint/shaders/shapes/flame.glsl"
#include "paint/shaders/shapes/lights.glsl"
#include "paint/shaders/shapes/puff.glsl"
#include "paint/shaders/shapes/ring.glsl"
#include "paint/shaders/traits.glsl"

#define VARYING in
#include "geometry/shaders/varyings.glsl"

layout(binding = 7) uniform sampler2D scene_depth;

layout(location = 0) out vec4 blended;

// Far enough below the largest half float for many particles to add up.
const float kBrightest = 2048.0;

Surface paint(uint shape, Canvas at) {
  if (shape == kPuff || shape == kFlame || shape == kRing) {
    // One call for all three keeps the texture reads out of their branches.
    vec3 place = shape == kPuff    ? puff_place(at)
                 : shape == kFlame ? flame_place(at)
                                   : ring_place(at);
    Billows billows = billows_at(place, at.pixel);
    if (shape == kPuff) {
      return puff(at, billows);
    }
    return shape == kFlame ? flame(at, billows) : ring(at, billows);
  }
  if (is_card(shape)) {
    return card(shape, at);
  }
  if (shape == kStreak) {
    return streak(at);
  }
  if (shape == kStar) {
    return star(at);
  }
  return is_additive(fragment.traits) ? soft_light(at) : soft(at);
}

vec3 lit_color(Surface surface) {
  vec3 eye = to_camera(fragment.position);
  vec3 front = cross(fragment.right, fragment.up);
  mat3 axes = mat3(fragment.right, fragment.up, dot(front, eye) < 0.0 ? -front : front);

  Point point;
  point.normal = normalize(axes * surface.normal);
  point.position = fragment.position + axes[2] * surface.bulge * fragment.shape.x;
  point.eye = eye;
  point.glow = Glow(fragment.glow_light, fragment.glow_toward);
  return shade(fragment.color.rgb, fragment.material.x, surface, point);
}

float scene_depth_at(int rows_down) {
  ivec2 texel = ivec2(gl_FragCoord.xy) + ivec2(0, rows_down);
  texel = clamp(texel, ivec2(0), textureSize(scene_depth, 0) - 1);
  return min(decode_depth(texelFetch(scene_depth, texel, 0).r), 1e9);
}

// A floor seen at a low angle is nearer to a point than the depth between them says. Of the two
// steps in depth, the smaller is the one that does not cross an outline.
float floor_slant(float scene) {
  float change = min(abs(scene_depth_at(-1) - scene), abs(scene_depth_at(1) - scene));
  return max(inversesqrt(1.0 + square(change / pixel_size(scene))), 0.4);
}

// Hides what is behind the scene, and thins what is close to it or to the camera.
float visibility() {
  float depth = -fragment.position.z;
  float scene = scene_depth_at(0);
  float gap = (scene - depth + fragment.material.w) * floor_slant(scene);
  return smoothstep(0.0, 1.0, gap * fragment.material.y) *
         smoothstep(0.0, 1.0, (depth - view.near_plane) * fragment.material.z);
}

void main() {
  Canvas at;
  at.uv = fragment.uv;
  at.step_x = dFdx(fragment.uv);
  at.step_y = dFdy(fragment.uv);
  at.pixel = sqrt(at.step_x * at.step_x + at.step_y * at.step_y) + 1e-6;
  at.elongation = fragment.shape.y;
  at.form = fragment.shape.z;
  at.heat = fragment.shape.w;
  at.alpha = fragment.color.a;
  Surface surface = paint(shape_of(fragment.traits), at);

  vec3 color = is_lit(fragment.traits) ? lit_color(surface) : fragment.color.rgb;
  // Fire takes the place of the colour, or pale smoke would wash it out.
  color = color * surface.tint * bell(surface.heat * 2.0) + fire_light(surface.heat);

  float alpha = saturate(surface.cover * at.alpha * fragment.dimming * visibility());
  float hidden = is_additive(fragment.traits) ? 0.0 : alpha * surface.opacity;
  blended = vec4(min(color * alpha, kBrightest), hidden);
}
