// What generated images and models are made with. None of it calls libm, whose last bits differ
// from one machine to the next.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/hash.h"
#include "mote/vectors.h"

namespace mote::assets::art {

inline Vec2 operator+(Vec2 a, Vec2 b) {
  return {a.x + b.x, a.y + b.y};
}

inline Vec2 operator-(Vec2 a, Vec2 b) {
  return {a.x - b.x, a.y - b.y};
}

inline Vec2 operator*(Vec2 v, float factor) {
  return {v.x * factor, v.y * factor};
}

inline float inner(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

inline float norm(Vec2 v) {
  return std::sqrt(inner(v, v));
}

inline float saturate(float x) {
  return std::min(std::max(x, 0.0f), 1.0f);
}

inline float squared(float x) {
  return x * x;
}

inline float mix(float from, float to, float share) {
  return from + (to - from) * share;
}

// From 0 at `from` to 1 at `to`, which may be the lower.
inline float smooth(float from, float to, float x) {
  const float t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

// Close to exp(-x * x), and 0 beyond 2.83.
inline float bell(float x) {
  return squared(squared(squared(std::max(1 - x * x / 8, 0.0f))));
}

inline int whole(float x) {
  const int truncated = static_cast<int>(x);
  return truncated - (x < static_cast<float>(truncated) ? 1 : 0);
}

inline float fraction(float x) {
  return x - static_cast<float>(whole(x));
}

// Angles are in turns. It is exact at each quarter, and within 2e-6 between.
inline float sine(float turns) {
  const float t = 1 - std::abs(4 * fraction(turns + 0.25f) - 2);
  const float s = t * t;
  return t + t * (1 - s) * (0.5707924f - s * (0.0751100f - s * 0.0043495f));
}

inline Vec2 heading(float turns) {
  return {sine(turns + 0.25f), sine(turns)};
}

// From -0.5 to 0.5, anticlockwise from +X.
inline float turns_of(Vec2 v) {
  const float x = std::abs(v.x);
  const float y = std::abs(v.y);
  const float t = std::min(x, y) / std::max({x, y, 1e-20f});
  float turns = t * (0.125f + (1 - t) * (0.03895f + 0.01055f * t));
  turns = y > x ? 0.25f - turns : turns;
  return std::copysign(v.x < 0 ? 0.5f - turns : turns, v.y);
}

// Take one number a statement, or in braces: C++ leaves the order of arguments open.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : seed_(seed) {}

  float roll(float low = 0, float high = 1) {
    return mix(low, high, static_cast<float>(hash(seed_, count_++) >> 8U) * 0x1p-24f);
  }

 private:
  std::uint32_t seed_;
  std::uint32_t count_ = 0;
};

}  // namespace mote::assets::art
