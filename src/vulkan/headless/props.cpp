#include "vulkan/headless/props.h"

#include <algorithm>
#include <string>

#include "base/geometry.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {
namespace {

constexpr VkVertexInputBindingDescription kBindings[] = {
    {0, sizeof(MeshVertex), VK_VERTEX_INPUT_RATE_VERTEX}};
constexpr VkVertexInputAttributeDescription kAttributes[] = {
    {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(MeshVertex, position)},
    {1, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(MeshVertex, normal)},
    {2, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(MeshVertex, uv)},
    {3, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(MeshVertex, color)}};

Result<> check_prop(const Prop& prop) {
  if (prop.mesh == nullptr) {
    return Error{"its mesh must not be null"};
  }
  const float volume = dot(cross(prop.axes.x, prop.axes.y), prop.axes.z);
  if (!is_finite(prop.position) || !std::isnormal(volume)) {
    return Error{"its position and its axes must be finite, and the axes must not flatten it"};
  }
  if (!within(prop.color, 0, 1)) {
    return Error{"each channel of its colour must be 0 to 1"};
  }
  for (const MeshPart& part : prop.mesh->parts) {
    if (std::uint64_t{part.first_index} + part.index_count > prop.mesh->indices.size()) {
      return Error{"a part of its mesh runs past the last index"};
    }
  }
  return {};
}

}  // namespace

void PropPart::draw(const Commands& commands) const {
  mesh->bind(commands, 0);
  commands.device().vkCmdDrawIndexed(commands.handle(), index_count, 1,
                                     mesh->index_base() + first_index, 0, 0);
}

VertexInput prop_input() {
  return {kBindings, kAttributes, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
}

VertexInput prop_position_input() {
  return {kBindings, std::span(kAttributes).first(1), VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
}

Result<Props> Props::create(const Device& device) {
  Props props;
  props.meshes_ = MeshCache(device);
  MOTE_TRY_ASSIGN(props.textures_, TextureCache::create(device));
  return props;
}

void Props::begin_frame() {
  copies_.clear();
  meshes_.begin_frame();
  textures_.begin_frame();
}

Result<std::vector<PropPart>> Props::upload(FrameArena& arena, std::span<const Prop> props,
                                            const Camera& camera, const Layout& layout) {
  std::vector<PropPart> parts;
  for (std::size_t index = 0; index < props.size(); ++index) {
    if (const Result<> added = add(arena, props[index], camera, layout, parts); !added) {
      return Error{"prop " + std::to_string(index) + ": " + added.error().message};
    }
  }
  return parts;
}

Result<> Props::add(FrameArena& arena, const Prop& prop, const Camera& camera, const Layout& layout,
                    std::vector<PropPart>& parts) {
  MOTE_TRY(check_prop(prop));
  const DeviceMesh* mesh = nullptr;
  MOTE_TRY_ASSIGN(mesh, meshes_.request(arena, *prop.mesh));
  const Affine placing{
      {{{prop.axes.x}, {prop.axes.y}, {prop.axes.z}, {prop.position - camera.position}}}};
  for (const MeshPart& part : prop.mesh->parts) {
    const Rgb color{prop.color.r * part.color.r, prop.color.g * part.color.g,
                    prop.color.b * part.color.b};
    PropPart& placed = parts.emplace_back(
        PropPart{.mesh = mesh,
                 .first_index = part.first_index,
                 .index_count = part.index_count,
                 .constants = {placing, color, std::clamp(part.gloss, 0.0f, 1.0f), part.emission}});
    VkImageView texture = VK_NULL_HANDLE;
    MOTE_TRY_ASSIGN(texture, textures_.upload(arena, part.texture, copies_));
    MOTE_TRY_ASSIGN(placed.texture,
                    arena.describe(layout, {sampled(texture, textures_.sampler())}));
  }
  return {};
}

void Props::transfer(const Commands& commands) {
  meshes_.transfer(commands);
  textures_.record(commands, copies_);
}

}  // namespace mote::vulkan
