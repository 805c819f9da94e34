// A shape is a function from a Canvas to a Surface.
#ifndef SURFACE_GLSL
#define SURFACE_GLSL

#include "render/shaders/maths.glsl"

// Where a pixel falls on its quad, and the particle's values.
struct Canvas {
  vec2 uv;      // the shape lies within -1 to 1
  vec2 grain;   // where noise is read: uv, but it runs on along a strip
  vec2 step_x;  // how uv changes to the next pixel on the screen
  vec2 step_y;
  vec2 pixel;  // the size of a pixel along u and along v
  float elongation;
  float form;
  float heat;
  float alpha;
  float outline;  // pixels
};

struct Surface {
  float cover;     // 0 to 1
  float opacity;   // how much it hides where it covers
  float tint;      // multiplies the colour
  float heat;      // for fire_light()
  vec3 normal;     // along the quad's right, up and front; any length
  float bulge;     // radii in front of the quad
  float openness;  // 1, or less in a crease
  float backing;   // its cover, firmed up and spread by the outline
  bool solid;
};

Surface plain_surface(Canvas at, float cover) {
  return Surface(cover, 1.0, 1.0, at.heat, vec3(0, 0, 1), 0.0, 1.0, cover, false);
}

// The size of a pixel in uv, along a unit vector.
float pixel_along(Canvas at, vec2 direction) {
  return length(vec2(dot(at.step_x, direction), dot(at.step_y, direction))) + 1e-6;
}

// The backing of a shape whose edge is this far away, and this `soft`. Both are in the units of
// `pixel`. A soft edge lies inside, so that the backing never outgrows the outline.
float backing_of(Canvas at, float outside, float soft, float pixel) {
  return smoothstep(0.0, 1.0, ((at.outline + 0.6) * pixel - outside) / (soft + 1.2 * pixel));
}

// A smooth line of this half width. One thinner than a pixel is widened, and dimmed to match.
float line(float distance, float width, float pixel) {
  float drawn = max(width, pixel);
  return bell(abs(distance) / drawn) * width / drawn;
}

#endif
