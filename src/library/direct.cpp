#include "mote/direct.h"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "base/geometry.h"
#include "base/spot_rules.h"
#include "base/ticks.h"
#include "embedded/direct.h"
#include "ir/limits.h"
#include "mote/library.h"

namespace mote {
namespace {

constexpr std::array<std::string_view, 9> kParticleEffects = {
    "direct smoke", "direct spark", "direct glow", "direct square",   "direct disc",
    "direct shard", "direct leaf",  "direct ring", "direct flat ring"};

// Empty for a kind or a flake's shape that there is no effect for.
std::string_view effect_for(const Particle& particle) {
  switch (particle.kind) {
    case ParticleKind::Smoke:
      return "direct smoke";
    case ParticleKind::Spark:
      return "direct spark";
    case ParticleKind::Glow:
      return "direct glow";
    case ParticleKind::Ring:
      return particle.flat ? "direct flat ring" : "direct ring";
    case ParticleKind::Flake:
      return particle.shape == Shape::Square  ? "direct square"
             : particle.shape == Shape::Disc  ? "direct disc"
             : particle.shape == Shape::Shard ? "direct shard"
             : particle.shape == Shape::Leaf  ? "direct leaf"
                                              : "";
  }
  return {};
}

// False for NaN.
bool is_within(double value, double low = -ir::kMaxMagnitude, double high = ir::kMaxMagnitude) {
  return value >= low && value <= high;
}

bool is_color(Rgb color) {
  return std::ranges::all_of(std::array{color.r, color.g, color.b},
                             [](float channel) { return is_within(channel, 0, ir::kMaxLight); });
}

bool is_in_range(const Particle& particle) {
  return is_color(particle.color) && is_color(particle.color_end.value_or(Rgb{})) &&
         is_within(particle.radius, 0) && is_within(particle.growth) &&
         is_within(particle.opacity, 0, 1) && particle.life > 0 &&
         particle.life <= to_seconds(kLongestLife) && is_within(particle.drag, 0) &&
         is_within(particle.rise) && is_within(particle.spin) && is_within(particle.flutter) &&
         is_within(particle.stretch, 0) && is_within(particle.flip) &&
         is_within(particle.thickness, 0, 1);
}

Vec3 as_vector(Rgb color) {
  return {color.r, color.g, color.b};
}

}  // namespace

DirectEffects::DirectEffects(World& world) : world_(&world) {
  Library library;
  const embedded::File& file = embedded::direct().front();
  // Only a lack of memory fails this, and each call then says so.
  if (library.load_text(file.bytes, file.name)) {
    burst_ = library["direct sparks"];
    std::ranges::transform(kParticleEffects, particles_.begin(),
                           [&](std::string_view name) { return library[name]; });
  }
}

Status DirectEffects::smoke(Position position, Vec3 velocity, Rgb color, float radius, float life,
                            float opacity) {
  return emit({.position = position,
               .velocity = velocity,
               .color = color,
               .radius = radius,
               .growth = radius,
               .opacity = opacity,
               .life = life,
               .drag = 1.5f,
               .rise = 0.6f});
}

Status DirectEffects::sparks(Position position, Vec3 normal, std::uint32_t count, float speed,
                             Vec3 along, double floor) {
  if (count > ir::kMaxCount || !is_within(speed, 0)) {
    return Status::InvalidArgument;
  }
  const Parameter values[] = {{"count", static_cast<float>(count)}, {"speed", speed}};
  return play(burst_, {.position = position, .normal = normal, .velocity = along, .floor = floor},
              {.parameters = values, .report_finish = false});
}

Status DirectEffects::emit(const Particle& particle) {
  const auto* name = std::ranges::find(kParticleEffects, effect_for(particle));
  if (name == kParticleEffects.end() || !is_in_range(particle)) {
    return Status::InvalidArgument;
  }
  const Parameter values[] = {{"tint", as_vector(particle.color)},
                              {"tint_end", as_vector(particle.color_end.value_or(particle.color))},
                              {"size", particle.radius},
                              {"growth", particle.growth},
                              {"opacity", particle.opacity},
                              {"seconds", particle.life},
                              {"drag", particle.drag},
                              {"rise", particle.rise},
                              {"spin", particle.spin},
                              {"flutter", particle.flutter},
                              {"stretch", particle.stretch},
                              {"flip", particle.flip},
                              {"thickness", particle.thickness}};
  return play(
      particles_[name - kParticleEffects.begin()],
      {.position = particle.position, .velocity = particle.velocity, .floor = particle.floor},
      {.seed = particle.seed, .parameters = values, .report_finish = false});
}

Status DirectEffects::play(const Effect& effect, const Spot& spot, const PlayOptions& options) {
  if (!is_valid(spot) || !is_within(largest_magnitude(spot.velocity))) {
    return Status::InvalidArgument;
  }
  if (!effect) {
    return Status::OutOfMemory;
  }
  return world_->play(effect, spot, options) ? Status::Ok : Status::WorldFull;
}

}  // namespace mote
