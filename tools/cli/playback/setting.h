#pragma once

#include <string>
#include <variant>

#include "mote/effect.h"
#include "mote/result.h"
#include "mote/vectors.h"

namespace mote::cli {

// A value for one of the effect's parameters.
struct Setting {
  std::string name;
  std::variant<float, Vec3> value;
};

Result<> check_setting(const Effect& effect, const Setting& setting);

}  // namespace mote::cli
