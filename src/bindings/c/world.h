#pragma once

#include <type_traits>

#include "bindings/c/context.h"
#include "mote/world.h"

namespace mote::c {

class WorldObject final : public Object, private JobSystem {
 public:
  static constexpr Kind kKind = Kind::World;

  WorldObject(Allocator& allocator, const mote_world_options& options);

 private:
  std::uint32_t worker_count() const override { return options_.worker_count; }
  void run(std::uint32_t count, Job job, void* context) override {
    options_.run_jobs(options_.user, count, job, context);
  }

  mote_world_options options_;  // before `world`, whose constructor may ask for the workers

 public:
  World world;
  Array<Camera> viewers;  // on their way to the world
};

// Null for a stale handle.
inline World* find_world(mote_world world) {
  auto* object = Context::find<WorldObject>(world.handle);
  return object != nullptr ? &object->world : nullptr;
}

// `call(world)` gives a status of either API.
template <class Call>
mote_status with_world(mote_world world, Call call) {
  World* found = find_world(world);
  if (found == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  if constexpr (std::is_same_v<decltype(call(*found)), Status>) {
    return to_c(call(*found));
  } else {
    return call(*found);
  }
}

}  // namespace mote::c
