#include "import/godot/emitter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "import/curves.h"

namespace mote::importer::godot {
namespace {

Object& motion_of(Project& project, Node& place) {
  Object& node = *place.object;
  node.account(place.name);
  if (node.type.starts_with("CPU")) {
    return node;
  }
  Object& material = node.follow("process_material");
  material.account(place.name);
  if (material.type.starts_with("Particle") && material.error.empty()) {
    node.structure("process_material");
    return material;
  }
  const std::string why = material.error.empty() ? "shaders are not translated" : material.error;
  node.unsupported("process_material", why);
  material.unsupported("shader*", why);
  return project.make("ParticleProcessMaterial");
}

// Godot 3 has a value and a share of it that is random.
Expr old_spread(Object& motion, const std::string& name, bool has_curve, std::string_view how) {
  const double value = motion.carry(name, how).number_or(0);
  const double share = motion.carry(name + "_random", how).number_or(0);
  if (name.starts_with("scale")) {
    return Expr::between(value, std::lerp(value, 1.0, share));
  }
  const bool goes_both_ways = name == "angular_velocity" || name == "hue_variation";
  const double whole = has_curve ? 1 : value;
  return Expr::between(whole, whole * (1 - share * (goes_both_ways ? 2 : 1)));
}

// Setting one end past the other moves that too, and the greater is set last.
Expr new_spread(Object& motion, const std::string& name, std::string_view how) {
  const double low = motion.carry(name + "_min", how).number_or(0);
  const double high = motion.carry(name + "_max", how).number_or(0);
  return motion.has(name + "_max") ? Expr::between(std::min(low, high), high)
                                   : Expr::between(low, std::max(low, high));
}

}  // namespace

Expr Quantity::fitted(const std::function<double(double)>& source) const {
  const Fit<Expr> fit = fit_expression(source, Expr::name("t"), corners);
  owner->carry(curve_key, fit.loss);
  return fit.value;
}

Emitter::Emitter(Project& owner, Node& particles)
    : project(owner),
      place(particles),
      node(*particles.object),
      is_gpu(!node.type.starts_with("CPU")),
      is_2d(particles.is_2d()),
      is_old(owner.version == 3),
      motion(motion_of(owner, particles)),
      is_planar(motion.exact(flag_key("disable_z")).flag_or(is_2d && !is_gpu)),
      is_local(node.exact("local_coords").flag_or(false)),
      unit(is_2d ? 1 / kPixelsPerMetre : 1),
      pace(node.exact("speed_scale").number_or(1)),
      frame(particles.frame()) {
  if (pace < 1e-3) {
    node.approximate("speed_scale", "it plays at full speed, where Godot holds it still");
    pace = 1;
  }
  pace = std::min(pace, 1e3);
  lifetime = std::clamp(node.exact("lifetime").number_or(1), 1e-3, 1e5) / pace;
  const double shortening = std::clamp(motion.number("lifetime_randomness"), 0.0, 0.999);
  life = Expr::between(lifetime * (1 - shortening), lifetime);
  // A 2D node takes a material that is as it was made for one of its own.
  is_planar = is_planar || (is_2d && !motion.has("gravity"));
}

Vec3 Emitter::vector(std::string_view key) const {
  const Vec3 v = vector_of(motion.peek(key));
  return {v.x, is_2d ? -v.y : v.y, is_planar ? 0 : v.z};
}

Quantity Emitter::quantity(std::string_view name, std::string_view how) const {
  const std::string stem(name);
  Quantity found{.owner = &motion, .curve_key = stem + "_curve"};
  const std::optional<Curve> curve = Curve::read(motion, found.curve_key);
  found.spread =
      is_old ? old_spread(motion, stem, curve.has_value(), how) : new_spread(motion, stem, how);
  if (curve && found.is_zero()) {
    motion.idle(found.curve_key, "it multiplies zero");
  } else if (curve) {
    // In Godot 3, each curve but that of scale is added to the value.
    const double base = is_old && !name.starts_with("scale") ? motion.number(stem) : 0;
    found.shape = [base, follow = *curve](double t) { return base + follow(t); };
    found.corners = curve->corners();
    motion.carry(found.curve_key, how);
  }
  return found;
}

void Emitter::ignore_quantity(std::string_view name, std::string_view why) const {
  for (const std::string_view end : {"", "_random", "_min", "_max", "_curve"}) {
    motion.idle(fmt::format("{}{}", name, end), why);
  }
}

std::string Emitter::flag_key(std::string_view name) const {
  return fmt::format("{}flag_{}", is_old ? "" : "particle_", name);
}

double Emitter::scale() const {
  const Vec3 sides = to_floats(frame.basis.column_lengths());
  return is_2d ? std::sqrt(sides.x * sides.y) : std::cbrt(sides.x * sides.y * sides.z);
}

bool Emitter::is_stretched() const {
  const Vec3 sides = to_floats(frame.basis.column_lengths());
  const auto differs = [&](double side) { return std::abs(side - scale()) > 1e-3 * side; };
  const auto [x, y, z] = frame.basis.axes();
  return differs(sides.x) || differs(sides.y) || std::abs(dot(x, y)) > 1e-3 * sides.x * sides.y;
}

void Emitter::judge_frame(std::string_view how) const {
  for (const std::string_view key : {"transform", "scale", "skew"}) {
    node.carry(key, how);
  }
}

Vec3 Emitter::turning_axis() const {
  const auto [x, y, z] = frame.basis.axes();
  const Vec3 flat = is_2d ? kZ * -1 : kZ;
  return is_local ? direction_or(cross(x, y), kZ) * flat.z : flat;
}

}  // namespace mote::importer::godot
