// Gives a tray the record of each particle of a pool that is in view.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "sighting.glsl"

layout(local_size_x = kGroupSize) in;

// A quad's corners are this much further out than its radius.
const float kCorner = 1.41421356;

void main() {
  if (!take_sighted(thread_index()) ||
      !is_in_view(sighted_position(), FLOAT_OF(result, kOutReach) * kCorner)) {
    return;
  }
  Item record = sighted_record();
  Item extra = kPlainExtra;
  if (sight.reads_extras) {
    extra = sighted_extra();
  }
  append(record, extra, own_tie());
  offer_as_sample(record, 0u);
}
