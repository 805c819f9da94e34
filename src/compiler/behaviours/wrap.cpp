#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

// A particle that leaves one side of the tile comes in at the other, so weather stays as dense
// however fast its spot moves.
Float3 wrapped_position(const Scope& now) {
  const description::Layer& layer = now.layer;
  const Float3 written = layer.wrap->size
                             ? now.vector(*layer.wrap->size, "wrap", kNotNegative)
                             : now.vector(*layer.box, "box", kNotNegative) * Float3{1, 0, 1};
  const Float3 size = written * (now.scale * 2);
  const Float3 offset = layer.offset ? now.turned(now.vector(*layer.offset, "offset")) : Float3{};
  const Float3 from_centre = now.position - (now.spot() + offset * now.scale);
  return now.position - ir::each_axis([&](std::size_t axis) {
           return round(from_centre[axis] / max(size[axis], 1e-6)) * size[axis];
         });
}

}  // namespace mote::compiler
