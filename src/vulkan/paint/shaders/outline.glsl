// The dark ground under a paint, and the rim that it leaves around it.
#ifndef OUTLINE_GLSL
#define OUTLINE_GLSL

#include "veils.glsl"

// How much a texel shows. Added light is often a picture on opaque black.
float presence_of(vec4 texel) {
  float light = peak(texel.rgb);
  bool by_light = is_additive(basics.traits) || has(basics.traits, kMapsGradient);
  return by_light ? light : max(texel.a, light);
}

// The texture's cover, spread by some pixels. The points are blurred until they run together.
float spread_texture(Site site, Frames frames, float pixels) {
  const int kPoints = 8;
  const mat2 kEighthTurn = mat2(0.7071, 0.7071, -0.7071, 0.7071);
  Lookup centre = frames.blend < 0.5 ? frames.now : frames.next;
  Lookup lookup = centre;
  lookup.step_x *= max(0.5 * pixels, 1.0);
  lookup.step_y *= max(0.5 * pixels, 1.0);

  uint slot = slot_of(basics.traits);
  float most = presence_of(read_color(slot, lookup));
  vec2 offset = vec2(0.9239, 0.3827) * pixels;
  for (int point = 0; point < kPoints; ++point) {
    lookup.place = centre.place + mat2(centre.step_x, centre.step_y) * offset;
    vec2 uv = site.uv + mat2(site.uv_dx, site.uv_dy) * offset;
    float inside = float(max(abs(uv.x), abs(uv.y)) <= 1.0);
    most = max(most, inside * presence_of(read_color(slot, lookup)));
    offset = kEighthTurn * offset;
  }
  return smoothstep(0.02, 0.5, most);
}

// From 0 to 1, before any fade.
float backing_at(Site site, Ink ink, Dissolved dissolved, float pixels) {
  float backing = ink.surface.backing * saturate(0.5 + pixels - dissolved.outside);
  return is_textured() ? backing * spread_texture(site, ink.frames, pixels) : backing;
}

// A mesh has no pixels outside itself, so its rim lies just inside where it curves away.
float silhouette_at(Site site, float pixels) {
  // Near the outline, the square of the cosine is in proportion to the distance from it.
  float cosine = facing_cosine(site);
  float change = length(to_camera(site.position) * mat2x3(site.normal_dx, site.normal_dy));
  return saturate(0.5 + pixels - cosine / (2.0 * change + 1e-6));
}

#endif
