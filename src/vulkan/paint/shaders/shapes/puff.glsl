// A dome of billows. As its form moves on they well up in the middle and roll out to the edge.
#ifndef PUFF_GLSL
#define PUFF_GLSL

#include "billows.glsl"

vec3 puff_place(Canvas at) {
  float dome = -0.55 * dot(at.uv, at.uv);
  return vec3(at.grain * 1.25, dome - at.form * kBillowLoop);
}

// Fire burns longest deep inside, so it retreats to the middle and into the creases as it cools.
float puff_heat(Canvas at, Billows billows, float depth) {
  // The slopes of the smaller lumps fray the soot, where their heights would read as scales.
  float grain = 0.2 * billows.small.y + 0.12 * billows.fine.x;
  float crust = 0.9 * billows.large.w + 0.5 * billows.medium.w;
  float exposed = 0.26 + 0.52 * depth - crust + grain;
  float sooty_below = 0.8 * saturate(1.0 - at.heat);
  float clear = smoothstep(sooty_below - 0.6, sooty_below + 0.2, exposed);
  float core = saturate(exposed);

  // A line of sight that grazes a lump passes through more of its cool skin.
  vec2 slope = billows.large.xy + 0.7 * billows.medium.xy + 0.35 * billows.small.xy +
               0.16 * billows.fine.xy - 0.15 * at.uv;
  float skin = 1.0 - 0.36 * saturate(1.3 * dot(slope, slope));
  float cracks = sooty_below * (1.9 * square(core) - 0.25);
  return at.heat * clear * skin * (0.66 + 0.6 * core + cracks);
}

Surface puff(Canvas at, Billows billows) {
  float radius = length(at.uv);
  float height = 0.58 * billows.large.w + 0.24 * billows.medium.w + 0.09 * billows.small.w +
                 0.035 * billows.fine.w;
  float depth = (0.82 + 0.66 * height - radius) / 0.82;

  // Thick smoke has a firm outline. As it thins, its lumps hollow out and leave strands.
  float thin = square(1.0 - at.alpha);
  float strands = abs(billows.large.x + 0.6 * billows.medium.y + 0.25 * billows.small.x);
  float eaten = thin * (1.1 * strands - 0.3 * billows.medium.w - 0.2);
  float edge = mix(0.18, 0.9, thin) + max(at.pixel.x, at.pixel.y);
  float cover = smoothstep(0.0, edge, depth - eaten);

  vec2 uphill = 1.15 * billows.large.xy + 0.55 * billows.medium.xy + 0.3 * billows.small.xy +
                0.16 * billows.fine.xy;
  float relief = 1.0 - 0.7 * thin;
  float dome = sqrt(saturate(1.0 - square(radius)));

  Surface surface = plain_surface(at, cover * smoothstep(0.0, 0.1 + 0.3 * thin, 1.0 - radius));
  surface.normal = vec3(0.7 * at.uv - relief * uphill, 0.25 + 0.55 * dome);
  surface.bulge = 0.5 * dome + 0.6 * height;
  surface.openness = saturate(0.88 + 1.15 * relief * height);
  // The lumps make the edge about half as steep again as the dome.
  surface.backing = backing_of(at, eaten - depth, 0.5 * edge, 1.5 * at.pixel.x) *
                    backing_of(at, radius - 1.0, 0.05, at.pixel.x);
  surface.heat = puff_heat(at, billows, saturate(depth));
  return surface;
}

#endif
