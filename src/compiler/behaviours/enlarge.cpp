#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

Float enlargement(const Scope& now) {
  if (!now.layer.enlarge) {
    return 1;
  }
  const description::Enlarge& enlarge = *now.layer.enlarge;
  const Float3 from_camera = input3(Input::Origin) + now.spot();
  const Float beyond = now.number(*enlarge.beyond, "enlarge.beyond", {1e-6, ir::kMaxMagnitude});
  const Float most = now.number(*enlarge.max, "enlarge.max", {1, ir::kMaxMagnitude});
  Float factor = clamp(length(from_camera) / beyond, 1, most);
  if (enlarge.aim) {
    const Float widest = sin_cos(now.number(*enlarge.aim, "enlarge.aim", {0.1, 180}) / 360).cos;
    const Float aim = -dot(normalize(now.turned({0, 1, 0})), normalize(from_camera));
    factor = mix(1, factor, smoothstep(widest, 1, aim));
  }
  return factor;
}

}  // namespace mote::compiler
