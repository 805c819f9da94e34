// Every behaviour, in the order in which a particle meets them. Each builds IR from a few keys.
#pragma once

#include <array>

#include "compiler/scope.h"
#include "mote/draw_list.h"

namespace mote::compiler {

// When: emission.cpp

// For the entry of the layer's bursts that the program is asked about.
struct BurstTiming {
  Float count;
  Float at;
  Float repeat = 1;
  Float every = 1;
};

struct Emission {
  Float rate;
  Float per_meter;
  Float delay;
  Float duration;
  BurstTiming burst;
};
Emission emission(const Scope& instance);
// The latest time of a birth when the layer is played once, in seconds.
double last_birth(const description::Layer& layer);

// At birth: birth_place.cpp, shapes.cpp, mesh_surface.cpp, launch.cpp

// Metres from the spot, along the world's axes.
Float3 birth_offset(const Scope& birth);
// A point of the `from` shape, in the spot's frame and before its scale.
Float3 sample_source(const Scope& birth, const description::Source& source);
// A point of the mesh that the host has given the instance, or else of the file's.
Float3 sample_mesh(const Scope& birth, const description::Source& source, const Float3& size);
Float3 sample_ball(const Scope& birth, std::string_view key);
Float3 sample_cube(const Scope& birth, std::string_view key);
// A unit vector whose Y is uniform from `lowest_y` to 1.
Float3 sample_direction(const Scope& birth, std::string_view key, const Float& lowest_y);
Float3 launch_velocity(const Scope& birth);

// Accelerations, in m/s²: gravity.cpp, attract.cpp, vector_field.cpp

Float3 gravity(const Scope& now);
Float3 attraction(const Scope& now);
Float3 vector_field(const Scope& now, const description::Field& field);

// What carries a particle whatever its drag, in metres over `dt`: vortex.cpp, turbulence.cpp,
// flutter.cpp

Float3 vortex(const Scope& now, const Float3& position, const Float& dt);
Float3 turbulence(const Scope& now, const Float& dt);
Float3 flutter(const Scope& now, const Float& dt);

// All of those together: motion.cpp

struct Motion {
  Float3 position;
  Float3 velocity;
};
// `middle` is the particle halfway through the move.
Motion move(const Scope& middle, const Motion& start, const Float& dt);

// `maxSpeed`: speed_limit.cpp

Float3 limit_velocity(const Scope& now, const Float3& velocity);
Motion limit_move(const Scope& middle, const Motion& start, const Motion& end, const Float& dt);

// `wrap`: wrap.cpp

Float3 wrapped_position(const Scope& now);

// Contact: contact.cpp

struct Contact {
  Motion after;
  Motion hit;
  Mask is_impact;   // and not a touch that goes on
  Float time_left;  // seconds from the contact to the end of the move
  Mask rebounds;    // `after` is at the contact, and the particle has that time still to fly
  Mask rests;
};
Float contact_radius(const Scope& now);
// `end` is where a move through the surface left the particle.
Contact resolve_contact(const Scope& end);

// Look: size.cpp, color.cpp, pose.cpp

// Before the spot's scale. `grown` is what `growth` has added so far.
Float radius_of(const Scope& now, const Float& at_birth, const Float& grown);

using Channels = std::array<Float, 4>;
Channels color_of(const Scope& now, const Scope& birth);

struct Spinning {
  Float rotation;    // radians
  Float flipped;     // radians since birth
  Float rested_for;  // seconds; below 0 while it moves
};
Material material_of(const description::Layer& layer);
// What a ParticleRecord's fields of these names hold.
Float3 pose_of(const Scope& now, const Spinning& spinning);
Int form_of(const Scope& now);

}  // namespace mote::compiler
