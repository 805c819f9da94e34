#include "compiler/behaviours/behaviours.h"
#include "compiler/curve.h"

namespace mote::compiler {

Float radius_of(const Scope& now, const Float& at_birth, const Float& grown) {
  const description::Layer& layer = now.layer;
  // To these keys, `radius` is the radius at birth.
  Scope scope = now;
  scope.radius = at_birth;

  Float radius = max(at_birth + grown, 0);
  if (layer.radius_end) {
    radius = mix(at_birth, scope.number(*layer.radius_end, "radiusEnd", kNotNegative), now.t);
  }
  if (layer.size_over_life) {
    radius = radius * max(over_life(scope, *layer.size_over_life, "sizeOverLife", kNotNegative), 0);
  }
  return radius;
}

}  // namespace mote::compiler
