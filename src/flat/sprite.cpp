#include "mote/sprite.h"

#include <algorithm>
#include <cmath>

#include "draw/frustum.h"
#include "flat/maths.h"

namespace mote {
namespace {

// The farthest that an emitter may be from its frame, in pixels. Floats count them exactly.
constexpr float kFarthestEmitter = 1 << 22;

// Metres between a frame's bounds and its planes.
constexpr float kRoomForFades = 10;

CameraAxes axes_of(const SpriteView& view) {
  const float tilt = view.tilt * (flat::kTurn / 360);
  const float turn = view.turn * (flat::kTurn / 360);
  const Vec3 ahead{-std::sin(turn), 0, -std::cos(turn)};
  const Vec3 up{0, 1, 0};
  return {cross(ahead, up), up * std::cos(tilt) + ahead * std::sin(tilt),
          ahead * std::cos(tilt) - up * std::sin(tilt)};
}

bool is_side(std::uint32_t pixels) {
  return pixels >= 1 && pixels <= kLargestSpriteSide;
}

bool is_usable(const Spot& spot) {
  const Axes axes = spot.axes.value_or(Axes{});
  return is_finite(spot.position) && is_finite(spot.normal) && spot.scale > 0 &&
         std::isfinite(spot.scale) && is_finite(axes.x) && is_finite(axes.y) && is_finite(axes.z);
}

// These comparisons are false for NaN.
bool is_usable(const BakedBounds& bounds) {
  return bounds.min.x <= bounds.max.x && bounds.min.y <= bounds.max.y &&
         bounds.min.z <= bounds.max.z && bounds.radius >= 0 && bounds.fall >= 0 &&
         bounds.lift >= 0 && bounds.drift >= 0;
}

// All but its camera. `depth` rises to the metres that it needs before and behind the emitter.
std::optional<SpriteFrame> frame_around(const SpriteView& view, const PlacedBounds& bounds,
                                        Position emitter, float& depth) {
  const Vec3 half = (bounds.max - bounds.min) * 0.5f;
  const Vec3 middle = to_screen(view, (bounds.min - emitter) + half);
  const float pixels = bounds.radius * view.pixels_per_unit;
  Vec3 reach{pixels, pixels, bounds.radius};
  for (const Vec3 edge : {Vec3{half.x, 0, 0}, Vec3{0, half.y, 0}, Vec3{0, 0, half.z}}) {
    const Vec3 seen = to_screen(view, edge);
    reach = reach + Vec3{std::abs(seen.x), std::abs(seen.y), std::abs(seen.z)};
  }
  if (!is_finite(middle + reach) ||
      largest_magnitude(middle) + largest_magnitude(reach) > kFarthestEmitter) {
    return std::nullopt;
  }

  // Whole pixels keep the sprite on the screen's grid. Rounding error must not cost another.
  const auto outward = [&](float from_emitter) {
    return static_cast<std::int32_t>(std::ceil(from_emitter - 1e-3f)) +
           static_cast<std::int32_t>(view.margin);
  };
  SpriteFrame frame{.emitter_x = outward(reach.x - middle.x),
                    .emitter_y = outward(reach.y - middle.y)};
  frame.width = frame.emitter_x + outward(reach.x + middle.x);
  frame.height = frame.emitter_y + outward(reach.y + middle.y);
  if (!is_side(frame.width) || !is_side(frame.height)) {
    return std::nullopt;
  }
  depth = std::max(depth, std::abs(middle.z) + reach.z + kRoomForFades);
  return frame;
}

}  // namespace

Vec3 to_screen(const SpriteView& view, Vec3 step) {
  const CameraAxes axes = axes_of(view);
  return {dot(step, axes.right) * view.pixels_per_unit, -dot(step, axes.up) * view.pixels_per_unit,
          dot(step, axes.forward)};
}

std::optional<Camera> scene_camera(const SpriteView& view, Position centre, std::uint32_t width,
                                   std::uint32_t height) {
  const CameraAxes axes = axes_of(view);
  const Camera camera{.position = centre,
                      .forward = axes.forward,
                      .up = axes.up,
                      .ortho_height = static_cast<float>(height) / view.pixels_per_unit,
                      .aspect = static_cast<float>(width) / static_cast<float>(height),
                      .near_plane = -view.depth,
                      .far_plane = view.depth};
  if (camera.ortho_height > 0 && draw::is_valid(camera)) {
    return camera;
  }
  return std::nullopt;
}

std::optional<SpriteFrame> sprite_frame(const SpriteView& view,
                                        const std::optional<BakedBounds>& bounds, const Spot& spot,
                                        Vec3 gravity, Vec3 wind) {
  if (!is_usable(spot) || !is_finite(gravity + wind) || view.margin > kLargestSpriteSide ||
      !is_side(view.default_width) || !is_side(view.default_height) ||
      !scene_camera(view, spot.position, 1, 1)) {
    return std::nullopt;
  }
  SpriteView deep = view;
  std::optional<SpriteFrame> fitted;
  if (bounds && is_usable(*bounds)) {
    fitted =
        frame_around(view, place_bounds(*bounds, spot, gravity, wind), spot.position, deep.depth);
  }
  SpriteFrame frame = fitted.value_or(
      SpriteFrame{.width = view.default_width,
                  .height = view.default_height,
                  .emitter_x = static_cast<std::int32_t>(view.default_width / 2),
                  .emitter_y = static_cast<std::int32_t>(view.default_height * 3 / 4),
                  .is_default = true});

  const CameraAxes axes = axes_of(view);
  const float right = 0.5f * static_cast<float>(frame.width) - static_cast<float>(frame.emitter_x);
  const float down = 0.5f * static_cast<float>(frame.height) - static_cast<float>(frame.emitter_y);
  const Vec3 to_middle = (axes.right * right - axes.up * down) * (1 / view.pixels_per_unit);
  const std::optional<Camera> camera =
      scene_camera(deep, spot.position + to_middle, frame.width, frame.height);
  if (!camera) {
    return std::nullopt;
  }
  frame.camera = *camera;
  return frame;
}

}  // namespace mote
