// The functions that add effects to the library and ask about them.
#include <utility>

#include "bindings/lua/advice.h"
#include "bindings/lua/arguments.h"
#include "bindings/lua/table_text.h"

namespace mote::lua {
namespace {

int push_names(const Call& call) {
  lua_newtable(call.state);
  for (std::size_t i = 0; i < call.fx.names.size(); ++i) {
    lua_pushlstring(call.state, call.fx.names[i].data(), call.fx.names[i].size());
    lua_rawseti(call.state, -2, static_cast<lua_Integer>(i) + 1);
  }
  return 1;
}

int push_names_or_fail(const Call& call, bool has_loaded) {
  if (!has_loaded) {
    fail(call, "%s", call.fx.message.c_str());
  }
  return push_names(call);
}

// These three leave the names of what they loaded in the module, or give false and leave a message.
bool load_file(Module& fx, std::string_view path) {
  LoadResult loaded = fx.library.load(std::u8string(path.begin(), path.end()));
  if (loaded) {
    fx.names = std::move(loaded->names);
  } else {
    fx.message = loaded.error().message;
  }
  return static_cast<bool>(loaded);
}

bool load_text(Module& fx, std::string_view text, const char* script, bool has_lines) {
  LoadResult loaded = fx.library.load_text(text, script);
  if (loaded) {
    fx.names = std::move(loaded->names);
    return true;
  }
  fx.message.clear();
  for (const Diagnostic& fault : loaded.error().diagnostics) {
    fx.message += fx.message.empty() ? "" : "\n";
    fx.message += has_lines
                      ? "line " + std::to_string(fault.line) + " of the text: " + fault.message
                      : with_lua_examples(fault.message);
  }
  return false;
}

bool load_table(Module& fx, const Result<std::string>& text, const char* script) {
  if (!text) {
    fx.message = text.error().message;
    return false;
  }
  return load_text(fx, *text, script, false);
}

int define(const Call& call) {
  lua_State* state = call.state;
  // Paths start from the script's folder, as they do from an effect file's.
  lua_Debug caller;
  const bool is_in_a_file = find_script(state, caller) && caller.source[0] == '@';
  const char* script = is_in_a_file ? caller.source + 1 : "";

  const bool is_text = lua_type(state, 1) == LUA_TSTRING;
  const int count = lua_gettop(state);
  bool has_loaded = false;
  if (count == 2 && is_text && lua_istable(state, 2)) {
    const std::string_view name = read_text(call, 1, "the name");
    has_loaded = load_table(call.fx, effect_text(state, 2, name), script);
  } else if (count == 1 && lua_istable(state, 1)) {
    has_loaded = load_table(call.fx, file_text(state, 1), script);
  } else if (count == 1 && is_text) {
    has_loaded = load_text(call.fx, read_text(call, 1, "the text"), script, true);
  } else {
    fail(call,
         "give a name and a table, as in fx.define('puff', {layers = {{count = 9}}}), or a "
         "table of effects by name, or YAML text");
  }
  return push_names_or_fail(call, has_loaded);
}

std::string_view read_path(const Call& call) {
  const std::string_view path = read_text(call, 1, "the path");
  if (path.find('\0') != std::string_view::npos) {
    fail(call, "the path has a zero byte; give the name of a file");
  }
  return path;
}

int load(const Call& call) {
  return push_names_or_fail(call, load_file(call.fx, read_path(call)));
}

bool confine_library(Module& fx, std::string_view folder) {
  const Result<> confined = fx.library.confine(std::u8string(folder.begin(), folder.end()));
  fx.message = confined ? "" : confined.error().message;
  return static_cast<bool>(confined);
}

// A mod's script must not undo what the game decided.
int confine(const Call& call) {
  const std::string_view folder = read_path(call);
  if (!call.fx.own_library || call.fx.is_confined) {
    fail(call, "the game has decided which files may be read, and a script cannot change that");
  }
  call.fx.is_confined = confine_library(call.fx, folder);
  if (!call.fx.is_confined) {
    fail(call, "%s", call.fx.message.c_str());
  }
  return 0;
}

int names(const Call& call) {
  call.fx.names = call.fx.library.names();
  return push_names(call);
}

int looping(const Call& call) {
  const std::string_view name = read_text(call, 1, "the effect's name");
  if (!call.fx.library[name]) {
    call.fx.message = call.fx.library.find(name).error().message;
    fail(call, "%s", call.fx.message.c_str());
  }
  lua_pushboolean(call.state, static_cast<int>(call.fx.library.looping(name)));
  return 1;
}

}  // namespace

std::span<const Function> library_functions() {
  static constexpr Function kFunctions[] = {{"define", define},
                                            {"load", load},
                                            {"confine", confine},
                                            {"names", names},
                                            {"looping", looping}};
  return kFunctions;
}

}  // namespace mote::lua
