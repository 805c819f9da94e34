// The calls that begin, steer, end and read an instance.
#include <algorithm>
#include <array>

#include "bindings/c/library.h"
#include "bindings/c/world.h"
#include "bindings/refusals.h"

namespace mote::c {
namespace {

static_assert(MOTE_BUDGET_HERO - 1 == static_cast<int>(Budget::Hero));

using Parameters = std::array<Parameter, bindings::kMaxParameters>;

Instance instance_of(mote_instance instance) {
  return {instance.index, instance.generation};
}

mote_status read_spot(const mote_spot* given, Spot& spot) {
  mote_spot full = mote_default_spot();
  const mote_status status = read(given, full);
  spot = {.position = from_c(full.position),
          .normal = from_c(full.normal),
          .velocity = from_c(full.velocity),
          .scale = full.scale,
          .floor = full.floor};
  if (full.axes != nullptr) {
    spot.axes = Axes{from_c(full.axes->x), from_c(full.axes->y), from_c(full.axes->z)};
  }
  return status;
}

// `options` then points into `parameters`.
mote_status read_options(const mote_play_options* given, Parameters& parameters,
                         PlayOptions& options) {
  mote_play_options full = mote_default_play_options();
  if (const mote_status status = read(given, full)) {
    return status;
  }
  if (full.budget > MOTE_BUDGET_HERO || full.parameter_count > parameters.size() ||
      (full.parameters == nullptr && full.parameter_count > 0)) {
    return MOTE_INVALID_ARGUMENT;
  }
  for (std::size_t i = 0; i < full.parameter_count; ++i) {
    const auto& [name, value, is_vector] = full.parameters[i];
    if (name == nullptr || !is_finite(is_vector ? from_c(value) : Vec3{value.x})) {
      return MOTE_INVALID_ARGUMENT;
    }
    parameters[i] = is_vector ? Parameter{name, from_c(value)} : Parameter{name, value.x};
  }
  options.parameters = {parameters.data(), full.parameter_count};
  options.report_finish = full.report_finish;
  if (full.has_seed) {
    options.seed = full.seed;
  }
  if (full.budget != MOTE_BUDGET_OF_EFFECT) {
    options.budget = static_cast<Budget>(full.budget - 1);
  }
  return MOTE_OK;
}

mote_status why_refused(const Effect& effect, const Spot& spot, const PlayOptions& options) {
  if (!is_valid(spot)) {
    return MOTE_INVALID_ARGUMENT;
  }
  const auto is_declared = [&](const Parameter& one) { return bindings::declares(effect, one); };
  return std::ranges::all_of(options.parameters, is_declared) ? MOTE_WORLD_FULL
                                                              : MOTE_UNKNOWN_PARAMETER;
}

template <Instance (World::*Begin)(const Effect&, const Spot&, const PlayOptions&)>
mote_status begin(mote_world world, mote_effect effect, const mote_spot* given_spot,
                  const mote_play_options* given_options, mote_instance* given) {
  if (given != nullptr) {
    *given = {};
  }
  World* found = find_world(world);
  const Effect* played = find_effect(effect);
  if (found == nullptr || played == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  // The world would keep the effect alive past the allocator of its context.
  if (effect.library.handle.context != world.handle.context) {
    return MOTE_INVALID_ARGUMENT;
  }
  Spot spot;
  if (const mote_status status = read_spot(given_spot, spot)) {
    return status;
  }
  Parameters parameters;
  PlayOptions options;
  if (const mote_status status = read_options(given_options, parameters, options)) {
    return status;
  }
  const Instance instance = (found->*Begin)(*played, spot, options);
  if (!instance) {
    return why_refused(*played, spot, options);
  }
  if (given != nullptr) {
    *given = {instance.index, instance.generation};
  }
  return MOTE_OK;
}

template <Status (World::*Place)(Instance, const Spot&)>
mote_status place(mote_world world, mote_instance instance, const mote_spot* given) {
  return with_world(world, [&](World& found) {
    Spot spot;
    const mote_status status = read_spot(given, spot);
    return status != MOTE_OK ? status : to_c((found.*Place)(instance_of(instance), spot));
  });
}

template <class Value>
mote_status set_parameter(mote_world world, mote_instance instance, const char* name, Value value) {
  return with_world(world, [&](World& found) {
    return name != nullptr ? found.set(instance_of(instance), {name, value})
                           : Status::InvalidArgument;
  });
}

std::optional<PlacedBounds> bounds_of(World& world, Instance instance, mote_bounds_kind kind) {
  if (kind == MOTE_BOUNDS_BAKED) {
    return world.baked_bounds(instance);
  }
  const std::optional<Bounds> box =
      kind == MOTE_BOUNDS_LIVE ? world.live_bounds(instance) : world.declared_bounds(instance);
  return box ? std::optional(PlacedBounds{box->min, box->max}) : std::nullopt;
}

}  // namespace
}  // namespace mote::c

using namespace mote::c;
using mote::World;

mote_status mote_play(mote_world world, mote_effect effect, const mote_spot* spot,
                      const mote_play_options* options, mote_instance* instance) {
  return begin<&World::play>(world, effect, spot, options, instance);
}

mote_status mote_start(mote_world world, mote_effect effect, const mote_spot* spot,
                       const mote_play_options* options, mote_instance* instance) {
  return begin<&World::start>(world, effect, spot, options, instance);
}

mote_status mote_move(mote_world world, mote_instance instance, const mote_spot* spot) {
  return place<&World::move>(world, instance, spot);
}

mote_status mote_teleport(mote_world world, mote_instance instance, const mote_spot* spot) {
  return place<&World::teleport>(world, instance, spot);
}

mote_status mote_set_number(mote_world world, mote_instance instance, const char* name,
                            float value) {
  return set_parameter(world, instance, name, value);
}

mote_status mote_set_vector(mote_world world, mote_instance instance, const char* name,
                            mote_vec3 value) {
  return set_parameter(world, instance, name, from_c(value));
}

mote_status mote_stop(mote_world world, mote_instance instance) {
  return with_world(world, [&](World& found) { return found.stop(instance_of(instance)); });
}

mote_status mote_kill(mote_world world, mote_instance instance) {
  return with_world(world, [&](World& found) { return found.kill(instance_of(instance)); });
}

mote_status mote_restart(mote_world world, mote_instance instance, const uint32_t* seed) {
  return with_world(world, [&](World& found) {
    return found.restart(instance_of(instance),
                         seed != nullptr ? std::optional(*seed) : std::nullopt);
  });
}

mote_status mote_seek(mote_world world, mote_instance instance, double time, double step) {
  return with_world(world,
                    [&](World& found) { return found.seek(instance_of(instance), time, step); });
}

mote_status mote_set_instance_time_scale(mote_world world, mote_instance instance, double scale) {
  return with_world(
      world, [&](World& found) { return found.set_time_scale(instance_of(instance), scale); });
}

bool mote_is_playing(mote_world world, mote_instance instance) {
  const World* found = find_world(world);
  return found != nullptr && found->is_playing(instance_of(instance));
}

double mote_instance_time(mote_world world, mote_instance instance) {
  const World* found = find_world(world);
  return found != nullptr ? found->time(instance_of(instance)) : 0;
}

uint64_t mote_alive(mote_world world, mote_instance instance) {
  const World* found = find_world(world);
  return found != nullptr ? found->alive(instance_of(instance)) : 0;
}

mote_status mote_get_bounds(mote_world world, mote_instance instance, mote_bounds_kind kind,
                            mote_bounds* bounds) {
  if (!mote_is_playing(world, instance)) {
    return MOTE_STALE_HANDLE;
  }
  if (bounds == nullptr || kind > MOTE_BOUNDS_BAKED) {
    return MOTE_INVALID_ARGUMENT;
  }
  const auto found = bounds_of(*find_world(world), instance_of(instance), kind);
  if (!found) {
    return MOTE_NOT_FOUND;
  }
  *bounds = {to_c(found->min), to_c(found->max), found->radius};
  return MOTE_OK;
}
