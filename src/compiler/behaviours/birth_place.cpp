#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

namespace {

Float3 written_offset(const Scope& birth) {
  return birth.layer.offset ? birth.vector(*birth.layer.offset, "offset") : Float3{};
}

}  // namespace

Float3 birth_centre(const Scope& birth) {
  return birth.turned(written_offset(birth)) * birth.scale;
}

Float3 birth_offset(const Scope& birth) {
  const description::Layer& layer = birth.layer;
  Float3 in_frame = written_offset(birth);
  if (layer.from) {
    Float3 sample = sample_source(birth, *layer.from);
    if (layer.from->axis) {
      sample =
          ir::rotated(sample, ir::toward(normalize(birth.vector(*layer.from->axis, "from.axis"))));
    }
    in_frame = in_frame + sample;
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
