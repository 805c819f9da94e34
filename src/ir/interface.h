// What programs read and write. A vector takes three places in a row, and is named by the first.
#pragma once

#include <bitset>
#include <cstdint>

#include "ir/limits.h"

namespace mote::ir {

// The columns that every pool has. A layer's own follow them.
namespace column {
inline constexpr std::uint32_t kPosition = 0;  // metres from the instance's anchor
inline constexpr std::uint32_t kVelocity = 3;
inline constexpr std::uint32_t kAge = 6;   // int, in the layer's age units; below 0 until born
inline constexpr std::uint32_t kLife = 7;  // int, in the same units
inline constexpr std::uint32_t kId = 8;
inline constexpr std::uint32_t kRow = 9;  // int: its instance's row in the pool's table
inline constexpr std::uint32_t kFirstOwn = 10;
inline constexpr std::uint32_t kNone = ~0U;
}  // namespace column

enum class Input : std::uint8_t {
  // The same for every particle of a step.
  Gravity = 0,
  Wind = Gravity + 3,
  Burst = Wind + 3,  // int: for `emit`, the number of the burst...
  BurstEntry,        // ...and, as a float, which of the layer's it is

  // For each instance, as they are at the end of the step.
  Seed,                     // int: the instance's seed, hashed with the layer's name
  Step,                     // int: the length of the step, in the layer's age units
  Time,                     // seconds since the instance began
  Cycle,                    // the same, modulo kCycleSeconds, so that it stays precise
  Spot,                     // metres from the anchor
  SpotRate = Spot + 3,      // each `...Rate` is the change per second during the step
  SpotBend = SpotRate + 3,  // half its acceleration
  Turn = SpotBend + 3,      // a quaternion, x y z w, from the spot's frame to the world's
  TurnRate = Turn + 4,      //
  Stretch = TurnRate + 4,   // xx xy xz yy yz zz of a triangular matrix that comes before the turn
  SpotVelocity = Stretch + 6,  // as the host reports it, to be inherited
  SpotVelocityRate = SpotVelocity + 3,
  Scale = SpotVelocityRate + 3,
  Floor,                     // metres above the anchor; kNoFloorHeight for none
  OwnInherit,                // 1, or 0 when an event replaces the layer's `inherit`...
  EventInherit,              // ...with this
  ParentColor,               // of the particle whose event started it, or white
  Origin = ParentColor + 3,  // the anchor, from the camera
  Ahead = Origin + 3,        // int: age units by which a fixed step has run ahead of what is drawn
  Order,                     // int: breaks ties in a sort
  OldestId,                  // int: particles with earlier ids have been replaced
  Generation,                // int: the instance's, by which the host's mesh is found
  Jumps,                     // how often it has been teleported
  Anchor,                    // its place in the world, as the sum of two vectors
  Parameter = Anchor + 6,

  // For each particle, unless all share one clock.
  Dt = Parameter + kMaxParameterSlots,  // seconds to move for
  Lag,                                  // seconds from the end of that move to the end of the step

  // For each particle that met something.
  PositionBefore,
  VelocityBefore = PositionBefore + 3,
  Normal = VelocityBefore + 3,  // it may go where dot(normal, position) is at least...
  Clearance = Normal + 3,       // ...this

  // For each newborn.
  HasMesh,    // mask: the host has given its instance a mesh...
  MeshPoint,  // ...and this is a point of it

  // For each particle, at the middle of its move. They are 0 in a world without zones.
  ZoneWind = MeshPoint + 3,
  ZoneForce = ZoneWind + 3,
  End = ZoneForce + 3
};

inline constexpr Input kFirstInstanceInput = Input::Seed;
inline constexpr Input kFirstClockInput = Input::Dt;
inline constexpr Input kFirstContactInput = Input::PositionBefore;
inline constexpr Input kFirstZoneInput = Input::ZoneWind;
inline constexpr int kCycleSeconds = 1024;
inline constexpr float kNoFloorHeight = -1e30f;
// The age at which a particle that is still moving came to rest.
inline constexpr float kNeverRested = 1e30f;

enum class Output : std::uint8_t {
  // Of `emit`.
  Rate,
  Count,
  Delay,
  Duration,
  PerMeter,
  At,
  Repeat,
  Every,
  Offset,  // of a nested effect

  // Of `move`.
  ContactRadius = Offset + 3,

  // Of `resolve`.
  TimeLeft,  // seconds from the contact to the end of the move
  Rebounds,  // mask: it must still move for that time
  ContactPlace,

  ContactVelocity = ContactPlace + 3,

  // Of an event's program, with Color. `resolve` is the program of `onCollide`.
  Fires = ContactVelocity + 3,  // mask
  Inherit,
  EventNumber,  // how many of these the particle has had before

  // Of `look`. See ParticleRecord.
  Position,               // from the anchor
  Origin = Position + 3,  // the anchor, from the camera
  Reach = Origin + 3,     // the radius, plus the length of a streak
  Halves,                 // the radius, the pose and the colour, two to a word
  Form = Halves + 4,      // int

  // Of `extra`.
  ExtraHalves,                // the first six words of a ParticleExtra
  Variety = ExtraHalves + 6,  // its `random`, from 0 up to 1
  Span,                       // to a ribbon's other edge, or to a beam's end
  Light = Span + 3,
  LightRange = Light + 3,
  Custom,  // its CustomValues
  Frame = Custom + kCustomValues,

  // Of `inspect`, with Frame. See ParticleState.
  Radius,
  Rotation,
  Color,
  End = Color + 4
};

template <class Place>
concept InputOrOutput = std::is_same_v<Place, Input> || std::is_same_v<Place, Output>;

template <InputOrOutput Place>
constexpr std::size_t index_of(Place place) {
  return static_cast<std::size_t>(place);
}

// A component of a vector, or a parameter's slot.
template <InputOrOutput Place>
constexpr Place operator+(Place first, std::size_t offset) {
  return static_cast<Place>(index_of(first) + offset);
}

inline constexpr std::size_t kInputCount = index_of(Input::End);
inline constexpr std::size_t kOutputCount = index_of(Output::End);

using InputSet = std::bitset<kInputCount>;

}  // namespace mote::ir
