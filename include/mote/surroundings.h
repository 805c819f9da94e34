// What the host places in a world for particles to meet: colliders, wind zones and force fields.
// Lengths are in metres and at most 1e6. A change counts from the next step on.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <variant>

#include "mote/host.h"
#include "mote/result.h"
#include "mote/status.h"
#include "mote/vectors.h"

namespace mote {

namespace scene {
class Scene;
struct Volume;
}  // namespace scene

// All that lies behind it is solid.
struct Plane {
  Position point{};
  Vec3 normal{0, 1, 0};  // of any length but zero
};

struct Sphere {
  Position center{};
  float radius = 1;  // above 0
};

struct Capsule {
  Position from{};  // the centres of its two caps
  Position to{};
  float radius = 1;  // above 0
};

struct OrientedBox {
  Position center{};
  Vec3 half_size{1, 1, 1};  // along its own axes; each above 0
  Vec3 x_axis{1, 0, 0};     // of any length but zero
  Vec3 y_axis{0, 1, 0};     // the same; only its part at right angles to `x_axis` counts
};

// Ground that is solid all the way down, and ends at the grid's edges. Each cell is two triangles,
// split from its corner of least x and z to the opposite one.
struct HeightField {
  Position corner{};    // of least x and z; heights are measured from it
  float spacing_x = 1;  // between samples; above 0
  float spacing_z = 1;
  std::uint32_t samples_x = 0;  // 2 to 16,384
  std::uint32_t samples_z = 0;
  std::span<const float> heights{};  // x runs fastest. They are copied
};

// The distance to a mesh, on a grid of cubic cells. It is a shared handle to samples that never
// change: cheap to copy, and good in any number of worlds, on any threads.
class DistanceField {
 public:
  static constexpr std::size_t kMaxTriangles = std::size_t{1} << 22;

  // Each three `indices` are a triangle, anticlockwise from outside. The mesh need not be closed.
  // `resolution` is the count of cells along its longest side, from 4 to 256. That side must be at
  // least 1 mm long, and some triangle must have an area.
  static Result<DistanceField, Status> bake(std::span<const Vec3> vertices,
                                            std::span<const std::uint32_t> indices,
                                            std::uint32_t resolution = 64,
                                            Allocator& allocator = default_allocator());

  DistanceField() = default;  // of nothing; a world refuses it
  DistanceField(const DistanceField& other);
  DistanceField(DistanceField&& other) noexcept;
  DistanceField& operator=(DistanceField other) noexcept;
  ~DistanceField();

 private:
  friend struct scene::Volume;

  scene::Volume* volume_ = nullptr;
};

// A baked mesh in its place. Moving it copies and uploads no samples.
struct BakedMesh {
  DistanceField field{};
  Position position{};   // of the mesh's origin
  Vec3 x_axis{1, 0, 0};  // as for an OrientedBox
  Vec3 y_axis{0, 1, 0};
  float scale = 1;  // above 0
};

// Only layers with a written `collide` meet colliders.
using Collider = std::variant<Plane, Sphere, Capsule, OrientedBox, HeightField, BakedMesh>;

// A ball that moves in a straight line. A host that has only thin rays may ignore the radius.
struct Ray {
  Position origin{};
  Vec3 travel{};  // to its end; never zero
  float radius = 0;
};

// One with a zero normal, as it is handed to the host, is a miss. So is one that is out of range.
struct RayHit {
  float share = 0;  // of the ray's travel before it first touches, from 0 to 1
  Vec3 normal{};    // of the surface, against the ray; of any length
};

// The host's own geometry, as one more collider.
class RayCaster {
 public:
  // In one call. A step makes as many calls as it needs, and leaves no ray out.
  static constexpr std::size_t kMaxRays = 8192;

  virtual ~RayCaster() = default;

  // Fills in `hits[n]` for each `rays[n]` that touches something. It is called during
  // `World::step`, on the thread that called it, and must not call the world.
  virtual void cast(std::span<const Ray> rays, std::span<RayHit> hits) = 0;
};

// A volume of moving air, or of force. Where zones overlap they add up.
struct Zone {
  enum class Kind : std::uint8_t {
    Wind,   // m/s, added to the step's wind. A particle feels it through `wind` and `drag`
    Force,  // m/s², times a layer's `forceFields`
  };
  enum class Flow : std::uint8_t {
    Directional,  // along `direction`
    Radial,       // away from the volume's centre
    Vortex,       // anticlockwise about `direction` through the centre, seen from its tip
  };

  Kind kind = Kind::Force;
  std::variant<Sphere, OrientedBox> volume;
  Flow flow = Flow::Directional;
  Vec3 direction{0, 1, 0};  // of any length but zero
  float strength = 0;       // from -1e6 to 1e6
  // The share of the way from its edge to its centre over which it builds up to full strength:
  // 0 for a hard edge, up to 1.
  float falloff = 0;
  // It fades to nothing in this many seconds of the game's time from `add`, and is then removed.
  // Above 0.
  float duration = std::numeric_limits<float>::infinity();
};

// A handle that has outlived what it stood for is harmless.
template <class Thing>
struct Placed {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  friend bool operator==(const Placed&, const Placed&) = default;
};

// A view of one world's surroundings, valid for as long as that world. A call that fails changes
// nothing.
class Surroundings {
 public:
  // `update` puts a collider in its new place at once. Particles that rested on it wake, and those
  // that are now inside it are let out.
  Result<Placed<Collider>, Status> add(const Collider& collider);
  Status update(Placed<Collider> placed, const Collider& collider);
  Status remove(Placed<Collider> placed);

  // `update` keeps a zone's age.
  Result<Placed<Zone>, Status> add(const Zone& zone);
  Status update(Placed<Zone> placed, const Zone& zone);
  Status remove(Placed<Zone> placed);

  // Null for none. It is borrowed until another is set.
  Status set_ray_caster(RayCaster* caster);

  // Wakes the particles that rest in or near `around`. Call it when what the ray caster sees has
  // changed there.
  Status wake(const Sphere& around);

 private:
  friend class World;

  explicit Surroundings(scene::Scene* scene) : scene_(scene) {}

  scene::Scene* scene_;  // null for a world that could not be allocated
};

}  // namespace mote
