#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "import/godot/steps.h"

namespace mote::importer::godot {
namespace {

constexpr std::size_t kMaxAttractors = 3;  // that fit in an expression

Expr constant(Vec3 v) {
  return vec(parts_of(v));
}

Expr normalized(const Expr& v) {
  return Expr::call("normalize", {v});
}

Expr crossed(const Expr& a, const Expr& b) {
  return Expr::call("cross", {a, b});
}

Expr arm_from(Vec3 centre) {
  const Expr position = Expr::name("position");
  return length(centre) < 1e-6f ? position : position - constant(centre);
}

Expr speed_now() {
  return Expr::call("length", {Expr::name("velocity")});
}

Item unless_zero(const Expr& value) {
  return value.is(0) ? Item() : Item(value);
}

Expr along(const Expr& direction, const Expr& amount) {
  return amount.is(0) ? Expr() : direction * amount;
}

Vec3 gravity_of(const Emitter& emitter) {
  const bool is_fresh = emitter.is_2d && emitter.is_gpu && !emitter.motion.has("gravity") &&
                        !emitter.flag("disable_z");
  const Vec3 written = is_fresh ? Vec3{0, -98, 0} : emitter.vector("gravity");
  emitter.motion.exact("gravity");
  const auto unit = static_cast<float>(emitter.unit * emitter.pace * emitter.pace);
  return (emitter.is_local ? emitter.frame.basis * written : written) * unit;
}

Expr sideways_push(const Emitter& emitter) {
  const Expr arm = arm_from(emitter.frame.origin);
  const Vec3 gravity = gravity_of(emitter);
  // A material with no gravity is given a trace of it, and the CPU's particles are not.
  if (!emitter.is_planar && !emitter.is_gpu && gravity == Vec3{}) {
    emitter.ignore_quantity("tangential_accel", "it acts about the gravity, and there is none");
    return {};
  }
  const Vec3 axis = emitter.is_planar ? emitter.turning_axis() : direction_or(gravity * -1, kY);
  return along(normalized(crossed(constant(axis), arm)),
               emitter.quantity("tangential_accel").over_life() * emitter.push_unit());
}

// In each frame, Godot turns a share of the velocity toward its noise.
Expr steering(const Emitter& emitter) {
  Object& motion = emitter.motion;
  if (!motion.flag("turbulence_enabled")) {
    motion.idle("turbulence_*", "turbulence is off");
    return {};
  }
  constexpr std::string_view kHow = "Mote's own noise, which stands still, steers it";
  for (const std::string_view key : {"turbulence_enabled", "turbulence_noise_scale"}) {
    motion.approximate(key, kHow);
  }
  for (const std::string_view key :
       {"turbulence_noise_strength", "turbulence_noise_speed*", "turbulence_initial_*"}) {
    motion.unsupported(key, "the noise is Mote's own");
  }
  Quantity influence = emitter.quantity("turbulence_influence", kHow);
  influence.curve_key = "turbulence_influence_over_life";
  if (const std::optional<Curve> curve = Curve::read(motion, influence.curve_key)) {
    influence.shape = *curve;
    motion.approximate(influence.curve_key, kHow);
  }
  const double grain = std::clamp(motion.number("turbulence_noise_scale"), 0.0, 10.0);
  const double waves = std::max(4 - 4 * std::pow(grain / 10, 0.25), 0.01) / emitter.unit;
  Expr way = Expr::call("curl", {Expr::name("position") * waves});
  way = emitter.is_planar ? way * constant({1, 1, 0}) : way;
  const int frames = emitter.node.whole("fixed_fps", 0, 60);
  return along(normalized(way) * speed_now() * 1.18 - Expr::name("velocity"),
               influence.over_life() * (frames > 0 ? frames : 60));
}

Expr pull_of(const Emitter& emitter, std::span<Node* const> attractors) {
  Expr pull;
  if (!emitter.is_gpu || emitter.is_2d ||
      !emitter.motion.exact("attractor_interaction_enabled").flag_or(true)) {
    return pull;
  }
  std::size_t count = 0;
  for (const Node* attractor : attractors) {
    const Object& sphere = *attractor->object;
    const auto mask = [](Value value, double usual) {
      return static_cast<std::uint32_t>(std::clamp(value.number_or(usual), 0.0, 4294967295.0));
    };
    if ((mask(sphere.peek("cull_mask"), 1e10) & mask(emitter.node.peek("layers"), 1)) == 0 ||
        ++count > kMaxAttractors) {
      continue;
    }
    const Frame frame = attractor->frame();
    const Expr arm = arm_from(frame.origin);
    const double radius = sphere.peek("radius").number_or(1) * frame.basis.column_lengths()[0];
    const Expr share =
        Expr::call("saturate", {1 - Expr::call("length", {arm}) / std::max(radius, 1e-3)});
    const double power = std::max(sphere.peek("attenuation").number_or(1), 0.01);
    pull = pull - normalized(arm) * (power == 1 ? share : Expr::call("pow", {share, power})) *
                      (sphere.peek("strength").number_or(1) * emitter.pace * emitter.pace);
  }
  return pull;
}

void write_pushes(const Emitter& emitter, std::span<Node* const> attractors, Item& layer) {
  if (const Vec3 gravity = gravity_of(emitter); gravity != Vec3{}) {
    layer["gravity"] = parts_of(gravity);
  }
  Expr force = along(normalized(Expr::name("velocity")),
                     emitter.quantity("linear_accel").over_life() * emitter.push_unit());
  const Expr outward = emitter.quantity("radial_accel").over_life() * emitter.push_unit();
  if (length(emitter.frame.origin) < 1e-6f) {
    layer["attract"] = -outward;
  } else {
    force = force + along(normalized(arm_from(emitter.frame.origin)), outward);
  }
  layer["force"] = unless_zero(force + sideways_push(emitter) + steering(emitter) +
                               pull_of(emitter, attractors));

  const Expr damping = emitter.quantity("damping").over_life();
  if (emitter.motion.exact(emitter.flag_key("damping_as_friction")).flag_or(false)) {
    // It loses a twentieth of the damping times the square of its speed.
    layer["drag"] = along(speed_now(), damping * (0.05 * emitter.pace / emitter.speed_unit()));
    layer["wind"] = 0;
  } else {
    layer["braking"] = unless_zero(damping * emitter.push_unit());
  }
}

// What a curve for each axis gives, along the node's axes or the world's.
Expr vector_over_life(const Emitter& emitter, const Quantity& quantity, const Matrix& basis) {
  const auto at = [&](std::size_t axis) {
    return Curve::read(emitter.motion, quantity.curve_key, axis);
  };
  const std::array curves{at(0), at(1), at(2)};
  const auto component = [&](Vec3 axis) {
    return quantity.fitted([&](double t) {
      const auto part = [&](std::size_t i) {
        return curves[i] ? static_cast<float>((*curves[i])(t)) : 0;
      };
      return dot(axis, basis * Vec3{part(0), emitter.is_2d ? -part(1) : part(1),
                                    emitter.is_planar ? 0 : part(2)});
    });
  };
  return vec({component(kX), component(kY), component(kZ)}) * quantity.spread;
}

Expr orbit_of(const Emitter& emitter, Vec3 pivot) {
  const double unit = kFullTurn * emitter.pace;
  if (emitter.is_planar) {
    return along(crossed(constant(emitter.turning_axis() * -1), arm_from(emitter.frame.origin)),
                 emitter.quantity("orbit_velocity").over_life() * unit);
  }
  if (emitter.is_old || !emitter.is_gpu || !emitter.motion.has("orbit_velocity_curve")) {
    emitter.ignore_quantity("orbit_velocity", "it needs `disable_z`, or on the GPU a curve");
    return {};
  }
  const Quantity turns = emitter.quantity("orbit_velocity");
  return turns.is_zero() ? Expr()
                         : crossed(vector_over_life(emitter, turns, emitter.frame.basis.upright()),
                                   arm_from(pivot)) *
                               unit;
}

void write_drift(const Emitter& emitter, Item& layer) {
  Object& motion = emitter.motion;
  motion.exact("velocity_pivot");
  const Vec3 pivot = emitter.frame.origin + emitter.frame.basis * emitter.vector("velocity_pivot") *
                                                static_cast<float>(emitter.unit);
  const Expr outward = emitter.quantity("radial_velocity").over_life() * emitter.speed_unit();
  Expr drift = orbit_of(emitter, pivot) + along(normalized(arm_from(pivot)), outward);
  if (!outward.is(0) && layer.find("from") == nullptr) {
    // Godot sends one that is at the pivot any way.
    layer["from"]["shape"] = emitter.is_planar ? "circle" : "sphere";
    layer["from"]["size"] = 1e-4;
    layer["from"]["axis"] = emitter.is_planar ? Item(parts_of(kZ)) : Item();
  }
  if (motion.has("directional_velocity_curve")) {
    const Matrix basis = emitter.is_local ? emitter.frame.basis.upright() : Matrix();
    const Quantity speed = emitter.quantity("directional_velocity");
    drift = drift + along(vector_over_life(emitter, speed, basis),
                          speed.is_zero() ? 0 : emitter.speed_unit());
  } else {
    emitter.ignore_quantity("directional_velocity", "it has no curve");
  }
  layer["drift"] = unless_zero(drift);

  if (const std::optional<Curve> limit = Curve::read(motion, "velocity_limit_curve")) {
    const Quantity speed{emitter.speed_unit(), [&](double t) { return std::abs((*limit)(t)); },
                         limit->corners(), &motion, "velocity_limit_curve"};
    layer["maxSpeed"] = speed.over_life();
    motion.approximate(speed.curve_key, "speed past the limit is lost, where Godot holds it back");
  }
}

void write_contact(const Emitter& emitter, Item& layer) {
  Object& motion = emitter.motion;
  const int mode = motion.whole("collision_mode");
  motion.idle("collision_*", "it does not bounce");
  emitter.node.idle("collision_base_size", "it does not collide");
  if (mode == 0) {
    return;
  }
  motion.approximate("collision_mode", "it meets the host's colliders, and not the scene's");
  Item& collide = layer["collide"];
  // In 2D the size is a share of the texture's, which is not known here.
  const double size =
      emitter.node.carry("collision_base_size", emitter.is_2d ? "it meets them at its centre" : "")
          .number_or(0);
  motion.approximate("collision_use_scale", "its size for contact is fixed");
  collide["radius"] = emitter.is_2d ? 0 : size / 2;
  if (mode == 2) {
    collide["die"] = true;
    return;
  }
  collide["bounce"] = motion.exact("collision_bounce").number_or(0);
  collide["friction"] =
      motion.approximate("collision_friction", "it acts at each impact, and not in each frame")
          .number_or(0);
}

}  // namespace

void write_launch(const Emitter& emitter, Item& layer) {
  Object& motion = emitter.motion;
  layer["inherit"] = motion.exact("inherit_velocity_ratio").number_or(0);
  const Expr speed = emitter.quantity("initial_velocity").spread;
  if (speed.is(0)) {
    for (const std::string_view key : {"direction", "spread", "flatness"}) {
      motion.idle(key, "it has no initial velocity");
    }
    return;
  }
  motion.exact("direction");
  const Matrix& basis = emitter.frame.basis;
  const Vec3 own = direction_or(emitter.vector("direction"), emitter.is_planar ? kX : kZ);
  const Vec3 direction = direction_or(basis * own, kY);
  const double spread = std::abs(motion.exact("spread").number_or(0));
  const double scale = spread > 45 ? emitter.scale() : length(basis * own);
  layer["speed"] = speed * (scale * emitter.unit * emitter.pace);
  layer["direction"] = direction.y > 0.9999999f ? Item() : Item(parts_of(direction));
  if (spread == 0 || emitter.is_planar) {
    motion.idle("flatness", "its spread has no depth");
  }
  if (spread == 0) {
    return;
  }
  Item& fan = layer["fan"];
  fan["angle"] = std::min(spread, 180.0);
  Vec3 axis = kZ;
  if (!emitter.is_planar) {
    const Vec3 level = cross(kY, own);
    axis = cross(own, length(level) < 1e-4f ? kZ : level);
    const double flatness = std::clamp(motion.exact("flatness").number_or(0), 0.0, 1.0);
    fan["tilt"] = unless_zero(std::min(spread * (1 - flatness), 180.0));
    if (emitter.is_gpu && spread * (1 - flatness) > 30) {
      motion.approximate("spread", "it is even by angle; the GPU leans a little less");
    }
  }
  axis = direction_or(basis * axis, kZ);
  fan["axis"] = std::abs(axis.z) > 0.9999999f ? Item() : Item(parts_of(axis));
}

void write_motion(const Emitter& emitter, std::span<Node* const> attractors, Item& layer) {
  layer["life"] = emitter.life;
  write_pushes(emitter, attractors, layer);
  write_drift(emitter, layer);
  write_contact(emitter, layer);
}

}  // namespace mote::importer::godot
