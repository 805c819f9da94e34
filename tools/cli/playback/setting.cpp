#include "playback/setting.h"

#include <fmt/core.h>

#include <vector>

#include "terminal/messages.h"

namespace mote::cli {

Result<> check_setting(const Effect& effect, const Setting& setting) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < effect.parameter_count(); ++index) {
    const ParameterInfo parameter = effect.parameter(index);
    if (parameter.name != setting.name) {
      names.emplace_back(parameter.name);
    } else if (parameter.is_vector == std::holds_alternative<Vec3>(setting.value)) {
      return {};
    } else {
      return Error{fmt::format("parameter '{}' takes {}", setting.name,
                               parameter.is_vector ? "a vector, X,Y,Z" : "one number")};
    }
  }
  return Error{fmt::format("effect '{}' has no parameter '{}'; it has {}", effect.name(),
                           setting.name, names.empty() ? "none" : join(names))};
}

}  // namespace mote::cli
