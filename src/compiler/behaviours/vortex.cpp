#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

// A true turn about the axis, so that a particle keeps its distance from it at any step.
Float3 vortex(const Scope& now, const Float3& position, const Float& dt) {
  if (is_exactly(*now.layer.vortex, 0)) {
    return {};
  }
  const Float3 offset = position - now.spot();
  const Float3 arm{offset.x, 0, offset.z};
  const Float arc =
      now.number(*now.layer.vortex, "vortex") * now.scale * (Scope::handedness() * dt / ir::kTurn);
  const auto [sine, cosine] = sin_cos(arc / max(length(arm), 1e-6));
  return arm * (cosine - 1) + Float3{arm.z, 0, -arm.x} * sine;
}

}  // namespace mote::compiler
