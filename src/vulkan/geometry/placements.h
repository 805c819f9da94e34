// What the vertex shaders know of each material.
#pragma once

#include <vector>

#include "mote/result.h"
#include "vulkan/geometry/polygon.h"

namespace mote::vulkan {

// It mirrors the struct in instance.glsl.
struct Placement {
  static constexpr std::uint32_t kStrip = 1;
  static constexpr std::uint32_t kNeedle = 2;  // narrow, unless a velocity stretches it
  static constexpr std::uint32_t kSquare = 4;  // its lowest point is a corner
  static constexpr std::uint32_t kBand = 8;    // it shows nothing inside a ring's band
  static constexpr std::uint32_t kLoop = 16;   // its frames do

  Vec3 pivot{};
  float toward_camera = 0;
  Vec3 mesh_centre{};      // of the box around the mesh, in radii
  float least_radius = 0;  // pixels
  Vec3 mesh_half_size{};
  float padding = 0;    // pixels outside its edges, in which to smooth or outline them
  Vec2 frame_texels{};  // the size of a frame, if its polygons were fitted to a texture
  float decal_cosine = 0;
  float polygon_padding = 0;  // pixels
  std::uint32_t facing = 0;
  std::uint32_t flags = 0;
  std::uint32_t first_polygon = 0;
  std::uint32_t polygon_count = 0;  // none, one, or one for each frame
};
static_assert(sizeof(Placement) == 80);

// Checks the parts of a material that place it, but for its mesh.
Result<> check_placement(const Material& material);

// Leaves the mesh's box empty, and gives it no polygons.
Placement placement_of(const Material& material);

// Appends the material's polygons, if it can have any, and points `placement` at them.
void cut_out(const Material& material, Placement& placement, std::vector<Polygon>& polygons);

}  // namespace mote::vulkan
