// A Lua error is a longjmp, which runs no destructors. So no local that has one is alive across a
// Lua call that can raise, as any that allocates can. Such objects live in the Module, or in
// functions that are given no Call.
//
// A Lua call that allocates may also run a finalizer, which may call `fx` again. So no pointer into
// the Module or the world is kept across one.
#pragma once

#include <lua.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mote/direct.h"
#include "mote/lua.h"

namespace mote::lua {

// What a script last said of an instance, so that `move` can keep what it is not given.
struct Played {
  Instance instance;
  Effect effect;
  Spot spot;
};

// The state of one `fx` table.
struct Module {
  Module() : world(own_world.emplace()), library(own_library.emplace(Library::builtin())) {}
  Module(World& lent_world, Library& lent_library) : world(lent_world), library(lent_library) {}

  std::optional<World> own_world;
  std::optional<Library> own_library;
  World& world;
  Library& library;
  bool is_confined = false;  // by `fx.confine`
  std::optional<DirectEffects> direct;
  std::vector<Played> played;  // by the instance's index

  // On their way to Lua.
  std::string message;
  std::vector<std::string> names;
};

// One call of a function of `fx`.
struct Call {
  lua_State* state;
  Module& fx;
  const char* name;
};

struct Function {
  const char* name;
  int (*body)(const Call& call);  // returns how many results it pushed
};

std::span<const Function> instance_functions();
std::span<const Function> library_functions();
std::span<const Function> world_functions();

// Describes the innermost script on the stack. False if there is none.
bool find_script(lua_State* state, lua_Debug& script);

// Raises `script:line: fx.name: message`. The format is that of lua_pushfstring.
[[noreturn]] void fail(const Call& call, const char* format, ...);

// Pushes true, or false and the reason. It raises `ranges` for InvalidArgument.
int push_status(const Call& call, Status status, const char* ranges = "");

// Sets the field `key` of the table on top of the stack to {x =, y =, z =}.
void set_vector(lua_State* state, const char* key, Position vector);

}  // namespace mote::lua
