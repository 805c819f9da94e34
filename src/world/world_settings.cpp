// The calls that set the conditions under which instances play.
#include "base/float_mode.h"
#include "base/spot_rules.h"
#include "world/state.h"

namespace mote {
namespace {

bool is_time_scale(double scale) {
  return scale >= 0 && scale <= world::kMaxTimeScale;
}

// Makes the change if there is a world to make it in, and its arguments are in range.
template <class State, class Change>
Status change_if(State* state, bool is_in_range, Change change) {
  if (state == nullptr) {
    return Status::OutOfMemory;
  }
  if (!is_in_range) {
    return Status::InvalidArgument;
  }
  const StandardFloatMode float_mode;
  change();
  return Status::Ok;
}

}  // namespace

Status World::set_gravity(Vec3 gravity) {
  return change_if(state_, world::is_moderate(gravity),
                   [&] { state_->population().gravity = gravity; });
}

Status World::shift(Position by) {
  return change_if(state_, is_in_the_world(by), [&] { state_->shift(by); });
}

Status World::set_time_scale(double scale) {
  return change_if(state_, is_time_scale(scale), [&] { state_->time_scale = scale; });
}

Status World::set_time_scale(Instance instance, double scale) {
  world::InstanceState* found = State::find(state_, instance);
  if (found == nullptr) {
    return Status::StaleInstance;
  }
  return change_if(state_, is_time_scale(scale), [&] { found->time_scale = scale; });
}

Status World::hit_stop(double seconds, double scale) {
  return change_if(state_, seconds >= 0 && seconds <= ir::kMaxSeconds && scale >= 0 && scale <= 1,
                   [&] { state_->hit_stop(seconds, scale); });
}

Status World::set_quality(Quality quality, float density) {
  return change_if(state_, quality <= Quality::Ultra && density >= 0 && density <= 1, [&] {
    state_->population().quality = quality;
    state_->population().density = density;
  });
}

Status World::set_viewers(std::span<const Camera> viewers) {
  const StandardFloatMode float_mode;
  return state_ != nullptr ? state_->set_viewers(viewers) : Status::OutOfMemory;
}

void World::set_budget(std::optional<std::uint32_t> particles) {
  change_if(state_, true, [&] { state_->budget = particles; });
}

void World::set_accelerator(Accelerator* accelerator) {
  change_if(state_, true, [&] { state_->set_accelerator(accelerator); });
}

Surroundings World::surroundings() {
  return Surroundings(state_ != nullptr ? &state_->scene() : nullptr);
}

}  // namespace mote
