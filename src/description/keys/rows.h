// What the files of the table share. Each holds the rows of one group.
#pragma once

#include "description/description.h"
#include "description/field.h"
#include "description/keys.h"

namespace mote::description {

template <std::size_t Count>
constexpr KeyTable table(const Key (&keys)[Count]) {
  return {keys, keys + Count};
}

// A particle is born in steps, and each can read what the steps before it have settled.
inline constexpr Variables kInstance = Variables{} | Variable::Time;
inline constexpr Variables kUnplaced = kInstance | Variable::Id;
inline constexpr Variables kPlaced = kUnplaced | Variable::Position;
inline constexpr Variables kLaunched = kPlaced | Variable::Velocity;
inline constexpr Variables kTimed = kLaunched | Variable::Life;
inline constexpr Variables kSized = kTimed | Variable::Radius;
inline constexpr Variables kAlive = kSized | Variable::Age | Variable::T;

inline constexpr Variables kSurface = kAlive | Variable::Uv | Variable::Local | Variable::Normal |
                                      Variable::View | Variable::Camera | Variable::Color;

inline constexpr Bounds kShare = {.min = 0, .max = 1};
inline constexpr Bounds kNotNegative = {.min = 0};
inline constexpr Bounds kPositive = {.min = 0, .above_min = true};
inline constexpr Bounds kSeconds = {.min = 0, .max = ir::kMaxSeconds};

// In the order of their enumerators.
inline constexpr std::string_view kShapeWords[] = {
    "soft", "puff", "streak", "ring", "square", "disc", "shard", "leaf", "star", "flame", "none"};
inline constexpr std::string_view kBlendWords[] = {
    "alpha", "additive", "premultiplied", "softAdditive", "multiply", "masked", "opaque"};

KeyTable what_keys();
KeyTable when_keys();
KeyTable where_keys();
KeyTable launch_keys();
KeyTable motion_keys();
KeyTable contact_keys();
KeyTable look_keys();
KeyTable form_keys();
KeyTable paint_keys();
KeyTable cost_keys();

}  // namespace mote::description
