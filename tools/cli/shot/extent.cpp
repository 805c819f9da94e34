#include "shot/extent.h"

#include <algorithm>
#include <functional>

namespace mote::cli {
namespace {

// Shares of weight. A layer may lose more of its own than the whole may, and a faint one all.
constexpr double kStrayShare = 0.003;
constexpr double kLayerStrayShare = 0.015;
constexpr double kFaintLayerShare = 0.01;

// Most particles fade out well inside their radius.
float solid_radius(const Blob& blob) {
  return 0.8f * blob.radius;
}

struct Reach {
  float distance = 0;
  float weight = 0;
  std::size_t layer = 0;
};

std::vector<Reach> farthest_first(std::span<const Blob> blobs, Vec3 direction) {
  std::vector<Reach> reaches;
  reaches.reserve(blobs.size());
  for (const Blob& blob : blobs) {
    const float own =
        solid_radius(blob) * length({direction.x, direction.y * blob.squash, direction.z});
    reaches.push_back({dot(blob.position, direction) + own, blob.weight, blob.layer});
  }
  std::ranges::sort(reaches, std::greater(), &Reach::distance);
  return reaches;
}

}  // namespace

float reach_along(std::span<const Blob> blobs, Vec3 direction) {
  const double total = total_weight(blobs);
  std::vector<double> layer_totals(std::ranges::max(blobs, {}, &Blob::layer).layer + 1);
  for (const Blob& blob : blobs) {
    layer_totals[blob.layer] += blob.weight;
  }

  const std::vector<Reach> reaches = farthest_first(blobs, direction);
  double strays = 0;
  std::vector<double> layer_strays(layer_totals.size());
  for (const auto& [distance, weight, layer] : reaches) {
    strays += weight;
    layer_strays[layer] += weight;
    const bool cuts_layer = layer_totals[layer] > kFaintLayerShare * total &&
                            layer_strays[layer] > kLayerStrayShare * layer_totals[layer];
    if (strays > kStrayShare * total || cuts_layer) {
      return distance;
    }
  }
  return reaches.front().distance;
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
    if (blob.flight != Flight::Landed) {
      const float depth = (height - blob.position.y) / solid_radius(blob);
      below += blob.weight * std::clamp((depth + 1) / 2, 0.0f, 1.0f);
    }
    total += blob.weight;
  }
  return total > 0 ? static_cast<float>(below / total) : 0;
}

}  // namespace mote::cli
