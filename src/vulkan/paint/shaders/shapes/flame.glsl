// A drop with its point up, which rising billows sway and tear into tongues.
#ifndef FLAME_GLSL
#define FLAME_GLSL

#include "billows.glsl"

vec3 flame_place(Canvas at) {
  return vec3(at.uv.x * 1.3, 0.0, at.grain.y * 0.55 - at.form * 2.0 * kBillowLoop);
}

Surface flame(Canvas at, Billows billows) {
  float height = saturate(0.5 + 0.5 * at.uv.y);
  float sway = 0.7 * billows.large.x + 0.35 * billows.medium.x + 0.08 * billows.small.x;
  float across = at.uv.x + sway * (0.12 + 0.8 * height);

  // Round at the foot, widest a third of the way up, and nothing at the tip.
  float width = 1.55 * sqrt(height) * (1.0 - height);
  // The creases between lumps outlast the lumps, and are left standing as pointed tongues.
  float bites = 0.8 * billows.large.w + 0.75 * billows.medium.w + 0.2 * billows.small.w;
  float eaten = 0.1 + 0.6 * (1.0 - at.alpha) + 0.9 * square(square(square(height)));
  float depth = (square(width) - square(across)) / 0.356 - (1.5 * bites + eaten) * height;
  float within = smoothstep(0.0, 0.15, 1.0 - length(at.uv));

  // The foot is soft, so that flames which overlap run together.
  float upper = smoothstep(0.0, 0.55, height);
  float edge = mix(1.4, 0.1, upper) + 2.0 * at.pixel.x;
  Surface surface = plain_surface(at, smoothstep(0.0, edge, depth) * within);
  surface.backing = backing_of(at, -depth, 0.6 * edge, 2.5 * at.pixel.x) * within;

  // Gas burns in thin sheets, which are brightest where they fold and are seen edge-on.
  float fold = bell(abs(depth - 0.3 + 0.5 * billows.medium.x + 0.2 * billows.small.z) * 3.0);
  float core = smoothstep(0.0, 1.2, depth - 0.6 * bites);
  surface.tint = mix(0.3, 1.4, square(core)) + 0.4 * fold * upper;
  surface.heat = at.heat * (0.56 + 0.3 * core + 0.28 * fold * upper);
  // Burning gas lets much light through, so the tongues behind one show in it.
  surface.opacity = 1.0 - saturate(2.0 * at.heat) * mix(0.42, 0.28, core);
  return surface;
}

#endif
