#include "playback/performer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "options/limits.h"

namespace mote::cli {
namespace {

constexpr double kInstant = 1e-9;    // seconds
constexpr float kLeastJump = 1e-3f;  // metres

// A hero would never be thinned.
std::optional<Budget> budget_class(const PlaybackOptions& options) {
  return options.budget ? std::optional(Budget::Combat) : std::nullopt;
}

bool jumps_at(const Track& track, double time) {
  return length(track.at(time + kInstant) - track.at(time - kInstant)) > kLeastJump;
}

// Anticlockwise from above and facing along its -Z, on a circle that leans toward the usual camera.
// An endless effect's clip takes two laps, and so loops with no jump.
void put_on_circle(double time, Spot& spot) {
  constexpr double kLapSeconds = 1.5;
  constexpr float kRadius = 1.5f;
  constexpr float kHeight = 1.3f;
  const double laps = std::fmod(0.5 + time / kLapSeconds, 1);
  const Axes level = turned_by({0, static_cast<float>(2 * std::numbers::pi * laps), 0});
  const Axes lean = turned_by({0.4f, 0.5f, 0});
  const Axes axes{along(lean, level.x), along(lean, level.y), along(lean, level.z)};
  spot.axes = axes;
  spot.position = spot.position + (axes.x * kRadius + Vec3{0, kHeight, 0}) * spot.scale;
  spot.velocity =
      axes.z * static_cast<float>(-2 * std::numbers::pi / kLapSeconds * kRadius * spot.scale);
}

}  // namespace

Performer::Performer(const Effect& effect, const PlaybackOptions& options)
    : act_{.effect = effect,
           .once = options.once,
           .stop = options.stop_at,
           .seed = options.seed,
           .position = Track::constant(options.position.value_or(Position{})),
           .normal = Track::constant(Position{} + options.normal.value_or(Vec3{0, 1, 0})),
           .scale = Track::constant({options.scale})},
      floor_(options.floor.value_or(kNoFloor)),
      drift_(options.move.value_or(Position{})),
      budget_(budget_class(options)),
      circles_(options.circles) {
  velocity_ = options.velocity.value_or(drift_ - Position{});
  for (const auto& [name, value] : options.settings) {
    const Vec3* vector = std::get_if<Vec3>(&value);
    const Vec3 numbers = vector != nullptr ? *vector : Vec3{std::get<float>(value)};
    act_.parameters.push_back({name, vector != nullptr, Track::constant(Position{} + numbers)});
  }
}

Performer::Performer(const Scene& scene, std::size_t index, const PlaybackOptions& options)
    : act_(scene.timeline[index]),
      floor_(options.floor.value_or(kNoFloor)),
      budget_(budget_class(options)) {
  // Far apart, so that the entries of one --seed are not those of the next.
  act_.seed =
      act_.seed.value_or(options.seed + static_cast<std::uint32_t>(index + 1) * 0x9E3779B9U);
}

Result<bool> Performer::take_cues(World& world, double time) {
  if (!instance_ && time >= act_.start - kSlack) {
    const std::vector<Parameter> parameters = parameters_at(act_.start);
    const PlayOptions play{.seed = act_.seed, .parameters = parameters, .budget = budget_};
    const Spot spot = spot_at(act_.start);
    instance_ =
        act_.once ? world.play(act_.effect, spot, play) : world.start(act_.effect, spot, play);
    if (!instance_) {
      return Error{fmt::format("cannot play '{}': the world refused its spot or ran out of memory",
                               act_.effect.name())};
    }
    return true;
  }
  if (instance_ && act_.stop && !stopped_ && time >= *act_.stop - kSlack) {
    world.stop(instance_);
    stopped_ = true;
  }
  return false;
}

void Performer::before_step(World& world, double from, double to) const {
  const auto is_keyed = [](const Track* track) { return track->keys.size() > 1; };
  const std::array tracks = {&act_.position, &act_.normal, &act_.rotation, &act_.scale,
                             &act_.stretch};
  if (circles_ || is_led_ || drift_ != Position{} || std::ranges::any_of(tracks, is_keyed)) {
    // Steps land on keys, so a jump comes between two of them, and leaves no births on its way.
    world.move(instance_,
               spot_at(jumps_at(act_.position, to) ? std::max(to - kInstant, from) : to));
  }
  // The value at the middle is the mean over the step, so a rate gives the right count.
  set_parameters(world, (from + to) / 2);
}

void Performer::after_step(World& world, double time) const {
  if (jumps_at(act_.position, time)) {
    world.teleport(instance_, spot_at(time + kInstant));
  }
  set_parameters(world, time);
}

Status Performer::skip(World& world, double from, double to, double step) const {
  world.teleport(instance_, spot_at(to));
  // Its clock is ahead of ours by its prewarm.
  return world.seek(instance_, world.time(instance_) + to - from, step);
}

void Performer::lead_to(Position position) {
  act_.position = Track::constant(position);
  is_led_ = true;
}

void Performer::set_parameters(World& world, double time) const {
  const std::vector<Parameter> parameters = parameters_at(time);
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (act_.parameters[index].values.keys.size() > 1) {
      world.set(instance_, parameters[index]);
    }
  }
}

Spot Performer::spot_at(double time) const {
  const Position place = act_.position.at(time);
  // On arriving at a key, it has the velocity with which it came.
  const Vec3 rate = act_.position.rate_at(std::max(time - kInstant / 2, act_.start));
  Spot spot{
      .position = {place.x + drift_.x * time, place.y + drift_.y * time, place.z + drift_.z * time},
      .normal = act_.normal.vector_at(time),
      .velocity = velocity_.value_or(rate),
      .scale = std::max(act_.scale.number_at(time, 1), static_cast<float>(kLeastScale)),
      .floor = floor_};
  if (act_.rotation || act_.stretch) {
    const Axes turned = turned_by(act_.rotation.vector_at(time));
    const Vec3 stretch = act_.stretch.vector_at(time, {1, 1, 1});
    spot.axes = Axes{turned.x * stretch.x, turned.y * stretch.y, turned.z * stretch.z};
  }
  if (circles_) {
    put_on_circle(time, spot);
  }
  return spot;
}

std::vector<Parameter> Performer::parameters_at(double time) const {
  std::vector<Parameter> parameters;
  for (const ParameterTrack& track : act_.parameters) {
    const Vec3 value = track.values.vector_at(time);
    parameters.push_back(track.is_vector ? Parameter{track.name, value}
                                         : Parameter{track.name, value.x});
  }
  return parameters;
}

}  // namespace mote::cli
