// The vertex side of the renderer: it gives the vertex shaders their materials and meshes, and
// records the draws of a batch.
#pragma once

#include <string_view>
#include <vector>

#include "mote/draw_list.h"
#include "vulkan/geometry/mesh_cache.h"
#include "vulkan/geometry/placements.h"

namespace mote::vulkan {

struct VertexStage {
  std::string_view shader;
  VertexInput input;
};

// Quads and strips have the same. A decal must be drawn with no depth test and no culling.
VertexStage vertex_stage(Geometry geometry);

// It lasts as long as its arena's frame and its DrawData.
struct ViewGeometry {
  struct OfMaterial {
    const DeviceMesh* mesh = nullptr;
    float area_saved = 0;  // by its polygons, in square radii
    bool has_band = false;
  };

  VkDescriptorSet set = VK_NULL_HANDLE;  // set 2
  DrawData data{};
  BufferRange records{};
  float pixels_a_metre = 0;  // at a depth of 1 m
  Vec3 forward{};
  std::vector<OfMaterial> materials{};
};

// What one indirect draw repeats for each record: a run of vertices, or of a mesh's indices.
struct IndirectShape {
  std::uint32_t count = 0;
  std::uint32_t first = 0;
  bool is_mirrored = false;  // it is only for the records that are
};

// Records that only the device has counted.
struct IndirectRecords {
  BufferRange records{};
  BufferRange draws{};  // for each slice of them, a VkDrawIndexedIndirectCommand for each shape
};

class GeometryDrawer {
 public:
  static Result<GeometryDrawer> create(const Device& device);

  const Layout& layout() const { return layout_; }

  void begin_frame() { meshes_.begin_frame(); }

  // Records nothing. The camera and the batches must have been checked. Without `cutouts`, every
  // quad is drawn whole.
  Result<ViewGeometry> upload(FrameArena& arena, const DrawData& data, BufferRange records,
                              VkExtent2D size, bool cutouts);

  // Outside a pass, between `upload` and `draw`.
  void transfer(const Commands& commands) { meshes_.transfer(commands); }

  // Binds vertices and draws, with the pipeline and the sets that the caller has bound. `batch` may
  // be any run of records of one geometry. A mesh is drawn one `part` at a time, and its fronts are
  // anticlockwise even where it is mirrored.
  static void draw(const Commands& commands, const ViewGeometry& view, const Batch& batch,
                   std::uint32_t part = 0);

  // For up to `most` records, of materials that can share a draw.
  static std::vector<IndirectShape> shapes_of(const ViewGeometry& view,
                                              std::span<const std::uint16_t> materials,
                                              std::uint32_t most);
  static void draw(const Commands& commands, const ViewGeometry& view, std::uint16_t material,
                   const IndirectRecords& indirect, std::uint32_t slice, std::uint32_t part);

 private:
  Result<ViewGeometry::OfMaterial> place(FrameArena& arena, const Material& material, bool cutouts);

  Layout layout_;
  MeshCache meshes_;

  // Kept for their memory.
  std::vector<Placement> placements_;
  std::vector<Polygon> polygons_;
};

}  // namespace mote::vulkan
