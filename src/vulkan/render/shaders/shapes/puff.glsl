// A dome of billows. As its form moves on they well up in the middle and roll out to the edge.
#ifndef PUFF_GLSL
#define PUFF_GLSL

#include "billows.glsl"

vec3 puff_place(Canvas at) {
  float dome = -0.55 * dot(at.uv, at.uv);
  return vec3(at.uv * 1.15, dome - at.form * kBillowLoop);
}

// Fire burns longest deep inside, so it retreats to the middle and into the creases as it cools.
float puff_heat(Canvas at, Billows billows, float depth) {
  float crust = 0.75 * billows.large.w + 0.65 * billows.medium.w + 0.4 * billows.small.w;
  float exposed = saturate(0.2 + 0.75 * depth - crust);
  float cooled = saturate(1.15 - at.heat);
  float soot = smoothstep(0.75 * cooled - 0.35, 0.75 * cooled + 0.1, exposed);
  return at.heat * mix(0.55, 1.2, exposed) * soot;
}

Surface puff(Canvas at, Billows billows) {
  float radius = length(at.uv);
  float height = 0.5 * billows.large.w + 0.24 * billows.medium.w + 0.1 * billows.small.w;
  float depth = (0.82 + 0.72 * height - radius) / 0.82;

  // Thin smoke has soft edges and holes, and thick smoke a firm outline.
  float thin = square(1.0 - at.alpha);
  float tatters = 0.45 - 0.7 * billows.large.w - 0.7 * billows.medium.w - 0.35 * billows.small.w;
  float edge = mix(0.26, 0.8, thin) + max(at.pixel.x, at.pixel.y);
  float cover = smoothstep(0.0, edge, depth + 0.15 * thin - 0.65 * thin * tatters);

  vec2 uphill = 0.8 * billows.large.xy + 0.55 * billows.medium.xy + 0.3 * billows.small.xy;
  float relief = 1.0 - 0.6 * thin;
  float dome = sqrt(saturate(1.0 - square(radius)));

  Surface surface = plain_surface(at, cover * smoothstep(0.0, 0.1, 1.0 - radius));
  surface.normal = vec3(0.8 * at.uv - relief * uphill, 0.25 + 0.6 * dome);
  surface.bulge = 0.5 * dome + 0.6 * height;
  surface.openness = saturate(0.88 + 0.9 * relief * height);
  surface.heat = puff_heat(at, billows, saturate(depth));
  return surface;
}

#endif
