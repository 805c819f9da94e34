// A drop with its point up, which rising billows sway and tear.
#ifndef FLAME_GLSL
#define FLAME_GLSL

#include "billows.glsl"

vec3 flame_place(Canvas at) {
  return vec3(at.uv.x * 1.3, 0.0, at.uv.y * 0.7 - at.form * 2.0 * kBillowLoop);
}

Surface flame(Canvas at, Billows billows) {
  float height = saturate(0.5 + 0.5 * at.uv.y);
  float sway = 0.6 * billows.large.x + 0.25 * billows.medium.x + 0.05 * billows.small.x;
  float across = at.uv.x + sway * (0.12 + 0.75 * height);

  // Round at the foot, widest a third of the way up, and nothing at the tip.
  float width = 1.55 * sqrt(height) * (1.0 - height);
  float bites = 0.7 * billows.large.w + 0.5 * billows.medium.w + 0.12 * billows.small.w;
  float eaten = 0.05 + 0.5 * (1.0 - at.alpha) + 0.6 * square(square(square(height)));
  float depth = (square(width) - square(across)) / 0.356 + (1.3 * bites - eaten) * height;
  float within = smoothstep(0.0, 0.15, 1.0 - length(at.uv));

  // The foot is soft, so that flames which overlap run together.
  float edge = mix(1.3, 0.2, saturate(1.7 * height)) + at.pixel.x;
  float core = smoothstep(0.0, 1.25, depth + 0.45 * bites);
  Surface surface = plain_surface(at, smoothstep(0.0, edge, depth) * within);
  surface.tint = mix(0.3, 1.4, square(core));
  surface.heat = at.heat * mix(mix(0.7, 0.5, saturate(1.7 * height)), 1.0, core);
  // Burning gas lets some light through, or each dim edge would outline it against the next.
  surface.opacity = 1.0 - saturate(2.0 * at.heat) * mix(0.45, 0.1, core);
  return surface;
}

#endif
