#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

// A falling leaf swings from side to side, along a level line and at a pace of its own.
Float3 flutter(const Scope& now, const Float& dt) {
  const Float speed = now.number(*now.layer.flutter, "flutter") * now.scale;
  const Float swings_a_second = ir::mix(0.5, 0.9, now.random("flutter", 0));
  const Float swing = sin_cos(now.age * swings_a_second + now.random("flutter", 1)).sin;
  const auto [sine, cosine] = sin_cos(now.random("flutter", 2));
  return Float3{cosine, 0, sine} * (swing * speed * dt);
}

}  // namespace mote::compiler
