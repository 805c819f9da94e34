// The ParticleExtras and the StripPoints of a view, as two uvec4 each. `view` has their counts.
#ifndef EXTRAS_GLSL
#define EXTRAS_GLSL

#include "view.glsl"

layout(set = 0, binding = 1) readonly buffer Extras {
  uvec4 extras[];
};

layout(set = 0, binding = 2) readonly buffer Points {
  uvec4 points[];
};

// The first (0) or the last (1) four of a record's CustomValues, which follow all of the extras.
uvec4 custom_words(uint record, uint which) {
  uint index = record - view.first_extra;
  return index < view.extra_count ? extras[2 * (view.extra_count + index) + which] : uvec4(0);
}

#endif
