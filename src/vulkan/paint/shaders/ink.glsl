// What a material lays on a pixel before any light or fade: its shape, times its texture, through
// its gradient.
#ifndef INK_GLSL
#define INK_GLSL

#include "geometry/shaders/site.glsl"
#include "noise.glsl"
#include "shapes/shapes.glsl"
#include "textures.glsl"

#define BASICS in
#include "basics.glsl"

const uint kGradientSize = 16;

// Multiplied by their alphas.
layout(set = 1, binding = 5) readonly buffer Gradients {
  vec4 gradient_colors[];
};

struct Ink {
  vec4 color;   // multiplied by its alpha
  float cover;  // multiplies all of that
  Surface surface;
  Frames frames;
};

float brightness_of(vec3 color) {
  return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

struct Warp {
  float strength;  // radii
  vec2 offset;     // no longer than 1
};

Warp warp_at(Site site) {
  if (!kWithWarp || materials[site.material].warp.x == 0.0) {
    return Warp(0.0, vec2(0));
  }
  vec3 ripple = materials[site.material].warp;
  return Warp(ripple.x, ripple_at(ripple, site.local, site.age, site.random));
}

// In pixels. It narrows around what is dim or thinner than a pixel, which it would smother.
float outline_of(Site site) {
  float fullness = kDrawsDecals ? 1.0 : mix(0.2, 1.0, sqrt(site.cover));
  if (is_additive(basics.traits) && !is_card(shape_of(basics.traits))) {
    fullness = min(fullness, 0.3 + 0.15 * site.color.a * (peak(site.color.rgb) + 5.0 * site.heat));
  }
  return (materials[site.material].outline_pixels + 1.0) * fullness - 1.0;
}

Canvas canvas_of(Site site, Warp warp) {
  // A warped shape is drawn smaller, so that no part of it is pushed off its quad.
  float strength = shape_of(basics.traits) == kNone ? 0.0 : warp.strength;
  float zoom = kDrawsMeshes ? 1.0 : 1.0 + strength;
  vec2 shift = strength * warp.offset;

  Canvas at;
  at.uv = site.uv * zoom + (site.strip ? vec2(shift.x, 0) : shift);
  at.grain = site.grain * zoom + shift;
  at.step_x = site.uv_dx * zoom;
  at.step_y = site.uv_dy * zoom;
  at.pixel = sqrt(at.step_x * at.step_x + at.step_y * at.step_y) + 1e-6;
  at.elongation = site.elongation;
  at.form = site.form;
  at.heat = site.heat;
  at.alpha = site.color.a;
  at.outline = kWithOutline ? outline_of(site) : 0.0;
  return at;
}

bool is_textured() {
  return kWithTexture && (has(basics.traits, kTextured) || (kDrawsMeshes && part.textured));
}

// The whole of a texture, with no tiling.
Lookup plain_lookup(Site site) {
  return Lookup(site.st, site.st_dx, site.st_dy, bvec2(site.strip, false), vec2(1), vec2(0));
}

Frames frames_of(Site site, Warp warp) {
  uint traits = basics.traits;
  vec2 tiling = materials[site.material].tiling;
  // The warp dies away at the border, so that no picture is pushed over it and cut off.
  vec2 room = kDrawsMeshes ? vec2(warp.strength) : max(1.0 - abs(site.uv), 0.0);
  vec2 shift = warp.offset * (site.strip ? vec2(min(room.x, warp.strength), warp.strength)
                                         : min(room, warp.strength));
  shift = site.strip ? 0.5 * shift.yx : vec2(0.5, -0.5) * shift;

  Lookup lookup = plain_lookup(site);
  lookup.place = (site.st + shift) * tiling - fract(materials[site.material].scroll * site.age);
  lookup.step_x *= tiling;
  lookup.step_y *= tiling;
  lookup.repeats = bvec2(site.strip || has(traits, kRepeatsU), has(traits, kRepeatsV));
  if (kDrawsMeshes) {
    // A mesh may lay a texture down many times.
    bvec2 beyond = greaterThan(abs(lookup.place - 0.5), vec2(0.51));
    bool own = !has(traits, kTextured);
    lookup.repeats =
        bvec2(lookup.repeats.x || beyond.x || own, lookup.repeats.y || beyond.y || own);
  }
  return frames_at(lookup, site.material, traits, site.frame);
}

// A gradient paints nothing where there was nothing, or it would fill the quad.
vec4 mapped(vec4 color, uint material) {
  float steps = saturate(brightness_of(color.rgb)) * (kGradientSize - 1);
  uint below = min(uint(steps), kGradientSize - 2);
  uint first = materials[material].first_gradient_color + below;
  return mix(gradient_colors[first], gradient_colors[first + 1], steps - below) *
         saturate(max(color.a, peak(color.rgb)) * (kGradientSize - 1));
}

Ink ink_at(Site site) {
  uint traits = basics.traits;
  Warp warp = warp_at(site);
  Canvas at = canvas_of(site, warp);

  Ink ink;
  ink.surface = kDrawsMeshes && shape_of(traits) == kNone ? plain_surface(at, 1.0)
                                                         : surface_of(traits, at);
  ink.color = vec4(vec3(ink.surface.tint), 1);
  ink.cover = ink.surface.cover;
  if (kWithTexture) {
    ink.frames = frames_of(site, warp);
  }
  if (is_textured()) {
    vec4 texel = read_color(slot_of(traits), ink.frames);
    ink.color *= texel;
    ink.surface.cover *= texel.a;
    // Fire follows the picture, and leaves its black parts alone.
    ink.surface.heat *= sqrt(sqrt(saturate(peak(texel.rgb))));
  }
  if (kWithSixWay && has(traits, kSixWay) && !is_textured()) {
    float alpha = read(positive_texture, ink.frames).a;
    ink.color *= alpha;
    ink.surface.cover *= alpha;
  }
  if (kWithGradient && has(traits, kMapsGradient)) {
    ink.color = mapped(ink.color * ink.cover, site.material);
    ink.cover = 1.0;
  }
  return ink;
}

#endif
