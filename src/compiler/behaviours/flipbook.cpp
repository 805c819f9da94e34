#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {

Float frame_of(const Scope& now, const Scope& birth) {
  if (!now.layer.flipbook) {
    return 0;
  }
  const description::Flipbook& book = *now.layer.flipbook;
  const double frames = *book.frames;
  Float frame = book.fps ? now.age * kept(birth.number(*book.fps, "flipbook.fps")) : now.t * frames;
  if (book.speed) {
    frame = frame * kept(birth.number(*book.speed, "flipbook.speed"));
  }
  if (book.start) {
    frame = frame + now.number(*book.start, "flipbook.start");
  }
  // Rounding must not carry a loop onto the cell after its last.
  return *book.loop ? clamp(frame - floor(frame / frames) * frames, 0, frames - 0.5 / kFrameSteps)
                    : clamp(frame, 0, frames - 1);
}

}  // namespace mote::compiler
