// Space is in metres, right-handed, with +Y up.
#pragma once

#include <cmath>

namespace mote {

struct Vec2 {
  float x = 0;
  float y = 0;

  friend bool operator==(const Vec2&, const Vec2&) = default;
};

// A direction, a velocity or a short offset.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend bool operator==(const Vec3&, const Vec3&) = default;
};

// A place in the world. Doubles keep effects steady far from the origin.
struct Position {
  double x = 0;
  double y = 0;
  double z = 0;

  friend bool operator==(const Position&, const Position&) = default;
};

// Red, green and blue. Each use says whether it is sRGB or linear light.
struct Rgb {
  float r = 0;
  float g = 0;
  float b = 0;

  friend bool operator==(const Rgb&, const Rgb&) = default;
};

// Linear light, and an alpha by which it has not been multiplied.
struct Rgba {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  friend bool operator==(const Rgba&, const Rgba&) = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vec3 operator-(Vec3 a, Vec3 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Vec3 operator*(Vec3 v, float factor) {
  return {v.x * factor, v.y * factor, v.z * factor};
}

constexpr Position operator+(Position place, Vec3 offset) {
  return {place.x + offset.x, place.y + offset.y, place.z + offset.z};
}

constexpr Vec3 operator-(Position to, Position from) {
  return {static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y),
          static_cast<float>(to.z - from.z)};
}

constexpr float dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(Vec3 v) {
  return std::sqrt(dot(v, v));
}

}  // namespace mote
