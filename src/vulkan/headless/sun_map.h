// Where the stage's shadow map lies. Places are measured from the camera, along the world's axes.
#pragma once

#include <array>
#include <limits>

#include "mote/draw_list.h"
#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {

constexpr std::uint32_t kSunMapSide = 1024;

// The columns of an affine map, as a shader takes them.
struct Affine {
  std::array<PaddedVec3, 4> columns{};

  Vec3 turn(Vec3 v) const {
    return columns[0].value * v.x + columns[1].value * v.y + columns[2].value * v.z;
  }
  Vec3 move(Vec3 point) const { return turn(point) + columns[3].value; }

  // `first`, and then this.
  Affine after(const Affine& first) const {
    return {{{{turn(first.columns[0].value)},
              {turn(first.columns[1].value)},
              {turn(first.columns[2].value)},
              {move(first.columns[3].value)}}}};
  }
};

// Opaque and masked meshes do.
bool casts_shadow(const DrawData& data, Pass pass, std::uint16_t material);
bool has_shadow_casters(const DrawData& data);

// Gathers the box, along the sun's axes, around all that casts a shadow.
class SunMapFit {
 public:
  explicit SunMapFit(Vec3 to_sun) : sun_(axes_of({.forward = to_sun * -1})) {}

  // A box about `centre`, which `placing` then moves.
  void add_box(const Affine& placing, Vec3 centre, Vec3 half_size);
  void add_particles(const DrawData& data);

  bool empty() const { return least_.x > most_.x; }

  // To the map's clip space, where depth rises away from the sun. `height` is the camera's above
  // the ground.
  Affine to_map(const Camera& camera, float height) const;

 private:
  static constexpr float kEndless = std::numeric_limits<float>::infinity();

  Vec3 along_sun(Vec3 v) const {
    return {dot(v, sun_.right), dot(v, sun_.up), dot(v, sun_.forward)};
  }
  void add(Vec3 centre, Vec3 reach);

  CameraAxes sun_;
  Vec3 least_{kEndless, kEndless, kEndless};
  Vec3 most_{-kEndless, -kEndless, -kEndless};
  float nearest_ = kEndless;  // metres from the camera to the middle of a caster
};

SunShadow sun_shadow_of(const Affine& to_map, const Camera& camera);

}  // namespace mote::vulkan
