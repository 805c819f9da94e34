#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "description/description.h"
#include "ir/effect_program.h"
#include "mote/result.h"

namespace mote::compiler {

// The effect that an event names. Its slot may still be waiting for its program.
using FindEffect = std::function<Effect(std::string_view name)>;

// Leaving out the optional passes gives a reference to test them against.
enum class Passes : std::uint8_t { All, OnlyRequired };

// Compiles a description that has passed validation. It fails only if a layer's programs would be
// too large, or if memory runs out; the message then names the layer. It counts down
// `instructions_left`, which a file's effects share, and fails once that is 0.
Result<Shared<ir::EffectProgram>> compile(const description::Effect& effect, const FindEffect& find,
                                          Passes passes = Passes::All,
                                          std::size_t* instructions_left = nullptr);

}  // namespace mote::compiler
