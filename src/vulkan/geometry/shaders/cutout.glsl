// Picks the places in uv of a quad's vertices, to leave out as much as can be of what is clear.
#ifndef CUTOUT_GLSL
#define CUTOUT_GLSL

#include "instance.glsl"
#include "space.glsl"

// A draw's first vertex tells how many it has: 4 for squares, 8 for polygons, or 34 for bands.
// geometry_drawer.cpp has the same numbers.
const int kFirstOfPolygon = 4;
const int kFirstOfBand = 12;
const int kBandSides = 16;

// Pixels. Trilinear filtering carries less than 0.7% of a hard edge further than this.
const float kMipmapReach = 2.0;

// polygon.h describes it.
struct Polygon {
  vec4 edges[8];
};

layout(set = 2, binding = 1) readonly buffer Polygons {
  Polygon polygons[];
};

int vertex_in_draw() {
  int first = gl_VertexIndex >= kFirstOfBand ? kFirstOfBand : kFirstOfPolygon;
  return gl_VertexIndex - (gl_VertexIndex >= first ? first : 0);
}

// Vertices past the fourth repeat it.
vec2 square_corner(int vertex, vec2 padding) {
  return corner_of(min(vertex, 3)) * (1.0 + padding);
}

// Vertices zigzag across the polygon, and those past the eighth repeat it.
vec2 polygon_corner(uint polygon, int vertex, vec2 margin) {
  int turn = min(vertex, 7);
  int corner = (turn & 1) == 0 ? turn / 2 : 7 - turn / 2;
  vec3 before = polygons[polygon].edges[corner].xyz;
  vec3 after = polygons[polygon].edges[(corner + 1) & 7].xyz;
  before.z += dot(abs(before.xy), margin);
  after.z += dot(abs(after.xy), margin);
  return left_of(before.xy * after.z - after.xy * before.z) / cross_of(before.xy, after.xy);
}

vec2 band_corner(int vertex, float thickness, float margin) {
  float angle = float(vertex / 2 % kBandSides) * kTurn / kBandSides;
  float outer = (1.0 + margin) / cos(0.5 * kTurn / kBandSides);
  float inner = max(1.0 - thickness - margin, 0.0);
  return vec2(cos(angle), sin(angle)) * ((vertex & 1) == 0 ? outer : inner);
}

uint polygon_of(Instance instance) {
  Placement placement = instance.placement;
  uint count = max(placement.polygon_count, 1);
  uint frame = uint(instance.extra.frame);
  return placement.first_polygon +
         (places(placement, kPlacesLoop) ? frame % count : min(frame, count - 1));
}

// `pixel` is a pixel's span of u and of v.
vec2 corner_uv(Instance instance, vec2 pixel) {
  Placement placement = instance.placement;
  // A quad that may be thinner than a pixel could otherwise be padded without end.
  vec2 padding = placement.padding * min(pixel, 1.0);
  if (gl_VertexIndex < kFirstOfPolygon) {
    return square_corner(gl_VertexIndex, padding);
  }

  vec2 margin = placement.polygon_padding * pixel;
  if (placement.frame_texels.x > 0.0) {
    vec2 texels = pixel * placement.frame_texels;
    float footprint = max(texels.x, texels.y);
    margin += (footprint > 1.0 ? kMipmapReach * footprint : 0.0) / placement.frame_texels;
  }
  float most = max(margin.x, margin.y);
  int vertex = vertex_in_draw();
  if (gl_VertexIndex >= kFirstOfBand && places(placement, kPlacesBand) && most < 0.25) {
    return band_corner(vertex, instance.particle.form, most);
  }
  uint polygon = polygon_of(instance);
  if (placement.polygon_count > 0 &&
      most - min(padding.x, padding.y) < polygons[polygon].edges[0].w) {
    return polygon_corner(polygon, vertex, margin);
  }
  return square_corner(vertex, padding);
}

#endif
