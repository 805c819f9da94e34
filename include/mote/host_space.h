// For a host whose world is not in metres, right-handed and with +Y up. Convert all that goes in,
// the camera too, and all that comes out. The picture then needs no flip.
#pragma once

#include "mote/camera.h"
#include "mote/spot.h"

namespace mote {

// Where a host's X, Y and Z point in Mote's space. Each names the host's right, up and forward.
inline constexpr Axes kYUpLeftHanded{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}};   // +X, +Y, +Z
inline constexpr Axes kZUpRightHanded{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};  // +X, +Z, +Y
inline constexpr Axes kZUpLeftHanded{{0, 0, -1}, {1, 0, 0}, {0, 1, 0}};   // +Y, +Z, +X

struct HostSpace {
  Axes axes{};  // unit vectors at right angles
  double meters_per_unit = 1;

  // An offset, a velocity, or a direction whose length does not matter.
  constexpr Vec3 to_mote(Vec3 v) const { return turned(v) * static_cast<float>(meters_per_unit); }

  constexpr Vec3 from_mote(Vec3 v) const {
    return Vec3{dot(v, axes.x), dot(v, axes.y), dot(v, axes.z)} *
           static_cast<float>(1 / meters_per_unit);
  }

  constexpr Position to_mote(Position p) const {
    const auto along = [&](float Vec3::*part) {
      return (p.x * axes.x.*part + p.y * axes.y.*part + p.z * axes.z.*part) * meters_per_unit;
    };
    return {along(&Vec3::x), along(&Vec3::y), along(&Vec3::z)};
  }

  constexpr Position from_mote(Position p) const {
    const auto along = [&](Vec3 axis) {
      return (p.x * axis.x + p.y * axis.y + p.z * axis.z) / meters_per_unit;
    };
    return {along(axes.x), along(axes.y), along(axes.z)};
  }

  // The columns of an object's rotation and scale, for `Spot::axes`. The effect's up is then the
  // object's.
  constexpr Axes to_mote(const Axes& object) const {
    const auto column = [&](float Vec3::*part) {
      return turned(object.x * axes.x.*part + object.y * axes.y.*part + object.z * axes.z.*part);
    };
    return {column(&Vec3::x), column(&Vec3::y), column(&Vec3::z)};
  }

  // Set every member of it in the host's terms, `up` and the planes too.
  constexpr Camera to_mote(Camera camera) const {
    camera.position = to_mote(camera.position);
    camera.forward = turned(camera.forward);
    camera.up = turned(camera.up);
    for (float Camera::*length : {&Camera::ortho_height, &Camera::near_plane, &Camera::far_plane}) {
      camera.*length *= static_cast<float>(meters_per_unit);
    }
    return camera;
  }

 private:
  constexpr Vec3 turned(Vec3 v) const { return axes.x * v.x + axes.y * v.y + axes.z * v.z; }
};

}  // namespace mote
