#include "vulkan/geometry/mesh_cache.h"

#include <algorithm>
#include <vector>

#include "base/geometry.h"

namespace mote::vulkan {
namespace {

// Far more than can be in flight.
constexpr std::uint64_t kFramesKept = 600;

// The largest index that every device can draw.
constexpr std::size_t kMostVertices = (1 << 24) - 1;
constexpr std::size_t kMostIndices = 1 << 27;

constexpr Use kMeshRead{VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT,
                        VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_2_INDEX_READ_BIT};

Result<> check_parts(const Mesh& mesh) {
  for (const MeshPart& part : mesh.parts) {
    if (std::uint64_t{part.first_index} + part.index_count > mesh.indices.size() ||
        part.first_index % 3 != 0 || part.index_count % 3 != 0) {
      return Error{"each part of a mesh must be whole triangles within its indices"};
    }
  }
  return {};
}

Result<> check_triangles(const Mesh& mesh) {
  if (mesh.indices.empty() || mesh.indices.size() % 3 != 0 || mesh.indices.size() > kMostIndices ||
      mesh.vertices.size() > kMostVertices) {
    return Error{"a mesh must have whole triangles, up to 2^27 indices and under 2^24 vertices"};
  }
  if (std::ranges::max(mesh.indices) >= mesh.vertices.size()) {
    return Error{"a mesh has an index past the last of its vertices"};
  }
  const auto is_placed = [](const MeshVertex& vertex) {
    return is_finite(vertex.position) && is_finite(vertex.normal);
  };
  if (!std::ranges::all_of(mesh.vertices, is_placed)) {
    return Error{"a mesh's positions and normals must be finite"};
  }
  return {};
}

void measure(const Mesh& mesh, DeviceMesh& measured) {
  Vec3 low = mesh.vertices[0].position;
  Vec3 high = low;
  for (const MeshVertex& vertex : mesh.vertices) {
    const Vec3 at = vertex.position;
    low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
  }
  measured.vertex_count = static_cast<std::uint32_t>(mesh.vertices.size());
  measured.index_count = static_cast<std::uint32_t>(mesh.indices.size());
  measured.centre = (high + low) * 0.5f;
  measured.half_size = (high - low) * 0.5f;
}

std::vector<std::byte> bytes_of(const Mesh& mesh) {
  std::vector<std::uint32_t> mirrored(mesh.indices.begin(), mesh.indices.end());
  for (std::size_t first = 0; first < mirrored.size(); first += 3) {
    std::swap(mirrored[first + 1], mirrored[first + 2]);
  }
  std::vector<std::byte> bytes;
  for (const auto part : {std::as_bytes(mesh.vertices), std::as_bytes(mesh.indices),
                          std::as_bytes(std::span(mirrored))}) {
    bytes.insert(bytes.end(), part.begin(), part.end());
  }
  return bytes;
}

}  // namespace

void DeviceMesh::bind(const Commands& commands, std::uint32_t binding) const {
  VkBuffer buffer = memory.buffer.get();
  const VkDeviceSize start = 0;
  commands.device().vkCmdBindVertexBuffers(commands.handle(), binding, 1, &buffer, &start);
  commands.device().vkCmdBindIndexBuffer(commands.handle(), buffer, start, VK_INDEX_TYPE_UINT32);
}

void MeshCache::begin_frame() {
  ++frame_;
  // One that is still staged was for a view that failed, and its bytes are about to be reused.
  std::erase_if(entries_, [&](const auto& item) {
    const Entry& entry = item.second;
    return entry.staged.buffer != VK_NULL_HANDLE || frame_ - entry.last_used > kFramesKept;
  });
}

Result<MeshCache::Entry> MeshCache::stage(FrameArena& arena, const Mesh& mesh) const {
  MOTE_TRY(check_triangles(mesh));
  const std::vector<std::byte> bytes = bytes_of(mesh);
  const VkBufferUsageFlags usage =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
  Entry entry;
  measure(mesh, entry.mesh);
  MOTE_TRY_ASSIGN(entry.mesh.memory, create_device_buffer(*device_, bytes.size(), usage));
  MOTE_TRY_ASSIGN(entry.staged, arena.upload(bytes));
  entry.staged.range = bytes.size();
  return entry;
}

Result<const DeviceMesh*> MeshCache::request(FrameArena& arena, const Mesh& mesh) {
  MOTE_TRY(check_parts(mesh));
  auto found = entries_.find(mesh.id);
  if (found == entries_.end()) {
    Entry made;
    MOTE_TRY_ASSIGN(made, stage(arena, mesh));
    found = entries_.emplace(mesh.id, std::move(made)).first;
  }
  Entry& entry = found->second;
  if (entry.mesh.vertex_count != mesh.vertices.size() ||
      entry.mesh.index_count != mesh.indices.size()) {
    return Error{"two different meshes have the same id"};
  }
  entry.last_used = frame_;
  return &entry.mesh;
}

void MeshCache::transfer(const Commands& commands) {
  bool copied = false;
  for (auto& [id, entry] : entries_) {
    if (entry.staged.buffer != VK_NULL_HANDLE) {
      commands.copy({entry.staged, entry.mesh.memory.buffer.get()});
      entry.staged = {};
      copied = true;
    }
  }
  if (copied) {
    commands.barrier(kCopiedTo, kMeshRead);
  }
}

}  // namespace mote::vulkan
