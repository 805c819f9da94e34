// A wave front: crisp at the radius, trailing off inward.
#ifndef RING_GLSL
#define RING_GLSL

#include "billows.glsl"

// Billows drawn out along the radius.
vec3 ring_place(Canvas at) {
  float radius = length(at.uv) + 1e-6;
  return vec3(at.uv / radius * 2.2, radius * 1.2);
}

// The integral of the band's profile up to `x`, where the band runs from 0 (inside) to 1.
float ring_integral(float x) {
  float inside = saturate(x);
  return square(square(inside)) / 4.0;
}

Surface ring(Canvas at, Billows billows) {
  float radius = length(at.uv) + 1e-6;
  float rays = 0.65 * billows.large.w + 0.35 * billows.medium.w + 0.12 * billows.small.w;
  float thickness = max(at.form, 1e-3) * min(0.88 + 0.45 * rays, 1.0);

  // The profile's mean over the pixel, so that a thin band keeps its light.
  float x = 1.0 + (radius - 1.0) / thickness;
  float blur = max(0.65 * pixel_along(at, at.uv / radius) / thickness, 1e-3);
  float cover = (ring_integral(x + blur) - ring_integral(x - blur)) / (2.0 * blur);
  Surface surface = plain_surface(at, saturate(cover) * min(0.92 + 0.35 * rays, 1.0));
  float pixel = pixel_along(at, at.uv / radius);
  surface.backing = backing_of(at, radius - 1.0, 0.0, pixel) *
                    backing_of(at, 1.0 - 0.8 * thickness - radius, 0.6 * thickness, pixel);
  return surface;
}

#endif
