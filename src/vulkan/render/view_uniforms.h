// What the shaders know of a view.
#pragma once

#include <array>

#include "mote/vulkan/renderer.h"

namespace mote::vulkan {

// Metres; view.glsl has the same number.
constexpr float kNoScene = 1e9f;

// A record names its material in 16 bits.
constexpr std::size_t kMostMaterials = 65536;

struct alignas(16) PaddedVec3 {
  Vec3 value;
};

// As in view.glsl. Directions are in view space: +X right, +Y up and +Z toward the camera.
struct ViewUniforms {
  PaddedVec3 from_world[3];  // the world's axes
  std::array<float, 4> depth_decode;
  Vec2 half_extent;
  Vec2 size;          // pixels
  VkOffset2D origin;  // its first pixel in the images
  float perspective;  // 1, or 0 for an orthographic camera
  float near_plane;
  float far_plane;
  float typical_depth;  // of its particles, in metres
  float opacity;
  VkBool32 soft_edges;
  std::uint32_t samples;  // in a pixel of the scene
  std::uint32_t material_count;
  std::uint32_t first_extra;
  std::uint32_t extra_count;
  std::uint32_t point_count;
};

// With these as a, b, c and e, a stored depth d is (a d + b) / (c d + e) metres away.
std::array<float, 4> depth_decode(const Camera& camera, bool has_depth, DepthRange range);

// A direction or an offset in the world, in view space.
inline Vec3 in_view(const CameraAxes& axes, Vec3 v) {
  return {dot(v, axes.right), dot(v, axes.up), -dot(v, axes.forward)};
}

// Metres from the picture's centre to its edges, at a depth of 1 m.
Vec2 half_extent(const Camera& camera);

ViewUniforms view_uniforms(const DrawData& data, const Target& target, const DrawOptions& options,
                           VkSampleCountFlagBits samples);

ViewUniforms at_half_resolution(ViewUniforms view);

}  // namespace mote::vulkan
