#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/geometry.h"
#include "import/curves.h"
#include "import/godot/steps.h"

namespace mote::importer::godot {
namespace {

using Billboard = Surface::Billboard;
using Form = Body::Form;

// Godot 4's `transform_align`.
enum class Alignment { None, Camera, Velocity, CameraAndVelocity };

// Within 0 to 1.
double slope_of(const std::function<double(double)>& shape, double t) {
  const double before = std::max(t - 1e-4, 0.0);
  const double after = std::min(t + 1e-4, 1.0);
  return (shape(after) - shape(before)) / (after - before);
}

Expr magnitude(const Expr& range) {
  const auto [low, high] = *range.range();
  return Expr::between(low < 0 && high > 0 ? 0 : std::min(std::abs(low), std::abs(high)),
                       std::max(std::abs(low), std::abs(high)));
}

class FormWriter {
 public:
  FormWriter(const Emitter& emitter, const Surface& surface, Item& layer)
      : emitter_(emitter),
        motion_(emitter.motion),
        surface_(surface),
        body_(surface.body),
        layer_(layer),
        scale_name_(emitter.is_gpu ? "scale" : "scale_amount") {}

  void write() {
    if (body_.form == Form::Solid) {
      layer_["mesh"] = body_.mesh;
    }
    write_size();
    write_facing();
    write_flipbook();
    write_trail();
  }

 private:
  // What multiplies each axis through life, where they differ.
  std::optional<Expr3> read_split_scale() {
    const bool is_split = motion_.exact("split_scale").flag_or(false);
    const std::string whole = scale_name_ + "_curve";
    motion_.idle("scale_curve_*", "`split_scale` is off");
    if (!is_split && motion_.follow(whole).type != "CurveXYZTexture") {
      return std::nullopt;
    }
    Expr3 factors{1, 1, 1};
    for (std::size_t axis = 0; axis < (body_.form == Form::Quad ? 2 : 3); ++axis) {
      const std::string key = is_split ? std::string("scale_curve_") + "xyz"[axis] : whole;
      if (const std::optional<Curve> curve = Curve::read(motion_, key, axis)) {
        const auto size = [&](double t) { return std::abs((*curve)(t)); };
        factors[axis] = Quantity{1, size, curve->corners(), &motion_, key}.over_life();
      }
    }
    return factors;
  }

  Expr3 read_scale_by_speed() {
    Expr3 factors{1, 1, 1};
    motion_.idle("scale_over_velocity_*", "it has no curve");
    for (std::size_t axis = 0; axis < factors.size(); ++axis) {
      if (const auto curve = Curve::read(motion_, "scale_over_velocity_curve", axis)) {
        const double span =
            motion_.number("scale_over_velocity_max") - motion_.number("scale_over_velocity_min");
        const Expr speed = Expr::call("length", {Expr::name("velocity")});
        const Fit<Expr> fit = fit_expression(
            *curve, Expr::call("saturate", {speed / std::max(span * emitter_.speed_unit(), 1e-4)}),
            curve->corners());
        motion_.carry("scale_over_velocity_*", fit.loss);
        factors[axis] = fit.value;
      }
    }
    return factors;
  }

  // By its place in its cohort.
  Expr read_trail_size() {
    const double cohort = motion_.whole("trail_divisor", 1, 1'000'000);
    motion_.exact("trail_divisor");
    layer_["cohort"] = cohort;
    const std::optional<Curve> curve = Curve::read(motion_, "trail_size_modifier");
    if (!curve || cohort == 1) {
      motion_.idle("trail_size_modifier", "there is no trail");
      return 1;
    }
    const Fit<Expr> fit = fit_expression(
        *curve, Expr::call("mod", {Expr::name("id"), cohort}) / (cohort - 1), curve->corners());
    motion_.carry("trail_size_modifier", fit.loss);
    return fit.value;
  }

  void write_size() {
    // A particle in the world's space does not take its node's scale.
    const Vec3 own = emitter_.is_local && surface_.keeps_scale
                         ? to_floats(emitter_.frame.basis.column_lengths())
                         : Vec3{1, 1, 1};
    const bool is_quad = body_.form == Form::Quad;
    const Vec3 sides{std::abs(body_.half_size.x * own.x), std::abs(body_.half_size.y * own.y),
                     is_quad ? 0 : std::abs(body_.half_size.z * own.z)};
    const double radius = std::max(largest_magnitude(sides), 1e-6f);
    Expr3 proportions{sides.x / radius, sides.y / radius, is_quad ? 1 : sides.z / radius};
    Expr size = read_trail_size() * radius;

    if (surface_.keeps_scale) {
      const std::optional<Expr3> split = read_split_scale();
      const Expr3 by_speed = read_scale_by_speed();
      for (std::size_t axis = 0; axis < proportions.size(); ++axis) {
        proportions[axis] = proportions[axis] * (split ? (*split)[axis] : 1) * by_speed[axis];
      }
      const Quantity scale = emitter_.quantity(scale_name_);
      size = magnitude(scale.spread) * size;
      if (scale.shape && !split) {
        const Fit<Item> fit =
            fit_curve([&](double t) { return std::abs(scale.shape(t)); }, scale.corners);
        layer_["sizeOverLife"] = fit.value;
        motion_.carry(scale.curve_key, fit.loss);
      }
    } else {
      emitter_.ignore_quantity(scale_name_, "the billboard does not keep its scale");
    }
    layer_["radius"] = size;
    if (!std::ranges::all_of(proportions, [](const Expr& side) { return side.text() == "1"; })) {
      layer_["proportions"] = proportions;
    }
    if (is_quad && body_.centre != Vec3{} && sides.x * sides.y > 0) {
      const auto [right, up, out] = body_.lie.axes();
      layer_["pivot"] = parts_of({-dot(body_.centre, right) / body_.half_size.x,
                                  -dot(body_.centre, up) / body_.half_size.y,
                                  -dot(body_.centre, out) / largest_magnitude(body_.half_size)});
    }
  }

  // Godot's angle is the start's curve plus the age times the rate's, which it does not add up.
  void write_turning(double way, double start) {
    const Quantity angle = emitter_.quantity("angle");
    const Quantity rate = emitter_.quantity("angular_velocity");
    layer_["rotation"] =
        angle.spread * (way * kDegree * (angle.shape ? angle.shape(0) : 1)) + start;
    Expr spin = rate.spread * (way * kDegree * emitter_.pace);
    if (rate.shape) {
      spin =
          spin * rate.fitted([&](double t) { return rate.shape(t) + t * slope_of(rate.shape, t); });
    }
    if (angle.shape) {
      spin = spin + angle.spread * (way * kDegree) * angle.fitted([&](double t) {
        return slope_of(angle.shape, t);
      }) / Expr::name("life");
      if (!angle.spread.constant() && angle.shape(0) != 0) {
        motion_.approximate(angle.curve_key, "its start and its change are random apart");
      }
    }
    layer_["spin"] = spin;
  }

  void ignore_turning() {
    for (const std::string_view name : {"angle", "angular_velocity"}) {
      emitter_.ignore_quantity(name, "nothing turns it by its angle");
    }
  }

  void write_flat_facing(bool follows_velocity) {
    motion_.idle(emitter_.flag_key("rotate_y"), "it is flat");
    const Matrix& basis = emitter_.frame.basis;
    if (follows_velocity) {
      // The picture's lower edge leads, since Godot's Y points down.
      layer_["facing"] = "velocity";
      layer_["rotation"] = std::numbers::pi;
      ignore_turning();
      return;
    }
    const double start = emitter_.is_local ? std::atan2(basis.axes()[0].y, basis.axes()[0].x) : 0;
    if (emitter_.is_planar) {
      write_turning(-emitter_.turning_axis().z, start);
    } else {
      layer_["rotation"] = std::atan2(basis.axes()[0].y, basis.axes()[0].x);
      ignore_turning();
    }
  }

  // Mote turns a layer about its axis last, so `orientation` is told from a frame that stands on
  // it.
  void write_fixed_facing() {
    const bool turns_about_y = emitter_.flag("rotate_y") && !emitter_.is_planar;
    const bool turns = turns_about_y || emitter_.is_planar;
    const Matrix node = emitter_.is_local || !turns ? emitter_.frame.basis.upright() : Matrix();
    const Vec3 axis = turns ? node.axes()[turns_about_y ? 1 : 2] : kY;
    const Matrix back = Matrix::about(direction_or(cross(kY, axis), kX),
                                      -std::acos(std::clamp(axis.y, -1.0f, 1.0f)));
    const Matrix stood =
        body_.form == Form::Quad ? body_.lie * Matrix::about(kX, 90 * kDegree) : Matrix();
    layer_["facing"]["mode"] = "normal";
    layer_["facing"]["axis"] = axis.y > 0.99999f ? Item() : Item(parts_of(axis));
    const Vec3 angles = to_floats((back * node * stood).angles());
    layer_["orientation"] = length(angles) < 1e-4f ? Item() : Item(parts_of(angles));
    turns ? write_turning(turns_about_y ? 1 : -1, 0) : ignore_turning();
    motion_.exact(emitter_.flag_key("rotate_y"));
  }

  void write_facing() {
    const std::string align_y = emitter_.flag_key("align_y");
    const auto alignment = static_cast<Alignment>(emitter_.node.whole("transform_align", 0, 3));
    const bool follows_velocity = motion_.flag(align_y) || alignment >= Alignment::Velocity;
    if (emitter_.is_2d) {
      motion_.exact(align_y);
      return write_flat_facing(follows_velocity);
    }
    const Billboard billboard = surface_.billboard;
    for (const std::string& key : {align_y, emitter_.flag_key("rotate_y")}) {
      motion_.idle(key, "it is a billboard");
    }
    emitter_.node.idle("transform_align", "its material makes it a billboard");
    if (billboard == Billboard::Upright) {
      layer_["facing"] = "axis";
      ignore_turning();
    } else if (billboard != Billboard::None || alignment == Alignment::Camera) {
      layer_["facing"] = body_.form == Form::Solid ? Item("camera") : Item();
      const bool turns =
          billboard == Billboard::Particle || (billboard == Billboard::None && emitter_.is_planar);
      turns ? write_turning(-1, 0) : ignore_turning();
      if (billboard == Billboard::None) {
        emitter_.node.exact("transform_align");
      }
    } else if (follows_velocity) {
      constexpr std::string_view kHow = "it points along its velocity, with Mote's own roll";
      motion_.approximate(align_y, kHow);
      emitter_.node.approximate("transform_align", kHow);
      layer_["facing"] = "velocity";
      ignore_turning();
    } else {
      write_fixed_facing();
    }
  }

  void write_flipbook() {
    const double frames = surface_.columns * surface_.rows;
    if (frames == 1) {
      for (const std::string_view name : {"anim_speed", "anim_offset"}) {
        emitter_.ignore_quantity(name, "it has one frame");
      }
      return;
    }
    const Quantity speed = emitter_.quantity("anim_speed");
    Expr start = emitter_.quantity("anim_offset").over_life() * frames;
    Item& book = layer_["flipbook"];
    book["grid"] = Item::list({surface_.columns, surface_.rows});
    book["speed"] = speed.shape ? 0 : speed.spread;
    if (speed.shape) {
      start = start + speed.over_life() * Expr::name("t") * frames;
    }
    book["start"] = start.is(0) ? Item() : Item(start);
    book["loop"] = surface_.loops;
  }

  void write_trail() {
    Object& node = emitter_.node;
    if (!node.flag("trail_enabled") || (!emitter_.is_2d && body_.form != Form::Trail)) {
      node.idle("trail_*", "it has no trail");
      return;
    }
    node.approximate("trail_*", "the trail is a strip of Mote's own");
    Item& trail = layer_["trail"];
    trail["length"] = node.number("trail_lifetime") / emitter_.pace;
    trail["segments"] = std::clamp(node.whole("trail_sections") * 2, 4, 64);
    trail["opacity"] = 1;
    trail["width"] = body_.width
                         ? fit_curve([&](double x) { return std::abs((*body_.width)(x)); }).value
                         : Item(1);
    trail["texture"] = std::exchange(layer_["texture"], {});
    trail["shape"] = surface_.texture.empty() ? Item("square") : Item();
    for (const std::string_view key : {"flipbook", "shape", "tiling"}) {
      layer_[key] = {};
    }
    layer_["visible"] = false;
  }

  const Emitter& emitter_;
  Object& motion_;
  const Surface& surface_;
  const Body& body_;
  Item& layer_;
  std::string scale_name_;
};

}  // namespace

void write_form(const Emitter& emitter, const Surface& surface, Item& layer) {
  FormWriter(emitter, surface, layer).write();
}

}  // namespace mote::importer::godot
