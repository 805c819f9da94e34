#include "shot/timing.h"

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

// All in seconds.
constexpr double kShortestClip = 0.5;
constexpr double kLongestClip = 12;
constexpr double kSteadyClip = 3;
constexpr double kLongestWarmUp = 8;

// Of the peak. Below it, what is left is a last faint wisp.
constexpr double kVisibleShare = 0.02;

double total_weight(const Moment& moment) {
  double total = 0;
  for (const Blob& blob : moment.blobs) {
    total += blob.weight;
  }
  return total;
}

// From the last moment with nothing to see to the first with nothing left.
Interval visible_interval(const Survey& survey) {
  double peak = 0;
  for (const Moment& moment : survey.moments) {
    peak = std::max(peak, total_weight(moment));
  }
  Interval visible;
  for (const Moment& moment : survey.moments) {
    if (total_weight(moment) > kVisibleShare * peak) {
      visible.begin = visible.end == 0 ? moment.time - moment.span : visible.begin;
      visible.end = moment.time + moment.span;
    }
  }
  return visible;
}

// Whole frames at the usual rates.
double round_up_to_tenths(double seconds) {
  return std::ceil(seconds * 10 - 1e-6) / 10;
}

struct LayerLook {
  double weight = 0;
  double spread = 0;  // metres: the root mean square distance of its matter from its centre
};

std::vector<LayerLook> look_at_layers(const Moment& moment, std::size_t layer_count) {
  std::vector<LayerLook> layers(layer_count);
  std::vector<Vec3> sums(layer_count);
  for (const Blob& blob : moment.blobs) {
    layers[blob.layer].weight += blob.weight;
    sums[blob.layer] = sums[blob.layer] + blob.position * blob.weight;
  }
  for (const Blob& blob : moment.blobs) {
    LayerLook& layer = layers[blob.layer];
    const Vec3 offset = blob.position - sums[blob.layer] * static_cast<float>(1 / layer.weight);
    layer.spread += blob.weight / layer.weight * (dot(offset, offset) + blob.radius * blob.radius);
  }
  for (LayerLook& layer : layers) {
    layer.spread = std::sqrt(layer.spread);
  }
  return layers;
}

}  // namespace

double survey_length(bool endless) {
  return endless ? kLongestWarmUp + kSteadyClip : kLongestClip;
}

Interval choose_clip(const Survey& survey, bool endless) {
  const Interval visible = visible_interval(survey);
  if (endless) {
    const double warm =
        round_up_to_tenths(visible.begin + std::min(survey.longest_life, kLongestWarmUp));
    return {warm, warm + kSteadyClip};
  }
  // A long wait at the start is cut.
  const double begin = visible.begin > kLongestClip / 2 ? std::floor(visible.begin) : 0;
  const double length = round_up_to_tenths(visible.end - begin + 0.1);
  return {begin, begin + std::clamp(length, kShortestClip, kLongestClip)};
}

double choose_still(const Survey& survey, Interval clip) {
  const std::span<const Moment> moments = survey.between(clip.begin, clip.end);
  std::vector<std::vector<LayerLook>> looks;
  std::vector<double> peaks(survey.layer_count);
  for (const Moment& moment : moments) {
    looks.push_back(look_at_layers(moment, survey.layer_count));
    for (std::size_t layer = 0; layer < peaks.size(); ++layer) {
      const LayerLook& look = looks.back()[layer];
      peaks[layer] = std::max(peaks[layer], look.weight * look.spread);
    }
  }

  double best_time = moments.front().time;
  double best_score = 0;
  for (std::size_t index = 0; index < moments.size(); ++index) {
    double score = 0;
    for (std::size_t layer = 0; layer < peaks.size(); ++layer) {
      const LayerLook& look = looks[index][layer];
      if (look.weight > 0) {
        // The root rewards many layers at once over one at its peak.
        score += std::sqrt(look.weight * look.spread / peaks[layer]) * std::cbrt(peaks[layer]);
      }
    }
    if (score > best_score) {
      best_score = score;
      best_time = moments[index].time;
    }
  }
  return best_time;
}

}  // namespace mote::cli
