// The functions that begin, steer and end an instance.
#include <array>
#include <type_traits>

#include "bindings/lua/arguments.h"
#include "bindings/refusals.h"

namespace mote::lua {
namespace {

constexpr int kPosition = 2;
constexpr int kOptions = 3;

struct Request {
  Spot spot;
  PlayOptions options;
  std::array<Parameter, bindings::kMaxParameters> parameters;
};
static_assert(std::is_trivially_destructible_v<Request>);

Budget read_budget(const Call& call, int index) {
  constexpr std::string_view kNames[] = {"ambient", "combat", "hero"};
  const std::string_view name = read_text(call, index, "'budget'");
  for (std::size_t i = 0; i < std::size(kNames); ++i) {
    if (name == kNames[i]) {
      return static_cast<Budget>(i);
    }
  }
  fail(call, "'budget' is '%s'; give ambient, combat or hero", name.data());
}

// It reads the table on top of the stack, and leaves each name above it, where nothing frees it.
void read_parameters(const Call& call, Request& request) {
  lua_State* state = call.state;
  const int table = lua_gettop(state);
  if (!lua_istable(state, table)) {
    fail(call, "'parameters' is a %s; give a table, as in {heat = 2}", luaL_typename(state, table));
  }
  luaL_checkstack(state, bindings::kMaxParameters + LUA_MINSTACK, nullptr);
  std::size_t count = 0;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_copy(state, -2, -1)) {
    if (count == request.parameters.size()) {
      fail(call, "too many parameters; an effect has at most %d", static_cast<int>(count));
    }
    const std::string_view name = read_text(call, -2, "the name of a parameter");
    request.parameters[count++] = read_parameter(call, -1, name);
  }
  request.options.parameters = {request.parameters.data(), count};
}

// These two read the value on top of the stack, and give false if `key` is none of theirs.
bool read_spot_option(const Call& call, std::string_view key, Spot& spot) {
  if (key == "normal") {
    spot.normal = read_vector(call, -1, "'normal'");
  } else if (key == "velocity") {
    spot.velocity = read_vector(call, -1, "'velocity'");
  } else if (key == "scale") {
    spot.scale = read_float(call, -1, "'scale'");
  } else if (key == "floor") {
    const bool is_off = lua_toboolean(call.state, -1) == 0;
    spot.floor = is_off ? kNoFloor : read_number(call, -1, "'floor'");
  } else {
    return false;
  }
  return true;
}

bool read_play_option(const Call& call, std::string_view key, PlayOptions& options) {
  if (key == "seed") {
    options.seed = read_whole(call, -1, "'seed'");
  } else if (key == "budget") {
    options.budget = read_budget(call, -1);
  } else {
    return key == "parameters";  // read last, since it leaves values on the stack
  }
  return true;
}

// Changes what the position and the options give. `options` is null for a call that only places.
void read_spot(const Call& call, Spot& spot, PlayOptions* options) {
  lua_State* state = call.state;
  lua_settop(state, kOptions);
  if (options == nullptr || !lua_isnil(state, kPosition)) {
    spot.position = read_position(call, kPosition, "the position");
  }
  if (lua_istable(state, kOptions)) {
    for (lua_pushnil(state); lua_next(state, kOptions) != 0; lua_pop(state, 1)) {
      const std::string_view key = read_text(call, -2, "the name of an option");
      if (!read_spot_option(call, key, spot) &&
          (options == nullptr || !read_play_option(call, key, *options))) {
        fail(call, "unknown option '%s'; the options are normal, velocity, scale%s", key.data(),
             options != nullptr ? ", floor, seed, budget and parameters" : " and floor");
      }
    }
  } else if (!lua_isnil(state, kOptions)) {
    fail(call, "the options are a %s; give a table, as in {scale = 2}",
         luaL_typename(state, kOptions));
  }
  if (const char* fault = fault_in(spot)) {
    fail(call, "%s", fault);
  }
}

std::string unknown_parameter(const Effect& effect, const Parameter& parameter) {
  const char* type = std::holds_alternative<Vec3>(parameter.value) ? "vector" : "number";
  std::string message = std::string("no ") + type + " parameter is named '";
  message.append(parameter.name).append("'");
  if (!effect) {
    return message + "; see the effect's 'parameters'";
  }
  message.append("; '").append(effect.name()).append("' has ");
  for (std::size_t i = 0; i < effect.parameter_count(); ++i) {
    const ParameterInfo known = effect.parameter(i);
    message.append(i > 0 ? ", " : "").append(known.name);
    message.append(known.is_vector ? " (a vector)" : " (a number)");
  }
  return effect.parameter_count() > 0 ? message : message + "none";
}

// Null for an instance that no script began.
Played* find_played(Module& fx, Instance instance) {
  const bool is_known =
      instance.index < fx.played.size() && fx.played[instance.index].instance == instance;
  return is_known ? &fx.played[instance.index] : nullptr;
}

// None, with a message, for a mistake of the script's.
std::optional<Instance> begin(Module& fx, std::string_view name, const Request& request,
                              bool runs_until_stopped) {
  const Result<Effect> effect = fx.library.find(name);
  if (!effect) {
    fx.message = effect.error().message;
    return std::nullopt;
  }
  for (const Parameter& parameter : request.options.parameters) {
    if (!bindings::declares(*effect, parameter)) {
      fx.message = unknown_parameter(*effect, parameter);
      return std::nullopt;
    }
  }
  const Instance instance = runs_until_stopped
                                ? fx.world.start(*effect, request.spot, request.options)
                                : fx.world.play(*effect, request.spot, request.options);
  if (instance) {
    fx.played.resize(std::max<std::size_t>(fx.played.size(), instance.index + 1));
    fx.played[instance.index] = {instance, *effect, request.spot};
  }
  return instance;
}

template <bool RunsUntilStopped>
int play(const Call& call) {
  lua_State* state = call.state;
  const std::string_view name = read_text(call, 1, "the effect's name");
  Request request;
  read_spot(call, request.spot, &request.options);
  if (lua_istable(state, kOptions) && lua_getfield(state, kOptions, "parameters") != LUA_TNIL) {
    read_parameters(call, request);
  }
  const std::optional<Instance> instance = begin(call.fx, name, request, RunsUntilStopped);
  if (!instance) {
    fail(call, "%s", call.fx.message.c_str());
  }
  if (*instance) {
    lua_pushinteger(state, to_integer(*instance));
    return 1;
  }
  lua_pushnil(state);
  lua_pushstring(state, describe(Status::WorldFull));
  return 2;
}

template <Status (World::*Place)(Instance, const Spot&)>
int place(const Call& call) {
  const Instance instance = read_instance(call, 1);
  const Played* before = find_played(call.fx, instance);
  Spot spot = before != nullptr ? before->spot : Spot{};
  read_spot(call, spot, nullptr);
  const Status status = (call.fx.world.*Place)(instance, spot);
  if (Played* played = find_played(call.fx, instance); played != nullptr) {
    played->spot = spot;
  }
  return push_status(call, status);
}

int set(const Call& call) {
  lua_settop(call.state, 3);
  const Instance instance = read_instance(call, 1);
  const Parameter parameter = read_parameter(call, 3, read_text(call, 2, "the parameter's name"));
  const Status status = call.fx.world.set(instance, parameter);
  if (status == Status::UnknownParameter) {
    const Played* played = find_played(call.fx, instance);
    call.fx.message = unknown_parameter(played != nullptr ? played->effect : Effect(), parameter);
    fail(call, "%s", call.fx.message.c_str());
  }
  return push_status(call, status);
}

int stop(const Call& call) {
  return push_status(call, call.fx.world.stop(read_instance(call, 1)));
}

int kill(const Call& call) {
  return push_status(call, call.fx.world.kill(read_instance(call, 1)));
}

int is_playing(const Call& call) {
  lua_pushboolean(call.state, static_cast<int>(call.fx.world.is_playing(read_instance(call, 1))));
  return 1;
}

int alive(const Call& call) {
  const std::uint64_t count = call.fx.world.alive(read_instance(call, 1));
  lua_pushinteger(call.state, static_cast<lua_Integer>(count));
  return 1;
}

int bounds(const Call& call) {
  const std::optional<Bounds> box = call.fx.world.live_bounds(read_instance(call, 1));
  if (!box) {
    lua_pushnil(call.state);
    return 1;
  }
  lua_createtable(call.state, 0, 2);
  set_vector(call.state, "min", box->min);
  set_vector(call.state, "max", box->max);
  return 1;
}

}  // namespace

std::span<const Function> instance_functions() {
  static constexpr Function kFunctions[] = {
      {"play", play<false>},
      {"start", play<true>},
      {"move", place<&World::move>},
      {"teleport", place<&World::teleport>},
      {"set", set},
      {"stop", stop},
      {"kill", kill},
      {"is_playing", is_playing},
      {"alive", alive},
      {"bounds", bounds},
  };
  return kFunctions;
}

}  // namespace mote::lua
