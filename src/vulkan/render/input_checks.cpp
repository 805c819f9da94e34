#include "vulkan/render/input_checks.h"

#include <algorithm>
#include <limits>
#include <string>

#include "base/geometry.h"

namespace mote::vulkan {
namespace {

constexpr float kLargest = std::numeric_limits<float>::max();

// False for NaN.
bool within(float value, float least, float most) {
  return value >= least && value <= most;
}

bool is_direction(Vec3 v) {
  return is_finite(v) && v != Vec3{};
}

Result<> check_camera(const Camera& camera) {
  if (!is_finite(camera.position) || !is_direction(camera.forward) || !is_finite(camera.up)) {
    return Error{"the camera's position and axes must be finite, and its forward not zero"};
  }
  if (!within(camera.ortho_height, 0, kLargest)) {
    return Error{"the camera's ortho_height must be finite, and 0 or more"};
  }
  const bool perspective = camera.ortho_height == 0;
  if (perspective && (std::isnan(camera.fov) || camera.fov <= 0 || camera.fov >= 180)) {
    return Error{"the camera's fov must be above 0 and below 180 degrees"};
  }
  if (!std::isfinite(camera.aspect) || camera.aspect <= 0) {
    return Error{"the camera's aspect must be finite and above 0"};
  }
  const float range = camera.far_plane - camera.near_plane;
  if (!std::isfinite(range) || range <= 0 || (perspective && camera.near_plane <= 0)) {
    return Error{
        "the camera's planes must be finite, with far_plane beyond near_plane, and near_plane "
        "above 0 in perspective"};
  }
  return {};
}

bool is_valid(const Material& material) {
  return material.shape <= Shape::Flame && material.facing <= Facing::Velocity &&
         std::isfinite(material.gloss) && within(material.soft_radii, 0, kLargest) &&
         within(material.fade_near.end, 0, kLargest);
}

}  // namespace

std::uint32_t max_target_size(const Device& device) {
  const VkPhysicalDeviceLimits& limits = device.properties.limits;
  return std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth,
                   limits.maxFramebufferHeight, limits.maxViewportDimensions[0],
                   limits.maxViewportDimensions[1]});
}

Result<> check_size(const Device& device, VkExtent2D size) {
  const std::uint32_t most = max_target_size(device);
  if (std::min(size.width, size.height) == 0 || std::max(size.width, size.height) > most) {
    return Error{"cannot draw an image of " + std::to_string(size.width) + "x" +
                 std::to_string(size.height) + ": each side must be 1 to " + std::to_string(most) +
                 " pixels on this device"};
  }
  return {};
}

Result<> check_draw_data(const DrawData& data) {
  MOTE_TRY(check_camera(data.camera));
  for (const Batch& batch : data.batches) {
    if (std::uint64_t{batch.first} + batch.count > data.records.size()) {
      return Error{"a batch runs past the last of the " + std::to_string(data.records.size()) +
                   " records"};
    }
  }
  if (!std::all_of(data.materials.begin(), data.materials.end(), is_valid)) {
    return Error{
        "a material has an unknown shape or facing, or a number that is negative or not finite"};
  }
  return {};
}

Result<> check_lighting(const Lighting& lighting) {
  if (!is_direction(lighting.to_sun)) {
    return Error{"the direction to the sun must be finite and not zero"};
  }
  for (const Rgb& light : {lighting.sun, lighting.sky, lighting.bounce}) {
    for (const float channel : {light.r, light.g, light.b}) {
      if (!within(channel, 0, 10000)) {
        return Error{"each channel of the sun, the sky and the bounce must be 0 to 10000"};
      }
    }
  }
  if (!within(lighting.shadows, 0, 1) || !within(lighting.glow, 0, 1)) {
    return Error{"the lighting's shadows and glow must be 0 to 1"};
  }
  return {};
}

}  // namespace mote::vulkan
