#include "playback/playback.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "playback/gpu.h"
#include "playback/thread_pool.h"
#include "terminal/messages.h"

namespace mote::cli {
namespace {

Result<> check_machine(const PlaybackOptions& options) {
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

}  // namespace

const Scene& scene_of(const PlaybackOptions& options) {
  static const Scene usual;
  return options.scene ? *options.scene : usual;
}

Result<> load_scene_of(PlaybackOptions& options) {
  if (!options.scene_name) {
    return {};
  }
  const auto scene = load_scene(*options.scene_name, options.confinement);
  if (!scene) {
    return scene.error();
  }
  options.scene = *scene;
  return {};
}

Result<> check_playable(const Effect& effect, const PlaybackOptions& options) {
  for (const Setting& setting : options.settings) {
    if (auto checked = check_setting(effect, setting); !checked) {
      return Error{"--set: " + checked.error().message};
    }
  }
  if (!effect && scene_of(options).timeline.empty() && scene_of(options).props.empty()) {
    return Error{"the scene has no 'timeline' and no 'props'; name an EFFECT to play in it"};
  }
  return check_machine(options);
}

Playback::Playback(const PlaybackOptions& options, Gpu* gpu)
    : options_(options),
      gpu_(gpu != nullptr && gpu->accelerator() != nullptr ? gpu : nullptr),
      jobs_(make_thread_pool(options.threads)),
      world_({.jobs = jobs_.get(),
              .simd = options.simd,
              .accelerator = gpu != nullptr ? gpu->accelerator() : nullptr}) {}

Result<Playback> Playback::create(const Effect& effect, const PlaybackOptions& options, Gpu* gpu) {
  if (const auto checked = check_playable(effect, options); !checked) {
    return checked.error();
  }
  const Scene& scene = scene_of(options);
  Playback playback(options, gpu);
  World& world = playback.world_;
  world.set_quality(options.tier());
  world.set_budget(options.budget);
  const std::optional<Vec3> gravity = options.gravity ? options.gravity : scene.gravity;
  if (gravity && world.set_gravity(*gravity) != Status::Ok) {
    return Error{"--gravity: the world refused it; use smaller numbers"};
  }
  if (effect) {
    playback.performers_.emplace_back(effect, options);
  }
  for (std::size_t index = 0; index < scene.timeline.size(); ++index) {
    playback.performers_.emplace_back(scene, index, options);
  }
  if (const Result<> placed = playback.place_props(); !placed) {
    return placed.error();
  }
  if (const Result<> begun = playback.take_cues(); !begun) {
    return begun.error();
  }
  return playback;
}

Result<> Playback::advance_to(double time) {
  while (must_step_ || time_ < time - kSlack) {
    if (auto stepped = step_to(next_stop(time)); !stepped) {
      return stepped;
    }
    if (time_ >= static_cast<double>(frame_ + 1) / options_.fps - kSlack) {
      ++frame_;
    }
    if (auto cued = take_cues(); !cued) {
      return cued;
    }
  }
  if (gpu_ != nullptr) {
    gpu_->explain_refusals(world_);
  }
  return {};
}

Result<> Playback::skip_to(double time) {
  if (auto begun = advance_to(time_); !begun) {
    return begun;
  }
  frame_ = static_cast<std::uint64_t>(time * options_.fps);
  const double from = std::exchange(time_, static_cast<double>(frame_) / options_.fps);
  const Status status = performers_.front().skip(world_, from, time_, 1 / options_.fps);
  if (status != Status::Ok && status != Status::StaleInstance) {
    return Error{fmt::format("cannot seek to {} s: {}", time, describe(status))};
  }
  return {};
}

Result<> Playback::hear_gpu() {
  return gpu_ != nullptr ? step(0) : Result<>();
}

Result<> Playback::read_back_gpu() {
  return gpu_ != nullptr ? gpu_->headless().settle(world_, wind()) : Result<>();
}

bool Playback::finished() const {
  return std::ranges::all_of(performers_,
                             [this](const Performer& each) { return each.is_done(world_); });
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

// Ray casts are exact, so they are given up only for the sake of a layer that could be on the GPU.
Result<> Playback::place_props() {
  const Scene& scene = scene_of(options_);
  const auto needs_fields = [&](const Performer& performer) {
    return gpu_->minds_ray_casts(performer.effect(), *scene.collider);
  };
  if (!scene.collider || gpu_ == nullptr || std::ranges::none_of(performers_, needs_fields)) {
    world_.surroundings().set_ray_caster(scene.collider.get());
    return {};
  }
  const auto baked = bake_props(scene.solids);
  if (!baked) {
    return baked.error();
  }
  for (const BakedMesh& prop : *baked) {
    if (const auto added = world_.surroundings().add(prop); !added) {
      return Error{fmt::format("the world refused a prop: {}", describe(added.error()))};
    }
  }
  return {};
}

Result<> Playback::take_cues() {
  for (Performer& performer : performers_) {
    const Result<bool> started = performer.take_cues(world_, time_);
    if (!started) {
      return started.error();
    }
    must_step_ = must_step_ || *started;
  }
  return {};
}

double Playback::next_stop(double goal) const {
  // What starts and stops at one time takes a step of no length between the two.
  const double from = must_step_ ? time_ - kSlack : time_ + kSlack;
  const std::vector<double>& points = scene_of(options_).turning_points;
  if (const auto next = std::ranges::lower_bound(points, from); next != points.end()) {
    goal = std::min(goal, *next);
  }
  if (options_.stop_at && *options_.stop_at >= from) {
    goal = std::min(goal, *options_.stop_at);
  }
  const double frame_end = static_cast<double>(frame_ + 1) / options_.fps;
  return std::max(frame_end < goal - kSlack ? frame_end : goal, time_);
}

Result<> Playback::step_to(double time) {
  for (const Performer& performer : performers_) {
    performer.before_step(world_, time_, time);
  }
  if (auto stepped = step(time - time_); !stepped) {
    return stepped;
  }
  for (const Performer& performer : performers_) {
    performer.after_step(world_, time);
  }
  time_ = time;
  must_step_ = false;
  peak_alive_ = std::max(peak_alive_, world_.counts().particles.alive);
  return {};
}

Result<> Playback::step(double seconds) {
  if (const Status status = world_.step(seconds, wind()); status != Status::Ok) {
    return Error{fmt::format("cannot step to {} s: {}", time_ + seconds, describe(status))};
  }
  return gpu_ != nullptr ? gpu_->headless().simulate() : Result<>();
}

Vec3 Playback::wind() const {
  return options_.wind.value_or(scene_of(options_).wind);
}

}  // namespace mote::cli
