#include "vulkan/headless/scenery.h"

#include <algorithm>
#include <cmath>

#include "base/srgb.h"
#include "vulkan/render/input_checks.h"
#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {
namespace {

// Metres after which the ground's pattern repeats; ground.frag has the same number.
constexpr double kPatternPeriod = 256;

// A border this far from the picture's centre misses its corners; scenery.vert has the same number.
constexpr float kBeyondPicture = 1.5f;

// Dark enough for fire to glow, and light enough for black smoke to show.
constexpr Scenery kDusk{.zenith = {0.011f, 0.021f, 0.054f},
                        .cloudiness = 0.32f,
                        .horizon = {0.062f, 0.08f, 0.125f},
                        .contrast = 1,
                        .ground = {0.025f, 0.028f, 0.037f},
                        .afterglow = {0.085f, 0.036f, 0.012f},
                        .haze = {0.05f, 0.062f, 0.097f}};

template <class Change>
Rgb each(Rgb color, Change change) {
  return {change(color.r), change(color.g), change(color.b)};
}

Scenery palette_of(const ImageOptions& options) {
  if (options.background == Background::Backdrop) {
    return kDusk;
  }
  if (options.background == Background::Sky) {
    const Sky& sky = options.sky;
    return {.zenith = sky.zenith,
            .cloudiness = 0.75f,
            .horizon = sky.horizon,
            .contrast = 0.6f,
            .ground = sky.ground,
            .sun_disc = 1,
            .haze = each(sky.horizon, [](float light) { return 0.8f * light; })};
  }
  const Rgb plain = plain_background(options);
  const Rgb ground = each(plain, [](float light) { return 0.8f * light + 0.008f; });
  // On a bright ground the same pattern would stand out more.
  return {.contrast = 1 - 0.8f * std::sqrt(std::max({ground.r, ground.g, ground.b})),
          .ground = ground,
          .unseen = options.background == Background::Transparent ? 1.0f : 0.0f,
          .haze = plain};
}

Vec3 border_of(const Camera& camera, float height) {
  const CameraAxes axes = axes_of(camera);
  const Vec2 extent = half_extent(camera);
  const bool parallel = camera.ortho_height > 0;
  const bool level = std::abs(axes.forward.y) < 1e-6f;

  // A pixel shows ground where its ray falls, or where a level one starts below it.
  const Vec2 falling{-axes.right.y * extent.x, axes.up.y * extent.y};
  const float steepness = std::hypot(falling.x, falling.y);
  const float at_centre = parallel && level ? height : axes.forward.y;
  const bool from_below = !parallel && height < 0;
  if (from_below || (parallel && !level) || steepness < 1e-9f) {
    return {0, 1, from_below || at_centre > 0 ? kBeyondPicture : -kBeyondPicture};
  }
  return {falling.x / steepness, falling.y / steepness,
          std::clamp(at_centre / steepness, -kBeyondPicture, kBeyondPicture)};
}

}  // namespace

bool Scenery::shows_ground() const {
  return border.z < kBeyondPicture;
}

Result<> check_scenery(const ImageOptions& options) {
  if (options.stage > Stage::Ground || options.background > Background::Sky) {
    return Error{"the stage or the background is of no known kind"};
  }
  if (!std::isfinite(options.ground_height)) {
    return Error{"the ground's height must be finite"};
  }
  if (!within(options.background_color, 0, 1)) {
    return Error{"each channel of the background's colour must be 0 to 1"};
  }
  const Sky& sky = options.sky;
  if (!within(sky.zenith, 0, 100) || !within(sky.horizon, 0, 100) || !within(sky.ground, 0, 100)) {
    return Error{"each channel of the sky's colours must be 0 to 100"};
  }
  return {};
}

Scenery scenery_of(const Camera& camera, const ImageOptions& options) {
  const double height = std::clamp(camera.position.y - options.ground_height, -1e9, 1e9);
  Scenery scenery = palette_of(options);
  scenery.camera = {static_cast<float>(std::fmod(camera.position.x, kPatternPeriod)),
                    static_cast<float>(height),
                    static_cast<float>(std::fmod(camera.position.z, kPatternPeriod))};
  scenery.border = options.stage == Stage::Ground ? border_of(camera, scenery.camera.y)
                                                  : Vec3{0, 1, kBeyondPicture};
  return scenery;
}

Rgb plain_background(const ImageOptions& options) {
  if (options.background != Background::Color) {
    return {};
  }
  return each(options.background_color, [](float code) {
    return std::min(static_cast<float>(linear_from_srgb(code)), 1.0f);
  });
}

}  // namespace mote::vulkan
