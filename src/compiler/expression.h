#pragma once

#include <string_view>

#include "compiler/scope.h"

namespace mote::compiler {

// The expression's value in `scope`. A number comes back in all three components.
Float3 lower_expression(const description::Expression& expression, const Scope& scope,
                        std::string_view key);

}  // namespace mote::compiler
