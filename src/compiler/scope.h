#pragma once

#include <string_view>

#include "description/description.h"
#include "ir/functions.h"

namespace mote::compiler {

using ir::Float;
using ir::Float3;
using ir::Input;
using ir::Int;
using ir::Mask;

// What an expression's result is held to. Plain numbers were checked when they were read.
struct Limits {
  double low = -ir::kMaxMagnitude;
  double high = ir::kMaxMagnitude;
};
inline constexpr Limits kNotNegative{0, ir::kMaxMagnitude};
inline constexpr Limits kShare{0, 1};

class Slots;

// A particle at one moment, as one program sees it. Behaviours read the layer's keys through it.
struct Scope {
  // A key's value. `key` names its random numbers, so that no key disturbs another's.
  Float number(const description::Number& written, std::string_view key, Limits limits = {}) const;
  Float3 vector(const description::Vector& written, std::string_view key, Limits limits = {}) const;

  // From 0 up to 1, and fixed for the particle's life.
  Float random(std::string_view key, std::uint32_t draw = 0) const;

  // An instance's input at this moment, given its rate of change over the step.
  Float interpolated(Input value, Input rate) const;
  Float3 spot() const;
  Float time() const;

  // A vector in the spot's frame, along the world's axes.
  Float3 turned(const Float3& v) const;
  // The reverse.
  Float3 unturned(const Float3& v) const;
  // -1 if the spot's frame is a mirror image, and otherwise 1.
  static Float handedness();

  const description::Effect& effect;
  const description::Layer& layer;  // with its defaults

  Int seed;
  Float scale = 1;  // the spot's, at birth
  Float lag;        // seconds from this moment to the end of the step
  Float age;
  Float life;
  Float t;
  Float3 position;  // from the anchor
  Float3 velocity;
  Float radius;  // before the spot's scale

  // For a pixel or a vertex, which gets all of the above through these.
  Slots* slots = nullptr;
};

// A particle's id, or those of its bits that are in `mask`, as the nearest float.
Float bits_of_id(std::uint32_t mask = ~0U);

bool is_local(const description::Layer& layer);

// A vector that was set in the spot's frame at birth, along the world's axes. In local space it
// goes on turning with the spot.
Float3 held_to_spot(const Scope& now, const Scope& birth, const Float3& v);

// Whether the key is the plain number `value`.
bool is_exactly(const description::Number& written, double value);

// Whether a particle gets the same value from the key all its life.
bool is_lifelong(const description::Number& written);

}  // namespace mote::compiler
