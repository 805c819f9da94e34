#include "sheet/window.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "mote/sprite.h"
#include "options/limits.h"
#include "shot/lens.h"

namespace mote::cli::sheet {
namespace {

constexpr std::uint32_t kUsualSide = 256;  // pixels
constexpr float kUsualTilt = 15;           // degrees
constexpr float kFadeRoom = 10;            // metres between the effect and the camera's planes

constexpr std::uint32_t kProbeSide = 96;  // pixels
constexpr int kMostProbes = 4;

// What each side may cut off a frame. A faint frame counts as if it had `kFaintShare` of the most.
constexpr double kStrayShare = 0.001;
constexpr double kFaintShare = 0.5;

constexpr float kFeatherShare = 0.02f;  // of the longer side

// Metres from the spot.
struct Span {
  float low = 0;
  float high = 0;

  float length() const { return high - low; }
  float middle() const { return (low + high) / 2; }
};

// To the right and down the screen.
struct Area {
  Span across;
  Span down;

  float longest() const { return std::max(across.length(), down.length()); }
};

Area square_around(const Area& area, float growth) {
  const float half = area.longest() * growth / 2;
  return {{area.across.middle() - half, area.across.middle() + half},
          {area.down.middle() - half, area.down.middle() + half}};
}

// It gives `view` the depth that they need.
Area area_of_blobs(const Plan& plan, SpriteView& view) {
  Area area{{HUGE_VALF, -HUGE_VALF}, {HUGE_VALF, -HUGE_VALF}};
  float farthest = 0;
  for (std::uint32_t direction = 0; direction < plan.layout.directions; ++direction) {
    SpriteView turned = view;
    turned.turn -= 360 * static_cast<float>(direction) / static_cast<float>(plan.layout.directions);
    for (const Blob& blob : plan.blobs) {
      const Vec3 seen = to_screen(turned, blob.position);
      area = {{std::min(area.across.low, seen.x - blob.radius),
               std::max(area.across.high, seen.x + blob.radius)},
              {std::min(area.down.low, seen.y - blob.radius),
               std::max(area.down.high, seen.y + blob.radius)}};
      farthest = std::max(farthest, length(blob.position) + blob.radius);
    }
  }
  view.depth = 2 * farthest + kFadeRoom;
  return area;
}

// `middle` is in metres, to the right of the spot and below it.
Result<Camera> camera_on(const Plan& plan, const SpriteView& view, Vec2 middle, Size size) {
  auto camera = scene_camera(view, plan.spot(), size.width, size.height);
  if (!camera) {
    return Error{"the effect is too large or too small to frame; give --scale or --camera"};
  }
  const CameraAxes axes = axes_of(*camera);
  camera->position = camera->position + (axes.right * middle.x - axes.up * middle.y);
  return *camera;
}

// How much shows in each column or each row.
std::vector<double> profile_of(const Picture& picture, bool by_column) {
  std::vector<double> sums(kProbeSide);
  for (std::size_t index = 0; index < picture.texels.size(); ++index) {
    sums[by_column ? index % kProbeSide : index / kProbeSide] += picture.texels[index].presence();
  }
  return sums;
}

template <class Iterator>
std::uint32_t count_strays(Iterator first, double allowed) {
  std::uint32_t count = 0;
  while (count < kProbeSide && (allowed -= *first++) >= 0) {
    ++count;
  }
  return count;
}

// The part of `whole` that the frames need. It is inside out if they are all empty.
Span span_in_use(const Frames& frames, Span whole, bool by_column) {
  std::vector<std::vector<double>> profiles;
  std::vector<double> totals;
  for (const Picture& frame : frames) {
    profiles.push_back(profile_of(frame, by_column));
    totals.push_back(std::accumulate(profiles.back().begin(), profiles.back().end(), 0.0));
  }
  const double faint = kFaintShare * std::ranges::max(totals);
  std::uint32_t before = kProbeSide;
  std::uint32_t after = kProbeSide;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const double allowed = kStrayShare * std::max(totals[index], faint);
    before = std::min(before, count_strays(profiles[index].begin(), allowed));
    after = std::min(after, count_strays(profiles[index].rbegin(), allowed));
  }
  const float pixel = whole.length() / kProbeSide;
  return {whole.low + pixel * static_cast<float>(before),
          whole.high - pixel * static_cast<float>(after)};
}

// The blobs only say where to look. Textures, streaks and bloom fill less than that, or more.
Result<Area> probe_area(Rig& rig, SpriteView view, Area area) {
  Area probe = square_around(area, 1.25f);
  for (int round = 0; round < kMostProbes; ++round) {
    view.pixels_per_unit = kProbeSide / probe.longest();
    const Size size{kProbeSide, kProbeSide};
    const auto camera =
        camera_on(rig.plan, view, {probe.across.middle(), probe.down.middle()}, size);
    const auto frames = camera ? rig.film_light({"framing", *camera, size}) : camera.error();
    if (!frames) {
      return frames.error();
    }
    area = {span_in_use(*frames, probe.across, true), span_in_use(*frames, probe.down, false)};
    if (area.longest() <= 0) {
      return nothing_to_see(rig);
    }
    const bool is_cut = area.across.low == probe.across.low || area.down.low == probe.down.low ||
                        area.across.high == probe.across.high || area.down.high == probe.down.high;
    if (!is_cut && area.longest() > 0.5f * probe.longest()) {
      break;
    }
    probe = square_around(area, is_cut ? 1.8f : 1.25f);
  }
  return area;
}

Size size_asked_for(const Options& options, Grid grid) {
  const std::uint32_t room = kLongestSide / std::max(grid.columns, grid.rows);
  const Size size = options.size.value_or(Size{std::min(kUsualSide, room)});
  return {size.width, size.height == 0 ? size.width : size.height};
}

// All but the camera and what follows from it.
Window fitted_to(const Area& area, const Options& options, Size most) {
  Window window{.size = most};
  const auto inside = [&](std::uint32_t side) {
    return static_cast<float>(side - 2 * options.padding);
  };
  window.pixels_per_unit = options.pixels_per_unit.value_or(std::min(
      inside(most.width) / area.across.length(), inside(most.height) / area.down.length()));
  // Such sides suit mipmaps and block compression.
  const double step = options.pixels_per_unit || most.width < 128 ? 4 : 16;
  const auto side_for = [&](Span span) {
    const double side = span.length() * window.pixels_per_unit + 2.0 * options.padding;
    return static_cast<std::uint32_t>(std::clamp(step * std::ceil(side / step - 0.01), step, 1e6));
  };
  if (!options.size || options.size->height == 0) {
    window.size = {side_for(area.across), side_for(area.down)};
  }
  if (options.size || !options.pixels_per_unit) {
    window.size = {std::min(window.size.width, most.width),
                   std::min(window.size.height, most.height)};
  }
  window.feather = std::floor(kFeatherShare *
                              static_cast<float>(std::max(window.size.width, window.size.height)));
  return window;
}

Window with_camera(Window window, Camera camera, Position spot) {
  const CameraAxes axes = axes_of(camera);
  const Vec3 to_spot = spot - camera.position;
  const float depth = std::max(dot(to_spot, axes.forward), camera.near_plane);
  const float height = 2 * half_height_at(camera, depth);
  window.camera = camera;
  window.pixels_per_unit = static_cast<float>(window.size.height) / height;
  window.anchor = {0.5f + dot(to_spot, axes.right) / (height * camera.aspect),
                   0.5f - dot(to_spot, axes.up) / height};
  return window;
}

Result<Window> frame_tightly(Rig& rig, const Options& options, Size most) {
  const Plan& plan = rig.plan;
  if (plan.blobs.empty()) {
    return nothing_to_see(rig);
  }
  SpriteView view{.pixels_per_unit = 1,
                  .tilt = options.tilt.value_or(kUsualTilt),
                  .turn = options.turn.value_or(0)};
  const Area rough = area_of_blobs(plan, view);
  const auto area = probe_area(rig, view, rough);
  if (!area) {
    return area.error();
  }
  const Window window = fitted_to(*area, options, most);
  if (const Result<> fits = check_frame_size(window.size, options, plan.layout.grid); !fits) {
    return fits.error();
  }
  view.pixels_per_unit = window.pixels_per_unit;
  // The spot lies on a pixel's corner, so that a sprite stays on the screen's grid.
  const auto snapped = [&](Span span, std::uint32_t side) {
    const float half = static_cast<float>(side) / 2;
    return (half - std::round(half - span.middle() * view.pixels_per_unit)) / view.pixels_per_unit;
  };
  const Vec2 middle{snapped(area->across, window.size.width),
                    snapped(area->down, window.size.height)};
  const auto camera = camera_on(plan, view, middle, window.size);
  return camera ? Result<Window>(with_camera(window, *camera, plan.spot())) : camera.error();
}

}  // namespace

Result<> check_frame_size(Size size, const Options& options, Grid grid) {
  const std::uint32_t height = size.height == 0 ? size.width : size.height;
  if (std::min(size.width, height) <= 2 * options.padding) {
    return Error{fmt::format("a --padding of {} fills a frame of {}x{}; lower it or raise --size",
                             options.padding, size.width, height)};
  }
  if (std::max(size.width * grid.columns, height * grid.rows) > kLongestSide) {
    return Error{
        fmt::format("{}x{} frames of {}x{} pixels pass the limit of {} a side; lower --size, "
                    "--pixels-per-unit or --frames",
                    grid.columns, grid.rows, size.width, height, kLongestSide)};
  }
  if (std::max(size.width, height) * options.supersampling > kLongestSide) {
    return Error{fmt::format("a frame would be drawn at over {} pixels a side; lower --supersample",
                             kLongestSide)};
  }
  return {};
}

Result<Window> choose_window(Rig& rig, const Options& options) {
  const Plan& plan = rig.plan;
  const Size size = size_asked_for(options, plan.layout.grid);
  if (const Result<> fits = check_frame_size(size, options, plan.layout.grid); !fits) {
    return fits.error();
  }
  if (!plan.has_given_camera()) {
    return frame_tightly(rig, options, size);
  }
  Camera camera = plan.shot.camera;
  camera.aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
  return with_camera({.size = size}, camera, plan.spot());
}

Error nothing_to_see(const Rig& rig) {
  return {fmt::format(
      "'{}' shows nothing from {:g} s to {:g} s; try another --from, --time or camera. A decal "
      "needs --scene ground, and distortion cannot be baked",
      rig.effect.name(), rig.plan.from, rig.plan.from + rig.plan.length)};
}

}  // namespace mote::cli::sheet
