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
constexpr double kVisibleShare = 0.004;

// Whole frames at the usual rates.
double round_up_to_tenths(double seconds) {
  return std::ceil(seconds * 10 - 1e-6) / 10;
}

double appeal_of(const Blob& blob) {
  if (blob.flight == Flight::Landed) {
    return 0.1 * blob.weight;
  }
  return blob.flight == Flight::Falling ? 0.4 * blob.weight : blob.weight;
}

struct LayerLook {
  int blob_count = 0;
  double weight = 0;
  double spread = 0;  // metres: the root mean square distance of its matter from its centre
  double appeal = 0;  // its weight, less for debris that is past its best

  double fullness() const { return appeal * spread; }
};

std::vector<LayerLook> look_at_layers(const Moment& moment, std::size_t layer_count) {
  std::vector<LayerLook> layers(layer_count);
  std::vector<Vec3> sums(layer_count);
  for (const Blob& blob : moment.blobs) {
    ++layers[blob.layer].blob_count;
    layers[blob.layer].weight += blob.weight;
    layers[blob.layer].appeal += appeal_of(blob);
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

Interval visible_interval(const Survey& survey) {
  float peak = 0;
  for (const Moment& moment : survey.moments) {
    peak = std::max(peak, total_weight(moment.blobs));
  }
  Interval visible;
  for (const Moment& moment : survey.moments) {
    if (total_weight(moment.blobs) > kVisibleShare * peak) {
      visible.begin = visible.end == 0 ? moment.time - moment.span : visible.begin;
      visible.end = moment.time + moment.span;
    }
  }
  return visible;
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
  for (const Moment& moment : moments) {
    looks.push_back(look_at_layers(moment, survey.layer_count));
  }

  std::vector<double> scores(moments.size());
  for (std::size_t layer = 0; layer < survey.layer_count; ++layer) {
    double peak = 0;
    double seconds_seen = 0;
    int most_blobs = 0;
    for (std::size_t index = 0; index < moments.size(); ++index) {
      const LayerLook& look = looks[index][layer];
      peak = std::max(peak, look.fullness());
      seconds_seen += look.blob_count > 0 ? moments[index].span : 0;
      most_blobs = std::max(most_blobs, look.blob_count);
    }
    // A lone flash is the largest thing there, but hides what the effect is.
    const bool is_flash = most_blobs <= 3 && seconds_seen < 0.3;
    const double importance = std::cbrt(peak) * (is_flash ? 0.05 : 1);
    for (std::size_t index = 0; index < moments.size() && peak > 0; ++index) {
      // The root rewards many layers at once over one at its peak.
      scores[index] += importance * std::sqrt(looks[index][layer].fullness() / peak);
    }
  }
  return moments[std::ranges::max_element(scores) - scores.begin()].time;
}

}  // namespace mote::cli
