#include "bench/budget/barrage.h"

#include <algorithm>
#include <numeric>

#include "bench/contender.h"
#include "bench/race.h"
#include "mote/library.h"

namespace mote::bench::budget {
namespace {

using Clock = std::chrono::steady_clock;
using Heroes = std::array<Instance, kHeroes>;

constexpr std::uint32_t kColumns = 25;
constexpr double kSpacing = 8;  // metres
constexpr int kTurns = 15;

// It sees the whole field, so every particle is drawn.
constexpr Camera kCamera{.position = {100, 250, 480}, .forward = {0, -250, -400}};

// Heroes are spread through the order of play, so that none gains by coming first.
Result<Heroes> set_off(World& world, const Effect& explosion, Cast cast) {
  constexpr std::uint32_t kPerHero = kExplosions / kHeroes;
  Heroes heroes;
  for (std::uint32_t index = 0; index < kExplosions; ++index) {
    const bool is_hero = index % kPerHero == kPerHero - 1;
    if (!is_hero && cast == Cast::HeroesAlone) {
      continue;
    }
    const std::uint32_t row = index / kColumns;
    const Spot spot{.position = {kSpacing * (index % kColumns), 0, kSpacing * row}, .floor = 0};
    PlayOptions options{.seed = index};
    if (is_hero) {
      options.budget = Budget::Hero;
    }
    const Instance instance = world.play(explosion, spot, options);
    if (!instance) {
      return Error{"the world refused to play an explosion; is memory short?"};
    }
    if (is_hero) {
      heroes[index / kPerHero] = instance;
    }
  }
  return heroes;
}

Census take_census(const World& world, const Heroes& heroes) {
  Census census{.alive = world.counts().particles.alive};
  std::ranges::transform(heroes, census.heroes.begin(),
                         [&](Instance hero) { return world.alive(hero); });
  return census;
}

double particle_frames(std::span<const Census> frames) {
  double total = 0;
  for (const Census& frame : frames) {
    total += static_cast<double>(frame.alive);
  }
  return total;
}

double heroes_particle_frames(std::span<const Census> frames) {
  std::uint64_t total = 0;
  for (const Census& frame : frames) {
    total = std::accumulate(frame.heroes.begin(), frame.heroes.end(), total);
  }
  return static_cast<double>(total);
}

}  // namespace

Result<Barrage> Stage::play(const Effect& explosion, Cast cast) {
  world_.set_budget(cast == Cast::Everyone ? std::optional(kParticles) : std::nullopt);
  Clock::time_point start = Clock::now();
  const Result<Heroes> heroes = set_off(world_, explosion, cast);
  if (!heroes) {
    return heroes.error();
  }

  Barrage barrage;
  while (world_.counts().instances > 0) {
    if (world_.step(kFrameSeconds) != Status::Ok || world_.collect(kCamera, list_) != Status::Ok) {
      return Error{"the world could not step or draw the explosions; is memory short?"};
    }
    barrage.time += Clock::now() - start;
    barrage.frames.push_back(take_census(world_, *heroes));
    start = Clock::now();
  }
  return barrage;
}

BudgetUse compare(std::span<const Census> everyone, std::span<const Census> heroes_alone) {
  const std::uint64_t peak = std::ranges::max(everyone, {}, &Census::alive).alive;
  return {.particles = kParticles,
          .peak = peak,
          .peak_share = static_cast<double>(peak) / kParticles,
          .hero_share = heroes_particle_frames(everyone) / heroes_particle_frames(heroes_alone)};
}

Result<Measurement> measure() {
  const Effect explosion = Library::builtin()["explosion"];
  Stage stage;
  const Result<Barrage> heroes_alone = stage.play(explosion, Cast::HeroesAlone);
  if (!heroes_alone) {
    return heroes_alone.error();
  }

  std::vector<double> samples;
  std::vector<Census> frames;
  for (int turn = 0; turn < kTurns; ++turn) {
    const Result<Barrage> barrage = stage.play(explosion, Cast::Everyone);
    if (!barrage) {
      return barrage.error();
    }
    frames = barrage->frames;
    samples.push_back(barrage->time.count() / particle_frames(frames));
  }

  const Timing timing = summarize(samples);
  return Measurement{
      .workload = "budget",
      .contender = "mote",
      .particles = static_cast<std::uint64_t>(particle_frames(frames)) / frames.size(),
      .instances = kExplosions,
      .ns_per_particle = timing.median,
      .spread = timing.spread,
      .budget = compare(frames, heroes_alone->frames)};
}

}  // namespace mote::bench::budget
