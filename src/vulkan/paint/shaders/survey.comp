// Sums over a view's particles: the box that the shadow map must cover, and the one lamp that best
// stands for all that shines.
#version 450
#extension GL_GOOGLE_include_directive : require

#define WRITES_SURVEY
#include "fire.glsl"
#include "geometry/shaders/particle.glsl"
#include "material.glsl"
#include "survey.glsl"

const uint kThreads = 128;
layout(local_size_x = kThreads) in;

layout(set = 1, binding = 3) readonly buffer Records {
  uvec4 record_halves[];
};

struct Sums {
  vec3 low;  // along the sun's axes
  vec3 high;
  vec3 intensity;
  float weight;
  vec3 weighted_position;
  float weighted_square;
};

const Sums kNothing = Sums(vec3(1e30), vec3(-1e30), vec3(0), 0.0, vec3(0), 0.0);

// The mean share of its circle that a shining particle fills.
const float kMeanCover = 0.3;

shared Sums partial[kThreads];

Sums combine(Sums a, Sums b) {
  return Sums(min(a.low, b.low), max(a.high, b.high), a.intensity + b.intensity,
              a.weight + b.weight, a.weighted_position + b.weighted_position,
              a.weighted_square + b.weighted_square);
}

// A particle that stands in a lamp's light is taken to be its source, and is not counted twice.
float share_without_lamp(vec3 position) {
  float lit = 0.0;
  for (uint near = lamps_near(position); near != 0;) {
    lit += peak(next_beam(near, position, 0.0).light);
  }
  return saturate(1.0 - 4.0 * lit);
}

vec3 intensity_of(Particle particle, uint traits) {
  float heat = has(traits, kCarriesHeat) ? clamp(particle.pose.z, 0.0, 2.0) : 0.0;
  // Most of a fire's light comes from its cores, which are hotter than its mean.
  vec3 light = 0.3 * fire_light(min(1.4 * heat, 1.05)) +
               particle.color.rgb * materials[particle.material].shine;
  float cover = kMeanCover * (shape_of(traits) == kRing ? particle.form : 1.0);
  return light * particle.color.a * cover * square(particle.radius);
}

Sums sums_of(Particle particle, float count) {
  Sums sums = kNothing;
  float share = share_in_view(particle.position, particle.radius);
  if (!particle.visible || share == 0.0) {
    return sums;
  }
  uint traits = materials[particle.material].traits;
  if (has(traits, kCastsShadow)) {
    vec3 place = particle.position * environment.sun_axes;
    sums.low = place - particle.radius;
    sums.high = place + particle.radius;
  }
  share *= count * share_without_lamp(particle.position);
  sums.intensity = intensity_of(particle, traits) * share;
  sums.weight = peak(sums.intensity);
  sums.weighted_position = sums.weight * particle.position;
  sums.weighted_square =
      sums.weight * (dot(particle.position, particle.position) + square(particle.radius));
  return sums;
}

Survey conclude(Sums sums) {
  Survey found = Survey(vec3(0), vec3(0), vec3(0), 0.0, vec3(0));
  if (sums.low.x <= sums.high.x) {
    // The margin keeps the map's border clear, for points outside it to be clamped to.
    found.shadow_centre = 0.5 * (sums.low + sums.high);
    found.shadow_scale = (2.0 - 16.0 / kShadowMapSize) / max(sums.high - sums.low, 1e-4);
  }
  if (sums.weight > 1e-12 && sums.weighted_square < 1e30) {
    found.glow_centre = sums.weighted_position / sums.weight;
    float variance = sums.weighted_square / sums.weight - dot(found.glow_centre, found.glow_centre);
    found.glow_radius_squared = max(variance, 1e-4);
    found.glow_intensity = sums.intensity * environment.glow;
  }
  return found;
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  Sums sums = kNothing;
  for (uint index = thread; index < environment.surveyed_records; index += kThreads) {
    Particle particle = unpack_particle(record_halves[2 * index], record_halves[2 * index + 1]);
    sums = combine(sums, sums_of(particle, headcount(index, particle.pose)));
  }
  partial[thread] = sums;
  barrier();

  if (thread == 0) {
    for (uint other = 1; other < environment.surveyed_records && other < kThreads; ++other) {
      sums = combine(sums, partial[other]);
    }
    survey = conclude(sums);
  }
}
