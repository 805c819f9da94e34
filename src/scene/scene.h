#pragma once

#include <span>

#include "base/ownership.h"
#include "scene/current.h"
#include "scene/host_meshes.h"
#include "scene/slots.h"
#include "scene/solid.h"

namespace mote::scene {

// What the host has placed in a world. During a step it is only read.
class Scene : public Counted {
 public:
  explicit Scene(Allocator& allocator)
      : Counted(allocator),
        meshes(allocator),
        solids_(allocator),
        currents_(allocator),
        disturbed_(allocator) {}

  // As Surroundings describes them.
  Result<Placed<Collider>, Status> add(const Collider& collider);
  Status update(Placed<Collider> placed, const Collider& collider);
  Status remove(Placed<Collider> placed);
  Result<Placed<Zone>, Status> add(const Zone& zone);
  Status update(Placed<Zone> placed, const Zone& zone);
  Status remove(Placed<Zone> placed);
  void set_ray_caster(RayCaster* caster);
  Status wake(const Sphere& around);

  // Adds `by` to the place of everything.
  void shift(Position by);

  // These two go around each piece of a step. `seconds` are the game's.
  void begin_step(double seconds);
  void end_step();

  std::span<const Solid> solids() const { return solids_.items(); }
  std::span<const Current> currents() const { return currents_.items(); }
  RayCaster* ray_caster() const { return ray_caster_; }
  double step_seconds() const { return step_seconds_; }

  // Where what particles rest on may have changed since the last step.
  std::span<const Extent> disturbed() const;

  // For those who keep a copy. The first stands for what is disturbed too.
  Revision solids_revision() const { return solids_revision_; }
  Revision currents_revision() const { return currents_revision_; }

  bool has(Zone::Kind kind) const;
  bool affects_contacts() const {
    return !solids().empty() || ray_caster_ != nullptr || !disturbed().empty();
  }

  HostMeshes meshes;

 private:
  void disturb(const Extent& extent);

  Slots<Solid, Collider> solids_;
  Slots<Current, Zone> currents_;
  RayCaster* ray_caster_ = nullptr;
  Array<Extent> disturbed_;
  bool is_all_disturbed_ = false;
  double step_seconds_ = 0;
  Revision solids_revision_ = next_revision();
  Revision currents_revision_ = next_revision();
};

}  // namespace mote::scene
