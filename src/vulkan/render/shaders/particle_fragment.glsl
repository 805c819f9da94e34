// What the particles' fragment shaders share: what the scene hides, and what a cutoff leaves.
#ifndef PARTICLE_FRAGMENT_GLSL
#define PARTICLE_FRAGMENT_GLSL

#include "geometry/shaders/site.glsl"
#include "paint/shaders/paint.glsl"
#include "scene_depth.glsl"

// Of the draw's materials, as draw_plan.h has them.
layout(push_constant) uniform Draw {
  bool solid;
  bool masked;
} draw;

uint all_samples() {
  return (1u << view.samples) - 1u;
}

float share_of(uint samples) {
  return float(bitCount(samples)) / float(view.samples);
}

// A bit for each sample in which the scene leaves the site in view, given `slack` metres.
uint samples_in_view(Site site, float slack) {
  Depths scene = depths_in(scene_depth, ivec2(gl_FragCoord.xy));
  uint far_samples = all_samples() & ~scene.near_samples;
  if (kDrawsDecals) {
    // It has been laid on the far surface.
    bool on_outline = scene.far - scene.near > site.radius;
    return site.cover <= 0.0 ? 0u : on_outline ? far_samples : all_samples();
  }
  float depth = -site.position.z - site.lift - bulge_of(site) - slack;
  return depth >= scene.far ? 0u : depth >= scene.near ? far_samples : all_samples();
}

// For an image with one sample: its paint, thinned to the share of the pixel that it has.
Painted paint_samples(Site site, uint samples) {
  Painted painted = paint(site);
  bool cut = draw.masked && painted.cover < cutoff_of(site);
  float share = cut ? 0.0 : view.opacity * share_of(samples);
  painted.color *= share;
  painted.alpha *= share;
  painted.cover *= share;
  return painted;
}

#endif
