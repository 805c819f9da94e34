#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

Float3 birth_offset(const Scope& birth) {
  const description::Layer& layer = birth.layer;
  Float3 in_frame;
  if (layer.offset) {
    in_frame = birth.vector(*layer.offset, "offset");
  }
  if (layer.from) {
    in_frame = in_frame + sample_source(birth, *layer.from);
  }

  Float3 offset = birth.turned(in_frame);
  if (layer.jitter) {
    offset =
        offset + sample_ball(birth, "jitter") * birth.number(*layer.jitter, "jitter", kNotNegative);
  }
  if (layer.box) {
    offset = offset + sample_cube(birth, "box") * birth.vector(*layer.box, "box", kNotNegative);
  }
  return offset * birth.scale;
}

}  // namespace mote::compiler
