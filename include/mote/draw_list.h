// What one camera sees of a world, ready for any renderer. Each record is one quad. All are blended
// in linear light with premultiplied alpha (ONE, ONE_MINUS_SRC_ALPHA), tested against the scene's
// depth and not written to it.
#pragma once

#include <cstdint>
#include <span>

#include "mote/camera.h"
#include "mote/host.h"

namespace mote {

// The bits of an IEEE 754 16-bit float.
using Half = std::uint16_t;

// What is painted on a quad. Each fits the circle of the particle's radius, or for the square, the
// square around that circle.
enum class Shape : std::uint8_t {
  Soft,    // a round spot that fades to its edge
  Puff,    // a billowing cloud
  Streak,  // a thin bright core with round ends
  Ring,    // a band whose outer edge is the radius
  Square,
  Disc,
  Shard,  // a sliver with corners
  Leaf,
  Star,   // a glint with four rays
  Flame,  // a tongue of fire that points along the quad's up
};

// How a quad is turned, and so what a record's `pose` holds. Angles are in turns, -0.5 to 0.5.
enum class Facing : std::uint8_t {
  Camera,    // pose: rotation (anticlockwise on screen), 0, heat
  Ground,    // level. pose: rotation about +Y, 0, heat
  Tumbling,  // level, tipped about X, then turned about +Y. pose: rotation, tip, heat
  Velocity,  // its up lies along the streak, from `position - pose` to `position`, plus the radius
             // at each end. pose: the streak, in metres along the world's axes
};

struct Material {
  Shape shape = Shape::Soft;
  Facing facing = Facing::Camera;
  bool additive = false;  // it adds light and hides nothing: write an alpha of 0
  bool lit = false;       // its colour is an albedo under the sun and sky, not light of its own
  float gloss = 0;        // 0 (matt) to 1 (a mirror in its own colour), for a lit material
  float soft = 0;         // it fades within this many of its radii of the scene behind; 0 for never
  float fade_near = 0;    // it thins out within this many metres of the camera; 0 for never

  friend bool operator==(const Material&, const Material&) = default;
};

struct ParticleRecord {
  Vec3 position;  // from the camera's position, along the world's axes
  Half radius;    // metres
  Half pose[3];   // see Facing. Heat is the fire inside: 0 cold, 0.3 dull red, 1 yellow-white
  Half color[4];  // linear, with alpha last and not premultiplied
  // 0 to 65535. For a ring: the band's thickness, as a share of the radius. For a puff or a flame:
  // a place in an endless loop of changing outlines, which starts at random and moves on by an
  // eighth of the loop in a life. For a shard or a leaf: which outline, fixed at random.
  std::uint16_t form;
  std::uint16_t material;  // index into the materials
};
static_assert(sizeof(ParticleRecord) == 32);

// Records that one instanced draw call can take.
struct Batch {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  bool sorted = false;  // back to front
};

// Draw the batches in order.
struct DrawData {
  Camera camera;
  std::span<const ParticleRecord> records;
  std::span<const Material> materials;
  std::span<const Batch> batches;
};

// Owns what `World::collect` writes. Keep one for each view and reuse it: it then stops allocating.
class DrawList {
 public:
  explicit DrawList(Allocator& allocator = default_allocator()) : allocator_(&allocator) {}
  DrawList(DrawList&& other) noexcept;
  DrawList& operator=(DrawList&& other) noexcept;
  ~DrawList();

  // Valid until this list is next collected into.
  DrawData data() const;

 private:
  friend class World;
  struct Storage;

  Allocator* allocator_;
  Storage* storage_ = nullptr;
};

}  // namespace mote
