#include "shot/extent.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace mote::cli {
namespace {

// Most particles fade out well inside their radius.
float solid_radius(const Blob& blob) {
  return 0.75f * blob.radius;
}

}  // namespace

float reach_along(std::span<const Blob> blobs, Vec3 direction, float stray_share) {
  std::vector<std::pair<float, float>> reaches;
  reaches.reserve(blobs.size());
  double total = 0;
  for (const Blob& blob : blobs) {
    reaches.emplace_back(dot(blob.position, direction) + solid_radius(blob), blob.weight);
    total += blob.weight;
  }
  std::sort(reaches.begin(), reaches.end(), std::greater());
  double strays = 0;
  for (const auto& [reach, weight] : reaches) {
    strays += weight;
    if (strays > stray_share * total) {
      return reach;
    }
  }
  return reaches.front().first;
}

Box box_around(std::span<const Blob> blobs) {
  Box box;
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
    const float high = reach_along(blobs, axis);
    const float low = -reach_along(blobs, axis * -1);
    box.center = box.center + axis * ((low + high) / 2);
    box.size = box.size + axis * (high - low);
  }
  return box;
}

float share_below(std::span<const Blob> blobs, float height) {
  double total = 0;
  double below = 0;
  for (const Blob& blob : blobs) {
    const float depth = (height - blob.position.y) / solid_radius(blob);
    below += blob.weight * std::clamp((depth + 1) / 2, 0.0f, 1.0f);
    total += blob.weight;
  }
  return total > 0 ? static_cast<float>(below / total) : 0;
}

}  // namespace mote::cli
