#pragma once

#include <unordered_map>

#include "vulkan/device/commands.h"

namespace mote::vulkan {

// One buffer holds its vertices, its indices, and its indices again with each triangle wound the
// other way, for a mirror image.
struct DeviceMesh {
  DeviceBuffer memory;
  std::uint32_t vertex_count = 0;
  std::uint32_t index_count = 0;  // of one winding
  Vec3 centre{};                  // of the box around it
  Vec3 half_size{};

  // What a draw adds to its first index. Mesa 22's software driver ignores an index buffer's offset
  // in an indirect draw, so the buffer is bound from its start.
  std::uint32_t index_base() const {
    return vertex_count * (sizeof(MeshVertex) / sizeof(std::uint32_t));
  }

  // Binds its indices, and its vertices at `binding`.
  void bind(const Commands& commands, std::uint32_t binding) const;
};

// Keeps meshes on the device by their ids, until they have long gone unused.
class MeshCache {
 public:
  MeshCache() = default;
  explicit MeshCache(const Device& device) : device_(&device) {}

  // Call it before the frame's arena is used.
  void begin_frame();

  // Checks a mesh and stages it if it is new. It can be drawn in this frame, after `transfer`.
  Result<const DeviceMesh*> request(FrameArena& arena, const Mesh& mesh);

  // Outside a pass. Copies what has been staged, and orders that before any draw.
  void transfer(const Commands& commands);

 private:
  struct Entry {
    DeviceMesh mesh;
    BufferRange staged{};  // null once its copy has been recorded
    std::uint64_t last_used = 0;
  };

  Result<Entry> stage(FrameArena& arena, const Mesh& mesh) const;

  const Device* device_ = nullptr;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::uint64_t frame_ = 0;
};

}  // namespace mote::vulkan
