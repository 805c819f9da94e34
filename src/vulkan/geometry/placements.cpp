#include "vulkan/geometry/placements.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"

namespace mote::vulkan {
namespace {

static_assert(static_cast<int>(Facing::Volume) == 6 && static_cast<int>(Geometry::Decal) == 3,
              "instance.glsl numbers the facings, and site.glsl the geometries");

constexpr float kMostPixels = 4096;

bool has_hard_edge(Shape shape) {
  return shape != Shape::Soft && shape != Shape::Puff && shape != Shape::Streak &&
         shape != Shape::Star && shape != Shape::Flame;
}

// False where a material may paint outside what its shape and its frame cover.
bool keeps_to_its_cover(const Material& material) {
  // The outline of a sharp corner runs on far past it.
  const bool has_spikes = material.outline.pixels > 0 &&
                          (material.shape == Shape::Shard || material.shape == Shape::Leaf);
  return material.geometry == Geometry::Quad && !has_spikes && material.warp.strength == 0 &&
         material.blend != Blend::Opaque && material.custom == nullptr;
}

bool has_cutouts(const Material& material) {
  return material.texture != nullptr && !material.cutouts.empty() &&
         material.tiling == Vec2{1, 1} && material.scroll == Vec2{};
}

void add_frames(const Material& material, std::vector<Polygon>& polygons) {
  const Flipbook& flipbook = material.flipbook;
  const std::span<const Cutout> cutouts = material.cutouts;
  // A frame's side is 2.
  const float margin = flipbook.motion != nullptr ? 2 * std::abs(flipbook.motion_scale) : 0;
  for (std::size_t frame = 0; frame < cutouts.size(); ++frame) {
    const std::size_t after_last = flipbook.loops ? 0 : frame;
    const std::size_t next = frame + 1 < cutouts.size() ? frame + 1 : after_last;
    polygons.push_back(
        polygon_around(cutouts[frame], cutouts[flipbook.blends ? next : frame], margin));
  }
}

bool is_near_its_quad(const Cutout& cutout) {
  return std::ranges::all_of(
      cutout, [](Vec2 corner) { return std::abs(corner.x) <= 16 && std::abs(corner.y) <= 16; });
}

}  // namespace

Result<> check_placement(const Material& material) {
  if (material.geometry > Geometry::Decal || material.facing > Facing::Volume) {
    return Error{"a material has an unknown geometry or facing"};
  }
  if (!is_finite(material.pivot) || !std::isfinite(material.toward_camera)) {
    return Error{"a material's pivot and toward_camera must be finite"};
  }
  if (std::isnan(material.min_pixels) || material.min_pixels < 0 ||
      material.min_pixels > kMostPixels) {
    return Error{"a material's min_pixels must be 0 to 4096"};
  }
  if (std::isnan(material.decal_cosine) || std::abs(material.decal_cosine) > 1) {
    return Error{"a material's decal_cosine must be -1 to 1"};
  }
  if (material.cutouts.size() > 1 && material.cutouts.size() != material.flipbook.frames) {
    return Error{"a material must have no cutouts, one, or one for each frame of its flipbook"};
  }
  if (!std::ranges::all_of(material.cutouts, is_near_its_quad)) {
    return Error{"the corners of a material's cutouts must be -16 to 16"};
  }
  if (material.geometry == Geometry::Mesh && material.mesh == nullptr) {
    return Error{"a material whose geometry is Mesh must have a mesh"};
  }
  return {};
}

Placement placement_of(const Material& material) {
  const auto flag = [](bool on, std::uint32_t bit) { return on ? bit : 0; };
  const float outline = material.outline.pixels;
  const bool is_padded = outline > 0 || has_hard_edge(material.shape);
  return {.pivot = material.pivot,
          .toward_camera = material.toward_camera,
          .least_radius = material.min_pixels / 2,
          .padding = is_padded ? outline + 1 : 0,
          .decal_cosine = material.decal_cosine,
          .facing = static_cast<std::uint32_t>(material.facing),
          .flags = flag(material.geometry == Geometry::Strip, Placement::kStrip) |
                   flag(material.shape == Shape::Streak, Placement::kNeedle) |
                   flag(material.shape == Shape::Square, Placement::kSquare) |
                   flag(material.flipbook.loops, Placement::kLoop)};
}

void cut_out(const Material& material, Placement& placement, std::vector<Polygon>& polygons) {
  if (!keeps_to_its_cover(material)) {
    return;
  }
  const std::size_t first = polygons.size();
  placement.polygon_padding = placement.padding;
  if (has_cutouts(material)) {
    add_frames(material, polygons);
    const auto texels = [](std::uint32_t side, std::uint16_t cells) {
      return static_cast<float>(side) / std::max<float>(cells, 1);
    };
    placement.frame_texels = {texels(material.texture->width, material.flipbook.columns),
                              texels(material.texture->height, material.flipbook.rows)};
    // Mipmaps have a margin of their own. An outline is read from coarser ones still.
    placement.polygon_padding = 2 * material.outline.pixels;
  } else if (const Polygon* polygon = polygon_of(material.shape)) {
    polygons.push_back(*polygon);
    placement.flags |= material.shape == Shape::Ring ? Placement::kBand : 0;
  }
  placement.first_polygon = static_cast<std::uint32_t>(first);
  placement.polygon_count = static_cast<std::uint32_t>(polygons.size() - first);
}

}  // namespace mote::vulkan
