// Every vertex shader whose pixels are painted calls prepare_paint().
#ifndef PER_PARTICLE_GLSL
#define PER_PARTICLE_GLSL

#include "material.glsl"

#define BASICS out
#include "basics.glsl"

void prepare_paint(uint material) {
  basics.fades = materials[material].fades;
  basics.surface =
      vec3(materials[material].gloss, materials[material].soft, materials[material].soft_radii);
  basics.traits = materials[material].traits;
}

#endif
