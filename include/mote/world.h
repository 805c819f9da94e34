#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "mote/draw_list.h"
#include "mote/effect.h"
#include "mote/host.h"
#include "mote/quality.h"
#include "mote/simd.h"
#include "mote/spot.h"
#include "mote/status.h"
#include "mote/surroundings.h"

namespace mote {

// Simulates layers on a GPU. `vulkan::Simulator` gives one.
class Accelerator;

struct WorldOptions {
  Allocator* allocator = nullptr;  // null for the default one
  JobSystem* jobs = nullptr;       // null to work on the calling thread
  std::uint32_t seed = 0;          // for instances that are given none
  Simd simd = Simd::Best;          // one that this CPU lacks gives way to the best that it has
  std::uint32_t max_particles = 1U << 22;  // alive at once; births past it are dropped and counted
  std::uint32_t max_instances = 1U << 18;  // playing at once; plays past it are refused and counted
  std::uint32_t max_events = 1U << 16;     // reported in one step; the rest are counted
  // Seconds, from 0.0001 to 10; anything else turns it off. Instances then take steps of just this
  // length, whatever the host's are, and are drawn in between.
  double fixed_step = 0;
  // For layers that say `gpu: true`; null keeps them on the CPU. It must outlive the world.
  Accelerator* accelerator = nullptr;
};

// One playing of an effect. A handle that has outlived its instance is harmless.
struct Instance {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  // False for the handle that a refused play returns.
  explicit operator bool() const { return generation != 0; }
  friend bool operator==(const Instance&, const Instance&) = default;
};

// A value for one of the `parameters` that an effect declares.
struct Parameter {
  std::string_view name;
  std::variant<float, Vec3> value;
};

struct PlayOptions {
  std::optional<std::uint32_t> seed{};  // with none, each instance gets another
  std::span<const Parameter> parameters{};
  std::optional<Budget> budget{};  // in place of the effect's own
  bool report_finish = true;       // false keeps the instance out of `World::finished`
};

// `born` is always `alive + died`. A particle that another replaced has died.
struct Counts {
  std::uint64_t alive = 0;
  std::uint64_t born = 0;
  std::uint64_t died = 0;
  std::uint64_t dropped = 0;  // births refused by a capacity, the world's limit or the allocator
  std::uint64_t thinned = 0;  // births left out for quality, detail or the budget
};

struct WorldCounts {
  Counts particles;
  std::uint32_t instances = 0;      // playing now, with those that events started
  std::uint64_t refused_plays = 0;  // the host's and events'
  std::uint64_t lost_events = 0;    // past `max_events`, or in the skipped part of a huge step
};

// One of an effect's `cues`, or a particle's event that has a `cue`.
struct Event {
  enum class Type : std::uint8_t { Birth, Collide, Death, Timed };

  Type type = Type::Timed;
  std::string_view name;  // valid as long as the list that it is in
  Instance instance;      // the host's, also for an effect that it nests or that its events played
  double time = 0;        // on that instance's clock
  Position position{};
  Vec3 velocity{};
  Vec3 normal{};
};

struct Bounds {
  Position min{};
  Position max{};
};

// The names and the material in these two are valid until the world next steps or is cleared.
struct LayerCounts {
  std::string_view effect;
  std::string_view layer;
  Counts particles;                      // over all of its instances
  std::uint32_t bytes_per_particle = 0;  // what its pool stores
  const Material* material = nullptr;    // null if its particles are not drawn
  bool is_on_gpu = false;
  std::string_view why_on_cpu{};  // for a layer that the accelerator could not take
  bool prefers_gpu = false;       // it says `gpu: true`
};

struct ParticleState {
  std::string_view effect;
  std::string_view layer;
  std::uint64_t instance = 0;  // how many instances the world started before this one
  std::uint32_t id = 0;        // birth number in its layer of its instance
  float age = 0;               // seconds
  float life = 0;              // seconds
  Position position{};
  Vec3 velocity{};     // its own, without the vortex, turbulence or flutter that carry it
  float radius = 0;    // metres
  float rotation = 0;  // radians
  Rgb color;           // linear, not premultiplied
  float alpha = 0;
  float frame = 0;  // of its flipbook; 0 without one
};

// Plays effects. Call one world from one thread at a time; worlds share nothing that changes.
class World {
 public:
  explicit World(const WorldOptions& options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Plays the effect once: each stream lasts its `duration`. It begins with the next step. An empty
  // effect, a spot that is not finite, an unknown parameter or a full world is refused.
  Instance play(const Effect& effect, const Spot& spot = {}, const PlayOptions& options = {});

  // As `play`, but streams run and a `loop` repeats until `stop`.
  Instance start(const Effect& effect, const Spot& spot = {}, const PlayOptions& options = {});

  // The instance travels to `spot` during the next step, and leaves its births along the way.
  // It replaces the whole spot, its floor and the velocity that layers inherit too.
  Status move(Instance instance, const Spot& spot);

  // It is at `spot` at once, with nothing born on the way.
  Status teleport(Instance instance, const Spot& spot);

  // Adds `by` to the place of everything in the world, for a host that moves its origin.
  Status shift(Position by);

  // What was fixed at a particle's birth stays as it was.
  Status set(Instance instance, const Parameter& parameter);

  // Gives the instance's `from: {shape: mesh}` layers a surface to be born on, in the spot's frame
  // and in place of their file's: triangles of three indices each, or none to take it away. It is
  // copied. Set it again to animate it: with as many triangles as before, it moves to the new pose
  // during the next step, and leaves its births along the way.
  Status set_mesh(Instance instance, std::span<const Vec3> vertices,
                  std::span<const std::uint32_t> indices);

  // Ends its births. What is in the air lives on.
  Status stop(Instance instance);

  // Ends it, and removes its particles at once, with no events.
  Status kill(Instance instance);

  // Removes its particles and plays it from the beginning, with another seed if one is given. This
  // and `seek` also take an instance that finished in the last step.
  Status restart(Instance instance, std::optional<std::uint32_t> seed = {});

  // Takes it forward or back to `time` on its clock, at once, by playing it again from where its
  // spot is now in steps of `step` seconds. It replays only what could still be alive.
  Status seek(Instance instance, double time, double step = 1.0 / 60);

  // Seconds on its clock; 0 for a stale handle.
  double time(Instance instance) const;

  // From 0, which pauses, to 1,000. The first is for effects with `clock: game`; the second is for
  // one instance, and multiplies it.
  Status set_time_scale(double scale);
  Status set_time_scale(Instance instance, double scale);

  // For the next `seconds` of real time, the game's clock runs at `scale` of its speed.
  Status hit_stop(double seconds, double scale = 0);

  // These three change births only, so nothing pops. `density`, from 0 to 1, thins the layers that
  // are not an effect's core. Less always shows a subset of the particles that more would.
  Status set_quality(Quality quality, float density = 1);
  // The cameras that an effect's `detail` and `sleep` go by. With none, all have full detail.
  Status set_viewers(std::span<const Camera> viewers);
  // No step leaves more particles alive than this; none lifts it. Where thinning births is not
  // enough, particles of a lower class make way. Those that events play on a GPU are charged to it
  // a few frames late.
  void set_budget(std::optional<std::uint32_t> particles);

  // True until it has no births to come, no particles, and no effects that its events started.
  bool is_playing(Instance instance) const;

  // Takes the place of WorldOptions::accelerator, as after a lost device, and the old one may then
  // be destroyed. The particles that were on it die, with no events. Their instances play on: on
  // the new one, or with null, on the CPU.
  void set_accelerator(Accelerator* accelerator);

  // In m/s². It starts as (0, -9.81, 0).
  Status set_gravity(Vec3 gravity);

  // Its colliders, wind zones and force fields. They stay when the world is cleared.
  Surroundings surroundings();

  // Moves time on by 0 to 86,400 seconds. `wind` is in m/s.
  Status step(double seconds, Vec3 wind = {});

  // The host's instances that finished in the last step, oldest first.
  std::span<const Instance> finished() const;

  // The cues of the last step. Those in a prewarm, a seek or a sleep are not reported.
  std::span<const Event> events() const;

  // Removes every instance and particle, frees their memory and zeroes the counts.
  void clear();

  // How many bytes a snapshot takes until the world next changes. 0 if memory ran out.
  std::size_t snapshot_size() const;

  // Writes all that is playing, with the programs that it plays, to exactly `snapshot_size` bytes.
  // Quality, budget, viewers, surroundings and meshes are the host's, and are left out. While a
  // layer is playing on the GPU it is refused with OnGpu.
  Status save(std::span<std::byte> bytes) const;

  // Replaces all that is playing with a snapshot's, whose handles are then valid. Instances of an
  // effect that has a namesake in `effects`, or in what those play, follow it and its reloads; the
  // rest play as they were saved. The bytes need not be trusted. They are refused with DamagedData,
  // UnknownVersion, WorldFull, OutOfMemory or, for another `fixed_step`, InvalidArgument, and
  // nothing changes.
  Status restore(std::span<const std::byte> bytes, std::span<const Effect> effects = {});

  // Fills `list` with what `camera` sees. Call it once for each view.
  Status collect(const Camera& camera, DrawList& list, const CollectOptions& options = {});

  WorldCounts counts() const;

  // The particles alive in an instance's own layers, and for a few frames, those dead on a GPU.
  std::uint64_t alive(Instance instance) const;

  // A box around its particles and their radii, with those of the effects that it started. It reads
  // every particle of their layers. None while it has no particles.
  std::optional<Bounds> live_bounds(Instance instance);
  // A box around its effect's `bounds`, where its spot is now. None if the effect states none.
  std::optional<Bounds> declared_bounds(Instance instance) const;
  // Its effect's baked bounds, placed where its spot is now, in the world's gravity and last wind.
  // It reads no particle. None while neither it nor an effect that it started has particles.
  std::optional<PlacedBounds> baked_bounds(Instance instance) const;

  // One for each layer that has played. A reloaded layer has two until the old particles are gone.
  std::size_t layer_count() const;
  LayerCounts layer_counts(std::size_t index) const;

  // Writes the state of every live particle, in no fixed order, for tools and tests. It returns how
  // many it wrote, which is fewer than are alive only if `states` is too short. Those on a GPU
  // are among them only once its simulator has read them back.
  std::size_t inspect(std::span<ParticleState> states);

 private:
  class State;

  State* state_ = nullptr;  // null if even this could not be allocated: every call is then refused
};

}  // namespace mote
