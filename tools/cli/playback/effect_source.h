#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mote/library.h"

namespace mote::cli {

struct LoadedEffect {
  Library library;
  Effect effect;
};

// `argument` is a built-in's name, FILE or FILE#NAME. A file loads on top of the built-ins.
Result<LoadedEffect> load_effect(const std::string& argument);

struct LoadedEffects {
  Library library;
  std::vector<std::string> names;
};

// The effects of a file, or with none, the built-ins.
Result<LoadedEffects> load_effects(const std::optional<std::string>& file);

}  // namespace mote::cli
