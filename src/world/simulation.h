#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/ownership.h"
#include "cpu/ray_queue.h"
#include "cpu/workers.h"
#include "mote/world.h"
#include "world/live_layer.h"

namespace mote::world {

// A longer step is taken in pieces, none of which needs longer substeps than a frame does.
inline constexpr Ticks kLongestPiece = 10 * kTicksPerSecond;
// Seconds by which one step or seek can move an instance, whatever the time scales.
inline constexpr double kLongestLeap = 86'400;
inline constexpr double kShortestPace = 1e-4;  // seconds
inline constexpr double kMaxTimeScale = 1000;
static_assert(kLongestPiece <= kLongestStep);

// In bounds.cpp. None if its effect states none.
std::optional<Bounds> declared_bounds(const InstanceState& instance);

// All that a World holds. Its arguments have been checked.
class Simulation {
 public:
  Simulation(Allocator& allocator, const WorldOptions& options, Shared<scene::Scene> scene);

  Allocator& allocator() const { return layers_.allocator(); }
  Population& population() { return population_; }
  Instances& instances() { return population_.instances; }
  scene::Scene& scene() { return population_.scene; }
  const Shared<scene::Scene>& shared_scene() const { return scene_; }
  cpu::Workers& workers() { return workers_; }
  std::span<const Owned<LiveLayer>> layers() const { return layers_; }
  std::span<const Instance> finished() const { return finished_; }
  std::span<const Event> events() const { return events_; }
  WorldCounts counts() const;
  bool is_full() const;  // of instances

  // `instance` has its effect, program and seed. An empty handle if there is no room for it.
  Instance add(InstanceState instance);
  Instance refuse_play();
  std::uint32_t next_seed();
  void shift(Position by);
  void clear();

  // In step.cpp.
  Status step(double seconds, Vec3 wind);

  // In clocks.cpp.
  void hit_stop(double seconds, double scale);

  // In replay.cpp. These take a root.
  void kill(std::uint32_t root);
  void restart(std::uint32_t root);
  Status seek(std::uint32_t root, Ticks time, double pace);

  // In detail.cpp.
  Status set_viewers(std::span<const Camera> cameras);

  // In reload.cpp.
  void follow_reloads();

  // In device_news.cpp. They include the layer's particles that events have played on a device.
  Counts counts_of(const LiveLayer& layer) const;

  // In device_choice.cpp.
  void set_accelerator(Accelerator* accelerator);
  // It is the effect's newest, unless a device is still preparing that.
  Shared<ir::EffectProgram> program_to_play(const Effect& effect);

  std::uint64_t instances_started() const { return instances_started_; }

  double time_scale = 1;
  std::optional<std::uint32_t> budget;

 private:
  friend struct snapshot::Access;

  struct PageTask {
    cpu::Pool* pool;
    cpu::Page* page;
  };

  struct Viewer {
    Position position;
    cpu::Frustum frustum;
    float height;            // of what it sees, at its own position...
    float height_per_metre;  // ...and what each metre further off adds
  };

  // The layers of one program lie together, in order. Empty if memory ran out.
  std::span<const Owned<LiveLayer>> layers_of(const Shared<ir::EffectProgram>& program);
  void free_retired_layers();
  void choose_devices(std::span<const Owned<LiveLayer>> layers) const;  // in device_choice.cpp

  // In device_news.cpp.
  void hear_devices();
  void count_played(LiveLayer& source, std::size_t member, const Counts& change);

  // In step.cpp.
  void take_piece();
  void advance_and_bury(bool newborns);
  void give_births();
  template <class Work>
  void for_each_unstepped_page(Work work);

  // In clocks.cpp. `move_goals` returns how much of the game's time has passed. `move_clocks` moves
  // one root, or with kNoInstance all, and returns whether any has further to go.
  double move_goals(double seconds);
  bool move_clocks(std::uint32_t only);
  Ticks next_step(InstanceState& root);
  void follow_parent(InstanceState& child, bool moves);

  // In replay.cpp.
  void skip_what_cannot_last(InstanceState& root);
  void remove_particles(std::uint32_t root, bool ends_nested);

  void act_on_happenings();  // in events.cpp
  void start_child(const Happening& happening, const ir::EventAction& action);
  void report(const Happening& happening, const ir::EventAction& action);
  void add_event(const Event& event);
  void review_detail();                     // in detail.cpp
  void apportion_budget();                  // in budget.cpp
  void hand_over(std::size_t first_layer);  // in reload.cpp

  WorldOptions options_;
  const cpu::InstructionSet& instructions_;
  cpu::Workers workers_;
  cpu::RayQueue rays_;
  Shared<scene::Scene> scene_;  // the host holds on to it, so a restored world takes it over
  Population population_;
  Array<Owned<LiveLayer>> layers_;
  Array<LiveLayer*> busy_layers_;
  Array<PageTask> tasks_;
  Array<Instance> finished_;
  Array<Event> events_;
  Array<Viewer> viewers_;
  bool may_lack_detail_ = true;  // some instance may

  double tick_fraction_ = 0;  // what the steps so far add up to, past a whole number of ticks
  Ticks hit_stop_left_ = 0;
  double hit_stop_scale_ = 0;
  std::size_t finished_slots_ = 0;  // held by instances that have finished
  std::uint64_t instances_started_ = 0;
  std::uint32_t seeds_given_ = 0;
  Counts of_freed_layers_;
};

}  // namespace mote::world
