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
#include "mote/simd.h"
#include "mote/spot.h"
#include "mote/status.h"
#include "mote/surroundings.h"

namespace mote {

struct WorldOptions {
  Allocator* allocator = nullptr;  // null for the default one
  JobSystem* jobs = nullptr;       // null to work on the calling thread
  std::uint32_t seed = 0;          // for instances that are given none
  Simd simd = Simd::Best;          // one that this CPU lacks gives way to the best that it has
  std::uint32_t max_particles = 1U << 22;  // alive at once; births past it are dropped and counted
  std::uint32_t max_instances = 1U << 18;  // playing at once; plays past it are refused and counted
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
  std::optional<std::uint32_t> seed;  // with none, each instance gets another
  std::span<const Parameter> parameters;
  bool report_finish = true;  // false keeps the instance out of `World::finished`
};

// `born` is always `alive + died`. A particle that another replaced has died.
struct Counts {
  std::uint64_t alive = 0;
  std::uint64_t born = 0;
  std::uint64_t died = 0;
  std::uint64_t dropped = 0;  // births refused by a capacity, the world's limit or the allocator
};

struct WorldCounts {
  Counts particles;
  std::uint32_t instances = 0;      // playing now, with those that events started
  std::uint64_t refused_plays = 0;  // the host's and events'
};

// The names in these two are valid until the world next steps or is cleared.
struct LayerCounts {
  std::string_view effect;
  std::string_view layer;
  Counts particles;                      // over all of its instances
  std::uint32_t bytes_per_particle = 0;  // what its pool stores
};

struct ParticleState {
  std::string_view effect;
  std::string_view layer;
  std::uint64_t instance = 0;  // how many instances the world started before this one
  std::uint32_t id = 0;        // birth number in its layer of its instance
  float age = 0;               // seconds
  float life = 0;              // seconds
  Position position;
  Vec3 velocity;       // its own, without the vortex, turbulence or flutter that carry it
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
  Status move(Instance instance, const Spot& spot);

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

  // True until it has no births to come, no particles, and no effects that its events started.
  bool is_playing(Instance instance) const;

  // In m/s². It starts as (0, -9.81, 0).
  Status set_gravity(Vec3 gravity);

  // Its colliders, wind zones and force fields. They stay when the world is cleared.
  Surroundings surroundings();

  // Moves time on by 0 to 86,400 seconds. `wind` is in m/s.
  Status step(double seconds, Vec3 wind = {});

  // The host's instances that finished in the last step, oldest first.
  std::span<const Instance> finished() const;

  // Removes every instance and particle, frees their memory and zeroes the counts.
  void clear();

  // Fills `list` with what `camera` sees. Call it once for each view.
  Status collect(const Camera& camera, DrawList& list);

  WorldCounts counts() const;

  // The particles alive in an instance's own layers.
  std::uint64_t alive(Instance instance) const;

  // One for each layer that has played. A reloaded layer has two until the old particles are gone.
  std::size_t layer_count() const;
  LayerCounts layer_counts(std::size_t index) const;

  // Writes the state of every live particle, in no fixed order, for tools and tests. It returns how
  // many it wrote, which is fewer than are alive only if `states` is too short.
  std::size_t inspect(std::span<ParticleState> states);

 private:
  class State;

  State* state_ = nullptr;  // null if even this could not be allocated: every call is then refused
};

}  // namespace mote
