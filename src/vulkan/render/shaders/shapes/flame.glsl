// A drop with its point up, which rising billows sway and tear.
#ifndef FLAME_GLSL
#define FLAME_GLSL

#include "billows.glsl"

vec3 flame_place(Canvas at) {
  return vec3(at.uv.x * 1.3, 0.0, at.uv.y * 0.7 - at.form * 2.0 * kBillowLoop);
}

Surface flame(Canvas at, Billows billows) {
  float height = saturate(0.5 + 0.5 * at.uv.y);
  float sway = 0.6 * billows.large.x + 0.3 * billows.medium.x + 0.08 * billows.small.x;
  float across = at.uv.x + sway * (0.12 + 0.75 * height);

  // Round at the foot, widest a third of the way up, and nothing at the tip.
  float width = 1.55 * sqrt(height) * (1.0 - height);
  float bites = 0.55 * billows.large.w + 0.45 * billows.medium.w + 0.15 * billows.small.w;
  float depth = (square(width) - square(across)) / 0.356 + (bites - 0.1) * height;
  float within = smoothstep(0.0, 0.12, 1.0 - length(at.uv));

  float edge = mix(0.75, 0.22, height) + at.pixel.x;
  float core = smoothstep(0.1, 1.1, depth + 0.3 * bites);
  Surface surface = plain_surface(at, smoothstep(0.0, edge, depth) * within);
  surface.tint = mix(0.5, 1.3, core);
  surface.heat = at.heat * mix(0.58, 1.0, core);
  return surface;
}

#endif
