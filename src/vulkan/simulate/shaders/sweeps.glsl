// Finds a leg's earliest contact, and wakes what rests, as src/cpu/{sweeps,surroundings}.cpp do.
#ifndef SWEEPS_GLSL
#define SWEEPS_GLSL

#include "depth.glsl"
#include "solids.glsl"

const float kNeverRested = 1e30;
// The share of a leg that starts inside a collider, until it has been let out.
const float kInside = -1.0;

struct Contact {
  float share;
  vec3 normal;
  float clearance;
};

const Contact kNoContact = Contact(kNoTouch, vec3(0), 0.0);

bool is_resting() {
  return kRestColumn != 0u && FLOAT_OF(column, kRestColumn) < kNeverRested;
}

// How far from a surface a particle is left, in metres: more than rounding can take back.
float skin_at(vec3 place) {
  return max(5e-5, 1e-6 * largest_of(abs(place)));
}

Contact contact_of(Leg leg, Touch touch, float least_skin) {
  vec3 place = leg.from + (leg.to - leg.from) * touch.share;
  return Contact(touch.share, touch.normal,
                 dot(touch.normal, place) - touch.gap + max(skin_at(place), least_skin));
}

// A leg that starts inside is moved out whole, so that the particle keeps its speed.
Contact meet_solids(Split anchor, inout Leg leg) {
  const int kMaxLetOuts = 3;
  uint end = job.solids + 1u + quads[job.solids].x * kSolidQuads;
  for (int let_outs = 0;; ++let_outs) {
    Contact earliest = kNoContact;
    for (uint solid = job.solids + 1u; solid < end; solid += kSolidQuads) {
      if (!is_near(solid, anchor, leg)) {
        continue;
      }
      float skin = skin_at(leg.from);
      Touch touch = first_touch(solid, anchor, leg, skin);
      Contact contact = contact_of(leg, touch, skin);
      if (touch.share == 0.0 && touch.gap < 0.0) {
        contact.share = let_outs < kMaxLetOuts ? kInside : kNoTouch;
      }
      earliest = contact.share < earliest.share ? contact : earliest;
    }
    if (earliest.share != kInside) {
      return earliest;
    }
    vec3 way = earliest.normal * (earliest.clearance - dot(earliest.normal, leg.from));
    leg.from += way;
    leg.to += way;
  }
}

// With the colliders and the depth image, if there are any, and with the floor.
Contact find_contact(inout Leg leg) {
  Contact earliest = kNoContact;
  if (kMeetsColliders && job.solids != 0u) {
    earliest = meet_solids(own_anchor(), leg);
  }
  if (kMeetsColliders && job.depth != 0u) {
    Contact seen = contact_of(leg, touch_depth(own_anchor(), leg), 0.0);
    earliest = seen.share < earliest.share ? seen : earliest;
  }
  float level = FLOAT_OF(column, kFloorColumn) + leg.radius;
  if (leg.to.y < level) {
    float above = max(leg.from.y - level, 0.0);
    float share = above / (above - (leg.to.y - level));
    earliest = earliest.share <= share ? earliest : Contact(share, vec3(0, 1, 0), level);
  }
  return earliest;
}

// If what it rests on may have changed.
void wake(uint slot) {
  uvec4 counts = quads[job.solids];
  float radius = kRestRadiusColumn != 0u ? FLOAT_OF(column, kRestRadiusColumn) : 0.0;
  Leg place = Leg(own_position(), own_position(), radius);
  uint first = job.solids + 1u + counts.x * kSolidQuads;
  bool is_disturbed = false;
  for (uint index = 0u; index < counts.y && !is_disturbed; ++index) {
    is_disturbed = is_near(first + index * kExtentQuads, own_anchor(), place);
  }
  if (!is_disturbed) {
    return;
  }
  if (kRestedColumn != 0u) {
    float lain = float(own_age()) * kUnitSeconds - FLOAT_OF(column, kRestColumn);
    column[kRestedColumn] = floatBitsToUint(FLOAT_OF(column, kRestedColumn) + lain);
    set_pool_word(slot, kRestedColumn, column[kRestedColumn]);
  }
  column[kRestColumn] = floatBitsToUint(kNeverRested);
}

#endif
