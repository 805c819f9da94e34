// How an opaque surface answers the view's light: for meshes and decals, and for a stage's props.
// Places and directions are in view space.
#ifndef SOLID_LIGHT_GLSL
#define SOLID_LIGHT_GLSL

#include "fog.glsl"
#include "shadow.glsl"
#include "sun_shadow.glsl"

// The most glow of particles that can fall on a surface.
const float kMostGlowOnSolids = 9.0;

// A surface shows albedo * tinted + colourless.
struct Shading {
  vec3 tinted;
  vec3 colourless;
};

// A lamp has a size, so it reaches a little past the horizon.
float lamp_cosine(Beam beam, vec3 normal) {
  return saturate((dot(beam.toward, normal) + 0.15) / 1.15);
}

// The GGX highlight, with Kelemen's visibility term and no Fresnel term.
float highlight(vec3 normal, vec3 eye, vec3 toward, float gloss) {
  float width = square(square(mix(0.6, 0.25, sqrt(gloss))));
  vec3 halfway = direction_or(eye + toward, normal);
  float spread = width / square(square(dot(normal, halfway)) * (width - 1.0) + 1.0);
  return spread * saturate(dot(normal, toward)) * 0.25 / max(square(dot(eye, halfway)), 0.1);
}

// The sky and the ground in a mirror. The smoother it is, the sharper their horizon.
vec3 surroundings(vec3 ray, float gloss) {
  float rise = dot(ray, world_up());
  float blur = mix(1.0, 0.05, gloss);
  vec3 sky = environment.sky * (1.0 + 1.5 * gloss * square(square(1.0 - abs(rise))));
  return mix(environment.bounce, sky, smoothstep(-blur, blur, rise));
}

// `sunlight` is the share of the sun that reaches it.
Shading solid_shading(float gloss, vec3 position, vec3 normal, float sunlight) {
  vec3 eye = to_camera(position);
  vec3 sun = environment.sun * sunlight;
  Beam glow = glow_at(position, kMostGlowOnSolids);
  vec3 matt = sun * saturate(dot(normal, to_sun())) + ambient(normal) +
              glow.light * lamp_cosine(glow, normal);
  vec3 mirrored = sun * highlight(normal, eye, to_sun(), gloss) +
                  surroundings(reflect(-eye, normal), gloss) +
                  glow.light * highlight(normal, eye, glow.toward, 0.4 * gloss);
  for (uint near = kWithLamps ? lamps_near(position) : 0; kWithLamps && near != 0;) {
    Beam beam = next_beam(near, position, 0.0);
    matt += beam.light * lamp_cosine(beam, normal);
    mirrored += beam.light * highlight(normal, eye, beam.toward, 0.8 * gloss);
  }

  // Rising gloss first gives it a clear coat, and then turns it to metal.
  float grazing = square(square(1.0 - saturate(dot(normal, eye))));
  float coat = saturate(4.0 * gloss) * mix(0.04, 0.2 + 0.4 * gloss, grazing);
  float metal = smoothstep(0.4, 1.0, gloss);
  return Shading(mix(matt, mirrored, metal) * (1.0 - coat), mirrored * coat);
}

vec3 shade_solid(vec3 albedo, float gloss, vec3 position, vec3 normal, float sunlight) {
  Shading shading = solid_shading(gloss, position, normal, sunlight);
  return albedo * shading.tinted + shading.colourless;
}

// What the lamps and the glow alone give a white matt surface.
vec3 lamps_on(vec3 position, vec3 normal) {
  Beam glow = glow_at(position, kMostGlowOnSolids);
  vec3 light = glow.light * saturate(0.15 + dot(glow.toward, normal));
  for (uint near = lamps_near(position); near != 0;) {
    Beam beam = next_beam(near, position, 0.0);
    light += beam.light * lamp_cosine(beam, normal);
  }
  return light;
}

#endif
