// One ParticleSystem on its way to being a layer, and the steps that take it there.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "import/job.h"
#include "import/unity/module.h"
#include "import/unity/prefab.h"
#include "import/unity/space.h"

namespace mote::importer::unity {

// A game object with a particle system. Its place is among the prefab's, in Unity's axes.
struct Emitter {
  FileId id = 0;  // of its system
  std::string name;
  const Field* system = nullptr;
  const Field* renderer = nullptr;
  const Field* transform = nullptr;
  Matrix basis;  // with the scales of all above it
  Matrix turn;
  Vector origin{};
  bool is_root = false;
  bool is_active = true;
  bool is_in_ui = false;
};

struct System {
  System(Job& job, Project& in_project, const Prefab& in_prefab, const Emitter& of_emitter);

  void begin(Item& its_layer);

  // Gives a value a name in the layer's `let`, so that all who read it see one value.
  Expr name(std::string_view wanted, const Expr& value);
  Share share(std::string_view wanted);  // named when it is first asked for

  // The share of its cycle that the system has played: now, or at a living particle's birth.
  Expr cycle() const { return cycle_at(Expr::name("time")); }
  Expr cycle_at_birth() const { return cycle_at(Expr::name("time") - Expr::name("age")); }

  // Where a particle's speed, in Unity's units, lies in a module's range.
  Expr speed_within(Module& module, std::string_view range);
  Expr velocity();  // with what carries it

  void idle(std::string_view why);  // all of its settings

  Ledger& ledger;
  Project& project;
  const Prefab& prefab;
  const Emitter& emitter;
  Item* layer = nullptr;

 private:
  Module module(const std::string& name) const;
  Expr cycle_at(const Expr& time) const;

  Names names_;

 public:
  Module main{ledger, emitter.name, "ParticleSystem", *emitter.system};
  Module transform{ledger, emitter.name, "Transform", *emitter.transform};
  Module renderer{ledger, emitter.name, "ParticleSystemRenderer", *emitter.renderer};
  Module initial = module("InitialModule");
  Module emission = module("EmissionModule");
  Module shape = module("ShapeModule");
  Module velocity_over_life = module("VelocityModule");
  Module limit = module("ClampVelocityModule");
  Module inherit = module("InheritVelocityModule");
  Module force = module("ForceModule");
  Module external = module("ExternalForcesModule");
  Module noise = module("NoiseModule");
  Module color = module("ColorModule");
  Module color_by_speed = module("ColorBySpeedModule");
  Module size = module("SizeModule");
  Module size_by_speed = module("SizeBySpeedModule");
  Module rotation = module("RotationModule");
  Module rotation_by_speed = module("RotationBySpeedModule");
  Module collision = module("CollisionModule");
  Module sub_emitters = module("SubModule");
  Module sheet = module("UVModule");
  Module lights = module("LightsModule");
  Module trail = module("TrailModule");
  Module custom = module("CustomDataModule");
  std::vector<Module> others;  // that have no counterpart

  double pace = 1;    // its simulation speed. All that follow are in Mote's seconds and axes
  double period = 5;  // of its cycle
  double start = 0;   // of its first cycle
  double peak = 0;    // about the most particles that are alive at once
  bool loops = true;
  Matrix turn;   // from its own axes, in Unity
  Matrix basis;  // the same, with the scale of its shape
  Vector origin{};
  Vector scale{1, 1, 1};  // of its particles, along its own axes
  double mean_scale = 1;
  std::optional<Expr> drift;
};

// The parent's particle, for a sub-emitter that goes along with it.
struct Ride {
  Expr3 path;  // from where it was born
  Expr seconds;
  Expr speed;
};

enum class Start { WithEffect, AtBirth, AtEvent };

// emission.cpp. `lead` is how long the effect has played unseen.
bool emits(const System& system, Start start);
void read_timing(System& system, Start start, double lead, const std::optional<Ride>& ride);
void stand_in_for_script(System& system);

// shape.cpp: where it is born, and its launch.
void read_shape(System& system, const Expr3& shift);

// motion.cpp
void read_motion(System& system);
Ride ride_on(const System& parent, const Expr3& launch, const Expr& life);

// look.cpp
void read_look(System& system, EffectDraft& effect);
bool shows(const System& system);

}  // namespace mote::importer::unity
