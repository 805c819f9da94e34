#include "preview/showcase.h"

#include <algorithm>
#include <numbers>

#include "shot/shot.h"

namespace mote::studio {
namespace {

constexpr double kCircleSeconds = 12;
constexpr double kReplaySeconds = 3;  // for those that play once
constexpr double kPlaceWidth = 2.2;   // metres of the circle for each
constexpr std::uint32_t kCircleBudget = 40'000;

// The scale at which it about fills its place. Its strays go well beyond.
double fitting_scale(const Effect& effect) {
  World world;
  world.set_budget(2000);
  const Instance instance = world.start(effect, {}, {.budget = Budget::Combat});
  double widest = 0;
  for (const double seconds : {0.05, 0.25, 0.5}) {
    world.step(seconds);
    if (const std::optional<Bounds> box = world.live_bounds(instance)) {
      widest = std::max({widest, box->max.x - box->min.x, box->max.z - box->min.z});
    }
  }
  return std::clamp(4 * kPlaceWidth / std::max(widest, 0.1), 0.1, 3.0);
}

}  // namespace

Result<Framed> frame_take(const Take& take, float aspect, bool may_place) {
  cli::PlaybackOptions options = take.options();
  if (may_place) {
    options.position.reset();
    options.normal.reset();
    options.move.reset();
    options.floor.reset();
    options.circles = false;
  }
  const cli::PictureOptions picture{.size = {static_cast<std::uint32_t>(540 * aspect) + 1, 540}};
  const Result<cli::Shot> shot = cli::plan_shot(take.effect(), options, picture, true);
  if (!shot) {
    return shot.error();
  }
  Framed framed{take.staging, Orbit::of(shot->camera, shot->target)};
  // A clip of one that goes on is cropped closely, and would leave no room for the spot or an edit.
  framed.orbit.zoom(take.is_once() ? 1 : 1.35f);
  const cli::PlaybackOptions& chosen = shot->playback;
  Staging& staging = framed.staging;
  staging.position = chosen.position.value_or(Position{});
  staging.normal = chosen.normal.value_or(Vec3{0, 1, 0});
  staging.motion = chosen.circles ? Motion::Circle : Motion::Still;
  if (chosen.move) {
    staging.motion = Motion::Line;
    staging.velocity = *chosen.move - Position{};
  }
  return framed;
}

Framed circle_of_builtins() {
  const auto scene = std::make_shared<cli::Scene>();
  scene->library = Library::builtin();
  scene->duration = kCircleSeconds;
  const std::vector<std::string> names = scene->library.names();
  const auto count = static_cast<double>(names.size());
  const double radius = count * kPlaceWidth / (2 * std::numbers::pi);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Effect effect = scene->library[names[index]];
    const double angle = 2 * std::numbers::pi * static_cast<double>(index) / count;
    cli::Act act{
        .effect = effect,
        .once = effect.one_shot() || !effect.looping(),
        .position = cli::Track::constant({radius * std::sin(angle), 0.3, radius * std::cos(angle)}),
        .normal = cli::Track::constant(Position{} + effect.preview().normal),
        .scale = cli::Track::constant({fitting_scale(effect)})};
    // Neighbours take turns.
    act.start = act.once ? 0.5 * static_cast<double>(index % 6) : 0;
    do {
      scene->timeline.push_back(act);
      act.start += kReplaySeconds;
    } while (act.once && act.start < kCircleSeconds - 1);
  }
  return {{.scene = scene, .budget = kCircleBudget},
          {.target = {0, -2, 0},
           .yaw = 0,
           .pitch = 0.45f,
           .distance = static_cast<float>(2.4 * radius)}};
}

}  // namespace mote::studio
