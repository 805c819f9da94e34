#include "vulkan/simulate/scene_words.h"

#include <algorithm>
#include <bit>

#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {
namespace {

using scene::Form;
using scene::Split;
using scene::Wide;

// A float's rounding in a length, a few times over.
constexpr double kSkinShare = 5e-7;

struct QuadWriter {
  void add(Vec3 v, std::uint32_t last) {
    words.insert(words.end(), {std::bit_cast<std::uint32_t>(v.x), std::bit_cast<std::uint32_t>(v.y),
                               std::bit_cast<std::uint32_t>(v.z), last});
  }
  void add(Vec3 v, double last) { add(v, std::bit_cast<std::uint32_t>(static_cast<float>(last))); }
  void add_counts(std::size_t x, std::size_t y = 0, std::size_t z = 0) {
    words.insert(words.end(), {static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y),
                               static_cast<std::uint32_t>(z), 0});
  }
  void add_place(Wide place, double first, double second) {
    add(Split(place).high, first);
    add(Split(place).low, second);
  }
  void add_extent(const scene::Extent& extent) {
    add_place(extent.center, extent.normal.x, extent.normal.y);
    add(extent.half_size, extent.normal.z);
  }

  std::vector<std::uint32_t> words;
};

// As a Solid of solids.glsl.
struct SolidFrame {
  std::array<Wide, 3> axes{};
  std::array<double, 3> size{};
  std::array<std::uint32_t, 3> samples{};
  double span = 0;  // the longest length that a sweep holds in a single float
};

SolidFrame frame_of(const scene::Solid& solid) {
  const Form& form = solid.form;
  const scene::Grid& grid = form.grid;
  switch (form.kind) {
    case Form::Kind::Plane:
      return {{Wide{}, form.normal, Wide{}}};
    case Form::Kind::HeightField:
      return {{Wide{1 / grid.spacing_x, 0, 0}, Wide{0, 1, 0}, Wide{0, 0, 1 / grid.spacing_z}},
              {grid.spacing_x, 1, grid.spacing_z},
              {grid.samples_x, 1, grid.samples_z},
              std::max(grid.spacing_x, grid.spacing_z)};
    case Form::Kind::BakedMesh: {
      const auto [x, y, z] = form.box.axes;
      const double cells = 1 / form.cell;
      return {{x * cells, y * cells, z * cells},
              {form.cell, form.cell, form.cell},
              solid.volume->samples,
              2 * std::ranges::max(form.box.half_size)};
    }
    default:
      return {form.box.axes, form.box.half_size, {}, form.box.rounding};
  }
}

void add_solid(const scene::Solid& solid, std::uint32_t first_sample, QuadWriter& quads) {
  const SolidFrame frame = frame_of(solid);
  quads.add_extent(solid.extent);
  quads.add_place(solid.form.origin, solid.form.box.rounding, frame.span * kSkinShare);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    quads.add(Split(frame.axes[axis]).high, frame.size[axis]);
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    quads.add(Split(frame.axes[axis]).low, static_cast<double>(frame.samples[axis]));
  }
  quads.add_counts(static_cast<std::size_t>(solid.form.kind), first_sample);
}

std::uint32_t flags_of(const scene::Current& current) {
  return (current.kind == Zone::Kind::Wind ? 1U : 0U) | (current.is_round ? 2U : 0U) |
         (current.flow == Zone::Flow::Radial ? 4U : 0U) |
         (current.flow == Zone::Flow::Vortex ? 8U : 0U);
}

}  // namespace

std::vector<std::uint32_t> solid_words(const scene::Scene& scene,
                                       std::span<const std::uint32_t> first_samples) {
  QuadWriter quads;
  quads.add_counts(0, scene.disturbed().size());
  for (std::size_t index = 0; index < first_samples.size(); ++index) {
    const scene::Solid& solid = scene.solids()[index];
    if (solid.samples().empty() || first_samples[index] != 0) {
      add_solid(solid, first_samples[index], quads);
      ++quads.words[0];
    }
  }
  for (const scene::Extent& extent : scene.disturbed()) {
    quads.add_extent(extent);
  }
  return std::move(quads.words);
}

std::vector<std::uint32_t> zone_words(const scene::Scene& scene) {
  QuadWriter quads;
  quads.add_counts(scene.currents().size());
  for (const scene::Current& current : scene.currents()) {
    const double left = current.strength_share(0);
    quads.add_place(current.extent.center, current.strength, current.sharpness);
    quads.add(current.to_unit[0], left);
    quads.add(current.to_unit[1], current.strength_share(scene.step_seconds()) - left);
    quads.add(current.to_unit[2], 0U);
    quads.add(current.direction, flags_of(current));
  }
  return std::move(quads.words);
}

std::vector<std::uint32_t> sight_words(const SceneDepth& depth, std::uint32_t first_pixel) {
  const CameraAxes axes = axes_of(depth.camera);
  const Vec2 extent = half_extent(depth.camera);
  QuadWriter quads;
  quads.add_place(scene::widen(depth.camera.position), depth.thickness,
                  depth.camera.ortho_height > 0 ? 0 : 1);
  quads.add(axes.right, extent.x);
  quads.add(axes.up, extent.y);
  quads.add(axes.forward, 0U);
  quads.add_counts(depth.size.width, depth.size.height, first_pixel);
  return std::move(quads.words);
}

}  // namespace mote::vulkan
