#include "shot/outlines.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "staging/track.h"

namespace mote::cli {
namespace {

constexpr std::size_t kRecordsPerLayer = 400;
constexpr float kAllAround = 1e6;  // metres

float to_float(Half half) {
  const int exponent = half >> 10 & 31;
  const float size = std::ldexp(static_cast<float>((half & 1023) + (exponent == 0 ? 0 : 1024)),
                                std::max(exponent, 1) - 25);
  return half >> 15 != 0 ? -size : size;
}

Vec3 vector_of(const Half* halves) {
  return {to_float(halves[0]), to_float(halves[1]), to_float(halves[2])};
}

float conspicuity_of(const Half* color, const Material& material) {
  const Vec3 light = vector_of(color);
  return conspicuity({light.x, light.y, light.z}, to_float(color[3]), material);
}

Vec3 turned(const ParticleExtra& extra, Vec3 v) {
  const Vec3 q = vector_of(extra.turn);
  return v + cross(q, cross(q, v) + v * to_float(extra.turn[3])) * 2;
}

// From a record's middle to its sides, along its own axes. What faces the camera is taken to be
// seen from the front.
Axes half_axes(const ParticleRecord& record, const ParticleExtra& extra, const Material& material) {
  const Vec3 size = vector_of(extra.size) * to_float(record.radius);
  Axes axes{turned(extra, {1, 0, 0}), turned(extra, {0, 1, 0}), turned(extra, {0, 0, 1})};
  if (material.geometry != Geometry::Quad) {
    return {axes.x * size.x, material.geometry == Geometry::Decal ? Vec3{} : axes.y * size.y,
            axes.z * size.z};
  }
  if (material.facing == Facing::Fixed || material.facing == Facing::Ground) {
    return {axes.x * size.x, axes.z * -size.y, {}};
  }
  if (const Vec3 streak = vector_of(record.pose);
      material.facing == Facing::Velocity && length(streak) > 0) {
    return {{size.x, 0, 0}, streak * (size.y / length(streak)), {}};
  }
  if (material.facing != Facing::Axis && material.facing != Facing::Volume) {
    axes = {};
  }
  return {axes.x * size.x, axes.y * size.y, {}};
}

// A row of blobs along the longest side of a box.
void add_solid(Blob blob, const Axes& half, float fullness, std::vector<Blob>& blobs) {
  std::array sides = {half.x, half.y, half.z};
  std::ranges::sort(sides, std::greater{}, [](Vec3 side) { return length(side); });
  const float longest = length(sides[0]);
  const float width = length(sides[1]);
  const int count = longest > 1.3f * width ? 5 : 1;
  const float radius = count == 1 ? longest : width;
  const Vec3 reach = sides[0] * (1 - radius / longest);
  const Vec3 middle = blob.position;
  blob.radius = radius * fullness;
  blob.squash =
      std::min(length({sides[0].y * radius / longest, sides[1].y, sides[2].y}) / radius, 1.0f);
  blob.weight *= longest * width / static_cast<float>(count);
  for (int i = 0; i < count; ++i) {
    blob.position = middle + reach * (static_cast<float>(2 * i + 1 - count) / 4);
    blobs.push_back(blob);
  }
}

void add_strip(Blob blob, std::span<const StripPoint, 2> ends, const Material& material,
               std::vector<Blob>& blobs) {
  const float share = blob.weight * length(ends[1].position - ends[0].position) / 4;
  for (const StripPoint& end : ends) {
    const Vec3 side = vector_of(end.side);
    blob.position = end.position;
    blob.radius = length(side);
    blob.weight = share * blob.radius * conspicuity_of(end.color, material);
    blobs.push_back(blob);
  }
}

}  // namespace

bool has_outline(const Material& material) {
  return material.geometry != Geometry::Quad || material.reads_extras || material.pivot != Vec3{};
}

// Dark smoke is as plain to see as white, but light past white blooms, and haze is overlooked. What
// is level is seen at a slant, and a soft pool of light has no outline to draw the eye.
float conspicuity(Rgb color, float alpha, const Material& material) {
  const float glare = std::sqrt(std::clamp(std::max({color.r, color.g, color.b}), 1.0f, 16.0f));
  float prominence = material.distortion.strength != 0 ? 1e-5f : 1;
  if (material.facing == Facing::Ground || material.geometry == Geometry::Decal) {
    prominence *= material.shape == Shape::Soft ? 0.003f : 0.1f;
  }
  return alpha * alpha * glare * prominence;
}

const Box& Outlines::box_of(const Mesh& mesh) {
  const auto [entry, is_new] = boxes_.try_emplace(&mesh);
  if (is_new) {
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      const auto [low, high] = std::ranges::minmax(
          mesh.vertices, {}, [axis](const MeshVertex& vertex) { return vertex.position.*axis; });
      entry->second.center.*axis = (low.position.*axis + high.position.*axis) / 2;
      entry->second.size.*axis = high.position.*axis - low.position.*axis;
    }
  }
  return entry->second;
}

void Outlines::trace(World& world, Position origin, std::size_t& layer_count,
                     std::vector<Blob>& blobs) {
  const Camera everywhere{.position = origin,
                          .forward = {-1, -0.3f, -2},
                          .ortho_height = 2 * kAllAround,
                          .near_plane = -kAllAround,
                          .far_plane = kAllAround};
  if (world.collect(everywhere, list_, {.sort = false}) != Status::Ok) {
    return;
  }
  const DrawData data = list_.data();
  std::vector<std::vector<std::uint32_t>> by_material(data.materials.size());
  for (std::uint32_t index = 0; index < data.records.size(); ++index) {
    if (const std::uint16_t material = data.records[index].material;
        has_outline(data.materials[material])) {
      by_material[material].push_back(index);
    }
  }
  for (const std::vector<std::uint32_t>& indices : by_material) {
    const std::size_t one_in = indices.size() / kRecordsPerLayer + 1;
    for (std::size_t at = 0; at < indices.size(); at += one_in) {
      const Material& material = data.materials[data.records[indices[at]].material];
      const auto [layer, is_new] =
          layers_.try_emplace(Look{material.geometry, material.facing, material.shape,
                                   material.blend, material.texture, material.mesh},
                              layer_count);
      layer_count += is_new ? 1 : 0;
      add_record(data, indices[at], {.weight = static_cast<float>(one_in), .layer = layer->second},
                 blobs);
    }
  }
}

void Outlines::add_record(const DrawData& data, std::uint32_t index, Blob blob,
                          std::vector<Blob>& blobs) {
  const ParticleRecord& record = data.records[index];
  const Material& material = data.materials[record.material];
  blob.geometry = material.geometry;
  if (material.geometry == Geometry::Strip) {
    add_strip(blob, data.points.subspan(first_point(record)).first<2>(), material, blobs);
    return;
  }
  constexpr Half kOne = 0x3C00;
  const ParticleExtra extra = material.reads_extras
                                  ? data.extras[index - data.first_extra]
                                  : ParticleExtra{{0, 0, 0, kOne}, {kOne, kOne, kOne}};
  Axes half = half_axes(record, extra, material);
  blob.position = record.position - along(half, material.pivot);
  if (material.geometry == Geometry::Mesh) {
    const Box& box = box_of(*material.mesh);
    blob.position = blob.position + along(half, box.center);
    half = {half.x * (box.size.x / 2), half.y * (box.size.y / 2), half.z * (box.size.z / 2)};
  }
  const bool is_flat = material.geometry == Geometry::Decal || material.facing == Facing::Ground ||
                       (material.geometry == Geometry::Quad && material.facing == Facing::Fixed);
  blob.facing =
      is_flat && std::abs(turned(extra, {0, 1, 0}).y) > 0.9f ? Facing::Ground : Facing::Fixed;
  blob.weight *=
      conspicuity_of(record.color, material) * (1 - std::min(to_float(extra.dissolve), 1.0f));
  // A blob is taken to fade out inside its radius, which a texture or a mesh may not.
  add_solid(blob, half, material.shape == Shape::None ? 1.25f : 1, blobs);
}

}  // namespace mote::cli
