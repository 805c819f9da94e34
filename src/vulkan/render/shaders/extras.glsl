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

#endif
