#pragma once

#include <vector>

#include "mote/vulkan/headless.h"
#include "vulkan/geometry/mesh_cache.h"
#include "vulkan/headless/sun_map.h"
#include "vulkan/paint/texture_cache.h"

namespace mote::vulkan {

// A part of a prop, ready to draw in this frame.
struct PropPart {
  // As in prop.glsl.
  struct Constants {
    Affine placing;  // from the mesh to the world, measured from the camera
    Rgb color;
    float gloss = 0;
    Rgb emission;
  };

  const DeviceMesh* mesh = nullptr;
  std::uint32_t first_index = 0;
  std::uint32_t index_count = 0;
  VkDescriptorSet texture = VK_NULL_HANDLE;
  Constants constants{};

  // With the pipeline, the sets and the constants that the caller has bound.
  void draw(const Commands& commands) const;
};

// The vertices of a prop, or only their positions.
VertexInput prop_input();
VertexInput prop_position_input();

// Keeps the meshes and the textures of props on the device.
class Props {
 public:
  static Result<Props> create(const Device& device);

  void begin_frame();

  // Checks them and records nothing. `layout` has one slot, for a texture.
  Result<std::vector<PropPart>> upload(FrameArena& arena, std::span<const Prop> props,
                                       const Camera& camera, const Layout& layout);

  // Outside a pass, between `upload` and a draw.
  void transfer(const Commands& commands);

 private:
  Result<> add(FrameArena& arena, const Prop& prop, const Camera& camera, const Layout& layout,
               std::vector<PropPart>& parts);

  MeshCache meshes_;
  TextureCache textures_;
  TextureCopies copies_;  // of this frame
};

}  // namespace mote::vulkan
