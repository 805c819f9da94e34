// The calls that make, step, set and read a whole world.
#include "bindings/c/world.h"

namespace mote::c {

static_assert(MOTE_QUALITY_ULTRA == static_cast<int>(Quality::Ultra));
static_assert(MOTE_EVENT_TIMED == static_cast<int>(Event::Type::Timed));

WorldObject::WorldObject(Allocator& allocator, const mote_world_options& options)
    : options_(options),
      world({.allocator = &allocator,
             .jobs = options.run_jobs != nullptr ? static_cast<JobSystem*>(this) : nullptr,
             .seed = options.seed,
             .max_particles = options.max_particles,
             .max_instances = options.max_instances,
             .max_events = options.max_events,
             .fixed_step = options.fixed_step}),
      viewers(allocator) {}

}  // namespace mote::c

using namespace mote::c;
using mote::World;

mote_status mote_create_world(mote_context* context, const mote_world_options* options,
                              mote_world* world) {
  return make_handle<WorldObject>(context, world, [&](Context& owner, mote_handle& handle) {
    mote_world_options full = mote_default_world_options();
    if (const mote_status status = read(options, full)) {
      return owner.report(status);
    }
    const bool is_fixed = full.fixed_step >= 0.0001 && full.fixed_step <= 10;
    if (!is_fixed && full.fixed_step != 0) {
      return owner.report(MOTE_INVALID_ARGUMENT, {"fixed_step must be 0, or 0.0001 to 10 seconds"});
    }
    if (full.worker_count == 0) {
      return owner.report(MOTE_INVALID_ARGUMENT, {"worker_count must be at least 1"});
    }
    auto* object = owner.create<WorldObject>(handle, full);
    // A world that got no memory refuses even this.
    return owner.report(object != nullptr ? to_c(object->world.set_time_scale(1))
                                          : mote_status{MOTE_OUT_OF_MEMORY});
  });
}

void mote_destroy_world(mote_world world) {
  Context::destroy<WorldObject>(world.handle);
}

mote_status mote_step(mote_world world, double seconds, const mote_vec3* wind) {
  return with_world(world, [&](World& found) {
    return found.step(seconds, wind != nullptr ? from_c(*wind) : mote::Vec3{});
  });
}

mote_status mote_clear(mote_world world) {
  return with_world(world, [](World& found) {
    found.clear();
    return MOTE_OK;
  });
}

mote_status mote_set_gravity(mote_world world, mote_vec3 gravity) {
  return with_world(world, [&](World& found) { return found.set_gravity(from_c(gravity)); });
}

mote_status mote_shift(mote_world world, mote_position by) {
  return with_world(world, [&](World& found) { return found.shift(from_c(by)); });
}

mote_status mote_set_time_scale(mote_world world, double scale) {
  return with_world(world, [&](World& found) { return found.set_time_scale(scale); });
}

mote_status mote_hit_stop(mote_world world, double seconds, double scale) {
  return with_world(world, [&](World& found) { return found.hit_stop(seconds, scale); });
}

mote_status mote_set_quality(mote_world world, mote_quality quality, float density) {
  return with_world(world, [&](World& found) {
    return quality <= MOTE_QUALITY_ULTRA
               ? found.set_quality(static_cast<mote::Quality>(quality), density)
               : mote::Status::InvalidArgument;
  });
}

mote_status mote_set_budget(mote_world world, uint32_t particles) {
  return with_world(world, [&](World& found) {
    found.set_budget(particles != MOTE_NO_BUDGET ? std::optional(particles) : std::nullopt);
    return MOTE_OK;
  });
}

mote_status mote_set_viewers(mote_world world, const mote_camera* cameras, size_t count) {
  auto* object = Context::find<WorldObject>(world.handle);
  if (object == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  if (cameras == nullptr && count > 0) {
    return MOTE_INVALID_ARGUMENT;
  }
  object->viewers.clear();
  // They lie as far apart as the caller's struct is long.
  const auto* next = reinterpret_cast<const std::byte*>(cameras);
  for (std::size_t i = 0; i < count; ++i, next += cameras->size) {
    mote_camera camera = mote_default_camera();
    if (const mote_status status = read(reinterpret_cast<const mote_camera*>(next), camera)) {
      return status;
    }
    if (!object->viewers.push(from_c(camera))) {
      return MOTE_OUT_OF_MEMORY;
    }
  }
  return to_c(object->world.set_viewers(object->viewers));
}

mote_status mote_get_counts(mote_world world, mote_counts* counts) {
  return with_world(world, [&](World& found) {
    const mote::WorldCounts all = found.counts();
    return write(counts, {.alive = all.particles.alive,
                          .born = all.particles.born,
                          .died = all.particles.died,
                          .dropped = all.particles.dropped,
                          .thinned = all.particles.thinned,
                          .instances = all.instances,
                          .refused_plays = all.refused_plays,
                          .lost_events = all.lost_events});
  });
}

mote_status mote_get_event(mote_world world, size_t index, mote_event* event) {
  return with_world(world, [&](World& found) -> mote_status {
    if (index >= found.events().size()) {
      return MOTE_NOT_FOUND;
    }
    const mote::Event& cue = found.events()[index];
    mote_event full{.instance = {cue.instance.index, cue.instance.generation},
                    .time = cue.time,
                    .position = to_c(cue.position),
                    .velocity = to_c(cue.velocity),
                    .normal = to_c(cue.normal),
                    .type = static_cast<mote_event_type>(cue.type)};
    copy_name(cue.name, full.name);
    return write(event, full);
  });
}

mote_status mote_get_finished(mote_world world, size_t index, mote_instance* instance) {
  return with_world(world, [&](World& found) {
    if (index >= found.finished().size()) {
      return MOTE_NOT_FOUND;
    }
    if (instance == nullptr) {
      return MOTE_INVALID_ARGUMENT;
    }
    *instance = {found.finished()[index].index, found.finished()[index].generation};
    return MOTE_OK;
  });
}
