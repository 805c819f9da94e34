// A layer's `shade`, which changes its ink before any light or fade.
#ifndef SHADE_GLSL
#define SHADE_GLSL

#include "generated.glsl"
#include "ink.glsl"

#ifdef SHADES

#define CUSTOM_VALUES in
#include "custom_values.glsl"

// A quad or a strip may be drawn a little too large, to leave room for a smooth edge.
float within_sides(Site site) {
  vec2 inside = (1.0 - abs(site.uv)) / (abs(site.uv_dx) + abs(site.uv_dy) + 1e-6) + 0.5;
  return kDrawsMeshes ? 1.0 : saturate(inside.x) * saturate(inside.y);
}

void shade(inout Site site, inout Ink ink) {
  vec4 plain = unmultiplied(ink.color, basics.traits);
  columns.front = custom_values.front;
  columns.back = custom_values.back;
  set_surface(site.st, site.local, site.position, site.axes[2], site.color.rgb);
  columns.paint = floatBitsToUint(site.color.rgb * plain.rgb);
  columns.alpha = floatBitsToUint(plain.a * ink.cover);
  sampling = Sampling(site.material, basics.traits, site.age, site.frame, site.st_dx, site.st_dy);
  run_shade();

  if (kShadesColor) {
    site.color.rgb = uintBitsToFloat(columns.paint);
    plain.rgb = vec3(1);
    ink.color.rgb = vec3(plain.a);
  }
  if (kShadesAlpha) {
    // The expression may have read a cover that has this edge already.
    float alpha = min(uintBitsToFloat(columns.alpha), within_sides(site));
    ink.color = vec4(plain.rgb, plain.a > 0.0 ? ink.color.a / plain.a : 1.0) * alpha;
    ink.cover = 1.0;
    ink.surface.cover = alpha;
  }
}

#else

void shade(inout Site site, inout Ink ink) {}

#endif
#endif
