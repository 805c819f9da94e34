// The background and the ground are found by casting each pixel's ray.
#ifndef SCENERY_GLSL
#define SCENERY_GLSL

#include "render/shaders/view.glsl"

// scenery.h describes the fields.
layout(push_constant) uniform Scenery {
  vec3 zenith;
  float cloudiness;
  vec3 horizon;
  float contrast;
  vec3 ground;
  float sun_disc;
  vec3 afterglow;
  float side;
  vec3 camera;
  float unseen;
  vec3 border;
  vec3 haze;
} scenery;

// In view space. `step` goes one metre of depth.
struct Ray {
  vec3 origin;
  vec3 step;
};

Ray ray_at(vec2 pixel) {
  vec2 on_screen = (2.0 * pixel / view.size - 1.0) * view.half_extent * vec2(1, -1);
  return Ray(vec3(on_screen * (1.0 - view.perspective), 0), vec3(on_screen * view.perspective, -1));
}

// How far away fog takes the background to be.
const float kSkyDistance = 2000.0;

#endif
