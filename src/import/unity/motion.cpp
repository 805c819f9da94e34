// The modules that move a particle after its launch.
#include <algorithm>
#include <cmath>

#include "import/unity/look.h"
#include "import/unity/system.h"

namespace mote::importer::unity {
namespace {

constexpr double kGravity = 9.81;
constexpr double kDampingsASecond = 30;
constexpr std::string_view kKeepsToWorld = "it keeps to the world's axes if the spot is turned";

Expr life_share() {
  return Expr::name("t");
}

// A module's three curves. Each is named if a turn will read it more than once.
Expr3 read_axes(System& system, Module& module, const std::string& stem, const Matrix& frame,
                double scale, std::string_view how, std::string_view name) {
  Expr3 axes;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::string key = stem + (stem.empty() ? "xyz" : "XYZ")[axis];
    axes[axis] = module.number(key, life_share(), scale, how);
    if (!frame.keeps_axes() || !axes[axis].range()) {
      axes[axis] = system.name(std::string(name) + "_" + "xyz"[axis], axes[axis]);
    }
  }
  return frame * axes;
}

void add_drift(System& system, const Expr& more) {
  system.drift = system.drift.value_or(0) + more;
}

void read_orbit(System& system) {
  Module& module = system.velocity_over_life;
  // An axis of turning changes its sign in a mirror.
  const Expr3 axis =
      read_axes(system, module, "orbital", system.turn * Matrix::scaling({-1, -1, -1}), system.pace,
                kKeepsToWorld, "orbit");
  const Expr radial = module.number("radial", life_share(), system.pace * system.mean_scale);
  if (is_zero(axis) && radial.is(0)) {
    module.idle({"orbitalOffset*"}, "it has no orbit");
    return;
  }
  const Expr3 centre =
      sum(constants(system.origin), read_axes(system, module, "orbitalOffset", system.turn,
                                              system.mean_scale, kKeepsToWorld, "centre"));
  const Expr arm = Expr::name("position") - (is_zero(centre) ? 0 : vec(centre));
  if (!is_zero(centre)) {
    module.carry("radial", kKeepsToWorld);
  }
  if (!is_zero(axis)) {
    add_drift(system, Expr::call("cross", {vec(axis), arm}));
  }
  if (!radial.is(0)) {
    add_drift(system, Expr::call("normalize", {arm}) * radial);
  }
}

void read_velocity(System& system) {
  Module& module = system.velocity_over_life;
  module.exact("enabled");
  const bool is_world = module.exact("inWorldSpace").flag();
  const bool is_launch = !is_world && !system.limit.is_on() && !system.collision.is_on() &&
                         module.curve("x").is_level && module.curve("y").is_level &&
                         module.curve("z").is_level;
  const Expr3 linear = read_axes(system, module, "", is_world ? kMirror : system.turn,
                                 system.pace * system.mean_scale,
                                 is_world || is_launch ? "" : kKeepsToWorld, "flow");
  if (is_launch && !is_zero(linear)) {
    (*system.layer)["velocity"] = linear;
  } else if (!is_zero(linear)) {
    add_drift(system, vec(linear));
  }
  read_orbit(system);
  const Expr modifier = system.name("haste", module.number("speedModifier", life_share()));
  if (!modifier.is(1)) {
    system.drift = system.drift.value_or(0) * modifier + Expr::name("velocity") * (modifier - 1);
  }
  if (system.drift && !system.drift->is(0)) {
    (*system.layer)["drift"] = *system.drift;
  } else {
    system.drift.reset();
  }
}

void read_force(System& system) {
  Module& module = system.force;
  module.exact("enabled");
  const bool is_world = module.exact("inWorldSpace").flag();
  Expr3 force = read_axes(system, module, "", is_world ? kMirror : system.turn,
                          system.pace * system.pace * system.mean_scale,
                          is_world ? "" : kKeepsToWorld, "push");
  if (module.carry("randomizePerFrame", "a random range counts as its mean").flag()) {
    for (Expr& part : force) {
      part = part.range() ? ((*part.range())[0] + (*part.range())[1]) / 2 : part;
    }
  }
  (*system.layer)["force"] = is_zero(force) ? Item() : Item(force);
}

// The limit of the speed, which for separate axes is the greatest of theirs.
Expr speed_limit(System& system) {
  Module& module = system.limit;
  const double scale = system.pace * system.mean_scale;
  if (!module.peek("separateAxis").flag()) {
    module.idle({"x", "y", "z", "inWorldSpace"}, "its axes are not separate");
    return module.number("magnitude", life_share(), scale);
  }
  module.idle({"magnitude"}, "its axes are separate");
  module.carry({"separateAxis", "x", "y", "z", "inWorldSpace"},
               "the greatest limit holds for all axes");
  const auto most = [&](const char* key) { return module.curve(key).mean(); };
  return module.number(std::ranges::max({"x", "y", "z"}, {}, most), life_share(), scale);
}

// Unity's drag is a deceleration, which may be times the particle's area and its speed squared.
Expr read_drag(System& system) {
  Module& module = system.limit;
  constexpr std::string_view kHow = "it is applied smoothly, and not frame by frame";
  Expr drag = module.number("drag", life_share(), 1, kHow);
  if (drag.is(0)) {
    module.idle({"multiplyDrag*"}, "it has no drag");
    return 0;
  }
  module.carry({"enabled", "multiplyDrag*"}, kHow);
  if (module.peek("multiplyDragByParticleSize").flag()) {
    const auto mode = static_cast<RenderMode>(system.renderer.peek("m_RenderMode").whole());
    const double size = system.initial.curve("startSize").mean();
    // These two are drawn at half their area.
    const double area =
        mode == RenderMode::Horizontal || mode == RenderMode::Vertical ? 2 * kPi : kPi;
    drag = mode == RenderMode::Mesh
               ? drag * (kPi * size * size / 4)
               : drag * (area / std::pow(std::max(system.mean_scale, 1e-6), 2)) *
                     Expr::name("radius") * Expr::name("radius");
  }
  if (module.peek("multiplyDragByParticleVelocity").flag()) {
    return drag / std::max(system.mean_scale, 1e-6) * Expr::name("length(velocity)");
  }
  (*system.layer)["braking"] = drag * (system.pace * system.pace * system.mean_scale);
  return 0;
}

void read_limit(System& system) {
  Module& module = system.limit;
  Item& layer = *system.layer;
  module.exact("enabled");
  Expr drag = read_drag(system);
  const double dampen = std::clamp(module.peek("dampen").number(), 0.0, 1.0);
  if (dampen == 0) {
    module.idle({"magnitude", "x", "y", "z", "separateAxis", "inWorldSpace"}, "its dampen is 0");
  } else if (dampen == 1) {
    layer["maxSpeed"] = speed_limit(system);
    // Unity limits the sum of the two, and Mote only the particle's own.
    module.carry({"enabled", "dampen"},
                 system.drift ? "the limit does not hold back its velocity over lifetime" : "");
  } else {
    const Expr limit = speed_limit(system);
    const double rate = -kDampingsASecond * std::log(1 - dampen) * system.pace;
    drag =
        drag +
        (limit.is(0) ? 1 : Expr::call("saturate", {1 - limit / Expr::name("length(velocity)")})) *
            rate;
    module.carry({"enabled", "dampen"},
                 "a drag takes this share of the excess speed 30 times a second");
  }
  if (!drag.is(0)) {
    layer["drag"] = drag;
    layer["wind"] = system.external.is_on() ? 1 : 0;
  }
}

void read_noise(System& system) {
  Module& module = system.noise;
  Item& layer = *system.layer;
  const double frequency = std::clamp(module.peek("frequency").number(), 1e-3, 1e3);
  const double scale =
      system.pace * system.mean_scale * (module.peek("damping").flag() ? 1 : frequency);
  constexpr std::string_view kHow =
      "it is Mote's turbulence, which has other eddies and its own pace";
  const bool is_separate = module.peek("separateAxes").flag();
  const auto mean = [&](const char* key) { return std::abs(module.curve(key).mean()); };
  const char* strongest =
      is_separate ? std::ranges::max({"strength", "strengthY", "strengthZ"}, {}, mean) : "strength";
  layer["turbulence"] = module.number(strongest, life_share(), scale, kHow) *
                        module.number("positionAmount", life_share(), 1, kHow);
  layer["turbulenceSize"] = system.mean_scale / frequency;
  layer["turbulenceOctaves"] = std::clamp(module.peek("octaves").whole(), 1, 4);
  module.carry({"enabled", "frequency", "damping", "octave*", "quality", "scrollSpeed"}, kHow);
  if (is_separate) {
    module.carry({"separateAxes", "strength*"}, "the strongest axis holds for all");
  } else {
    module.idle({"strengthY", "strengthZ"}, "its axes are not separate");
  }
  if (!module.peek("remapEnabled").flag()) {
    module.idle({"remap*"}, "remapping is off");
  }
}

void read_collision(System& system) {
  Module& module = system.collision;
  Item& collide = (*system.layer)["collide"];
  const auto share = [&](const char* key) {
    return module.curve(key).mapped([](double x) { return std::clamp(x, 0.0, 1.0); });
  };
  // Unity's dampen takes from all of the speed, and Mote's friction only from that along the
  // surface.
  collide["bounce"] = share("m_Bounce").along(life_share()).value * (1 - share("m_Dampen").mean());
  collide["friction"] = share("m_Dampen").along(life_share()).value;
  collide["radius"] = Expr::name("radius") * std::max(module.exact("radiusScale").number(), 0.0);
  collide["die"] = share("m_EnergyLossOnCollision").mean() > 0.5;
  module.carry("m_Bounce", module.curve("m_Bounce").most() > 1 ? "it is at most 1" : "");
  module.carry("m_Dampen", share("m_Dampen").is_level && !share("m_Dampen").is_random
                               ? ""
                               : "its mean slows the bounce");
  module.carry("m_EnergyLossOnCollision",
               share("m_EnergyLossOnCollision").is(1)
                   ? ""
                   : "it dies at once if this is over a half, and otherwise loses no life");
  if (module.peek("type").whole() == 0) {
    module.carry({"enabled", "m_Planes"},
                 "the spot's floor and the world's colliders stand for its planes");
  } else {
    module.carry({"enabled", "type", "collisionMode", "collidesWith*", "interiorCollisions"},
                 "it meets the floor and the colliders that the host gives");
    module.idle({"m_Planes"}, "it collides with the world");
  }
  module.carry({"quality", "voxelSize", "maxCollisionShapes"}, "each contact is found exactly");
  if (module.carry("collisionMessages", "the host is told by the cue `collision`").flag()) {
    (*system.layer)["onCollide"]["cue"] = "collision";
  }
  if (!module.peek("colliderForce").flag()) {
    module.idle({"multiplyColliderForce*"}, "it pushes no collider");
  }
}

void read_space(System& system) {
  enum Space { Local, World, Custom };
  Module& main = system.main;
  const int space = main.peek("moveWithTransform").whole();
  (*system.layer)["space"] = space == Local ? "local" : "world";
  if (space == Custom) {
    main.carry({"moveWithTransform", "moveWithCustomTransform"}, "it stays in the world");
  } else {
    main.exact("moveWithTransform");
    main.idle({"moveWithCustomTransform"}, "its space is not custom");
  }
  const bool inherits = system.inherit.is_on() && space != Local;
  if (inherits) {
    const bool follows =
        system.inherit.peek("m_Mode").flag() || !system.inherit.curve("m_Curve").is_level;
    const MinMaxCurve share = system.inherit.curve("m_Curve");
    (*system.layer)["inherit"] = share.is_level ? share.along(0).value : share.mean();
    system.inherit.carry({"enabled", "m_Mode", "m_Curve"},
                         follows ? "it takes a share of the spot's velocity once, at birth" : "");
  } else if (system.inherit.is_on()) {
    system.inherit.idle({"*"}, "in local space it inherits nothing");
  }
  const Module::Keys velocity_keys = {"useRigidbodyForVelocity", "emitterVelocityMode"};
  if (inherits || system.emission.is_set("rateOverDistance")) {
    main.carry(velocity_keys, "the host gives the spot's velocity");
  } else {
    main.idle(velocity_keys, "nothing reads the emitter's velocity");
    system.initial.idle({"customEmitterVelocity"}, "nothing reads the emitter's velocity");
  }
}

}  // namespace

void read_motion(System& system) {
  read_space(system);
  (*system.layer)["gravity"] =
      system.initial.number("gravityModifier", system.cycle(), system.pace * system.pace);
  system.initial.carry("gravitySource", "it is the world's one gravity");
  using Step = std::pair<const Module*, void (*)(System&)>;
  for (const auto& [module, read] :
       {Step{&system.velocity_over_life, read_velocity}, Step{&system.force, read_force},
        Step{&system.limit, read_limit}, Step{&system.noise, read_noise},
        Step{&system.collision, read_collision}}) {
    if (module->is_on()) {
      read(system);
    }
  }
  if (system.external.is_on()) {
    constexpr std::string_view kHow = "it feels the host's force fields";
    (*system.layer)["forceFields"] =
        system.external.number("multiplierCurve", life_share(), 1, kHow);
    system.external.carry("enabled", kHow);
  }
}

// Under its mean gravity, and any damping toward rest.
Ride ride_on(const System& parent, const Expr3& launch, const Expr& life) {
  const Expr time = Expr::name("time");
  const double fall =
      -kGravity * parent.initial.curve("gravityModifier").mean() * parent.pace * parent.pace;
  const double dampen =
      parent.limit.is_on() ? std::clamp(parent.limit.peek("dampen").number(), 0.0, 0.99) : 0;
  const double speed = std::max(std::abs(parent.initial.curve("startSpeed").mean()), 1e-6);
  const double kept = std::min(parent.limit.curve("magnitude").mean() / speed, 1.0);
  Expr travel = time;
  Expr drop = time * time * (fall / 2);
  if (dampen > 0 && kept < 1) {
    const double rate = -kDampingsASecond * std::log(1 - dampen) * parent.pace;
    const Expr settled = (1 - Expr::call("exp", {time * -rate})) / rate;
    travel = time * kept + settled * (1 - kept);
    drop = (time - settled) * (fall / rate);
  }
  return {sum(scaled(launch, travel), {0, drop, 0}), life, Expr::call("length", {vec(launch)})};
}

}  // namespace mote::importer::unity
