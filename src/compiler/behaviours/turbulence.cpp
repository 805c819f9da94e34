#include "compiler/behaviours/behaviours.h"
#include "ir/noise.h"

namespace mote::compiler {

Float3 turbulence(const Scope& now, const Float& dt) {
  const description::Layer& layer = now.layer;
  const Float speed = now.number(*layer.turbulence, "turbulence") * now.scale;
  const Float eddy = now.number(*layer.turbulence_size, "turbulenceSize", {1e-3}) * now.scale;
  // Each instance starts elsewhere in the cycle, so that two fires side by side do not sway as one.
  const Float head_start = random(ir::input<Int>(Input::Seed), 0) * ir::kCycleSeconds;
  const Float seconds = input(Input::Cycle) + head_start - now.lag;
  return curl_noise(now.position * (1 / eddy), seconds, *layer.turbulence_octaves) * (speed * dt);
}

}  // namespace mote::compiler
