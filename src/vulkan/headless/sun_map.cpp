#include "vulkan/headless/sun_map.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "base/half.h"
#include "vulkan/collect/trays.h"

namespace mote::vulkan {
namespace {

// Metres across. A smaller map would make the edges of shadows hard.
constexpr float kSmallestMap = 16;

// Shadows fade out over the map's border, so casters keep to this share of it.
constexpr float kUsedShare = 0.9f;

// A mesh's corner, off its pivot, may be this many radii from its record.
constexpr float kParticleReach = 3;

// Metres by which a device layer's meshes may stand out of the box that it last reported.
constexpr float kUnreportedReach = 1;

// Casters farther than this, in metres, are left out of the fit.
constexpr float kFarthest = 1e6f;

Vec3 magnitudes(Vec3 v) {
  return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

// So that the map's texels stay put in the world as the camera and the casters move.
float snapped(float place, Vec3 axis, Position camera, double texel) {
  const double start = camera.x * axis.x + camera.y * axis.y + camera.z * axis.z;
  return static_cast<float>(std::round((start + place) / texel) * texel - start);
}

}  // namespace

bool casts_shadow(const DrawData& data, Pass pass, std::uint16_t material) {
  return (pass == Pass::Opaque || pass == Pass::Masked) && material < data.materials.size() &&
         data.materials[material].geometry == Geometry::Mesh;
}

bool has_shadow_casters(const DrawData& data) {
  const auto casts = [&](const auto& batch) {
    return casts_shadow(data, batch.pass, batch.material);
  };
  return std::ranges::any_of(data.batches, casts) ||
         std::ranges::any_of(data.device_batches, casts);
}

void SunMapFit::add(Vec3 centre, Vec3 reach) {
  if (!is_finite(centre + reach) || largest_magnitude(magnitudes(centre) + reach) > kFarthest) {
    return;
  }
  const Vec3 low = centre - reach;
  const Vec3 high = centre + reach;
  least_ = {std::min(least_.x, low.x), std::min(least_.y, low.y), std::min(least_.z, low.z)};
  most_ = {std::max(most_.x, high.x), std::max(most_.y, high.y), std::max(most_.z, high.z)};
  nearest_ = std::min(nearest_, length(centre));
}

void SunMapFit::add_box(const Affine& placing, Vec3 centre, Vec3 half_size) {
  const auto reach = [&](Vec3 edge) { return magnitudes(along_sun(placing.turn(edge))); };
  add(along_sun(placing.move(centre)),
      reach({half_size.x, 0, 0}) + reach({0, half_size.y, 0}) + reach({0, 0, half_size.z}));
}

void SunMapFit::add_particles(const DrawData& data) {
  for (const Batch& batch : data.batches) {
    const std::uint32_t count = casts_shadow(data, batch.pass, batch.material) ? batch.count : 0;
    for (std::uint32_t index = batch.first; index < batch.first + count; ++index) {
      float reach = kParticleReach * std::abs(from_half(data.records[index].radius));
      if (const std::uint32_t extra = index - data.first_extra; extra < data.extras.size()) {
        const auto& [x, y, z] = data.extras[extra].size;
        reach *= largest_magnitude({from_half(x), from_half(y), from_half(z)});
      }
      add(along_sun(data.records[index].position), {reach, reach, reach});
    }
  }
  for (const DeviceBatch& batch : data.device_batches) {
    const bool casts = casts_shadow(data, batch.pass, batch.material);
    if (const auto box = casts ? reported_box(batch, data.camera) : std::nullopt) {
      const float reach = length(box->max - box->min) / 2 + kUnreportedReach;
      add(along_sun((box->min + box->max) * 0.5f), {reach, reach, reach});
    }
  }
}

Affine SunMapFit::to_map(const Camera& camera, float height) const {
  // Where casters stretch far beyond what the camera can see well, the map keeps to what it can.
  const float seen =
      std::min(std::max({nearest_, 4 * std::abs(height), camera.ortho_height}), kFarthest);
  const float needed = std::min(std::max(most_.x - least_.x, most_.y - least_.y), 5 * seen);
  const float side = std::exp2(std::ceil(std::log2(std::max(needed / kUsedShare, kSmallestMap))));
  const Vec3 looked_at = along_sun(axes_of(camera).forward * seen);
  const auto middle = [&](float least, float most, float wanted) {
    const float slack = std::max(0.5f * (most - least - kUsedShare * side), 0.0f);
    return std::clamp(wanted, 0.5f * (least + most) - slack, 0.5f * (least + most) + slack);
  };
  const double texel = side / kSunMapSide;
  const float x =
      snapped(middle(least_.x, most_.x, looked_at.x), sun_.right, camera.position, texel);
  const float y = snapped(middle(least_.y, most_.y, looked_at.y), sun_.up, camera.position, texel);

  const float across = 2 / side;
  const float deep = 1 / (most_.z - least_.z + 2);
  const auto column = [&](Vec3 v) { return PaddedVec3{{v.x * across, v.y * across, v.z * deep}}; };
  return {{column(along_sun({1, 0, 0})), column(along_sun({0, 1, 0})), column(along_sun({0, 0, 1})),
           column({-x, -y, 1 - least_.z})}};
}

SunShadow sun_shadow_of(const Affine& to_map, const Camera& camera) {
  SunShadow shadow{.origin = camera.position};
  for (std::size_t index = 0; index < 4; ++index) {
    const Vec3 column = to_map.columns[index].value;
    const float values[] = {column.x, column.y, column.z, index == 3 ? 1.0f : 0.0f};
    std::ranges::copy(values, std::begin(shadow.matrix) + 4 * index);
  }
  return shadow;
}

}  // namespace mote::vulkan
