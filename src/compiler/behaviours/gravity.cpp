#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

// The world's gravity is the same for an effect of any size; one that the layer states is its own.
Float3 gravity(const Scope& now) {
  const description::Gravity& written = *now.layer.gravity;
  const Float3 rise{0, now.number(*now.layer.rise, "rise") * now.scale, 0};
  if (const auto* share = std::get_if<description::Number>(&written)) {
    return rise + input3(Input::Gravity) * now.number(*share, "gravity");
  }
  return rise + now.vector(std::get<description::Vector>(written), "gravity") * now.scale;
}

}  // namespace mote::compiler
