// A particle's geometry and its size. Unity's size is a diameter for a quad and a scale for a mesh.
#include <algorithm>
#include <cmath>

#include "import/unity/long_curve.h"
#include "import/unity/look.h"
#include "import/unity/mesh.h"

namespace mote::importer::unity {
namespace {

constexpr std::array kStartSizes{"startSize", "startSizeY", "startSizeZ"};
constexpr std::array kSizeCurves{"curve", "y", "z"};

// A quad that faces the camera cannot be tilted, nor a quad be set across its velocity.
bool needs_card_mesh(const System& system) {
  const int alignment = system.renderer.peek("m_RenderAlignment").whole();
  const auto tilts = [](const Module& module, const char* flag, const char* x, const char* y) {
    return module.is_on() && module.peek(flag).flag() &&
           !(module.curve(x).is(0) && module.curve(y).is(0));
  };
  return alignment == 4 ||
         ((alignment == 0 || alignment == 3) && !system.shape.peek("alignToDirection").flag() &&
          (tilts(system.initial, "rotation3D", "startRotationX", "startRotationY") ||
           tilts(system.rotation, "separateAxes", "x", "y"))) ||
         (system.shape.is_on() && system.shape.peek("alignToDirection").flag());
}

Result<> take_solid(Body& body, const Solid& solid, Assets& assets) {
  const Result<std::string> mesh =
      solid.generated.empty() ? solid.keep(assets, {}) : solid.generated;
  if (!mesh) {
    return mesh.error();
  }
  body.mode = RenderMode::Mesh;
  body.mesh = *mesh;
  body.unit = solid.generated.empty() ? Vector{1, 1, 1} : solid.unit;
  body.extent = solid.extent();
  return {};
}

void read_mesh(System& system, Body& body) {
  Module& renderer = system.renderer;
  const Field& reference = renderer.peek("m_Mesh");
  const Result<Solid> solid =
      reference.is_link() ? read_solid(system.project, reference) : Error{"it names no mesh"};
  const Result<> taken = solid ? take_solid(body, *solid, system.project.assets) : solid.error();
  if (taken) {
    body.is_card = false;
    renderer.carry("m_Mesh", solid->loss);
    renderer.unsupported({"m_Mesh1", "m_Mesh2", "m_Mesh3"}, "all particles take the first mesh");
    return;
  }
  // Its size is a scale for a mesh of unknown size.
  body.mode = RenderMode::Billboard;
  body.lacks_mesh = true;
  body.largest_size = 1;
  renderer.unsupported({"m_Mesh", "m_RenderMode"},
                       taken.error().message + "; a soft spot stands for it");
}

Expr read_size_curve(System& system, Module& module, std::size_t axis, const Expr& x) {
  const std::string name = std::string("size_") + "xyz"[axis];
  const MinMaxCurve curve = module.curve(kSizeCurves[axis]);
  const Fit<Expr> fit = curve.along(x);
  const std::optional<Expr> whole =
      fit.loss.empty() ? std::nullopt
                       : follow_long_curve(system, curve, x, system.share("size_share"), name);
  module.carry(kSizeCurves[axis], whole ? "" : fit.loss);
  return system.name(name, whole.value_or(fit.value));
}

void read_size_over_life(System& system) {
  Module& size = system.size;
  const MinMaxCurve curve = size.curve("curve");
  const Share share = system.share("size_share");
  Fit<Item> fit = curve.mapped([](double x) { return std::max(x, 0.0); }).over_life(share);
  if (!fit.loss.empty()) {
    if (const std::optional<Expr> whole =
            follow_long_curve(system, curve, Expr::name("t"), share, "size")) {
      fit = {Item::list({Expr::call("max", {*whole, 0})}), ""};
    }
  }
  (*system.layer)["sizeOverLife"] = fit.value;
  size.carry({"enabled", "curve"}, fit.loss);
  size.idle({"y", "z"}, "its axes are not separate");
}

// It returns what the module multiplies each axis by.
Expr3 read_size_curves(System& system, Module& module, const Expr& x, std::size_t axes) {
  module.carry({"enabled", "separateAxes", "range"}, "");
  Expr3 factors{1, 1, 1};
  const bool is_separate = module.peek("separateAxes").flag();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (axis >= axes || (axis > 0 && !is_separate)) {
      module.idle({kSizeCurves[axis]},
                  is_separate ? "a quad has no depth" : "its axes are not separate");
      factors[axis] = axis < axes ? factors[0] : 1;
    } else {
      factors[axis] = read_size_curve(system, module, axis, x);
    }
  }
  return factors;
}

Expr3 times(const Expr3& a, const Expr3& b) {
  return {a[0] * b[0], a[1] * b[1], a[2] * b[2]};
}

Expr3 read_start_size(System& system, const Body& body, std::size_t axes) {
  Module& initial = system.initial;
  Vector units{};
  for (std::size_t axis = 0; axis < axes; ++axis) {
    units[axis] = body.unit[axis] * system.scale[axis];
  }
  const double unit = std::max(std::ranges::max(units), 1e-9);
  const bool is_3d = initial.exact("size3D").flag();
  double most = 1e-9;
  for (std::size_t axis = 0; axis < (is_3d ? axes : 1); ++axis) {
    most = std::max(
        {most, initial.curve(kStartSizes[axis]).most(), -initial.curve(kStartSizes[axis]).least()});
  }
  const double shrink = std::min(body.largest_size / most, 1.0);
  Expr3 proportions{1, 1, 1};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (axis < axes && !is_even({unit, unit, units[axis]})) {
      proportions[axis] = units[axis] / unit;
    }
    if (is_3d && axis < axes) {
      proportions[axis] =
          proportions[axis] * initial.number(kStartSizes[axis], system.cycle_at_birth(), 1 / most);
    } else if (axis > 0) {
      initial.idle({kStartSizes[axis]}, is_3d ? "a quad has no depth" : "its size is not 3D");
    }
  }
  (*system.layer)["radius"] = is_3d ? Expr(most * unit * shrink)
                                    : initial.number("startSize", system.cycle(), unit * shrink);
  if (shrink < 1) {
    initial.carry({"startSize*"}, "without its mesh, it is at most 1");
  }
  return proportions;
}

// Its head is at the particle, with the texture's left edge. A length below 0 points it forward.
void stretch(System& system, Expr3& proportions) {
  Module& renderer = system.renderer;
  Item& layer = *system.layer;
  const double by_size = renderer.exact("m_LengthScale").number();
  const double by_speed = renderer.exact("m_VelocityScale").number();
  const double size = std::max(system.initial.curve("startSize").mean(), 1e-6);
  const double typical =
      by_size + by_speed * std::abs(system.initial.curve("startSpeed").mean()) / size;
  const double sign = typical < 0 ? -1 : 1;
  proportions[1] = proportions[1] * (by_size * sign);
  if (by_speed != 0) {
    proportions[1] = proportions[1] + Expr::call("length", {system.velocity()}) *
                                          (by_speed * sign / (2 * system.pace)) /
                                          Expr::name("radius");
  }
  const Vector pivot =
      renderer.carry("m_Pivot", "it is moved by a share of its usual length").vector();
  layer["facing"] = "velocity";
  layer["rotation"] = -sign * kPi / 2;
  layer["pivot"] =
      constants({-2 * pivot[0], sign - 4 * pivot[1] / std::max(std::abs(typical), 0.1), 0});
  if (!renderer.peek("m_FreeformStretching").flag()) {
    renderer.idle({"m_RotateWithStretchDirection"}, "its stretching is not freeform");
  }
}

void read_pivot(System& system, const Body& body) {
  const Vector pivot = kMirror * system.renderer.peek("m_Pivot").vector();
  const bool is_quad = body.mode != RenderMode::Mesh;
  const Expr3 at = constants({-pivot[0] * body.extent[0], -pivot[1] * body.extent[1],
                              is_quad ? 0 : -pivot[2] * body.extent[2]});
  (*system.layer)["pivot"] = is_zero(at) ? Item() : Item(at);
  system.renderer.carry("m_Pivot", !is_quad        ? "it is a share of the mesh's bounds"
                                   : pivot[2] != 0 ? "its depth is left out"
                                                   : "");
}

void read_flips(System& system, const Body& body, Expr3& proportions) {
  Vector chances = system.renderer.peek("m_Flip").vector();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (system.sheet.is_on() && axis < 2) {
      chances[axis] =
          std::max(chances[axis], system.sheet.peek(axis == 0 ? "flipU" : "flipV").number());
    }
  }
  // A stretched quad's texture lies on its side, and its pivot would be mirrored with its length.
  const bool is_stretched = body.mode == RenderMode::Stretched;
  const std::string_view how =
      is_stretched && chances[0] > 0 ? "it is not flipped along its length" : "";
  chances = is_stretched ? Vector{chances[1], 0, 0} : chances;
  for (std::size_t axis = 0; axis < (body.is_card ? 2U : 3U); ++axis) {
    if (chances[axis] > 0) {
      proportions[axis] =
          proportions[axis] *
          (chances[axis] >= 1 ? -1 : select(Expr::between(0, 1) < chances[axis], -1, 1));
    }
  }
  system.renderer.carry("m_Flip", how);
  if (system.sheet.is_on()) {
    system.sheet.carry({"flipU", "flipV"}, how);
  }
}

// Unity keeps a quad within a share of the screen, which some effects count on for their size. It
// is left out where it would hold only from very near.
void limit_on_screen(System& system, const Body& body) {
  constexpr double kWidthPerMetre = 2.05;  // of a view of 60 degrees, at 16:9
  constexpr double kUsualShare = 0.5;
  constexpr double kUsualDistance = 10;
  Module& renderer = system.renderer;
  const double share = std::max(renderer.peek("m_MaxParticleSize").number(), 0.0);
  const double size = std::min(system.initial.curve("startSize").most(), body.largest_size) *
                      system.mean_scale *
                      (system.size.is_on() ? system.size.curve("curve").most() : 1);
  const bool matters = share < kUsualShare || size > share * kWidthPerMetre * kUsualDistance;
  if (!matters || body.mode == RenderMode::Mesh || body.mode == RenderMode::Stretched ||
      size <= 0) {
    if (share >= kUsualShare) {
      renderer.carry("m_MaxParticleSize", "it has no limit on the screen");
    }
    return;
  }
  const Expr most = Expr::name("length(camera + vertex)") * (share * kWidthPerMetre / 2);
  Item& displace = (*system.layer)["displace"];
  displace["offset"] =
      Expr::name("vertex") * (Expr::call("saturate", {most / Expr::name("radius")}) - 1);
  displace["reach"] = std::ceil(size);
  renderer.enter("m_MaxParticleSize");
  renderer.carry("m_MaxParticleSize", "`displace` limits it, for a view of 60 degrees at 16:9");
}

}  // namespace

Body read_body(System& system) {
  Module& renderer = system.renderer;
  Body body{static_cast<RenderMode>(std::clamp(renderer.peek("m_RenderMode").whole(), 0, 4))};
  if (body.mode == RenderMode::Mesh) {
    read_mesh(system, body);
  } else {
    renderer.idle({"m_Mesh*"}, "it draws quads");
  }
  const bool is_on_axis = body.mode == RenderMode::Horizontal || body.mode == RenderMode::Vertical;
  renderer.carry("m_RenderMode",
                 is_on_axis ? "it is 0.71 of its size, as Unity is reported to draw it" : "");
  if (is_on_axis) {
    body.unit.fill(std::sqrt(0.125));
  } else if (body.mode == RenderMode::Billboard && needs_card_mesh(system)) {
    static_cast<void>(take_solid(body, unit_quad(), system.project.assets));  // it cannot fail
  }
  return body;
}

Expr3 read_size(System& system, const Body& body) {
  const std::size_t axes = body.is_card ? 2 : 3;
  Expr3 proportions = read_start_size(system, body, axes);
  Module& size = system.size;
  if (size.is_on() && size.peek("separateAxes").flag()) {
    proportions = times(proportions, read_size_curves(system, size, Expr::name("t"), axes));
  } else if (size.is_on()) {
    read_size_over_life(system);
  }
  if (Module& by_speed = system.size_by_speed; by_speed.is_on()) {
    proportions =
        times(proportions,
              read_size_curves(system, by_speed, system.speed_within(by_speed, "range"), axes));
  }
  return proportions;
}

void read_form(System& system, const Body& body, Expr3 proportions) {
  Item& layer = *system.layer;
  Module& renderer = system.renderer;
  if (body.mode == RenderMode::Stretched) {
    stretch(system, proportions);
  } else {
    read_pivot(system, body);
    renderer.idle({"m_LengthScale", "m_VelocityScale", "m_CameraVelocityScale",
                   "m_FreeformStretching", "m_RotateWithStretchDirection"},
                  "it is not stretched");
  }
  read_flips(system, body, proportions);
  limit_on_screen(system, body);
  if (!std::ranges::all_of(proportions, [](const Expr& part) { return part.is(1); })) {
    layer["proportions"] = proportions;
  }
  if (body.mode == RenderMode::Mesh) {
    layer["mesh"] = body.mesh;
    renderer.idle({"m_MinParticleSize"}, "it does not hold for a mesh");
  } else if (const double least = renderer.peek("m_MinParticleSize").number(); least > 0) {
    layer["minPixels"] = std::clamp(least * 1080, 3.0, 256.0);
    renderer.carry("m_MinParticleSize", "it is a share of 1,080 pixels, and dims as it widens");
  }
}

}  // namespace mote::importer::unity
