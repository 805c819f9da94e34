#include "vulkan/render/input_checks.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <string>

#include "base/geometry.h"
#include "ir/appearance.h"
#include "offload/accelerator.h"
#include "vulkan/device/frame_arena.h"
#include "vulkan/device/image.h"
#include "vulkan/simulate/roll.h"

namespace mote::vulkan {
namespace {

// Extras, points, materials, placements and polygons. A device need only offer four.
constexpr std::uint32_t kVertexStorageBuffers = 5;
constexpr float kLargest = std::numeric_limits<float>::max();

// What is wrong with a batch, to complete "batch 3 ...", or null.
const char* fault_of(const Batch& batch, const DrawData& data, Pass before) {
  if (std::uint64_t{batch.first} + batch.count > data.records.size()) {
    return "runs past the last of the records";
  }
  if (batch.material >= data.materials.size()) {
    return "names a material past the last";
  }
  if (batch.pass > Pass::Distortion) {
    return "has an unknown pass";
  }
  if (batch.pass < before) {
    return "is of an earlier pass than the batch before it; sort the batches by pass";
  }
  const Material& material = data.materials[batch.material];
  if (material.geometry > Geometry::Decal || material.blend > Blend::Opaque) {
    return "has a material with an unknown geometry or blend";
  }
  const bool is_decal = material.geometry == Geometry::Decal;
  if (batch.pass != Pass::Distortion && is_decal != (batch.pass == Pass::Decals)) {
    return "must be of Pass::Decals if its material is a decal, and of another pass if not";
  }
  if ((batch.pass == Pass::Opaque || batch.pass == Pass::Masked) && !ir::is_solid(material.blend)) {
    return "is of a pass that writes depth, so its material's blend must be Opaque or Masked";
  }
  return nullptr;
}

const char* fault_of(const DeviceBatch& batch, const DrawData& data, const Device& device) {
  if (!is_on_roll(batch.layer, device.handle)) {
    return "names a layer that has gone, or is on another device; collect after each step";
  }
  if (device.offered.drawIndirectFirstInstance == VK_FALSE) {
    return "cannot be drawn, since the device lacks drawIndirectFirstInstance";
  }
  if (batch.member >= batch.layer->members().size()) {
    return "names a member past its layer's last";
  }
  if (const char* fault =
          fault_of({.pass = batch.pass, .material = batch.material}, data, batch.pass)) {
    return fault;
  }
  if (batch.is_trail && !batch.layer->members()[batch.member].layer().trail) {
    return "is for the trails of a layer that has none";
  }
  return batch.is_trail != (data.materials[batch.material].geometry == Geometry::Strip)
             ? "must have the material of a strip if it is for trails, and another if not"
             : nullptr;
}

}  // namespace

Result<> check_renderer_options(const Device& device, const RendererOptions& options) {
  MOTE_TRY(check_frames_in_flight(options.frames_in_flight));
  if (!device.supports(options.color_format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT)) {
    return Error{"the device cannot blend into color_format; try VK_FORMAT_R16G16B16A16_SFLOAT"};
  }
  if (!device.supports(kDepthFormat, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT)) {
    return Error{"the device cannot draw to a depth image of 32-bit floats, which Mote needs"};
  }
  const VkPhysicalDeviceLimits& limits = device.properties.limits;
  if (limits.maxPerStageDescriptorStorageBuffers < kVertexStorageBuffers) {
    return Error{
        "the device lets a shader see fewer than the 5 storage buffers that drawing needs"};
  }
  const VkSampleCountFlags offered =
      limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts &
      limits.sampledImageColorSampleCounts & limits.sampledImageDepthSampleCounts;
  const VkSampleCountFlags samples = options.samples;
  if (!std::has_single_bit(samples) || samples > VK_SAMPLE_COUNT_8_BIT ||
      (samples & offered) == 0) {
    return Error{
        "samples must be 1, 2, 4 or 8, and a count that the device offers; every one has 1 and 4"};
  }
  return {};
}

Result<> check_camera(const Camera& camera) {
  if (!is_finite(camera.position) || !is_finite(camera.forward) || camera.forward == Vec3{} ||
      !is_finite(camera.up)) {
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

std::uint32_t max_target_size(const Device& device) {
  const VkPhysicalDeviceLimits& limits = device.properties.limits;
  return std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth,
                   limits.maxFramebufferHeight, limits.maxViewportDimensions[0],
                   limits.maxViewportDimensions[1]});
}

Result<> check_size(const Device& device, VkExtent2D size, VkOffset2D offset) {
  const std::uint32_t most = max_target_size(device);
  if (std::min(size.width, size.height) == 0 || std::max(size.width, size.height) > most) {
    return Error{"cannot draw an image of " + std::to_string(size.width) + "x" +
                 std::to_string(size.height) + ": each side must be 1 to " + std::to_string(most) +
                 " pixels on this device"};
  }
  if (std::min(offset.x, offset.y) < 0 ||
      std::max(offset.x + size.width, offset.y + size.height) > most) {
    return Error{"a view's offset must not be negative, and with its size, must be at most " +
                 std::to_string(most) + " pixels on this device"};
  }
  return {};
}

Result<> check_draw_data(const Device& device, const DrawData& data) {
  MOTE_TRY(check_camera(data.camera));
  // Records are drawn as vertices, which have no limit, but these are storage, which has one.
  const std::size_t most = device.properties.limits.maxStorageBufferRange / sizeof(StripPoint);
  static_assert(sizeof(StripPoint) == sizeof(ParticleExtra));
  if (std::max(data.extras.size() + data.custom_values.size(), data.points.size()) > most) {
    return Error{"a view may have at most " + std::to_string(most) +
                 " extras with their custom values, and as many strip points, on this device"};
  }
  if (!data.extras.empty() &&
      data.first_extra + std::uint64_t{data.extras.size()} > data.records.size()) {
    return Error{"the extras, counted from first_extra, run past the last of the records"};
  }
  Pass before = Pass::Decals;
  for (std::size_t index = 0; index < data.batches.size(); ++index) {
    if (const char* fault = fault_of(data.batches[index], data, before)) {
      return Error{"batch " + std::to_string(index) + " " + fault};
    }
    if (data.materials[data.batches[index].material].custom != nullptr &&
        data.custom_values.size() != data.extras.size()) {
      return Error{"with a custom material, there must be as many custom_values as extras"};
    }
    before = data.batches[index].pass;
  }
  for (std::size_t index = 0; index < data.device_batches.size(); ++index) {
    if (const char* fault = fault_of(data.device_batches[index], data, device)) {
      return Error{"device batch " + std::to_string(index) + " " + fault};
    }
  }
  return {};
}

Result<> check_target(const Device& device, const Target& target, const Camera& camera) {
  MOTE_TRY(check_size(device, target.size, target.offset));
  if (target.color == VK_NULL_HANDLE) {
    return Error{"the target's color must not be null"};
  }
  if (target.depth_range > DepthRange::OneToZeroAtInfinity) {
    return Error{"the target's depth_range is unknown"};
  }
  if (target.depth_range > DepthRange::OneToZero && camera.ortho_height > 0) {
    return Error{
        "an orthographic camera has no far plane at infinity; set the target's depth_range to "
        "ZeroToOne or OneToZero"};
  }
  return {};
}

Result<> check_draw_options(const DrawOptions& options) {
  if (!within(options.opacity, 0, 1)) {
    return Error{"the opacity must be 0 to 1"};
  }
  if (options.quality > Quality::Ultra) {
    return Error{"the quality is unknown"};
  }
  return {};
}

}  // namespace mote::vulkan
