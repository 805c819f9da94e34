#include "vulkan/geometry/geometry_drawer.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "base/half.h"
#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {
namespace {

constexpr std::uint32_t kMeshBinding = 1;
constexpr VkVertexInputBindingDescription kMeshBindings[] = {
    {0, sizeof(ParticleRecord), VK_VERTEX_INPUT_RATE_INSTANCE},
    {kMeshBinding, sizeof(MeshVertex), VK_VERTEX_INPUT_RATE_VERTEX}};
constexpr VkVertexInputAttributeDescription kMeshAttributes[] = {
    {0, 0, VK_FORMAT_R32G32B32A32_UINT, 0},
    {1, 0, VK_FORMAT_R32G32B32A32_UINT, 16},
    {2, kMeshBinding, VK_FORMAT_R32G32B32_SFLOAT, offsetof(MeshVertex, position)},
    {3, kMeshBinding, VK_FORMAT_R32G32B32_SFLOAT, offsetof(MeshVertex, normal)},
    {4, kMeshBinding, VK_FORMAT_R32G32_SFLOAT, offsetof(MeshVertex, uv)},
    {5, kMeshBinding, VK_FORMAT_R8G8B8A8_UNORM, offsetof(MeshVertex, color)}};

struct Vertices {
  std::uint32_t first;
  std::uint32_t count;

  friend bool operator==(const Vertices&, const Vertices&) = default;
};

// cutout.glsl tells the first three apart by their first vertex.
constexpr Vertices kSquare{0, 4};
constexpr Vertices kPolygon{4, 8};
constexpr Vertices kBand{12, 34};
constexpr Vertices kBox{0, 36};

// A vertex is taken to cost as much as this many fragments.
constexpr float kFragmentsAVertex = 12;

// A batch is judged in up to this many runs, by a few records of each.
constexpr std::uint32_t kMostRuns = 16;
constexpr std::uint32_t kShortestRun = 64;
constexpr std::uint32_t kSamplesARun = 32;

// Records that cannot be judged are cut out if their vertices would cost little.
constexpr std::uint32_t kMostCutUnseen = 1U << 15;

const ParticleExtra* extra_of(const DrawData& data, std::uint32_t record) {
  const std::uint32_t index = record - data.first_extra;
  return index < data.extras.size() ? &data.extras[index] : nullptr;
}

// How many pixels a square radius of this record covers, if it faces the camera.
float pixels_a_square_radius(const ViewGeometry& view, std::uint32_t index) {
  const ParticleRecord& record = view.data.records[index];
  const Camera& camera = view.data.camera;
  const float depth =
      camera.ortho_height > 0 ? 1 : std::max(camera.near_plane, dot(record.position, view.forward));
  const float radius = from_half(record.radius) * view.pixels_a_metre / depth;
  const ParticleExtra* extra = extra_of(view.data, index);
  const float scale = extra ? from_half(extra->size[0]) * from_half(extra->size[1]) : 1;
  return radius * radius * std::abs(scale);
}

// The picture is the same with any of the three, so a guess can only cost time.
Vertices cheapest_vertices(const ViewGeometry& view, std::uint32_t first, std::uint32_t count) {
  const auto cost_of = [](Vertices vertices) {
    return kFragmentsAVertex * static_cast<float>(vertices.count - kSquare.count);
  };
  float polygon_gain = 0;
  float band_gain = 0;
  const std::uint32_t samples = std::min(count, kSamplesARun);
  for (std::uint64_t sample = 0; sample < samples; ++sample) {
    const auto index = static_cast<std::uint32_t>(first + sample * count / samples);
    const ParticleRecord& record = view.data.records[index];
    if (record.material >= view.materials.size()) {
      continue;
    }
    const ViewGeometry::OfMaterial& material = view.materials[record.material];
    const float pixels = pixels_a_square_radius(view, index);
    const float hole = material.has_band ? 1 - static_cast<float>(record.form) / 65535 : 0;
    polygon_gain += pixels * material.area_saved - cost_of(kPolygon);
    band_gain += pixels * (material.area_saved + 3 * hole * hole) - cost_of(kBand);
  }
  if (band_gain > std::max(polygon_gain, 0.0f)) {
    return kBand;
  }
  return polygon_gain > 0 ? kPolygon : kSquare;
}

// Cuts the batch into pieces of `step` records, and calls `draw(kind, first, count)` for each run
// of pieces that are of one `kind_of(first, count)`.
template <class KindOf, class Draw>
void draw_runs(const Batch& batch, std::uint32_t step, KindOf kind_of, Draw draw) {
  const std::uint32_t end = batch.first + batch.count;
  std::uint32_t start = batch.first;
  auto kind = kind_of(start, std::min(step, batch.count));
  for (std::uint32_t next = start + step; next < end; next += step) {
    const auto next_kind = kind_of(next, std::min(step, end - next));
    if (next_kind != kind) {
      draw(kind, start, next - start);
      start = next;
      kind = next_kind;
    }
  }
  draw(kind, start, end - start);
}

bool is_mirrored(const ParticleExtra* extra) {
  return extra != nullptr && ((extra->size[0] ^ extra->size[1] ^ extra->size[2]) & 0x8000) != 0;
}

void draw_meshes(const Commands& commands, const ViewGeometry& view, const Batch& batch,
                 const MeshPart& part) {
  const DeviceMesh& mesh = *view.materials[batch.material].mesh;
  mesh.bind(commands, kMeshBinding);
  draw_runs(
      batch, 1,
      [&](std::uint32_t record, std::uint32_t) { return is_mirrored(extra_of(view.data, record)); },
      [&](bool mirrored, std::uint32_t first, std::uint32_t count) {
        const std::uint32_t first_index =
            mesh.index_base() + part.first_index + (mirrored ? mesh.index_count : 0);
        commands.device().vkCmdDrawIndexed(commands.handle(), part.index_count, count, first_index,
                                           0, first);
      });
}

}  // namespace

VertexStage vertex_stage(Geometry geometry) {
  if (geometry == Geometry::Mesh) {
    return {"mesh.vert", {kMeshBindings, kMeshAttributes, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST}};
  }
  VertexStage stage{"sprite.vert", record_input()};
  if (geometry == Geometry::Decal) {
    stage.shader = "decal.vert";
    stage.input.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
  }
  return stage;
}

Result<GeometryDrawer> GeometryDrawer::create(const Device& device) {
  const Slot storage{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_SHADER_STAGE_VERTEX_BIT};
  GeometryDrawer drawer;
  drawer.meshes_ = MeshCache(device);
  MOTE_TRY_ASSIGN(drawer.layout_, create_layout(device, {storage, storage}));
  return drawer;
}

Result<ViewGeometry::OfMaterial> GeometryDrawer::place(FrameArena& arena, const Material& material,
                                                       bool cutouts) {
  MOTE_TRY(check_placement(material));
  ViewGeometry::OfMaterial placed;
  Placement& placement = placements_.emplace_back(placement_of(material));
  if (material.geometry == Geometry::Mesh) {
    MOTE_TRY_ASSIGN(placed.mesh, meshes_.request(arena, *material.mesh));
    placement.mesh_centre = placed.mesh->centre;
    placement.mesh_half_size = placed.mesh->half_size;
  }
  if (cutouts) {
    cut_out(material, placement, polygons_);
  }
  for (const Polygon& polygon : std::span(polygons_).last(placement.polygon_count)) {
    placed.area_saved +=
        std::max(4 - area_of(polygon), 0.0f) / static_cast<float>(placement.polygon_count);
  }
  placed.has_band = (placement.flags & Placement::kBand) != 0;
  return placed;
}

Result<ViewGeometry> GeometryDrawer::upload(FrameArena& arena, const DrawData& data,
                                            BufferRange records, VkExtent2D size, bool cutouts) {
  ViewGeometry view{
      .data = data,
      .records = records,
      .pixels_a_metre = static_cast<float>(size.height) / (2 * half_extent(data.camera).y),
      .forward = axes_of(data.camera).forward};
  placements_.clear();
  // A shader may read the first of these for a material that has none.
  polygons_.assign(1, Polygon{});
  view.materials.resize(std::min(data.materials.size(), kMostMaterials));
  for (std::size_t index = 0; index < view.materials.size(); ++index) {
    MOTE_TRY_ASSIGN(view.materials[index], place(arena, data.materials[index], cutouts));
  }

  BufferRange placements{};
  BufferRange polygons{};
  MOTE_TRY_ASSIGN(placements, arena.upload_all(placements_));
  MOTE_TRY_ASSIGN(polygons, arena.upload_all(polygons_));
  MOTE_TRY_ASSIGN(view.set, arena.describe(layout_, {placements, polygons}));
  return view;
}

void GeometryDrawer::draw(const Commands& commands, const ViewGeometry& view, const Batch& batch,
                          std::uint32_t part) {
  if (batch.count == 0 || batch.material >= view.materials.size()) {
    return;
  }
  const auto draw_vertices = [&](Vertices vertices, std::uint32_t first, std::uint32_t count) {
    commands.device().vkCmdDraw(commands.handle(), vertices.count, count, vertices.first, first);
  };
  commands.bind_records(view.records);
  const Material& material = view.data.materials[batch.material];
  if (material.geometry == Geometry::Mesh) {
    draw_meshes(commands, view, batch, material.mesh->parts[part]);
  } else if (material.geometry == Geometry::Decal) {
    draw_vertices(kBox, batch.first, batch.count);
  } else {
    const auto cheapest = [&](std::uint32_t first, std::uint32_t count) {
      return cheapest_vertices(view, first, count);
    };
    draw_runs(batch, std::max(batch.count / kMostRuns + 1, kShortestRun), cheapest, draw_vertices);
  }
}

std::vector<IndirectShape> GeometryDrawer::shapes_of(const ViewGeometry& view,
                                                     std::span<const std::uint16_t> materials,
                                                     std::uint32_t most) {
  const Material& material = view.data.materials[materials[0]];
  if (material.geometry == Geometry::Mesh) {
    std::vector<IndirectShape> shapes;
    const DeviceMesh& mesh = *view.materials[materials[0]].mesh;
    for (const MeshPart& part : material.mesh->parts) {
      const std::uint32_t first = mesh.index_base() + part.first_index;
      shapes.push_back({part.index_count, first});
      shapes.push_back({part.index_count, first + mesh.index_count, true});
    }
    return shapes;
  }
  const bool cuts = most <= kMostCutUnseen && std::ranges::any_of(materials, [&](std::size_t own) {
                      return own < view.materials.size() && view.materials[own].area_saved > 0;
                    });
  const Vertices quad = cuts ? kPolygon : kSquare;
  const Vertices vertices = material.geometry == Geometry::Decal ? kBox : quad;
  return {{vertices.count, vertices.first}};
}

void GeometryDrawer::draw(const Commands& commands, const ViewGeometry& view,
                          std::uint16_t material, const IndirectRecords& indirect,
                          std::uint32_t slice, std::uint32_t part) {
  const Device& device = commands.device();
  const auto offset_of = [&](std::size_t draw) {
    return indirect.draws.offset + draw * sizeof(VkDrawIndexedIndirectCommand);
  };
  commands.bind_records(indirect.records);
  const DeviceMesh* const mesh = view.materials[material].mesh;
  if (mesh == nullptr) {
    device.vkCmdDrawIndirect(commands.handle(), indirect.draws.buffer, offset_of(slice), 1, 0);
    return;
  }
  mesh->bind(commands, kMeshBinding);
  const std::size_t first = 2 * (slice * view.data.materials[material].mesh->parts.size() + part);
  for (const std::size_t draw : {first, first + 1}) {
    device.vkCmdDrawIndexedIndirect(commands.handle(), indirect.draws.buffer, offset_of(draw), 1,
                                    0);
  }
}

}  // namespace mote::vulkan
