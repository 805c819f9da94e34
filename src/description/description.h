// An effect as plain data, as its author wrote it: a key that was left out is empty. Units, ranges
// and defaults are in the table of keys.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "description/values.h"
#include "mote/draw_list.h"

namespace mote::description {

enum class Kind : std::uint8_t { Smoke, Spark, Glow, Flake, Ring, Sprite };
enum class WhenFull : std::uint8_t { Replace, Drop };
enum class Volume : std::uint8_t { Point, Sphere, Hemisphere, Box, Cone, Circle, Line };

// The `from` key.
struct Source {
  std::optional<Volume> shape;
  std::optional<Vector> size;
  std::optional<Number> angle;
  std::optional<bool> surface;

  friend bool operator==(const Source&, const Source&) = default;
};

// The `velocity` key. A plain vector sets both.
struct VelocityRange {
  std::optional<Vector> min;
  std::optional<Vector> max;

  friend bool operator==(const VelocityRange&, const VelocityRange&) = default;
};

// The `gravity` key: a share of the world's, or an acceleration. An expression is held as the one
// that its type makes it.
using Gravity = std::variant<Number, Vector>;

struct Collide {
  bool enabled = true;
  std::optional<Number> bounce;
  std::optional<Number> friction;
  std::optional<Number> radius;
  std::optional<bool> die;

  friend bool operator==(const Collide&, const Collide&) = default;
};

struct Event {
  std::optional<std::string> play;
  std::optional<Number> inherit;
  std::optional<Number> chance;

  friend bool operator==(const Event&, const Event&) = default;
};

struct Layer {
  // What
  std::optional<Kind> kind;
  std::optional<std::string> name;

  // When
  std::optional<Number> count;
  std::optional<Number> rate;
  std::optional<Number> duration;
  std::optional<Number> delay;
  std::optional<bool> once;
  std::optional<std::uint32_t> capacity;
  std::optional<WhenFull> when_full;

  // Where
  std::optional<Number> jitter;
  std::optional<Vector> box;
  std::optional<Vector> offset;
  std::optional<Source> from;

  // Launch
  std::optional<Number> speed;
  std::optional<Number> spread;
  std::optional<bool> up;
  std::optional<Number> inherit;
  std::optional<VelocityRange> velocity;

  // Motion
  std::optional<Number> life;
  std::optional<Number> drag;
  std::optional<Number> rise;
  std::optional<Gravity> gravity;
  std::optional<Number> wind;
  std::optional<Vector> force;
  std::optional<Number> vortex;
  std::optional<Number> attract;
  std::optional<Number> turbulence;
  std::optional<Number> turbulence_size;
  std::optional<Number> flutter;
  std::optional<Number> rotation;
  std::optional<Number> spin;
  std::optional<Number> flip;

  // Contact
  std::optional<Collide> collide;
  std::optional<Event> on_death;

  // Look
  std::optional<Color> color;
  std::optional<std::vector<Color>> colors;
  std::optional<Color> color_end;
  std::optional<Curve<Color>> color_over_life;
  std::optional<Number> brightness;
  std::optional<Number> opacity;
  std::optional<Curve<Number>> opacity_over_life;
  std::optional<Curve<Number>> heat_over_life;
  std::optional<Number> radius;
  std::optional<Number> radius_end;
  std::optional<Number> growth;
  std::optional<Curve<Number>> size_over_life;
  std::optional<Shape> shape;
  std::optional<Number> stretch;
  std::optional<Number> thickness;
  std::optional<bool> flat;
  std::optional<double> gloss;
  std::optional<bool> sort;

  // Cost
  std::optional<bool> gpu;

  friend bool operator==(const Layer&, const Layer&) = default;
};

struct Parameter {
  std::string name;
  ValueType type = ValueType::Number;
  std::array<double, 3> value{};  // a number is the first

  friend bool operator==(const Parameter&, const Parameter&) = default;
};

struct Effect {
  std::string name;
  std::optional<std::string> description;
  std::vector<Parameter> parameters;
  std::optional<double> loop;
  std::vector<Layer> layers;

  friend bool operator==(const Effect&, const Effect&) = default;
};

}  // namespace mote::description
