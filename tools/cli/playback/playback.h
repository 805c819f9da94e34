#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "mote/result.h"
#include "mote/world.h"
#include "playback/performer.h"

namespace mote::cli {

class Gpu;

// An effect, a scene's timeline or both in a world of their own, stepped on a grid of 1 / fps as
// the options say. The effect may be empty.
class Playback {
 public:
  // With no `gpu`, every layer is on the CPU.
  static Result<Playback> create(const Effect& effect, const PlaybackOptions& options,
                                 Gpu* gpu = nullptr);

  // Steps on to `time`, cutting the last step short to land on it. The first call always steps,
  // even to a time of 0, so that what is born at the start is there.
  Result<> advance_to(double time);

  // Goes on to the last whole step before `time`, and replays only what could still be alive. The
  // spot stands still meanwhile. It is for an effect alone, with no timeline and no `stop_at`.
  Result<> skip_to(double time);

  // The effect's spot travels there in the next step.
  void lead_to(Position position) { performers_.front().lead_to(position); }

  // What the world knows of layers on the GPU is a step behind. The first brings their counts and
  // bounds up to date, and the second their particles too.
  Result<> hear_gpu();
  Result<> read_back_gpu();

  double time() const { return time_; }
  bool finished() const;
  std::span<const Performer> performers() const { return performers_; }
  World& world() { return world_; }

  // Every live particle, in no fixed order. Valid until the next call.
  std::span<const ParticleState> particles();

  // Says so on standard error if the world's limits have left anything out. Lost events are
  // only cues, which no command shows.
  void warn_of_losses() const;

 private:
  Playback(const PlaybackOptions& options, Gpu* gpu);

  Result<> place_props();
  Result<> take_cues();
  // Of the grid, or sooner where a performer has something to do.
  double next_stop(double goal) const;
  Result<> step_to(double time);
  Result<> step(double seconds);
  Vec3 wind() const;

  PlaybackOptions options_;
  Gpu* gpu_;  // null unless it simulates
  std::unique_ptr<JobSystem> jobs_;
  World world_;
  std::vector<Performer> performers_;
  std::vector<ParticleState> states_;
  double time_ = 0;
  std::uint64_t frame_ = 0;  // whole steps of the grid that have passed
  std::uint64_t peak_alive_ = 0;
  bool must_step_ = true;  // something has started since the last step
};

// The options' scene, or an empty one.
const Scene& scene_of(const PlaybackOptions& options);
Result<> load_scene_of(PlaybackOptions& options);

// The error that `Playback::create` would give.
Result<> check_playable(const Effect& effect, const PlaybackOptions& options);

}  // namespace mote::cli
