#pragma once

#include <cstdint>

namespace mote {

// A layer plays at its own `quality` and above. Layers that play at Potato are an effect's core.
enum class Quality : std::uint8_t { Off, Potato, Low, Medium, High, Ultra };

// When particles are short, ambient effects give way first and heroes last.
enum class Budget : std::uint8_t { Ambient, Combat, Hero };

}  // namespace mote
