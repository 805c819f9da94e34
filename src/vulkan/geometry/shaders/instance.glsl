// All that a vertex shader knows of the record that it draws.
#ifndef INSTANCE_GLSL
#define INSTANCE_GLSL

#include "particle.glsl"
#include "render/shaders/extras.glsl"

layout(location = 0) in uvec4 record_front;
layout(location = 1) in uvec4 record_back;

const uint kFacesCamera = 0;
const uint kFacesGround = 1;
const uint kFacesTumbling = 2;
const uint kFacesVelocity = 3;
const uint kFacesFixed = 4;
const uint kFacesAxis = 5;
const uint kFacesVolume = 6;

// placements.h describes these flags, and the fields below.
const uint kPlacesStrip = 1;
const uint kPlacesNeedle = 2;
const uint kPlacesSquare = 4;
const uint kPlacesBand = 8;
const uint kPlacesLoop = 16;

struct Placement {
  vec3 pivot;
  float toward_camera;
  vec3 mesh_centre;
  float least_radius;
  vec3 mesh_half_size;
  float padding;
  vec2 frame_texels;
  float decal_cosine;
  float polygon_padding;
  uint facing;
  uint flags;
  uint first_polygon;
  uint polygon_count;
};

layout(set = 2, binding = 0) readonly buffer Placements {
  Placement placements[];
};

// A ParticleExtra, along the world's axes.
struct Extra {
  mat3 turn;
  vec3 size;
  float dissolve;
  vec3 velocity;
  float sag;
  float age;
  float frame;
  float random;  // 0 to 1
};

struct Instance {
  Particle particle;
  Extra extra;
  Placement placement;
};

bool places(Placement placement, uint flag) {
  return (placement.flags & flag) != 0;
}

mat3 rotation_of(vec4 q) {
  float squared = dot(q, q);
  vec3 v = squared > 1e-12 ? q.xyz * (2.0 / squared) : vec3(0);
  vec3 own = v * q.xyz;
  vec3 shared_terms = v * q.yzx;
  vec3 w = v * q.w;
  return mat3(1.0 - own.y - own.z, shared_terms.x + w.z, shared_terms.z - w.y,
              shared_terms.x - w.z, 1.0 - own.z - own.x, shared_terms.y + w.x,
              shared_terms.z + w.y, shared_terms.y - w.x, 1.0 - own.x - own.y);
}

Extra unpack_extra(uvec4 front, uvec4 back, inout bool valid) {
  vec4 size_and_dissolve = unpack_halves(front.z, front.w, valid);
  vec4 velocity_and_sag = unpack_halves(back.x, back.y, valid);

  Extra extra;
  extra.turn = rotation_of(unpack_halves(front.x, front.y, valid));
  extra.size = size_and_dissolve.xyz;
  extra.dissolve = size_and_dissolve.w;
  extra.velocity = velocity_and_sag.xyz;
  extra.sag = velocity_and_sag.w;
  extra.age = uintBitsToFloat(back.z);
  extra.frame = float(back.w & 0xffff) / 64.0;
  extra.random = float(back.w >> 16) / 65535.0;
  valid = valid && abs(extra.age) < 1e12;
  return extra;
}

Instance read_instance() {
  Instance instance;
  instance.particle = unpack_particle(record_front, record_back);
  instance.placement = placements[instance.particle.material];
  instance.extra = Extra(mat3(1), vec3(1), 0.0, vec3(0), 0.0, 0.0, 0.0, 0.0);

  // For a record before the first, this wraps round.
  uint index = uint(gl_InstanceIndex) - view.first_extra;
  if (index < view.extra_count) {
    instance.extra =
        unpack_extra(extras[2 * index], extras[2 * index + 1], instance.particle.visible);
  }
  return instance;
}

#endif
