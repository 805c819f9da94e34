#pragma once

#include <string_view>

#include "mote/world.h"

namespace mote::cli {

// Calls `visit(name, value)` for each column in order. The CSV, the JSON and the hash all go
// through here, so they cannot disagree.
template <class Visitor>
void for_each_column(const ParticleState& particle, Visitor&& visit) {
  using namespace std::string_view_literals;
  visit("effect"sv, particle.effect);
  visit("layer"sv, particle.layer);
  visit("id"sv, particle.id);
  visit("age"sv, particle.age);
  visit("life"sv, particle.life);
  visit("x"sv, particle.position.x);
  visit("y"sv, particle.position.y);
  visit("z"sv, particle.position.z);
  visit("vx"sv, particle.velocity.x);
  visit("vy"sv, particle.velocity.y);
  visit("vz"sv, particle.velocity.z);
  visit("radius"sv, particle.radius);
  visit("rotation"sv, particle.rotation);
  visit("r"sv, particle.color.r);
  visit("g"sv, particle.color.g);
  visit("b"sv, particle.color.b);
  visit("a"sv, particle.alpha);
  visit("frame"sv, particle.frame);
  visit("instance"sv, particle.instance);
}

}  // namespace mote::cli
