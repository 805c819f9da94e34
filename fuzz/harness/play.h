// What a game would do with whatever has loaded, in little time.
#pragma once

#include <string_view>

#include "mote/library.h"
#include "mote/world.h"

namespace mote::fuzz {

inline constexpr WorldOptions kSmallWorld{.max_particles = 48, .max_instances = 8, .max_events = 8};
inline constexpr WorldOptions kSmallFixedWorld = [] {
  WorldOptions options = kSmallWorld;
  options.fixed_step = 0.04;
  return options;
}();

// Does the slow work of a first call of those below, so that no input is charged for it.
void prepare_to_play();

// Collects what a camera sees, makes triangles of it, and reads all that the lists point to.
void look_at(World& world);

// Steps it among colliders and zones, and looks at it.
void run_world(World& world);

// Plays the effect in small worlds, for a few steps.
void play(const Effect& effect);

// Loads an effect file's text, and plays what it holds. False if it was refused. Its paths start
// from the folder of `file`.
bool load_and_play(Library& library, std::string_view text, std::string_view file);

}  // namespace mote::fuzz
