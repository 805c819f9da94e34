// How a particle shifts the picture behind it.
#ifndef DISTORTION_GLSL
#define DISTORTION_GLSL

#include "fog.glsl"
#include "outline.glsl"
#include "shade.glsl"

// A shock wave rises steeply behind its front and trails off inward.
float shock_profile(Site site) {
  float x = saturate(1.0 + (length(site.uv) - 1.0) / max(site.form, 1e-3));
  return smoothstep(0.0, 1.0, 6.75 * x * x * (1.0 - x));
}

// Where the picture is read from, in view space, and no longer than 1.
vec3 bend_at(Site site, Ink ink, vec2 ripple) {
  float inked = presence_of(ink.color);
  // The noise keeps a wave front or a lens from looking machined.
  float uneven = 0.85 + 0.15 * ripple.x;
  if (kDrawsMeshes) {
    // Its near and far sides each give half.
    vec3 outward = site.inside ? -site.axes[2] : site.axes[2];
    return -0.5 * outward * smoothstep(0.0, 0.6, facing_cosine(site)) * uneven * inked * ink.cover;
  }
  if (shape_of(basics.traits) == kRing) {
    vec3 outward = direction_or(site.axes * vec3(site.uv, 0), vec3(0));
    return -outward * shock_profile(site) * uneven * inked;
  }
  vec2 inside = smoothstep(0.0, 0.3, 1.0 - abs(site.uv));
  float ball = shape_of(basics.traits) == kDisc ? smoothstep(0.0, 0.3, 1.0 - length(site.uv)) : 1.0;
  return site.axes * vec3(ripple, 0) * inside.x * inside.y * ball * inked * ink.cover;
}

// What to add to the place at which the picture is read, in shares of its sides, with +y down.
vec2 distortion(Site site) {
  vec3 ripple = materials[site.material].distortion;
  Behind scene = behind(site);
  float shown = site.color.a * site.cover * faded(site, scene) * dissolved_at(site).kept *
                rim_at(site, scene).alpha * clearness(site.position);
  Ink ink = ink_at(site);
  shade(site, ink);
  vec3 bend = bend_at(site, ink, ripple_at(ripple, site.local, site.age, site.random));

  // Only the part across the line of sight shows.
  vec3 eye = to_camera(site.position);
  vec2 metres = (bend - eye * dot(bend, eye)).xy * ripple.x * site.radius * saturate(shown);
  float depth = view.perspective > 0.0 ? max(-site.position.z, view.near_plane) : 1.0;
  return vec2(0.5, -0.5) * metres / (view.half_extent * depth);
}

#endif
