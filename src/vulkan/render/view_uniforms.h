// What the shaders know of a view. These structs mirror those of view.glsl and particle.glsl.
#pragma once

#include "mote/vulkan/renderer.h"

namespace mote::vulkan {

struct alignas(16) PaddedVec3 {
  Vec3 value;
};

struct alignas(16) PaddedRgb {
  Rgb value;
};

// Directions are in view space: +X right, +Y up and +Z toward the camera.
struct ViewUniforms {
  PaddedVec3 from_world[3];  // the world's axes
  PaddedVec3 sun_axes[3];    // the last points to the sun
  PaddedRgb sun;
  PaddedRgb sky;
  PaddedRgb bounce;
  float depth_decode[4];  // a stored depth d is (a d + b) / (c d + e) metres away
  float half_extent[2];   // metres from the picture's centre to its edges, at a depth of 1 m
  float size[2];          // pixels
  float perspective;      // 1, or 0 for an orthographic camera
  float near_plane;
  float far_plane;
  float shadows;
  float glow;
  std::uint32_t surveyed_records;
  std::uint32_t material_count;
};

struct GpuMaterial {
  std::uint32_t traits;  // a byte each, from the lowest: shape, facing, additive, lit
  float gloss;
  float soft;
  float fade_near;
};

// Leaves the two counts at 0.
ViewUniforms view_uniforms(const Camera& camera, const Target& target, const Lighting& lighting);

GpuMaterial gpu_material(const Material& material);

}  // namespace mote::vulkan
