#include "craft/lives.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "craft/reel.h"
#include "shot/lens.h"

namespace mote::cli {
namespace {

constexpr float kFaintest = 1.0f / 255;
// Radii, as shares of half the picture's height.
constexpr float kLeastSeenSize = 1e-4f;
constexpr float kLeastPlainSize = 0.015f;

constexpr float kLeastPlainOpacity = 0.2f;
constexpr float kLeastPlainLife = 0.3f;  // seconds. What is briefer is a flash
constexpr float kPopShare = 0.6f;        // of its greatest strength
constexpr double kMostPercent = 25;      // of a layer's particles

bool only_adds_light(const Material& material) {
  return (material.blend == Blend::Additive || material.blend == Blend::SoftAdditive) &&
         material.distortion.strength == 0 && material.custom == nullptr;
}

// Its frames, its dissolve or its shader may fade it. A strip's particles are only its joints.
bool may_fade_unwatched(const Material& material) {
  return material.flipbook.frames > 1 || material.dissolve.enabled || material.custom != nullptr ||
         material.geometry == Geometry::Strip || material.distortion.strength != 0;
}

double percent(double part, double whole) {
  return whole > 0 ? 100 * part / whole : 0;
}

}  // namespace

LifeWatch::Glimpse LifeWatch::glimpse(const ParticleState& particle,
                                      const Material& material) const {
  const Vec3 offset = particle.position - camera_.position;
  const float depth = dot(offset, axes_.forward);
  const float half_height = half_height_at(camera_, std::abs(depth));
  const bool is_in_view = depth > camera_.near_plane &&
                          std::abs(dot(offset, axes_.up)) < half_height &&
                          std::abs(dot(offset, axes_.right)) < half_height * camera_.aspect;
  const Rgb& color = particle.color;
  const float light = only_adds_light(material) ? std::max({color.r, color.g, color.b}) : 1;
  const float opacity =
      material.blend == Blend::Opaque ? 1 : std::min(particle.alpha * light, 1.0f);
  const float size = particle.radius / half_height;
  // Others reach further than their radius tells.
  const bool is_compact = material.geometry == Geometry::Quad && !material.reads_extras &&
                          material.pivot == Vec3{} && material.facing != Facing::Velocity;
  const std::optional<double> floor = shot_.playback.floor;

  Hiding hiding = Shown;
  if (opacity < kFaintest) {
    hiding = particle.alpha < kFaintest ? Clear : Black;
  } else if (size < kLeastSeenSize && is_in_view && material.geometry != Geometry::Strip) {
    hiding = Tiny;
  } else if (floor && particle.position.y + (is_compact ? 1.0f : 4.0f) * particle.radius < *floor &&
             material.geometry != Geometry::Strip && material.geometry != Geometry::Mesh) {
    hiding = Buried;
  }
  // What moves its own radius in a frame is never in one place for long enough to pop.
  const bool is_slow = length(particle.velocity) < particle.radius * kReelFps;
  return {hiding, opacity * particle.radius * particle.radius,
          hiding == Shown && is_in_view && is_slow && size >= kLeastPlainSize &&
              std::min(opacity, particle.alpha) >= kLeastPlainOpacity &&
              particle.life >= kLeastPlainLife && !may_fade_unwatched(material)};
}

void LifeWatch::follow(const ParticleState& particle, double time, Layer& layer) const {
  const Glimpse now = glimpse(particle, *layer.material);
  const auto [entry, is_new] = layer.living.try_emplace(particle.instance << 32U | particle.id);
  Life& life = entry->second;
  if (is_new) {
    // A burst is meant to come at once.
    const double began = layer.began.try_emplace(particle.instance, time).first->second;
    life.first = now;
    life.is_late = time - began > 0.1;
  }
  life.last = now;
  life.peak = std::max(life.peak, now.strength);
  life.best = std::max(life.best, now.hiding);
  life.is_cut_short = particle.life - particle.age > 2 / kReelFps;
  life.share_lived = particle.age / particle.life;
  life.frame = frame_;
}

void LifeWatch::Tally::add(const Life& life, bool has_died) {
  const auto pops = [&life](const Glimpse& end) {
    return end.is_plain && end.strength >= kPopShare * life.peak ? 1 : 0;
  };
  ++lives;
  ++hidden[life.best];
  late_lives += life.is_late ? 1 : 0;
  pops_in += life.is_late ? pops(life.first) : 0;
  deaths += has_died ? 1 : 0;
  pops_out += has_died ? pops(life.last) : 0;
  pops_early += has_died && life.is_cut_short ? pops(life.last) : 0;
}

void LifeWatch::bury(Layer& layer, const Counts& counts) const {
  std::erase_if(layer.living, [&](const auto& entry) {
    const Life& life = entry.second;
    // One that a prewarm left near its end has not been watched for long enough.
    if (life.frame < frame_ && (life.is_late || layer.died_unwatched == 0 || life.best == Shown)) {
      layer.tally.add(life, true);
    } else if (life.frame < frame_) {
      ++layer.died_unwatched;
    }
    return life.frame < frame_;
  });
  layer.tally.hidden[TooBrief] =
      static_cast<double>(counts.died) - layer.died_unwatched - layer.tally.deaths;
}

void LifeWatch::look(Playback& playback) {
  ++frame_;
  const double time = playback.time();
  camera_ = shot_.camera_at(time);
  axes_ = axes_of(camera_);
  const World& world = playback.world();
  const bool was_prewarmed =
      frame_ == 1 && world.time(playback.performers().front().instance()) > time + 1e-3;
  std::vector<std::pair<LayerCounts, Layer*>> drawn;
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    if (const LayerCounts counts = world.layer_counts(index); counts.material != nullptr) {
      Layer& layer = layers_[name_of(counts)];
      layer.material = counts.material;
      layer.died_unwatched += was_prewarmed ? static_cast<double>(counts.particles.died) : 0;
      drawn.emplace_back(counts, &layer);
    }
  }
  auto at = drawn.end();
  for (const ParticleState& particle : playback.particles()) {
    const auto holds_it = [&particle](const auto& each) {
      return each.first.layer == particle.layer && each.first.effect == particle.effect;
    };
    at = at != drawn.end() && holds_it(*at) ? at : std::ranges::find_if(drawn, holds_it);
    if (at != drawn.end()) {
      follow(particle, time, *at->second);
    }
  }
  for (const auto& [counts, layer] : drawn) {
    bury(*layer, counts.particles);
  }
}

Reading LifeWatch::pops_of(const LayerName& name, const Tally& tally) {
  const double in = percent(tally.pops_in, tally.late_lives);
  const double out = percent(tally.pops_out, tally.deaths);
  Reading reading{Check::Pop, "Particles that pop", "%", std::max(in, out), kMostPercent};
  if (!reading.is_past_limit()) {
    return reading;
  }
  const bool pops_out = out > kMostPercent;
  const char* verb = !pops_out ? "appear" : in > kMostPercent ? "appear or vanish" : "vanish";
  reading.finding = {
      name, "opacityOverLife",
      fmt::format("{:.0f}% of its particles {} in one frame, in plain view.", reading.value, verb),
      "Fade them from and to 0, or have 'sizeOverLife' grow and shrink them."};
  if (pops_out && tally.pops_early > tally.pops_out / 2) {
    reading.finding->key = "capacity";
    reading.finding->fix =
        "They end before their life does. Raise its 'capacity', set 'whenFull: drop', or do "
        "without 'collide.die'.";
  }
  return reading;
}

Reading LifeWatch::unseen_of(const LayerName& name, const Tally& tally) {
  struct Cause {
    const char* key;
    const char* words;
    const char* fix;
  };
  constexpr Cause kCauses[] = {
      {"life", "live for less than a frame", "Give them a longer life."},
      {"opacity", "are clear all their life",
       "Raise it, or if they only carry events, set 'visible: false'."},
      {"color", "are black, which adds no light", "Give them a colour, or set 'blend: alpha'."},
      {"radius", "are far smaller than a pixel", "Make them larger."},
      {"offset", "stay under the ground",
       "Raise where they are born, or narrow their 'spread' or set 'collide'."}};
  const std::span hidden = std::span(tally.hidden).first<Shown>();
  const double unseen = std::accumulate(hidden.begin(), hidden.end(), 0.0);
  Reading reading{Check::Unseen, "Particles never seen", "%",
                  percent(unseen, tally.lives + hidden[TooBrief]), kMostPercent};
  if (reading.is_past_limit()) {
    const Cause& cause = kCauses[std::ranges::max_element(hidden) - hidden.begin()];
    reading.finding = {name, cause.key,
                       fmt::format("{:.0f}% of its particles are never seen: they {}.",
                                   reading.value, cause.words),
                       cause.fix};
  }
  return reading;
}

std::vector<Reading> LifeWatch::readings() const {
  std::vector<Reading> readings;
  for (const auto measure : {pops_of, unseen_of}) {
    std::optional<Reading> worst = measure({}, {});
    for (const auto& [name, layer] : layers_) {
      Tally tally = layer.tally;
      for (const auto& [id, life] : layer.living) {
        if (life.share_lived > 0.5f) {
          tally.add(life, false);
        }
      }
      if (Reading reading = measure(name, tally); reading.finding) {
        reading.label += " in " + name.layer;
        readings.push_back(reading);
        worst.reset();
      } else if (worst && reading.value > worst->value) {
        worst = reading;
      }
    }
    if (worst) {
      readings.push_back(*worst);
    }
  }
  return readings;
}

}  // namespace mote::cli
