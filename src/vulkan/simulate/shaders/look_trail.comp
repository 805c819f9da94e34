// Gives a tray the points and the pieces of each particle's trail, as src/draw/trail.cpp and
// strip_writer.cpp make them.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sighting.glsl"
#include "trail.glsl"

layout(local_size_x = kGroupSize) in;

// strip_writer.cpp has the same numbers.
const float kLeastStep = 1e-5;
const float kTurnOfAPiece = 0.12;

// From its head to its tail, measured from the camera.
vec3 knots[kTrailSegments + 2u];
uint knot_count = 0u;

void add_knot(vec3 position) {
  // This is false for NaN too.
  bool is_finite = all(lessThan(abs(position), vec3(3e38)));
  vec3 moved = abs(position - knots[max(knot_count, 1u) - 1u]);
  if (is_finite && (knot_count == 0u || any(greaterThanEqual(moved, vec3(kLeastStep))))) {
    knots[knot_count++] = position;
  }
}

void find_knots(uint slot, vec3 head) {
  uint age = column[kAge];
  uint tail_age = age - min(age, kTrailInterval * kTrailSegments);
  uint stored = pool_word(slot, kTrailColumn) / kTrailInterval;
  uint oldest = stored - min(stored, kTrailSegments);
  vec3 knot = head;
  add_knot(knot);
  uint later_age = age;
  for (uint next = min(age / kTrailInterval, stored) + 1u; next > oldest && later_age > tail_age;
       --next) {
    uint knot_age = (next - 1u) * kTrailInterval;
    vec3 place = head + (pool_vector(slot, trail_column(next - 1u)) - own_position());
    // The last step is cut short, so that the tail slides and does not jump.
    float share =
        knot_age >= tail_age ? 1.0 : float(later_age - tail_age) / float(later_age - knot_age);
    knot += (place - knot) * share;
    add_knot(knot);
    later_age = knot_age;
  }
}

vec3 unit(vec3 v) {
  float size = length(v);
  return size > 1e-18 ? v / size : vec3(0);
}

// A walk along the curve through the knots, with the cubic of the step that it is on.
struct Walk {
  uint knot;
  uint piece;
  uint pieces;
  vec3 run;
  vec3 lead;
  vec3 lag;
};

const Walk kAtTheHead = Walk(0u, 0u, 1u, vec3(0), vec3(0), vec3(0));

void begin_step(inout Walk walk) {
  uint last = knot_count - 1u;
  vec3 from = knots[walk.knot];
  vec3 to = knots[min(walk.knot + 1u, last)];
  walk.run = to - from;
  vec3 along = unit(walk.run);
  vec3 leaving = unit(unit(from - knots[max(walk.knot, 1u) - 1u]) + along);
  vec3 arriving = unit(along + unit(knots[min(walk.knot + 2u, last)] - to));
  float turn = length(leaving - along) + length(arriving - along);
  uint most = walk.knot == last ? 1u : sight.most_pieces;
  walk.pieces = clamp(uint(turn / kTurnOfAPiece + 1.0), 1u, most);
  walk.lead = leaving * length(walk.run) - walk.run;
  walk.lag = arriving * length(walk.run) - walk.run;
}

// The walk is over once its knot is past the last.
vec3 next_point(inout Walk walk) {
  if (walk.piece == 0u) {
    begin_step(walk);
  }
  float share = float(walk.piece) / float(walk.pieces);
  vec3 bend = (walk.lead * (1.0 - share) - walk.lag * share) * (share * (1.0 - share));
  vec3 point = knots[walk.knot] + walk.run * share + bend;
  if (++walk.piece == walk.pieces) {
    walk.piece = 0u;
    ++walk.knot;
  }
  return point;
}

// A unit vector. It is on the side of `otherwise`, so a strip folds at a hairpin and never twists.
vec3 across(vec3 from, vec3 to, vec3 otherwise) {
  vec3 side = unit(cross(to - from, sight.has_perspective ? -from : -sight.planes[0].xyz));
  if (side == vec3(0)) {
    return otherwise == vec3(0) ? sight.right : otherwise;
  }
  return dot(side, otherwise) < 0.0 ? -side : side;
}

struct Point {
  vec3 position;
  float radius;
  vec4 color;
};

// What all the pieces of a trail share.
struct Trail {
  Point head;
  Item extra;
  uvec2 tie;
  uint first_point;
  uint points;
  float metres;
};

Point styled(Point head, vec3 position, float along) {
  float place = along * float(kStyleSteps);
  uint from = min(uint(place), kStyleSteps - 1u);
  float share = place - float(from);
  float width = mix(sight.style_widths[from].x, sight.style_widths[from + 1u].x, share);
  return Point(position, head.radius * width,
               head.color * mix(sight.style_colors[from], sight.style_colors[from + 1u], share));
}

uvec2 halves_of(vec4 values) {
  return uvec2(packHalf2x16(values.xy), packHalf2x16(values.zw));
}

void write_piece(Trail trail, Point from, Point to, uint number) {
  vec3 middle = from.position + (to.position - from.position) * 0.5;
  // A mitre is less than twice as wide as the strip.
  if (!is_in_view(middle, distance(to.position, middle) + 2.0 * max(from.radius, to.radius))) {
    return;
  }
  uint point = trail.first_point + number;
  uint radius = packHalf2x16(vec2(0.5 * (from.radius + to.radius), 0));
  uint form = trail.extra.back.w >> 16;
  Item record = Item(
      uvec4(floatBitsToUint(middle), radius | point << 16),
      uvec4(point >> 16, halves_of(0.5 * (from.color + to.color)), form | sight.material << 16));
  // Of pieces at one depth, those nearer the head are on top.
  append(record, trail.extra, uvec2(trail.tie.x, (trail.tie.y << 12) - number + 0xFFFu));
  offer_as_sample(record, number);
}

void write_trail(Trail trail) {
  Walk walk = kAtTheHead;
  vec3 next = next_point(walk);
  Point earlier = trail.head;
  vec3 before = vec3(0);
  float metres = 0.0;
  for (uint index = 0u; index < trail.points; ++index) {
    vec3 position = next;
    vec3 after = before;
    bool is_last = index + 1u == trail.points;
    if (!is_last) {
      next = next_point(walk);
      after = across(position, next, before);
    }
    before = index == 0u ? after : before;
    metres += index == 0u ? 0.0 : distance(position, earlier.position);
    float along = is_last ? 1.0 : min(metres / trail.metres, 1.0);
    Point point = styled(trail.head, position, along);

    // A mitre keeps the width of both pieces.
    vec3 side = (before + after) * (point.radius / (1.0 + dot(before, after)));
    float u = sight.tile > 0.0 ? metres / sight.tile : along;
    uint place = 2u * (trail.first_point + index);
    tray_points[place] = floatBitsToUint(vec4(position, u));
    tray_points[place + 1u] = uvec4(halves_of(vec4(side, along)), halves_of(point.color));
    if (index > 0u) {
      write_piece(trail, earlier, point, index - 1u);
    }
    earlier = point;
    before = after;
  }
}

void main() {
  uint slot = thread_index();
  if (!take_sighted(slot)) {
    return;
  }
  Item record = sighted_record();
  Trail trail;
  trail.head = Point(sighted_position(), unpackHalf2x16(record.front.w).x,
                     vec4(unpackHalf2x16(record.back.y), unpackHalf2x16(record.back.z)));
  find_knots(slot, trail.head.position);

  trail.points = 0u;
  trail.metres = 0.0;
  vec3 last = knots[0];
  for (Walk walk = kAtTheHead; walk.knot < knot_count; ++trail.points) {
    vec3 point = next_point(walk);
    trail.metres += distance(point, last);
    last = point;
  }
  float reach = trail.metres + 2.0 * trail.head.radius * sight.widest;
  if (trail.points < 2u || !is_in_view(knots[0], reach)) {
    return;
  }
  trail.first_point = atomicAdd(tray.points, trail.points);
  if (trail.first_point + trail.points > sight.point_capacity) {
    atomicAdd(tray.lost, trail.points - 1u);
    return;
  }

  // A trail neither dissolves nor has frames.
  trail.extra = sighted_extra();
  trail.extra.front.w &= 0xFFFFu;
  trail.extra.back.w &= 0xFFFF0000u;
  trail.tie = own_tie();
  write_trail(trail);
}
