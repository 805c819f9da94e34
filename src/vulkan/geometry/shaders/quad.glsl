// Places the corners of a particle's quad, in view space.
#ifndef QUAD_GLSL
#define QUAD_GLSL

#include "particle.glsl"

// Anything thinner would fall between pixels, so it is drawn this wide and fainter to match.
const float kLeastRadiusInPixels = 1.5;

// The width of a streak that has no velocity to stretch it, as a share of its length.
const float kNeedleWidth = 0.25;

struct Corner {
  vec3 position;
  vec2 uv;     // the shape lies within -1 to 1
  vec3 right;  // unit vectors along uv
  vec3 up;
  float elongation;  // the quad's length over its width
  float dimming;     // its true area over its drawn area
  float lift;        // metres by which it may lie behind the scene and still show
};

// Hard edges need room outside the radius to be smoothed in.
vec2 padded(vec2 corner, uint shape, vec2 half_size_in_pixels) {
  bool hard = is_card(shape) || shape == kRing;
  return hard ? corner * (1.0 + 1.0 / half_size_in_pixels) : corner;
}

// The columns are the quad's right, up and normal.
mat3 card_axes(Particle particle) {
  float c = cos(particle.pose.x * kTurn);
  float s = sin(particle.pose.x * kTurn);
  uint facing = facing_of(particle.material.traits);
  if (facing == kCamera) {
    return mat3(c, s, 0, -s, c, 0, 0, 0, 1);
  }
  float tip = facing == kTumbling ? particle.pose.y * kTurn : 0.0;
  mat3 tipped = mat3(1, 0, 0, 0, sin(tip), -cos(tip), 0, cos(tip), sin(tip));
  return view.from_world * mat3(c, 0, -s, 0, 1, 0, s, 0, c) * tipped;
}

Corner card_corner(Particle particle, vec2 corner) {
  uint shape = shape_of(particle.material.traits);
  bool faces_camera = facing_of(particle.material.traits) == kCamera;
  mat3 axes = card_axes(particle);
  float pixel = pixel_size(-particle.position.z);
  float least = kLeastRadiusInPixels * pixel;
  vec2 size = particle.radius * vec2(shape == kStreak ? kNeedleWidth : 1.0, 1.0);
  vec2 drawn = max(size, least);

  // Seen nearly edge-on, the card is sheared open across the line of sight.
  vec3 eye = faces_camera ? axes[2] : to_camera(particle.position);
  vec3 normal = dot(axes[2], eye) < 0.0 ? -axes[2] : axes[2];
  float openness = dot(normal, eye);
  float drawn_openness = max(openness, least / drawn.x);
  vec3 away = direction_or(normal * openness - eye, vec3(0));
  vec3 across = direction_or(normal - eye * openness, vec3(0));

  Corner result;
  result.uv = padded(corner, shape, drawn * drawn_openness / pixel);
  vec3 offset = axes * vec3(result.uv * drawn, 0);
  offset += across * dot(offset, away) * (drawn_openness - openness);
  result.position = particle.position + offset;
  result.right = axes[0];
  result.up = axes[1];
  result.elongation = drawn.y / drawn.x;

  // Even its edge has some thickness.
  float seen = min(max(openness, 0.04) / drawn_openness, 1.0);
  result.dimming = seen * (size.x / drawn.x) * (size.y / drawn.y);

  // A level card may be lying on a floor, whose depth changes fast from one pixel to the next.
  bool level = !faces_camera && abs(dot(normal, world_up())) > 0.999;
  float slack = 2.5 * pixel / max(openness, 0.05) + 0.002 * abs(result.position.z);
  result.lift = level ? slack : 0.0;
  return result;
}

// Each end faces the camera at its own depth, so a streak seen end-on is a dot.
Corner streak_corner(Particle particle, vec2 corner) {
  vec3 head = particle.position;
  vec3 streak = view.from_world * particle.pose;
  vec3 tail = head - streak;
  vec3 middle = head - 0.5 * streak;
  float depth = max(-middle.z, view.near_plane);
  vec2 on_screen = streak.xy + view.perspective * middle.xy * streak.z / depth;

  vec3 end = corner.y > 0.0 ? head : tail;
  float pixel = pixel_size(-end.z);
  float radius = max(particle.radius, kLeastRadiusInPixels * pixel);
  float half_length = 0.5 * length(on_screen);
  vec2 drawn = vec2(radius, radius + half_length);

  Corner result;
  result.uv = padded(corner, shape_of(particle.material.traits), drawn / pixel);
  result.up = direction_or(vec3(on_screen, 0), vec3(0, 1, 0));
  result.right = vec3(result.up.y, -result.up.x, 0);
  vec2 offset = result.uv * drawn - vec2(0, corner.y * half_length);
  result.position = end + result.right * offset.x + result.up * offset.y;
  result.elongation =
      1.0 + half_length / max(particle.radius, kLeastRadiusInPixels * pixel_size(depth));
  result.dimming = (particle.radius / radius) * (particle.radius + half_length) / drawn.y;
  result.lift = 0.0;
  return result;
}

#endif
