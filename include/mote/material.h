// How a layer's particles are drawn. It is the same for all of them: what differs is in their
// records. A renderer may leave out what it does not need, and a default turns each part off.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "mote/resources.h"

namespace mote {

// What one record stands for.
enum class Geometry : std::uint8_t {
  Quad,   // a square with the radius as its half side
  Strip,  // the piece of a ribbon, a trail or a beam between two StripPoints
  Mesh,   // the material's mesh, scaled by the radius
  Decal,  // the scene's surfaces inside a box with the radius as its half side, painted along -Y
};

// A generated outline. Each fits the circle of the particle's radius, or for the square, the square
// around that circle. A strip shows the line across its middle.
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
  None,   // all of the surface, for a texture or a mesh
};

// How a particle is turned. The last three go by its ParticleExtra's `turn`, and take its axis to
// be where that sends +Y. A mesh or a decal is always Fixed, but a mesh may face the Camera, and
// `turn` is then in the camera's frame: +X right, +Y up and +Z toward it.
enum class Facing : std::uint8_t {
  Camera,    // `rotation` turns it anticlockwise on screen
  Ground,    // level, with its up along -Z, then turned by `rotation` about +Y
  Tumbling,  // level, tipped about X, then turned about +Y
  Velocity,  // its up lies along a streak, plus the radius at each end
  Fixed,     // a quad lies as on the Ground, and is then turned by `turn`
  Axis,      // its up is the axis, about which it turns to the camera. `rotation` turns its paint
  Volume,    // it faces the camera with its up along the axis, as the outline of an ellipsoid does
};

// With `paint` as a colour that has been multiplied by its `alpha`, the picture becomes:
enum class Blend : std::uint8_t {
  Alpha,          // paint + picture * (1 - alpha)
  Additive,       // paint + picture
  Premultiplied,  // as Alpha. Its texture's file came multiplied, so a texel may add light
  SoftAdditive,   // paint + picture * (1 - paint), where paint is at most 1
  Multiply,       // picture * (paint + 1 - alpha)
  Masked,         // paint / alpha where alpha reaches the cutoff. It writes depth
  Opaque,         // paint / alpha all over. It writes depth
};

// A texture that is a grid of frames, in rows from its top left.
struct Flipbook {
  std::uint16_t columns = 1;
  std::uint16_t rows = 1;
  std::uint16_t frames = 1;  // the cells that are used
  bool blends = false;       // each frame into the next, by the fraction of a particle's `frame`
  bool loops = false;        // the frame after the last is the first, and not the last again
  // Red and green tell how far a texel moves to the right and down by the next frame: from 0 for
  // `-motion_scale` of a frame's side, to 1 for `motion_scale`.
  const Texture* motion = nullptr;
  float motion_scale = 0;
};

// Two textures with the flipbook's grid that tell how a cloud looks when lit from each side.
struct SixWay {
  const Texture* positive = nullptr;  // red, green, blue: lit from its right, its top, its back
  const Texture* negative = nullptr;  // from its left, its bottom, its front
};

// Noise that shifts something about. Each particle has its own.
struct Ripple {
  float strength = 0;  // radii, at the most
  float scale = 2;     // waves across the particle
  float speed = 1;     // waves that pass in a second, toward its up
};

// A particle is gone wherever noise, spread evenly from 0 to 1, is below its `dissolve`.
struct Dissolve {
  bool enabled = false;
  float scale = 2;                   // waves across the particle
  float edge = 0;                    // what is within this much of going...
  Rgb edge_light{};                  // ...shines with this
  const Texture* texture = nullptr;  // its red replaces the noise
};

// A dark rim under the paint, just outside where it covers.
struct Outline {
  float pixels = 0;
  Rgba color{};
};

// With `rim` as (1 - the cosine between a surface's normal and the line of sight) to this `power`:
struct Fresnel {
  float power = 0;    // 0 for none
  float face = 1;     // alpha is multiplied by this where `rim` is 0...
  float edge = 1;     // ...and by this where it is 1
  Rgb light{};        // times `rim`, is added to the colour
  float contact = 0;  // `rim` also rises to 1 within this many metres of the scene
};

// Metres from the camera, along its line of sight. A fade is smooth between them, and off if both
// are 0.
struct Fade {
  float start = 0;
  float end = 0;
};

inline constexpr std::size_t kGradientSize = 16;

// A convex polygon around all that a frame shows, anticlockwise, from -1 to 1 along the quad's
// right and up. One with fewer corners repeats its last.
using Cutout = std::array<Vec2, 8>;

// A layer's `shade` and `displace`, compiled. Only `mote::vulkan` runs them.
struct CustomShader;

struct Material {
  Geometry geometry = Geometry::Quad;
  Shape shape = Shape::Soft;
  Facing facing = Facing::Camera;
  Blend blend = Blend::Alpha;
  float cutoff = 0.5f;  // for Masked

  bool lit = false;  // its colour is an albedo under the scene's light, not light of its own
  float gloss = 0;   // 0 (matt) to 1 (a mirror in its own colour), for a lit material
  SixWay six_way{};

  // The paint is the record's colour, times the texture, times how much the shape covers.
  const Texture* texture = nullptr;
  Flipbook flipbook{};
  Vec2 tiling{1, 1};  // the texture is read at uv * tiling - scroll * age, and repeats
  Vec2 scroll{};
  Ripple warp{};  // shifts where the texture and the shape are read
  // kGradientSize colours, or none. They replace the texture times the shape, and are spread evenly
  // over the brightness of that, with its alpha multiplied in, from 0 to 1.
  std::span<const Rgba> gradient{};
  Dissolve dissolve{};
  Outline outline{};
  Fresnel fresnel{};

  float soft = 0;        // it fades within this many metres of the scene behind...
  float soft_radii = 0;  // ...plus this many of its radii
  Fade fade_near{};      // in
  Fade fade_far{};       // out

  const Mesh* mesh = nullptr;
  Vec3 pivot{};  // the point of a quad or a mesh that lies at the record's position, in radii
  float toward_camera = 0;  // radii by which it is drawn nearer
  float min_pixels = 3;     // a quad or a strip is drawn at least this wide, and fainter to match
  float decal_cosine = 0;   // a decal fades out as the cosine of a surface's slope falls to this
  std::span<const Cutout> cutouts{};  // none, one, or one for each frame of the flipbook

  Ripple distortion{};  // for a batch of Pass::Distortion: shifts the picture behind it
  bool motion_blur = true;
  bool graded = true;  // false keeps its colours through colour grading

  const CustomShader* custom = nullptr;

  bool reads_extras = false;  // its records have a ParticleExtra, without which some parts are off
};

}  // namespace mote
