#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <random>

#include "bench/fountain/effect.h"
#include "bench/fountain/fountain.h"
#include "bench/frustum.h"

namespace mote::bench::fountain {
namespace {

struct Particle {
  Vec3 position;
  Vec3 velocity;
  float age = 0;
  float life = 0;
  float radius = kRadius.start;
  float color[4] = {kColor[0].start, kColor[1].start, kColor[2].start, kColor[3].start};
  Half rotation = 0;
};

struct System {
  Position spot;
  Emitter emitter;
  std::vector<Particle> particles;
};

// For 0 to 65504. It truncates, which is as cheap as the integer colours that most engines write.
Half to_half(float value) {
  constexpr std::int32_t kExponentShift = (127 - 15) << 23;
  return static_cast<Half>(std::max(std::bit_cast<std::int32_t>(value) - kExponentShift, 0) >> 13);
}

Half to_signed_half(float value) {
  return static_cast<Half>(to_half(std::abs(value)) | (value < 0 ? 0x8000 : 0));
}

void step(std::vector<Particle>& particles) {
  for (std::size_t i = 0; i < particles.size();) {
    Particle& particle = particles[i];
    particle.age += kStep;
    if (particle.age >= particle.life) {
      particle = particles.back();
      particles.pop_back();
      continue;
    }
    particle.velocity.y += kFallPerStep;
    particle.velocity = particle.velocity * kSpeedKeptPerStep;
    particle.position = particle.position + particle.velocity * kStep;
    const float share = particle.age / particle.life;
    particle.radius = kRadius.at(share);
    particle.color[0] = kColor[0].at(share);
    particle.color[1] = kColor[1].at(share);
    particle.color[2] = kColor[2].at(share);
    particle.color[3] = kColor[3].at(share);
    ++i;
  }
}

ParticleRecord* write(const std::vector<Particle>& particles, Vec3 origin, ParticleRecord* out) {
  for (const Particle& particle : particles) {
    *out++ = {.position = origin + particle.position,
              .radius = to_half(particle.radius),
              .pose = {particle.rotation, 0, 0},
              .color = {to_half(particle.color[0]), to_half(particle.color[1]),
                        to_half(particle.color[2]), to_half(particle.color[3])}};
  }
  return out;
}

class Conventional final : public Contender {
 public:
  explicit Conventional(const Scene& scene) : camera_(scene.camera) {
    std::size_t most_alive = 0;
    for (const Position& spot : scene.spots) {
      const Emitter emitter(scene.particles, static_cast<std::uint32_t>(systems_.size()));
      systems_.push_back({spot, emitter});
      systems_.back().particles.reserve(emitter.most_alive());
      most_alive += emitter.most_alive();
    }
    records_.resize(most_alive);
  }

  std::span<const ParticleRecord> frame() override {
    const Frustum frustum(camera_);
    ParticleRecord* end = records_.data();
    for (System& system : systems_) {
      step(system.particles);
      for (std::uint32_t due = system.emitter.next_frame(); due > 0; --due) {
        system.particles.push_back(newborn());
      }
      const Vec3 origin = system.spot - camera_.position;
      if (frustum.may_see_sphere(origin, kReach)) {
        end = write(system.particles, origin, end);
      }
    }
    return {records_.data(), end};
  }

 private:
  float pick(Line range) { return range.at(std::uniform_real_distribution<float>()(random_)); }

  Particle newborn() {
    const float speed = pick(kSpeed);
    const float up = pick(kConeCosine);
    const float heading = pick({0, 2 * std::numbers::pi_v<float>});
    const float side = std::sqrt(1 - up * up);
    return {.velocity = Vec3{side * std::cos(heading), up, side * std::sin(heading)} * speed,
            .life = pick(kLife),
            .rotation = to_signed_half(pick(kRotation))};
  }

  Camera camera_;
  std::mt19937 random_;
  std::vector<System> systems_;
  std::vector<ParticleRecord> records_;
};

}  // namespace

std::unique_ptr<Contender> make_conventional(const Scene& scene) {
  return std::make_unique<Conventional>(scene);
}

}  // namespace mote::bench::fountain
