// The public calls. Each passes its work on, in the floating-point mode that results depend on.
#include "mote/surroundings.h"

#include "base/float_mode.h"
#include "scene/scene.h"

namespace mote {

Result<Placed<Collider>, Status> Surroundings::add(const Collider& collider) {
  const StandardFloatMode float_mode;
  return scene_ != nullptr ? scene_->add(collider) : Status::OutOfMemory;
}

Status Surroundings::update(Placed<Collider> placed, const Collider& collider) {
  const StandardFloatMode float_mode;
  return scene_ != nullptr ? scene_->update(placed, collider) : Status::StaleHandle;
}

Status Surroundings::remove(Placed<Collider> placed) {
  return scene_ != nullptr ? scene_->remove(placed) : Status::StaleHandle;
}

Result<Placed<Zone>, Status> Surroundings::add(const Zone& zone) {
  const StandardFloatMode float_mode;
  return scene_ != nullptr ? scene_->add(zone) : Status::OutOfMemory;
}

Status Surroundings::update(Placed<Zone> placed, const Zone& zone) {
  const StandardFloatMode float_mode;
  return scene_ != nullptr ? scene_->update(placed, zone) : Status::StaleHandle;
}

Status Surroundings::remove(Placed<Zone> placed) {
  return scene_ != nullptr ? scene_->remove(placed) : Status::StaleHandle;
}

Status Surroundings::set_ray_caster(RayCaster* caster) {
  if (scene_ == nullptr) {
    return Status::OutOfMemory;
  }
  scene_->set_ray_caster(caster);
  return Status::Ok;
}

Status Surroundings::wake(const Sphere& around) {
  const StandardFloatMode float_mode;
  return scene_ != nullptr ? scene_->wake(around) : Status::OutOfMemory;
}

}  // namespace mote
