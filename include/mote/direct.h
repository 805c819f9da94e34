// Particles made by a call, with no effect file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "mote/world.h"

namespace mote {

enum class ParticleKind : std::uint8_t { Smoke, Spark, Glow, Flake, Ring };

// One particle. Each field means what the layer key of that name does, and the kind decides the
// fade, the lighting and the blending as a layer's does. No number may exceed a million in size.
struct Particle {
  ParticleKind kind = ParticleKind::Smoke;
  Position position;
  Vec3 velocity;                 // m/s
  Rgb color{0.8f, 0.8f, 0.8f};   // sRGB for smoke and flakes, else linear light; 0 to 30,000
  std::optional<Rgb> color_end;  // what it turns to over its life
  float radius = 0.15f;          // metres at birth, at least 0
  float growth = 0;              // m/s
  float opacity = 1;             // 0 to 1
  float life = 1;                // seconds, above 0 and at most 2,900
  float drag = 0;                // 1/s, at least 0
  float rise = 0;                // m/s² upward; a spark with none falls with the world's gravity
  float spin = 0;                // rad/s
  float flutter = 0;             // m/s
  double floor = kNoFloor;       // sparks bounce off it and flakes rest on it
  std::optional<std::uint32_t> seed;  // picks its outline and its first angle

  // For one kind each. The others leave them unread.
  float stretch = 0.03f;        // a spark's streak, in seconds of travel; at least 0
  float flip = 0;               // how fast a flake turns over, in rad/s
  Shape shape = Shape::Square;  // a flake's outline: Square, Disc, Shard or Leaf
  float thickness = 0.15f;      // a ring's band, as a share of its radius; 0 to 1
  bool flat = false;            // whether a ring lies level
};

// Adds particles to a world, which must outlive it. They are born with the world's next step, and
// are counted, drawn and cleared like any others. Each call plays an instance that stays out of
// `World::finished`. A call gives InvalidArgument for a value outside its range, and WorldFull if
// the world has no room for another instance.
class DirectEffects {
 public:
  // This compiles a few small effects, so keep the object.
  explicit DirectEffects(World& world);

  // One puff that swells, slows, rises and drifts with the wind. `color` is sRGB.
  Status smoke(Position position, Vec3 velocity, Rgb color, float radius = 0.35f, float life = 2.2f,
               float opacity = 0.55f);

  // Up to 16,777,216 sparks that leave a surface within 70 degrees of its `normal`, at 0.5 to 1.5
  // times `speed`, which is at least 0. They also take on the velocity `along`.
  Status sparks(Position position, Vec3 normal, std::uint32_t count, float speed, Vec3 along = {},
                double floor = kNoFloor);

  Status emit(const Particle& particle);

 private:
  Status play(const Effect& effect, const Spot& spot, const PlayOptions& options);

  World* world_;
  Effect burst_;
  std::array<Effect, 9> particles_;  // one for each way of drawing a particle
};

}  // namespace mote
