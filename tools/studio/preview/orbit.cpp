#include "preview/orbit.h"

#include <algorithm>

#include "shot/lens.h"

namespace mote::studio {

Orbit Orbit::of(const Camera& camera, Position target) {
  const Vec3 forward = axes_of(camera).forward;
  const float distance = std::max(dot(target - camera.position, forward), 0.1f);
  return {.target = camera.position + forward * distance,
          .yaw = std::atan2(-forward.x, -forward.z),
          .pitch = std::asin(-forward.y),
          .distance = distance,
          .fov = camera.fov};
}

Camera Orbit::camera(float aspect) const {
  const Vec3 back{std::sin(yaw) * std::cos(pitch), std::sin(pitch),
                  std::cos(yaw) * std::cos(pitch)};
  return {.position = target + back * distance,
          .forward = back * -1,
          .fov = fov,
          .aspect = aspect,
          .near_plane = std::min(0.05f, distance / 20),
          .far_plane = std::max(2000.0f, 20 * distance)};
}

void Orbit::turn(Vec2 radians) {
  constexpr float kSteepest = 1.55f;
  yaw += radians.x;
  pitch = std::clamp(pitch + radians.y, -kSteepest, kSteepest);
}

void Orbit::zoom(float factor) {
  distance = std::clamp(distance * factor, 0.05f, 5000.0f);
}

void Orbit::pan(Vec2 heights) {
  const CameraAxes axes = axes_of(camera(1));
  target =
      target + (axes.right * heights.x + axes.up * heights.y) * (2 * distance * cli::slope_of(fov));
}

std::optional<Vec2> Orbit::project(Position place, float aspect) const {
  const Camera eye = camera(aspect);
  const CameraAxes axes = axes_of(eye);
  const Vec3 offset = place - eye.position;
  const float reach = dot(offset, axes.forward) * cli::slope_of(fov);
  if (reach <= 0) {
    return std::nullopt;
  }
  return Vec2{dot(offset, axes.right) / (reach * aspect), dot(offset, axes.up) / reach};
}

std::optional<Position> Orbit::pick(Vec2 point, float aspect, Position origin, Vec3 normal) const {
  const Camera eye = camera(aspect);
  const CameraAxes axes = axes_of(eye);
  const Vec3 ray =
      axes.forward + (axes.right * (point.x * aspect) + axes.up * point.y) * cli::slope_of(fov);
  const float depth = dot(origin - eye.position, normal) / dot(ray, normal);
  if (!std::isfinite(depth) || depth <= 0 || depth > 20 * distance) {
    return std::nullopt;
  }
  return eye.position + ray * depth;
}

}  // namespace mote::studio
