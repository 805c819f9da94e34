#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

Float3 attraction(const Scope& now) {
  const Float pull = now.number(*now.layer.attract, "attract") * now.scale;
  return normalize(now.spot() - now.position) * pull;
}

}  // namespace mote::compiler
