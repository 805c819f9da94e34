#include "vulkan/render/view_uniforms.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace mote::vulkan {
namespace {

static_assert(static_cast<int>(Shape::Flame) == 9 && static_cast<int>(Facing::Velocity) == 3,
              "particle.glsl numbers the shapes and the facings");

std::array<float, 4> depth_decode(const Camera& camera, const Target& target) {
  if (target.depth == VK_NULL_HANDLE) {
    return {0, 1e30f, 0, 1};
  }
  const bool reversed = target.depth_range == DepthRange::OneToZero;
  const float at_zero = reversed ? camera.far_plane : camera.near_plane;
  const float at_one = reversed ? camera.near_plane : camera.far_plane;
  if (camera.ortho_height > 0) {
    return {at_one - at_zero, at_zero, 0, 1};
  }
  return {0, 1, 1 / at_one - 1 / at_zero, 1 / at_zero};
}

float half_height(const Camera& camera) {
  if (camera.ortho_height > 0) {
    return camera.ortho_height / 2;
  }
  return std::tan(camera.fov * std::numbers::pi_v<float> / 360);
}

}  // namespace

ViewUniforms view_uniforms(const Camera& camera, const Target& target, const Lighting& lighting) {
  const CameraAxes axes = axes_of(camera);
  const auto in_view = [&](Vec3 v) {
    return PaddedVec3{{dot(v, axes.right), dot(v, axes.up), -dot(v, axes.forward)}};
  };
  const CameraAxes sun = axes_of({.forward = lighting.to_sun});
  const std::array<float, 4> decode = depth_decode(camera, target);
  return {
      .from_world = {in_view({1, 0, 0}), in_view({0, 1, 0}), in_view({0, 0, 1})},
      .sun_axes = {in_view(sun.right), in_view(sun.up), in_view(sun.forward)},
      .sun = {lighting.sun},
      .sky = {lighting.sky},
      .bounce = {lighting.bounce},
      .depth_decode = {decode[0], decode[1], decode[2], decode[3]},
      .half_extent = {half_height(camera) * camera.aspect, half_height(camera)},
      .size = {static_cast<float>(target.size.width), static_cast<float>(target.size.height)},
      .perspective = camera.ortho_height > 0 ? 0.0f : 1.0f,
      .near_plane = camera.near_plane,
      .far_plane = camera.far_plane,
      .shadows = lighting.shadows,
      .glow = lighting.glow,
  };
}

GpuMaterial gpu_material(const Material& material) {
  const auto byte = [](auto value, int place) {
    return static_cast<std::uint32_t>(value) << (8 * place);
  };
  return {.traits = byte(material.shape, 0) | byte(material.facing, 1) |
                    byte(material.blend == Blend::Additive, 2) | byte(material.lit, 3),
          .gloss = std::clamp(material.gloss, 0.0f, 1.0f),
          .soft = material.soft_radii,
          .fade_near = material.fade_near.end};
}

}  // namespace mote::vulkan
