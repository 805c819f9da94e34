#include "playback/playback.h"

#include <fmt/core.h>

#include <algorithm>

#include "playback/thread_pool.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

// Seconds that are only the rounding of a division, and not worth a step.
constexpr double kSlack = 1e-10;

Result<> check_machine(const PlaybackOptions& options) {
  if (options.device == Device::Gpu) {
    return Error{"--device gpu: Mote has no GPU simulation; use --device cpu or --device auto"};
  }
  if (is_supported(options.simd)) {
    return {};
  }
  std::string_view wanted;
  std::vector<std::string> supported;
  for (const auto& [name, simd] : kSimdNames) {
    if (simd == options.simd) {
      wanted = name;
    } else if (is_supported(simd)) {
      supported.emplace_back(name);
    }
  }
  return Error{fmt::format("--simd: this CPU cannot run {}; it has {}", wanted, join(supported))};
}

Result<> check_setting(const Effect& effect, const Setting& setting) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < effect.parameter_count(); ++index) {
    const ParameterInfo parameter = effect.parameter(index);
    if (parameter.name != setting.name) {
      names.emplace_back(parameter.name);
    } else if (parameter.is_vector == std::holds_alternative<Vec3>(setting.value)) {
      return {};
    } else {
      return Error{fmt::format("--set: parameter '{}' takes {}", setting.name,
                               parameter.is_vector ? "a vector, X,Y,Z" : "one number")};
    }
  }
  return Error{fmt::format("--set: effect '{}' has no parameter '{}'; it has {}", effect.name(),
                           setting.name, names.empty() ? "none" : join(names))};
}

}  // namespace

Result<> check_playable(const Effect& effect, const PlaybackOptions& options) {
  for (const Setting& setting : options.settings) {
    if (auto checked = check_setting(effect, setting); !checked) {
      return checked;
    }
  }
  return check_machine(options);
}

Playback::Playback(const PlaybackOptions& options)
    : options_(options),
      jobs_(make_thread_pool(options.threads)),
      world_({.jobs = jobs_.get(), .simd = options.simd}) {}

Result<Playback> Playback::create(const Effect& effect, const PlaybackOptions& options) {
  if (const auto checked = check_playable(effect, options); !checked) {
    return checked.error();
  }
  std::vector<Parameter> parameters;
  parameters.reserve(options.settings.size());
  for (const Setting& setting : options.settings) {
    parameters.push_back({setting.name, setting.value});
  }

  Playback playback(options);
  World& world = playback.world_;
  world.set_quality(options.quality);
  if (options.gravity && world.set_gravity(*options.gravity) != Status::Ok) {
    return Error{"--gravity: the world refused it; use smaller numbers"};
  }
  const Spot spot = playback.spot_at(0);
  const PlayOptions play{.seed = options.seed, .parameters = parameters};
  playback.instance_ =
      options.once ? world.play(effect, spot, play) : world.start(effect, spot, play);
  if (!playback.instance_) {
    return Error{fmt::format("cannot play '{}': the world refused its spot or ran out of memory",
                             effect.name())};
  }
  return playback;
}

Result<> Playback::advance_to(double time) {
  while (!begun_ || time_ < time - kSlack) {
    const double frame_end = static_cast<double>(frame_ + 1) / options_.fps;
    const bool may_stop = options_.stop_at && !stopped_;
    const double goal = may_stop ? std::min(time, *options_.stop_at) : time;
    if (auto stepped = step_to(frame_end < goal - kSlack ? frame_end : goal); !stepped) {
      return stepped;
    }
    if (time_ >= frame_end - kSlack) {
      ++frame_;
    }
    if (may_stop && time_ >= *options_.stop_at - kSlack) {
      world_.stop(instance_);
      stopped_ = true;
    }
  }
  return {};
}

std::span<const ParticleState> Playback::particles() {
  states_.resize(world_.counts().particles.alive);
  return {states_.data(), world_.inspect(states_)};
}

void Playback::warn_of_losses() const {
  constexpr WorldOptions kLimits;
  const WorldCounts counts = world_.counts();
  // A layer's own `capacity` drops births too, but that is what its author asked for.
  if (counts.particles.dropped > 0 && peak_alive_ > kLimits.max_particles / 2) {
    print_warning(fmt::format(
        "{} births were dropped: the limit is {} live particles; lower a rate, count or life",
        counts.particles.dropped, kLimits.max_particles));
  }
  if (counts.refused_plays > 0) {
    print_warning(fmt::format(
        "{} effects were not played: the limit is {} at once; let fewer particles fire events",
        counts.refused_plays, kLimits.max_instances));
  }
}

Spot Playback::spot_at(double time) const {
  const Position start = options_.position.value_or(Position{});
  const Position& move = options_.move;
  return {.position = {start.x + move.x * time, start.y + move.y * time, start.z + move.z * time},
          .normal = options_.normal,
          .velocity = options_.velocity.value_or(move - Position{}),
          .scale = options_.scale,
          .floor = options_.floor.value_or(kNoFloor)};
}

Result<> Playback::step_to(double time) {
  if (options_.move != Position{}) {
    world_.move(instance_, spot_at(time));
  }
  if (const Status status = world_.step(time - time_, options_.wind); status != Status::Ok) {
    return Error{fmt::format("cannot step to {} s: {}", time, describe(status))};
  }
  time_ = time;
  begun_ = true;
  peak_alive_ = std::max(peak_alive_, world_.counts().particles.alive);
  return {};
}

}  // namespace mote::cli
