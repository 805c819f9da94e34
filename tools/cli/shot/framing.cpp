#include "shot/framing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "shot/extent.h"
#include "shot/lens.h"

namespace mote::cli {
namespace {

constexpr float kRadiansPerDegree = std::numbers::pi_v<float> / 180;

// The share of the picture's height or width that the subject takes.
constexpr float kFill = 0.88f;

// Smoke thins out near a camera, so a small subject is seen from this far through a long lens.
constexpr float kLeastDistance = 5;

// From `pitch` degrees above, and `turn` degrees to the right of the front.
Vec3 three_quarter_view(float pitch, float turn = 30) {
  const float yaw = turn * kRadiansPerDegree;
  const float level = std::cos(pitch * kRadiansPerDegree);
  return {-std::sin(yaw) * level, -std::sin(pitch * kRadiansPerDegree), -std::cos(yaw) * level};
}

// 0 up to `low`, and 1 from `high` on.
float ramp(float value, float low, float high) {
  return std::clamp((value - low) / (high - low), 0.0f, 1.0f);
}

// From low down, what stands up is seen against the sky. But what is wide and flat would be only a
// line, and so would a circle drawn on the ground.
float pitch_for(std::span<const Blob> blobs, const Box& box) {
  // What is long and thin, as a beam is, has no breadth to show from above.
  const float breadth =
      std::min(std::max(box.size.x, box.size.z), 2 * std::min(box.size.x, box.size.z));
  const float flatness = 1 - box.size.y / std::max(breadth, box.size.y);
  float level_weight = 0;
  float decal_weight = 0;
  for (const Blob& blob : blobs) {
    level_weight += blob.facing == Facing::Ground ? blob.weight : 0;
    decal_weight += blob.geometry == Geometry::Decal ? blob.weight : 0;
  }
  const float level_share = level_weight / total_weight(blobs);
  // A disc in the air has no ground around it to show that it is round.
  const bool hovers = box.center.y - box.size.y / 2 > 0.05f * breadth && level_weight > 0;
  const float all_level =
      hovers ? ramp(flatness, 0.7f, 0.85f) : ramp(level_share, 0.7f, 1) * ramp(flatness, 0.8f, 1);
  // What is tall keeps the sky behind it, whatever lies at its foot.
  const float tallness = ramp(box.size.y / std::max(box.size.x, box.size.z), 0.7f, 1.1f);
  return 3 +
         std::max({21 * ramp(flatness, 0.55f, 1),
                   (10 - 4 * tallness) * ramp(level_share, 0.05f, 0.2f),
                   (16 - 10 * tallness) * ramp(decal_weight / total_weight(blobs), 0.01f, 0.2f)}) +
         16 * all_level;
}

// Two opposite sides of the view. An eye `across` and `along` from the origin has the subject
// between them if across + slope * -along >= high, and -across + slope * -along >= low.
struct Wedge {
  Vec3 side;
  float slope = 0;
  float high = 0;
  float low = 0;

  float middle() const { return (high - low) / 2; }

  // How far forward the eye can be.
  float along(float across) const { return -std::max(high - across, low + across) / slope; }
};

Wedge fit_wedge(std::span<const Blob> blobs, Vec3 forward, Vec3 side, float slope) {
  const auto reach = [&](Vec3 outward) {
    return reach_along(blobs, outward * (1 / length(outward))) * length(outward);
  };
  return {side, slope, reach(side - forward * slope), reach(side * -1 - forward * slope)};
}

// The closest eye that sees the whole subject, on a line through `look_at` if there is one.
Vec3 fit_eye(const Subject& subject, const Camera& camera, const std::optional<Position>& look_at) {
  const std::span<const Blob> blobs = subject.blobs;
  const Vec3 target = look_at.value_or(subject.origin) - subject.origin;
  const CameraAxes axes = axes_of(camera);
  const float slope = slope_of(camera.fov) * kFill;
  Vec3 eye;
  float along = look_at ? dot(target, axes.forward) - camera.near_plane : INFINITY;
  for (const Wedge& wedge : {fit_wedge(blobs, axes.forward, axes.right, slope * camera.aspect),
                             fit_wedge(blobs, axes.forward, axes.up, slope)}) {
    const float across = look_at ? dot(target, wedge.side) : wedge.middle();
    eye = eye + wedge.side * across;
    along = std::min(along, wedge.along(across));
  }
  return eye + axes.forward * along;
}

// Many specks over a wide area, which from outside would be a small far box.
bool is_weather(const Subject& subject, const Box& box) {
  const float width = std::min(box.size.x, box.size.z);
  double weight = 0;
  double speck_weight = 0;
  for (const Blob& blob : subject.blobs) {
    weight += blob.weight;
    speck_weight +=
        blob.geometry != Geometry::Strip && blob.radius < 0.015f * width ? blob.weight : 0;
  }
  return subject.steady && width > 9 * subject.scale && speck_weight > 0.25 * weight;
}

// As a person who stands in it sees it.
void stand_inside(const Subject& subject, const Box& box, Camera& camera) {
  const float width = std::min(box.size.x, box.size.z);
  camera.forward = three_quarter_view(4);
  camera.position = subject.origin + (box.center - camera.forward * (0.35f * width));
  if (subject.ground) {
    const double lowest = subject.origin.y + box.center.y - box.size.y / 2;
    camera.position.y = std::max(*subject.ground, lowest) + 0.07 * width;
  }
}

void stand_back(const Subject& subject, const Box& box, const PictureOptions& options,
                Camera& camera) {
  camera.forward =
      three_quarter_view(pitch_for(subject.blobs, box), box.size.z > 2 * box.size.x ? 60 : 30);
  camera.fov = options.fov.value_or(32);
  Vec3 eye = fit_eye(subject, camera, options.look_at);
  if (const float distance = length(box.center - eye); !options.fov && distance < kLeastDistance) {
    const float half_height = slope_of(camera.fov) * distance / kLeastDistance;
    camera.fov = std::max(2 * std::atan(half_height) / kRadiansPerDegree, 2.0f);
    eye = fit_eye(subject, camera, options.look_at);
  }
  camera.position = subject.origin + eye;
}

}  // namespace

Framing frame_subject(Subject subject, const PictureOptions& options) {
  if (subject.ground) {
    cut_below(subject.blobs, static_cast<float>(*subject.ground - subject.origin.y));
  }
  if (subject.blobs.empty()) {
    subject.blobs.push_back({.radius = subject.scale, .weight = 1});
  }
  const Box box = box_around(subject.blobs);
  const Position center = subject.origin + box.center;
  const Position target = options.look_at.value_or(center);

  Camera camera;
  camera.aspect = static_cast<float>(options.size.width) / static_cast<float>(options.size.height);
  camera.fov = options.fov.value_or(camera.fov);
  camera.ortho_height = options.ortho.value_or(0);
  camera.near_plane *= std::min(subject.scale, 1.0f);
  if (options.camera) {
    camera.position = *options.camera;
    camera.forward = target == camera.position ? camera.forward : target - camera.position;
  } else if (options.ortho) {
    const double front = std::max(target.z, center.z + box.size.z);
    camera.position = {target.x, target.y, front + 2 * kLeastDistance};
  } else if (!options.look_at && is_weather(subject, box)) {
    stand_inside(subject, box, camera);
  } else {
    stand_back(subject, box, options, camera);
  }
  const float depth = length(target - camera.position) + length(box.size);
  camera.far_plane = std::max(camera.far_plane, 20 * depth);
  return {camera, target};
}

}  // namespace mote::cli
