#include "shot/extent.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace mote::cli {
namespace {

constexpr float kStrayShare = 0.01f;

// Most particles fade out well inside their radius.
float solid_radius(const Blob& blob) {
  return 0.8f * blob.radius;
}

}  // namespace

float reach_along(std::span<const Blob> blobs, Vec3 direction) {
  std::vector<std::pair<float, float>> reaches;
  reaches.reserve(blobs.size());
  double total = 0;
  for (const Blob& blob : blobs) {
    const float own =
        solid_radius(blob) * length({direction.x, direction.y * blob.squash, direction.z});
    reaches.emplace_back(dot(blob.position, direction) + own, blob.weight);
    total += blob.weight;
  }
  std::sort(reaches.begin(), reaches.end(), std::greater());
  double strays = 0;
  for (const auto& [reach, weight] : reaches) {
    strays += weight;
    if (strays > kStrayShare * total) {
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

void cut_below(std::vector<Blob>& blobs, float height) {
  std::erase_if(blobs, [&](const Blob& blob) { return blob.position.y + blob.radius < height; });
  for (Blob& blob : blobs) {
    const float half_height = solid_radius(blob) * blob.squash;
    const float cut = std::clamp(height - blob.position.y + half_height, 0.0f, 2 * half_height);
    blob.position.y += cut / 2;
    blob.squash -= cut / 2 / solid_radius(blob);
  }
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
