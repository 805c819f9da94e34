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

  if (layer.jitter) {
    in_frame = in_frame +
               sample_ball(birth, "jitter") * birth.number(*layer.jitter, "jitter", kNotNegative);
  }

  Float3 offset = birth.turned(in_frame);
  if (layer.box) {
    const Float3 half_size = birth.vector(*layer.box, "box", kNotNegative);
    offset = offset + sample_cube(birth, "box") * half_size * Float3{Scope::handedness(), 1, 1};
  }
  return offset * birth.scale;
}

}  // namespace mote::compiler
