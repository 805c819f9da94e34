#include "shot/survey.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>

#include "playback/playback.h"
#include "shot/outlines.h"

namespace mote::cli {
namespace {

constexpr double kSurveyFps = 60;
constexpr std::uint32_t kSurveyBudget = 20'000;  // live particles
constexpr std::uint64_t kBlobsPerLayer = 400;

// An effect that has shown nothing yet gets this long to begin.
constexpr double kLongestWait = 60;

// By the names of the effect and the layer. Layers are numbered as they are met.
using LayerNumbers = std::map<std::pair<std::string, std::string>, std::size_t>;

// A flash is over in a few frames, while smoke changes slowly.
double next_time(double time) {
  const double frame = std::round(time * kSurveyFps);
  return (frame + std::max(1.0, std::floor(frame / 24))) / kSurveyFps;
}

// Ignores slot order, so that the same particles are picked on every run.
bool is_picked(const ParticleState& particle, std::uint64_t one_in) {
  const std::uint64_t mixed = (particle.id + (particle.instance << 20)) * 0x9e3779b97f4a7c15;
  return (mixed >> 32) < (std::uint64_t{1} << 32) / one_in;
}

Flight flight_of(const ParticleState& card, std::optional<double> floor) {
  if (floor && std::abs(card.position.y - *floor) < card.radius) {
    return Flight::Landed;
  }
  return card.velocity.y < 0 ? Flight::Falling : Flight::Aloft;
}

bool is_visible(const Blob& blob) {
  return std::isnormal(blob.weight) && std::isfinite(length(blob.position));
}

Blob blob_of(const ParticleState& particle, const Material& material, std::optional<double> floor,
             Position origin) {
  Blob blob{
      particle.position - origin, particle.radius,
      conspicuity(particle.color, particle.alpha, material) * particle.radius * particle.radius};
  blob.facing = material.facing;
  blob.flight = blob.facing == Facing::Tumbling ? flight_of(particle, floor) : Flight::Aloft;
  blob.squash = blob.facing == Facing::Ground || blob.flight == Flight::Landed ? 0 : 1;
  return blob;
}

void note_particles(Playback& playback, std::optional<double> floor, LayerNumbers& layers,
                    Survey& survey) {
  const std::span<const ParticleState> particles = playback.particles();
  for (std::size_t index = 0; index < playback.world().layer_count(); ++index) {
    const LayerCounts layer = playback.world().layer_counts(index);
    const auto [number, is_new] =
        layers.emplace(std::pair(layer.effect, layer.layer), survey.layer_count);
    survey.layer_count += is_new ? 1 : 0;
    const std::uint64_t one_in = layer.particles.alive / kBlobsPerLayer + 1;
    for (const ParticleState& particle : particles) {
      if (layer.material == nullptr || particle.layer != layer.layer ||
          particle.effect != layer.effect || !is_picked(particle, one_in)) {
        continue;
      }
      Blob blob = blob_of(particle, *layer.material, floor, survey.origin);
      blob.weight *= static_cast<float>(static_cast<double>(one_in) * thinning_of(layer.particles));
      blob.layer = number->second;
      if (is_visible(blob)) {
        survey.longest_life = std::max<double>(survey.longest_life, particle.life);
      }
      if (is_visible(blob) && !has_outline(*layer.material)) {
        survey.moments.back().blobs.push_back(blob);
      }
    }
  }
}

void note_outlines(World& world, std::optional<double> floor, Outlines& outlines, Survey& survey) {
  std::vector<Blob>& blobs = survey.moments.back().blobs;
  outlines.trace(world, survey.origin, survey.layer_count, blobs);
  std::erase_if(blobs, [](const Blob& blob) { return !is_visible(blob); });
  for (Blob& blob : blobs) {
    // Among other layers it is a dome or a spike that belongs there. Alone, it is a model to be
    // seen.
    if (blob.geometry == Geometry::Mesh && floor && world.layer_count() > 1 &&
        std::abs(survey.origin.y + blob.position.y - *floor) < blob.radius) {
      blob.flight = Flight::Landed;
    }
    survey.lies_on_ground =
        survey.lies_on_ground || blob.facing == Facing::Ground || blob.geometry == Geometry::Decal;
    survey.draws_strips = survey.draws_strips || blob.geometry == Geometry::Strip;
  }
}

void note_births(const World& world, Survey& survey) {
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts layer = world.layer_counts(index);
    if (layer.particles.born > 0) {
      survey.fertile_layers.emplace(layer.effect, layer.layer);
    }
    survey.has_barren_layer = survey.has_barren_layer || layer.particles.born == 0;
    survey.has_strip_layer =
        survey.has_strip_layer ||
        (layer.material != nullptr && layer.material->geometry == Geometry::Strip);
  }
}

// By area alone, one puff of smoke would outweigh a whole shower of sparks.
void even_out_layers(Survey& survey) {
  std::vector<double> peaks(survey.layer_count);
  for (const Moment& moment : survey.moments) {
    std::vector<double> masses(survey.layer_count);
    for (const Blob& blob : moment.blobs) {
      masses[blob.layer] += blob.weight;
      peaks[blob.layer] = std::max(peaks[blob.layer], masses[blob.layer]);
    }
  }
  for (Moment& moment : survey.moments) {
    for (Blob& blob : moment.blobs) {
      const double peak = peaks[blob.layer];
      blob.weight = static_cast<float>(blob.weight / peak * std::sqrt(peak));
    }
  }
}

}  // namespace

std::span<const Moment> Survey::between(double begin, double end) const {
  const auto first = std::min(std::ranges::lower_bound(moments, begin, {}, &Moment::time),
                              std::prev(moments.end()));
  const auto last = std::ranges::upper_bound(moments, end, {}, &Moment::time);
  return {first, std::max(last, std::next(first))};
}

Result<Survey> survey_effect(const Effect& effect, const PlaybackOptions& options, double until) {
  PlaybackOptions dry_run = options;
  // Every tier gets the same shot, so that they can be compared.
  dry_run.quality = Quality::Ultra;
  dry_run.budget = kSurveyBudget;
  // A long run at a low rate must not turn into far more steps than were asked for.
  dry_run.fps = until > kLongestWait ? std::min(options.fps, kSurveyFps) : kSurveyFps;
  auto playback = Playback::create(effect, dry_run);
  if (!playback) {
    return playback.error();
  }

  Survey survey{.origin = options.position.value_or(Position{})};
  LayerNumbers layers;
  Outlines outlines;
  do {
    const double before = playback->time();
    double time = next_time(before);
    if (options.time && before < *options.time - 1e-6) {
      time = std::min(time, *options.time);
    }
    if (const auto advanced = playback->advance_to(time); !advanced) {
      return advanced.error();
    }
    survey.moments.push_back({time, time - before});
    note_particles(*playback, options.floor, layers, survey);
    note_outlines(playback->world(), options.floor, outlines, survey);
  } while (!playback->finished() &&
           playback->time() < (survey.longest_life > 0 ? until : std::max(until, kLongestWait)));

  note_births(playback->world(), survey);
  even_out_layers(survey);
  return survey;
}

double thinning_of(const Counts& counts) {
  return 1 + static_cast<double>(counts.thinned) /
                 static_cast<double>(std::max<std::uint64_t>(counts.born, 1));
}

double greatest_crowd(const Effect& effect, PlaybackOptions options, double until) {
  constexpr int kLooks = 30;
  options.budget = kSurveyBudget;
  options.fps = kLooks / std::max(until, 1.0);
  auto playback = Playback::create(effect, options);
  double greatest = 0;
  for (int look = 0; look <= kLooks && playback && playback->advance_to(until * look / kLooks);
       ++look) {
    double crowd = 0;
    for (std::size_t index = 0; index < playback->world().layer_count(); ++index) {
      const Counts counts = playback->world().layer_counts(index).particles;
      crowd += static_cast<double>(counts.alive) * thinning_of(counts);
    }
    greatest = std::max(greatest, crowd);
  }
  return greatest;
}

float total_weight(std::span<const Blob> blobs) {
  double total = 0;
  for (const Blob& blob : blobs) {
    total += blob.weight;
  }
  return static_cast<float>(total);
}

std::vector<Blob> gather_blobs(std::span<const Moment> moments) {
  std::vector<Blob> blobs;
  for (const Moment& moment : moments) {
    for (Blob blob : moment.blobs) {
      blob.weight *= static_cast<float>(moment.span);
      blobs.push_back(blob);
    }
  }
  return blobs;
}

}  // namespace mote::cli
