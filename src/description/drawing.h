// The maps among a layer's keys that say how it is drawn.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "description/values.h"
#include "mote/material.h"

namespace mote::description {

using NumberPair = std::array<double, 2>;

// Form

enum class Faces : std::uint8_t { Camera, Velocity, Normal, Axis, Volume };

// The `facing` key.
struct Stance {
  std::optional<Faces> mode;
  std::optional<Vector> axis;

  friend bool operator==(const Stance&, const Stance&) = default;
};

struct Enlarge {
  std::optional<Number> beyond;
  std::optional<Number> max;
  std::optional<Number> aim;
  std::optional<bool> spacing;

  friend bool operator==(const Enlarge&, const Enlarge&) = default;
};

struct Decal {
  bool enabled = true;
  std::optional<Number> depth;
  std::optional<double> angle;

  friend bool operator==(const Decal&, const Decal&) = default;
};

struct Displace {
  std::optional<Vector> offset;
  std::optional<double> reach;

  friend bool operator==(const Displace&, const Displace&) = default;
};

// A ribbon, a beam or a trail. Each has keys for some of these.
struct Strip {
  bool enabled = true;
  std::optional<Curve<Number>> width;
  std::optional<Curve<Color>> color;
  std::optional<Curve<Number>> opacity;
  std::optional<double> tile;

  std::optional<Vector> tip;
  std::optional<std::uint32_t> strands;

  std::optional<Vector> to;
  std::optional<double> jag;
  std::optional<double> flicker;
  std::optional<std::uint32_t> branches;
  std::optional<double> arc;
  std::optional<std::uint32_t> segments;

  std::optional<double> length;
  std::optional<ImageFile> texture;
  std::optional<Shape> shape;
  std::optional<Blend> blend;

  friend bool operator==(const Strip&, const Strip&) = default;
};

// Paint

struct Flipbook {
  std::optional<NumberPair> grid;
  std::optional<std::uint32_t> frames;
  std::optional<Number> fps;
  std::optional<Number> start;
  std::optional<Number> speed;
  std::optional<bool> loop;
  std::optional<bool> blend;
  std::optional<ImageFile> motion;
  std::optional<double> motion_scale;

  friend bool operator==(const Flipbook&, const Flipbook&) = default;
};

struct SixWay {
  std::optional<ImageFile> positive;
  std::optional<ImageFile> negative;

  friend bool operator==(const SixWay&, const SixWay&) = default;
};

// The `warp` and `distortion` keys.
struct Ripple {
  bool enabled = true;
  std::optional<double> strength;
  std::optional<double> scale;
  std::optional<double> speed;

  friend bool operator==(const Ripple&, const Ripple&) = default;
};

struct Dissolve {
  bool enabled = true;
  std::optional<Curve<Number>> amount;
  std::optional<double> scale;
  std::optional<double> edge;
  std::optional<Color> color;
  std::optional<ImageFile> texture;

  friend bool operator==(const Dissolve&, const Dissolve&) = default;
};

struct Outline {
  bool enabled = true;
  std::optional<double> pixels;
  std::optional<Color> color;

  friend bool operator==(const Outline&, const Outline&) = default;
};

struct Fresnel {
  bool enabled = true;
  std::optional<double> power;
  std::optional<double> face;
  std::optional<double> edge;
  std::optional<Color> color;
  std::optional<double> contact;

  friend bool operator==(const Fresnel&, const Fresnel&) = default;
};

struct Soft {
  bool enabled = true;
  std::optional<double> distance;
  std::optional<double> radii;

  friend bool operator==(const Soft&, const Soft&) = default;
};

struct Shade {
  std::optional<Vector> color;
  std::optional<Number> alpha;

  friend bool operator==(const Shade&, const Shade&) = default;
};

// The `light` key.
struct Lamp {
  bool enabled = true;
  std::optional<Number> intensity;
  std::optional<Number> range;

  friend bool operator==(const Lamp&, const Lamp&) = default;
};

// Whether a map that can be switched off is there and on.
template <class Map>
bool is_on(const std::optional<Map>& map) {
  return map && map->enabled;
}

}  // namespace mote::description
