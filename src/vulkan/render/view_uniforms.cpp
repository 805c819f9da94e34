#include "vulkan/render/view_uniforms.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "vulkan/collect/trays.h"

namespace mote::vulkan {
namespace {

// The mean over some of the records and the middles of device layers; in perspective, the geometric
// mean.
float typical_depth(const DrawData& data, Vec3 forward) {
  constexpr std::size_t kSamples = 256;
  const Camera& camera = data.camera;
  const bool perspective = camera.ortho_height == 0;
  float sum = 0;
  float count = 0;
  const auto add = [&](Vec3 position) {
    const float depth = dot(position, forward);
    if (depth >= camera.near_plane && depth <= camera.far_plane) {
      sum += perspective ? std::log(depth) : depth;
      ++count;
    }
  };
  const std::size_t step = data.records.size() / kSamples + 1;
  for (std::size_t index = 0; index < data.records.size(); index += step) {
    add(data.records[index].position);
  }
  for (const DeviceBatch& batch : data.device_batches) {
    if (const std::optional<cpu::Box> box = reported_box(batch, camera)) {
      add((box->min + box->max) * 0.5f);
    }
  }
  const float mean = sum / std::max(count, 1.0f);
  return perspective ? std::exp(mean) : mean;
}

}  // namespace

std::array<float, 4> depth_decode(const Camera& camera, bool has_depth, DepthRange range) {
  if (!has_depth) {
    return {0, kNoScene, 0, 1};
  }
  const bool reversed = range == DepthRange::OneToZero || range == DepthRange::OneToZeroAtInfinity;
  const float far_plane = range > DepthRange::OneToZero ? HUGE_VALF : camera.far_plane;
  const float at_zero = reversed ? far_plane : camera.near_plane;
  const float at_one = reversed ? camera.near_plane : far_plane;
  if (camera.ortho_height > 0) {
    return {at_one - at_zero, at_zero, 0, 1};
  }
  return {0, 1, 1 / at_one - 1 / at_zero, 1 / at_zero};
}

Vec2 half_extent(const Camera& camera) {
  const float height = camera.ortho_height > 0
                           ? camera.ortho_height / 2
                           : std::tan(camera.fov * std::numbers::pi_v<float> / 360);
  return {height * camera.aspect, height};
}

ViewUniforms view_uniforms(const DrawData& data, const Target& target, const DrawOptions& options,
                           VkSampleCountFlagBits samples) {
  const Camera& camera = data.camera;
  const CameraAxes axes = axes_of(camera);
  return {
      .from_world = {{in_view(axes, {1, 0, 0})},
                     {in_view(axes, {0, 1, 0})},
                     {in_view(axes, {0, 0, 1})}},
      .depth_decode = depth_decode(camera, target.depth != VK_NULL_HANDLE, target.depth_range),
      .half_extent = half_extent(camera),
      .size = {static_cast<float>(target.size.width), static_cast<float>(target.size.height)},
      .origin = target.offset,
      .perspective = camera.ortho_height > 0 ? 0.0f : 1.0f,
      .near_plane = camera.near_plane,
      .far_plane = camera.far_plane,
      .typical_depth = options.order_independent ? typical_depth(data, axes.forward) : 1,
      .opacity = options.opacity,
      .soft_edges = options.quality >= Quality::Medium,
      .samples = samples,
      .material_count = static_cast<std::uint32_t>(std::min(data.materials.size(), kMostMaterials)),
      .first_extra = data.first_extra,
      .extra_count = static_cast<std::uint32_t>(data.extras.size()),
      .point_count = static_cast<std::uint32_t>(data.points.size()),
  };
}

ViewUniforms at_half_resolution(ViewUniforms view) {
  view.size = {std::ceil(view.size.x / 2), std::ceil(view.size.y / 2)};
  view.origin = {};
  view.samples = 1;
  return view;
}

}  // namespace mote::vulkan
