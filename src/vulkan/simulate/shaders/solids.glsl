// Sweeps against one collider, as src/scene/{solid,height_field,volume}.cpp do in doubles.
#ifndef SOLIDS_GLSL
#define SOLIDS_GLSL

#include "placed.glsl"

const uint kSolidQuads = 12u;

// As Form::Kind.
const uint kPlane = 0u;
const uint kHeightField = 2u;
const uint kBakedMesh = 3u;

struct Solid {
  uint kind;
  mat3 axes;  // unit vectors, or for a grid, as long as there are cells in a metre
  vec3 size;  // half that of a box, or that of a grid's cell
  float rounding;
  float least_skin;
  uvec3 samples;
  uint first_sample;
};

// A leg along a solid's own axes. It starts at `base + from`, and these are never added up before
// the solid's own size has been taken from `base`, so a float is enough beside the largest one.
struct Sweep {
  vec3 base;
  vec3 from;
  vec3 travel;
  float radius;
};

// The sum, and what it has rounded off (Knuth).
Split exact_sum(vec3 a, vec3 b) {
  precise vec3 sum = a + b;
  precise vec3 of_b = sum - a;
  precise vec3 lost = (a - (sum - of_b)) + (b - of_b);
  return Split(sum, lost);
}

// Twelve of a float's 24 bits, so that the product of two is exact (Dekker 1971).
vec3 upper_half(vec3 v) {
  return uintBitsToFloat(floatBitsToUint(v) & 0xFFFFF000u);
}

// Adds a column of a matrix, times a number, to `total`.
void add_product(inout Split total, vec3 high, vec3 low, float factor, float factor_low) {
  vec3 upper = upper_half(high);
  vec3 by = upper_half(vec3(factor));
  precise vec3 product = high * factor;
  precise vec3 lost = ((upper * by - product) + upper * (factor - by) + (high - upper) * by) +
                      (high - upper) * (factor - by);
  Split sum = exact_sum(total.high, product);
  total = Split(sum.high, total.low + sum.low + lost + high * factor_low + low * factor);
}

void load_solid(uint first, Split anchor, Leg leg, out Solid solid, out Sweep sweep) {
  first += kExtentQuads;
  vec4 origin = quad(first);
  vec4 origin_low = quad(first + 1u);
  uvec4 last = quads[first + 8u];
  mat3x4 high = mat3x4(quad(first + 2u), quad(first + 3u), quad(first + 4u));
  mat3x4 low = mat3x4(quad(first + 5u), quad(first + 6u), quad(first + 7u));
  solid = Solid(last.x, mat3(high), vec3(high[0].w, high[1].w, high[2].w), origin.w, origin_low.w,
                uvec3(low[0].w, low[1].w, low[2].w), last.y);

  Split offset = exact_sum(anchor.high, -origin.xyz);
  offset = exact_sum(offset.high, offset.low + (anchor.low - origin_low.xyz));
  mat3 columns = transpose(mat3(high));
  mat3 columns_low = transpose(mat3(low));
  Split own = Split(vec3(0), vec3(0));
  add_product(own, columns[0], columns_low[0], offset.high.x, offset.low.x);
  add_product(own, columns[1], columns_low[1], offset.high.y, offset.low.y);
  add_product(own, columns[2], columns_low[2], offset.high.z, offset.low.z);
  own = exact_sum(own.high, own.low);
  sweep = Sweep(own.high, own.low + columns * leg.from, columns * (leg.to - leg.from), leg.radius);
}

float sample_of(Solid solid, uint index) {
  return FLOAT_OF(source, solid.first_sample + index);
}

// Its normal, and then its distance.
vec4 nearest_surface(Solid solid, vec3 base, vec3 place) {
  if (solid.kind == kPlane) {
    return vec4(0, 1, 0, base.y + place.y);
  }
  vec3 side = mix(vec3(1), vec3(-1), lessThan(base + place, vec3(0)));
  precise vec3 beyond = (side * base - solid.size) + side * place;
  vec3 outside = max(beyond, 0.0);
  float apart = length(outside);
  if (apart > 0.0) {
    return vec4(side * outside / apart, apart - solid.rounding);
  }
  float most = largest_of(beyond);
  vec3 face = beyond.x == most ? vec3(1, 0, 0) : beyond.y == most ? vec3(0, 1, 0) : vec3(0, 0, 1);
  return vec4(side * face, most - solid.rounding);
}

Touch touch_convex(Solid solid, Sweep sweep, float arrived) {
  const int kMaxAdvances = 40;
  float share = 0.0;
  for (int advance = 0;; ++advance) {
    vec4 surface = nearest_surface(solid, sweep.base, sweep.from + sweep.travel * share);
    float gap = surface.w - sweep.radius;
    float approach = -dot(surface.xyz, sweep.travel);
    bool reaches = approach > 0.0 && gap < approach * (1.0 - share);
    if (!reaches || gap < arrived || advance == kMaxAdvances) {
      return reaches || (share == 0.0 && gap < 0.0) ? Touch(share, solid.axes * surface.xyz, gap)
                                                    : kMiss;
    }
    share += (gap - arrived * 0.5) / approach;
  }
}

// The ground under `middle`, as its normal and then how far above it `place` is. Their x and z are
// in cells from the corner `whole`.
vec4 triangle_under(Solid solid, vec2 whole, float base, vec2 middle, vec3 place) {
  vec2 cell = clamp(floor(middle), -whole, vec2(solid.samples.xz) - 2.0 - whole);
  uvec2 corner = min(uvec2(whole + cell), solid.samples.xz - 2u);  // even for NaN
  uint first = corner.y * solid.samples.x + corner.x;
  bool is_along_x = middle.x - cell.x >= middle.y - cell.y;
  float start = sample_of(solid, first);
  float opposite = sample_of(solid, first + solid.samples.x + 1u);
  float third = sample_of(solid, first + (is_along_x ? 1u : solid.samples.x));
  vec2 rises = vec2(third - start, opposite - third);
  rises = is_along_x ? rises : rises.yx;
  vec3 normal = normalize(vec3(-rises.x / solid.size.x, 1, -rises.y / solid.size.z));
  precise float above = ((base - start) + place.y) - dot(rises, place.xz - cell);
  return vec4(normal, above * normal.y);
}

Touch touch_ground(Solid solid, Sweep sweep) {
  vec2 whole = floor(sweep.base.xz);
  precise vec2 across = (sweep.base.xz - whole) + sweep.from.xz;
  vec3 from = vec3(across.x, sweep.from.y, across.y);

  // Triangles end at the lines along x, along z and along the diagonals. A leg that keeps to one
  // is taken to drift inward, too slowly to matter.
  vec3 start = vec3(across, across.x - across.y);
  vec3 change = vec3(sweep.travel.xz, sweep.travel.x - sweep.travel.z);
  vec3 drift = mix(vec3(1e-20), vec3(-1e-20), greaterThan(vec3(whole + across, 0), vec3(0.5)));
  change = mix(change, drift, lessThan(abs(change), vec3(1e-20)));
  vec2 at_zero = (-whole - across) / change.xy;
  vec2 at_end = (vec2(solid.samples.xz) - 1.0 - whole - across) / change.xy;
  float first = largest_of(vec3(min(at_zero, at_end), 0));
  float last = -largest_of(-vec3(max(at_zero, at_end), 1));
  vec3 way = sign(change);
  vec3 lines = way * (floor(way * (start + change * first)) + 1.0);

  for (uint left = 2u * (solid.samples.x + solid.samples.z); left > 0u && first < last; --left) {
    vec3 next = (lines - start) / change;
    float end = min(-largest_of(-next), last);
    vec4 under = triangle_under(solid, whole, sweep.base.y,
                                across + sweep.travel.xz * ((first + end) * 0.5),
                                from + sweep.travel * first);
    float gap = under.w - sweep.radius;
    float approach = -dot(under.xyz, sweep.travel * solid.size);
    if (gap < 0.0 && (first == 0.0 || approach > 0.0)) {
      return Touch(first, under.xyz, gap);
    }
    if (approach > 0.0 && gap < approach * (end - first)) {
      return Touch(first + gap / approach, under.xyz, 0.0);
    }
    lines += mix(vec3(0), way, lessThanEqual(next, vec3(end)));
    first = max(first, end);
  }
  return kMiss;
}

const float kArrivedCells = 1e-3;
const float kLeastSlope = 0.5;

// The slope, and then the distance.
vec4 read_volume(Solid solid, vec3 place) {
  vec3 held = clamp(place, vec3(0), vec3(solid.samples) - 1.0);
  uvec3 cell = min(uvec3(held), solid.samples - 2u);
  vec3 share = held - vec3(cell);
  uint row = solid.samples.x;
  uint slice = row * solid.samples.y;
  uvec4 at = cell.x + cell.y * row + cell.z * slice + uvec4(0, row, slice, row + slice);
  vec4 left = vec4(sample_of(solid, at.x), sample_of(solid, at.y), sample_of(solid, at.z),
                   sample_of(solid, at.w));
  vec4 rise = vec4(sample_of(solid, at.x + 1u), sample_of(solid, at.y + 1u),
                   sample_of(solid, at.z + 1u), sample_of(solid, at.w + 1u)) - left;
  vec4 edges = left + rise * share.x;
  vec2 faces = mix(edges.xz, edges.yw, share.y);
  vec2 rise_x = mix(rise.xz, rise.yw, share.y);
  vec2 rise_y = edges.yw - edges.xz;
  vec3 slope = vec3(mix(rise_x.x, rise_x.y, share.z), mix(rise_y.x, rise_y.y, share.z),
                    faces.y - faces.x);
  float apart = mix(faces.x, faces.y, share.z);
  if (place == held) {
    return vec4(slope, apart);
  }
  vec3 away = place - held + slope * (apart / max(length(slope), kLeastSlope));
  return vec4(away / max(length(away), kArrivedCells), length(away));
}

Touch touch_volume(Solid solid, Sweep sweep) {
  const int kMaxAdvances = 4096;
  const float kLeastDepth = 0.25;
  const float kShallow = 0.5;
  float cell = solid.size.x;
  float cells = length(sweep.travel);
  float share = 0.0;
  for (int advance = 0; advance < kMaxAdvances; ++advance) {
    vec4 reading = read_volume(solid, sweep.base + sweep.from + sweep.travel * share);
    float slope = length(reading.xyz);
    vec3 normal = slope > kArrivedCells ? reading.xyz / slope : vec3(0, 1, 0);
    float apart = reading.w - sweep.radius / cell;
    float gap = apart / max(slope, kLeastSlope);
    float approach = -dot(normal, sweep.travel);
    bool reaches = approach > 0.0 && gap < approach * (1.0 - share);
    if ((share == 0.0 && gap < 0.0) || (reaches && gap < kArrivedCells)) {
      return Touch(reaches && gap > -kShallow ? max(share, 1e-9) : share,
                   normalize(solid.axes * normal), gap * cell);
    }
    if (share == 1.0 || (!reaches && !(apart * 0.5 < cells * (1.0 - share)))) {
      break;
    }
    float stride = max(apart * 0.5, kLeastDepth) / cells;
    share = min(share + (reaches ? min(stride, gap / approach) : stride), 1.0);
  }
  return kMiss;
}

// `skin` comes back larger if the solid is so large that it needs more.
Touch first_touch(uint first, Split anchor, Leg leg, inout float skin) {
  Solid solid;
  Sweep sweep;
  load_solid(first, anchor, leg, solid, sweep);
  skin = max(skin, solid.least_skin);
  if (solid.kind == kHeightField) {
    return touch_ground(solid, sweep);
  }
  return solid.kind == kBakedMesh ? touch_volume(solid, sweep)
                                  : touch_convex(solid, sweep, skin * 0.125);
}

#endif
