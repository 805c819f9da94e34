// Sweeps against what a depth image shows. Each pixel stands for a plane, tilted as its neighbours
// are, with something solid behind it as far as the thickness. Places here are from the camera:
// right, up and forward.
#ifndef DEPTH_GLSL
#define DEPTH_GLSL

#include "placed.glsl"

// Metres; copy_depth.glsl gives it to the sky.
const float kNothingSeen = 1e30;

struct Sight {
  vec2 half_extent;  // at a depth of 1 m
  float perspective;
  ivec2 size;
  uint first_pixel;
};

float depth_at(Sight sight, ivec2 pixel) {
  bool is_seen = all(lessThan(uvec2(pixel), uvec2(sight.size)));
  return is_seen ? FLOAT_OF(source, sight.first_pixel + uint(pixel.y * sight.size.x + pixel.x))
                 : kNothingSeen;
}

vec3 place_at(Sight sight, ivec2 pixel, float depth) {
  vec2 across = (vec2(pixel) + 0.5) / vec2(sight.size) * vec2(2, -2) + vec2(-1, 1);
  return vec3(across * sight.half_extent * mix(1.0, depth, sight.perspective), depth);
}

// Of the two neighbours, the nearer in depth is the more likely to be on the same surface.
vec3 tangent_at(Sight sight, ivec2 pixel, float depth, ivec2 way) {
  float after = depth_at(sight, pixel + way);
  float before = depth_at(sight, pixel - way);
  int side = abs(after - depth) < abs(before - depth) ? 1 : -1;
  float other = side > 0 ? after : before;
  return (place_at(sight, pixel + way * side, other < kNothingSeen ? other : depth) -
          place_at(sight, pixel, depth)) * float(side);
}

// The surface on the line of sight through `place`: its normal, and then how far in front of it
// `place` is. The normal is zero if there is none.
vec4 surface_at(Sight sight, vec3 place) {
  vec2 across = place.xy / (sight.half_extent * mix(1.0, place.z, sight.perspective));
  if (!(max(abs(across.x), abs(across.y)) < 1.0) || place.z * sight.perspective < 0.0) {
    return vec4(0);
  }
  ivec2 pixel = ivec2((across * vec2(0.5, -0.5) + 0.5) * vec2(sight.size));
  float depth = depth_at(sight, pixel);
  if (!(depth < kNothingSeen)) {
    return vec4(0);
  }
  vec3 normal = normalize(cross(tangent_at(sight, pixel, depth, ivec2(1, 0)),
                                tangent_at(sight, pixel, depth, ivec2(0, 1))));
  return vec4(normal, dot(normal, place - place_at(sight, pixel, depth)));
}

// It looks once in each thickness of the way, and goes straight to a plane that it sees ahead. If
// that place shows the same surface, it has met it.
Touch touch_depth(Split anchor, Leg leg) {
  const int kMaxLooks = 32;
  const float kLeastStride = 1.0 / 16.0;
  // A ball is this many radii from the surface along a grazing line of sight, at the most.
  const float kMostRadii = 8.0;

  vec4 high = quad(job.depth);
  vec4 low = quad(job.depth + 1u);
  mat3x4 axes = mat3x4(quad(job.depth + 2u), quad(job.depth + 3u), quad(job.depth + 4u));
  uvec4 image = quads[job.depth + 5u];
  Sight sight = Sight(vec2(axes[0].w, axes[1].w), low.w, ivec2(image.xy), image.z);
  float thickness = high.w;
  vec3 from = (anchor_from(anchor, high.xyz, low.xyz) + leg.from) * mat3(axes);
  vec3 travel = (leg.to - leg.from) * mat3(axes);
  float stride = max(thickness / max(length(travel), 1e-9), kLeastStride);

  float share = 0.0;
  for (int look = 0; look < kMaxLooks; ++look) {
    vec3 place = from + travel * share;
    vec4 surface = surface_at(sight, place);
    float gap = surface.w - leg.radius;
    float approach = -dot(surface.xyz, travel);
    float facing = -dot(surface.xyz, sight.perspective > 0.0 ? normalize(place) : vec3(0, 0, 1));
    bool reaches = approach > 0.0 && gap < approach * (1.0 - share);
    bool has_arrived = gap < 1e-4 * max(place.z, 1.0);
    if (reaches && has_arrived && surface.w > -thickness * facing &&
        surface.w < (thickness + kMostRadii * leg.radius) * facing) {
      return Touch(share, mat3(axes) * surface.xyz, gap);
    }
    if (share == 1.0) {
      break;
    }
    share = min(share + (reaches && !has_arrived ? min(stride, gap / approach) : stride), 1.0);
  }
  return kMiss;
}

#endif
