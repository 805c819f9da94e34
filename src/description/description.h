// An effect as plain data, as its author wrote it: a key that was left out is empty. Units, ranges
// and defaults are in the table of keys.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "description/drawing.h"
#include "description/values.h"
#include "mote/quality.h"
#include "mote/waiver.h"

namespace mote::description {

enum class Kind : std::uint8_t {
  Smoke,
  Spark,
  Glow,
  Flake,
  Ring,
  Sprite,
  Mesh,
  Ribbon,
  Beam,
  Decal,
  Distortion,
  Light
};
enum class WhenFull : std::uint8_t { Replace, Drop };
enum class Volume : std::uint8_t { Point, Sphere, Hemisphere, Box, Cone, Circle, Line, Mesh };
enum class Space : std::uint8_t { World, Local };
enum class Clock : std::uint8_t { Game, Real };

struct Layer;

struct Burst {
  std::optional<Number> at;
  std::optional<Number> count;
  std::optional<Number> repeat;
  std::optional<Number> every;

  friend bool operator==(const Burst&, const Burst&) = default;
};

// The `from` key.
struct Source {
  std::optional<Volume> shape;
  std::optional<Vector> size;
  std::optional<Number> angle;
  std::optional<bool> surface;
  std::optional<Vector> axis;
  std::optional<MeshFile> mesh;  // none for a mesh that the host supplies

  friend bool operator==(const Source&, const Source&) = default;
};

struct Wrap {
  bool enabled = true;
  std::optional<Vector> size;  // none to tile level, over the layer's box

  friend bool operator==(const Wrap&, const Wrap&) = default;
};

// The `velocity` key. A plain vector sets both.
struct VelocityRange {
  std::optional<Vector> min;
  std::optional<Vector> max;

  friend bool operator==(const VelocityRange&, const VelocityRange&) = default;
};

struct Fan {
  std::optional<Number> angle;
  std::optional<Number> tilt;
  std::optional<Vector> axis;

  friend bool operator==(const Fan&, const Fan&) = default;
};

// The `gravity` key: a share of the world's, or an acceleration. An expression is held as the one
// that its type makes it.
using Gravity = std::variant<Number, Vector>;

struct Field {
  std::optional<FieldFile> file;
  std::optional<Number> strength;

  friend bool operator==(const Field&, const Field&) = default;
};

struct Collide {
  bool enabled = true;
  std::optional<Number> bounce;
  std::optional<Number> friction;
  std::optional<Number> radius;
  std::optional<bool> die;
  std::optional<Number> floor;

  friend bool operator==(const Collide&, const Collide&) = default;
};

struct Event {
  std::optional<std::string> play;
  std::vector<Layer> layers;  // in place of `play`
  std::optional<std::string> cue;
  std::optional<Number> inherit;
  std::optional<Number> chance;
  std::vector<Formula> set;
  std::optional<bool> nest;

  friend bool operator==(const Event&, const Event&) = default;
};

struct Layer {
  // What
  std::optional<Kind> kind;
  std::optional<std::string> name;
  std::optional<std::string> play;
  std::vector<Formula> let;

  // When
  std::optional<Number> count;
  std::optional<Number> rate;
  std::optional<std::vector<Burst>> bursts;
  std::optional<Number> per_meter;
  std::optional<Number> duration;
  std::optional<Number> delay;
  std::optional<bool> once;
  std::optional<std::uint32_t> capacity;
  std::optional<WhenFull> when_full;
  std::optional<std::uint32_t> cohort;

  // Where
  std::optional<Number> jitter;
  std::optional<Vector> box;
  std::optional<Vector> offset;
  std::optional<Source> from;
  std::optional<Space> space;
  std::optional<Wrap> wrap;

  // Launch
  std::optional<Number> speed;
  std::optional<Number> spread;
  std::optional<Vector> direction;
  std::optional<Fan> fan;
  std::optional<bool> up;
  std::optional<Number> outward;
  std::optional<Number> inherit;
  std::optional<VelocityRange> velocity;

  // Motion
  std::optional<Number> life;
  std::optional<Number> drag;
  std::optional<Number> braking;
  std::optional<Number> rise;
  std::optional<Gravity> gravity;
  std::optional<Number> wind;
  std::optional<Vector> force;
  std::optional<Vector> path;
  std::optional<Field> field;
  std::optional<Number> force_fields;
  std::optional<Vector> drift;
  std::optional<Number> vortex;
  std::optional<Number> attract;
  std::optional<Number> turbulence;
  std::optional<Number> turbulence_size;
  std::optional<std::uint32_t> turbulence_octaves;
  std::optional<Number> flutter;
  std::optional<Number> max_speed;
  std::optional<Number> rotation;
  std::optional<Number> spin;
  std::optional<Number> flip;

  // Contact
  std::optional<Collide> collide;
  std::optional<Event> on_birth;
  std::optional<Event> on_collide;
  std::optional<Event> on_death;

  // Look
  std::optional<Color> color;
  std::optional<std::vector<Color>> colors;
  std::optional<Color> color_end;
  std::optional<Curve<Color>> color_over_life;
  std::optional<Color> tint;
  std::optional<Number> brightness;
  std::optional<Number> hue;
  std::optional<Number> inherit_color;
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
  std::optional<bool> sort;
  std::optional<double> sort_bias;

  // Form
  std::optional<Stance> facing;
  std::optional<Vector> orientation;
  std::optional<Vector> turn;
  std::optional<Vector> proportions;
  std::optional<Vector> pivot;
  std::optional<double> toward_camera;
  std::optional<Enlarge> enlarge;
  std::optional<double> min_pixels;
  std::optional<Number> sag;
  std::optional<Displace> displace;
  std::optional<MeshFile> mesh;
  std::optional<Decal> decal;
  std::optional<Strip> ribbon;
  std::optional<Strip> beam;
  std::optional<Strip> trail;

  // Paint
  std::optional<bool> visible;
  std::optional<Blend> blend;
  std::optional<double> cutoff;
  std::optional<bool> lit;
  std::optional<double> gloss;
  std::optional<ImageFile> texture;
  std::optional<Flipbook> flipbook;
  std::optional<SixWay> six_way;
  std::optional<NumberPair> tiling;
  std::optional<NumberPair> scroll;
  std::optional<Ripple> warp;
  std::optional<Curve<Color>> gradient;
  std::optional<Shade> shade;
  std::optional<Dissolve> dissolve;
  std::optional<Outline> outline;
  std::optional<Fresnel> fresnel;
  std::optional<Soft> soft;
  std::optional<NumberPair> fade_near;
  std::optional<NumberPair> fade_far;
  std::optional<Ripple> distortion;
  std::optional<Lamp> light;
  std::optional<bool> motion_blur;
  std::optional<bool> graded;

  // Cost
  std::optional<bool> gpu;
  std::optional<Quality> quality;
  std::optional<bool> fallback;
  std::optional<bool> half_resolution;
  std::optional<bool> cutout;

  friend bool operator==(const Layer&, const Layer&) = default;
};

struct Parameter {
  std::string name;
  ValueType type = ValueType::Number;
  std::array<double, 3> value{};  // a number is the first

  friend bool operator==(const Parameter&, const Parameter&) = default;
};

// Each pair is where the detail is still full, then where it is least.
struct Detail {
  std::optional<std::array<double, 2>> distance;
  std::optional<std::array<double, 2>> screen_size;

  friend bool operator==(const Detail&, const Detail&) = default;
};

struct Cue {
  double at = 0;
  std::string name;

  friend bool operator==(const Cue&, const Cue&) = default;
};

struct Preview {
  std::optional<Vector> normal;
  std::optional<Vector> move;

  friend bool operator==(const Preview&, const Preview&) = default;
};

struct Effect {
  std::string name;
  std::optional<std::string> description;
  std::vector<Parameter> parameters;
  std::optional<double> loop;
  std::optional<Budget> budget;
  std::optional<Clock> clock;
  std::optional<double> prewarm;
  std::optional<Bounds3> bounds;
  std::optional<Detail> detail;
  std::optional<bool> sleep;
  std::optional<Preview> preview;
  std::vector<Cue> cues;
  std::vector<Waiver> waivers;
  std::vector<Layer> layers;

  friend bool operator==(const Effect&, const Effect&) = default;
};

struct NamedEvent {
  std::string_view name;
  std::optional<Event> Layer::*member;
};

inline constexpr std::array<NamedEvent, 3> kNamedEvents = {{
    {"onBirth", &Layer::on_birth},
    {"onCollide", &Layer::on_collide},
    {"onDeath", &Layer::on_death},
}};

}  // namespace mote::description
