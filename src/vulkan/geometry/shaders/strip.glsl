// Places a piece of a strip. Where a joint is drawn depends on that joint alone, so the two pieces
// that meet there leave no crack.
#ifndef STRIP_GLSL
#define STRIP_GLSL

#include "hand_over.glsl"

// A StripPoint in view space.
struct Joint {
  vec3 position;
  vec3 side;
  float u;
  float along;
  vec4 color;
  vec3 heading;  // toward the next point
  vec3 widths;   // halves, on the screen: true, drawn and padded
};

vec3 point_position(uint index) {
  uint last = max(view.point_count, 1) - 1;
  return view.from_world * uintBitsToFloat(points[2 * min(index, last)].xyz);
}

Joint read_joint(uint index, inout bool valid) {
  uvec4 front = points[2 * index];
  uvec4 back = points[2 * index + 1];
  vec4 side_and_along = unpack_halves(back.x, back.y, valid);

  Joint joint;
  joint.position = unpack_position(front.xyz, valid);
  joint.side = view.from_world * side_and_along.xyz;
  joint.u = uintBitsToFloat(front.w);
  joint.along = side_and_along.w;
  joint.color = unpack_color(back.z, back.w, valid);
  valid = valid && abs(joint.u) < 1e12;
  return joint;
}

// Beyond either end of a strip lie the points of another.
vec3 heading_at(Joint joint, uint index, vec3 piece) {
  vec3 through = point_position(index + 1) - point_position(max(index, 1) - 1);
  bool is_end = joint.along <= 0.0 || joint.along >= 1.0;
  return direction_or(is_end ? piece : through, vec3(0, 1, 0));
}

// Widens it across the screen, to the least width and then by the padding. A joint with no width
// has no left or right, and takes those of `other_side`.
void widen(inout Joint joint, vec3 other_side, Placement placement) {
  vec2 side = on_screen(joint.side, joint.position);
  vec2 across = left_of(on_screen(joint.heading, joint.position));
  across = direction_or(across, direction_or(side, vec2(1, 0)));
  float width = dot(side, across);
  across *= sign_of(width != 0.0 ? width : dot(on_screen(other_side, joint.position), across));

  float pixel = pixel_size(-joint.position.z);
  float drawn = max(abs(width), placement.least_radius * pixel);
  float radius = length(joint.side);
  joint.widths = vec3(abs(width), drawn, drawn + placement.padding * pixel);
  // A side that shows well grows along itself, which keeps the strip in its plane.
  float shows = smoothstep(0.1, 0.3, abs(width) / max(radius, 1e-12));
  vec3 outward = mix(vec3(across, 0), joint.side / max(abs(width), 1e-12), shows);
  joint.side += outward * (joint.widths.z - abs(width));

  vec3 centre = joint.position;
  float nearer = placement.toward_camera * radius;
  joint.position = drawn_nearer(centre, centre, radius, nearer);
  joint.side = drawn_nearer(centre + joint.side, centre, radius, nearer) - joint.position;
}

// The change in a piece's side, along its mean side and along its length: how it tapers and how it
// fans out. The piece is convex while their sizes sum to 1 or less.
vec2 warp_of(Joint from, Joint to) {
  vec3 side = from.side + to.side;
  vec3 run = to.position - from.position;
  vec3 change = to.side - from.side;
  vec3 normal = cross(side, run);
  vec2 warp = vec2(dot(cross(change, run), normal), dot(cross(side, change), normal));
  return warp / max(max(dot(normal, normal), abs(warp.x) + abs(warp.y)), 1e-36);
}

// `corner` is -1 or 1: across the strip, and from the piece's first point to its second.
Vertex strip_vertex(Instance instance, vec2 corner) {
  uint first = record_front.w >> 16 | record_back.x << 16;
  bool valid = view.point_count > 1 && first < view.point_count - 1;
  first = valid ? first : 0;
  Joint from = read_joint(first, valid);
  Joint to = read_joint(first + 1, valid);
  vec3 run = to.position - from.position;
  from.heading = heading_at(from, first, run);
  to.heading = heading_at(to, first + 1, run);
  vec3 normal = direction_or(cross(from.side + to.side, run), vec3(0));
  vec3 from_side = from.side;
  widen(from, to.side, instance.placement);
  widen(to, from_side, instance.placement);

  Joint joint = from;
  if (corner.y > 0.0) {
    joint = to;
  }
  vec2 warp = warp_of(from, to);
  Vertex vertex;
  vertex.visible = valid;
  vertex.position = joint.position + joint.side * corner.x;
  vertex.place = corner * (1.0 + warp * corner.yx);
  vertex.color = joint.color;
  vertex.up = joint.heading * -sign_of(to.u - from.u);
  vertex.right = direction_or(joint.side - vertex.up * dot(joint.side, vertex.up), vec3(1, 0, 0));
  vertex.whole = vec4(warp, from.u, to.u);
  vertex.elongation = 1.0;

  float spread = instance.placement.least_radius + instance.placement.padding;
  vertex.body = vec4(joint.widths, lift_of(normal, joint.position, max(spread, 1.5)));

  vec2 across = vec2(corner.x * joint.widths.z / max(joint.widths.y, 1e-12), 1.0 - 2.0 * joint.u);
  vertex.position = displaced(
      instance, Corner(vertex.position, joint.position, vec2(joint.u, 0.5 + 0.5 * across.x),
                       vec3(across, 0), sprite_normal(vertex.right, vertex.up, joint.position),
                       joint.color.rgb));
  return vertex;
}

#endif
