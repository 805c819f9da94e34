// What the rules know of an effect, whichever engine made it. Each format fills in what its files
// show, and leaves the rest as it is here, about which no rule complains.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "foreign/allowance.h"
#include "foreign/image_size.h"

namespace mote::critic {

inline constexpr double kEndless = 1e30;

// Where a fact is written, or would be if it were not a default, and what the engine calls it.
struct Setting {
  int line = 1;
  std::string key;
};

// A fact that holds, or none.
using Flag = std::optional<Setting>;

struct Amount {
  double value = 0;
  Setting setting;
};

struct Births {
  std::optional<Amount> rate;   // a second, at its highest
  double duration = kEndless;   // of the stream, in seconds
  double burst = 0;             // the most born at one time
  std::vector<Amount> written;  // rates and counts that are plain numbers
  bool repeats = false;         // it goes on until it is stopped
  bool by_distance = false;
  bool by_event = false;  // another emitter's particles start it
  bool at_load = false;   // it is meant to be playing when it is first seen
  Flag no_prewarm;

  // About the most alive at once. Only code and binary assets do not show it.
  std::optional<double> population;
  std::optional<Amount> capacity;
  Flag no_capacity;
  bool on_gpu = false;
};

struct Motion {
  double life = 0;  // the longest, in seconds
  Flag fixed_life;
  bool ends_unseen = false;  // they fade or shrink, and one life is only the engine's default
  Flag real_time;
  bool travels = false;   // its particles leave the place of their birth
  bool launches = false;  // they are born with a speed
  bool collides = false;
  bool carried = false;  // the emitter itself moves
  Flag world_space;
  Flag no_inheritance;
  Flag no_noise;
  std::optional<Amount> fall;      // as a share of the world's gravity
  std::optional<Amount> own_fall;  // in m/s², if that is a number of its own and not a share
};

struct Flipbook {
  double columns = 1;
  double rows = 1;
  double fps = 0;  // 0 if a particle keeps one frame
  Flag no_blend;
};

struct Texture {
  foreign::ImageSize size;
  Setting setting;
  bool is_file = false;  // judged by itself, and not as an emitter uses it
};

struct Look {
  bool is_sprite = false;        // flat pictures, and not meshes, strips, lights or nothing
  bool is_translucent = false;   // blended, so every layer of it is shaded
  bool is_streak = false;        // drawn out along its velocity
  bool is_smoke = false;         // by more than its name
  std::optional<Amount> width;   // the largest, in metres
  std::optional<double> pixels;  // the same, of a sprite in 2D
  Flag additive;
  Flag sorted;
  Flag soft;
  Flag distortion;
  Flag constant_color;
  std::optional<Flipbook> flipbook;
  std::optional<Texture> texture;
};

// One sort of particle; or a material, a texture or a line of code, which shows a little of one.
struct Emitter {
  std::string label;  // for messages
  std::string topic;  // the names that say what it depicts
  int line = 1;
  Births births;
  Motion motion;
  Look look;
  bool is_ui = false;
  bool has_lod = false;        // it shrinks, fades or goes with distance
  bool is_optional = false;    // some quality tier leaves it out
  bool spares_phones = false;  // a phone's tier or build leaves it out
  Flag no_bounds;
  std::optional<Amount> reach;  // how far its particles go, in half sizes of its bounds
};

// Emitters that play together in one place.
struct Outline {
  std::string label;
  std::string topic;
  int line = 1;
  std::vector<Emitter> emitters;
  bool is_whole = false;  // `emitters` is all that it draws
  Flag no_tiers;
  Flag no_bounds;
  Flag no_prewarm;
  Flag real_time;
  Flag needs_compute;
};

// For each emitter that is outlined: its memory, and judging it by every rule.
inline constexpr std::size_t kStepsForAnEmitter = 20'000;

// For what shows no more than one emitter's settings.
inline Outline outline_of(const Emitter& emitter) {
  foreign::spend(kStepsForAnEmitter + 200 * emitter.topic.size());
  return {emitter.label, emitter.topic, emitter.line, {emitter}};
}

inline Flag flag_if(bool holds, Setting setting) {
  return holds ? Flag(std::move(setting)) : std::nullopt;
}

}  // namespace mote::critic
