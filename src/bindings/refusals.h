// World::play gives no reason when it refuses. This and `fault_in` find the caller's faults.
#pragma once

#include <cstddef>

#include "base/spot_rules.h"
#include "mote/world.h"

namespace mote::bindings {

inline constexpr int kMaxParameters = 32;  // that an effect can declare

inline bool declares(const Effect& effect, const Parameter& parameter) {
  for (std::size_t i = 0; i < effect.parameter_count(); ++i) {
    const ParameterInfo known = effect.parameter(i);
    if (known.name == parameter.name &&
        known.is_vector == std::holds_alternative<Vec3>(parameter.value)) {
      return true;
    }
  }
  return false;
}

}  // namespace mote::bindings
