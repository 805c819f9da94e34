// An emitter's place and launch.
#include <algorithm>
#include <cmath>

#include "import/angles.h"
#include "import/spark/zones.h"

namespace mote::importer::spark {
namespace {

void aim(Item& layer, Vec3 direction) {
  if (!is_near(direction, {0, 1, 0})) {
    layer["direction"] = components_of(direction);
  }
}

// SPARK's angles are across the whole cone, and the lesser one leaves it hollow.
void add_cone(Item& layer, Vec3 axis, const Attribute& angles) {
  const double inner = std::clamp(std::min(angles.at(0), angles.at(1)), 0.0, kFullTurn) / 2;
  const double outer = std::clamp(std::max(angles.at(0), angles.at(1)), 0.0, kFullTurn) / 2;
  if (inner == 0) {
    aim(layer, axis);
    layer["spread"] = std::round(outer * 360 / kFullTurn * 1000) / 1000;
    return;
  }
  const Vec3 across = unit_or(cross(axis, {0, 0, 1}), {1, 0, 0});
  const Expr ahead = share_in(layer, "ahead", Expr::between(std::cos(outer), std::cos(inner)));
  const Expr aside = ahead.constant() ? std::sin(outer) : Expr::call("sqrt", {1 - ahead * ahead});
  const Expr around = share_in(layer, "around", Expr::between(0, 1) * Expr::name("tau"));
  VectorSum direction;
  direction.add(axis, ahead);
  direction.add(across, aside * Expr::call("cos", {around}));
  direction.add(cross(across, axis), aside * Expr::call("sin", {around}));
  layer["direction"] = direction.item();
}

// A zone's normal points from its surface to the particle, so from within it points inward.
void add_normal_launch(Group& group, Part& emitter, const Zone& zone, const Frame& frame,
                       bool spreads, const Expr& speed) {
  Item& layer = group.layer;
  const bool is_full = emitter.peek("full").flag();
  Part* other = group.parts.one(emitter, "normal zone", "Zone");
  const Zone guide = other != nullptr ? Zone(other, frame) : zone;
  layer["speed"] = speed;
  if (other != nullptr && other != zone.part && (spreads || !is_near(guide.middle, zone.middle))) {
    layer["direction"] = guide.normal_at(group);
    if (guide.is("Box") || guide.is("Cylinder")) {
      other->approximate({}, "its normals are taken to point from its middle");
    }
  } else if (guide.is("Plane") || guide.is("Ring")) {
    aim(layer, guide.is("Ring") ? guide.axis : guide.axis * -1);
  } else if (!spreads) {
    layer["spread"] = 180;
  } else if (guide.is("Box")) {
    layer["speed"] = -speed;
    layer["direction"] = group.offset_from(guide.middle);
    guide.part->approximate({}, "its normals are taken to point to its middle");
  } else {
    layer["speed"] = Item();
    // On the surface, it is SPARK's rounding that puts each particle inside or out.
    layer["outward"] = is_full ? -speed : speed * Expr::call("sign", {Expr::between(-1, 1)});
    if (!is_full) {
      emitter.approximate("full", "half are launched inward, where SPARK's rounding picks which");
    }
  }
}

}  // namespace

void add_births(Group& group, Part& emitter, const Frame& frame, VectorSum offset) {
  Item& layer = group.layer;
  emitter.accept();
  const Frame own = emitter.frame_within(frame);
  const Zone zone(group.parts.one(emitter, "zone", "Zone"), own);
  const bool spreads = zone.add_places(group, emitter, std::move(offset));
  if (emitter.type == "StaticEmitter" || group.part.take("still").flag()) {
    for (const std::string_view name : {"force", "direction", "angles", "inverted normals"}) {
      emitter.idle(name, "its particles are not launched");
    }
    return;
  }
  const Expr force = emitter.take("force").range();
  const Expr speed = force.is(0) ? force : force / group.at_birth(Parameter::Mass);
  const Vec3 direction = unit_or(own.direction(emitter.take("direction").vector()));
  const Attribute& angles = emitter.take("angles");
  const double sign = emitter.take("inverted normals").flag() ? -1 : 1;
  if (speed.is(0)) {
    return;
  }
  if (emitter.type == "NormalEmitter") {
    add_normal_launch(group, emitter, zone, own, spreads, speed * sign);
    return;
  }
  layer["speed"] = speed;
  if (emitter.type == "RandomEmitter") {
    layer["spread"] = 180;
  } else {
    add_cone(layer, direction, angles);
  }
}

}  // namespace mote::importer::spark
