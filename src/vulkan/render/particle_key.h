#pragma once

#include <compare>
#include <cstdint>

#include "mote/material.h"

namespace mote::vulkan {

// What a draw of particles writes.
enum class Output : std::uint8_t {
  Over,      // these four paint the target
  Screen,    //
  Multiply,  //
  Solid,     //
  Layer,     // as Over, into an image of the renderer's own
  Moments,
  Weighted,
  Offsets,
  Marks,
  Count,
};

struct ParticleKey {
  Output output;
  Geometry geometry;       // Quad stands for strips too
  std::uint32_t features;  // of the paint

  auto operator<=>(const ParticleKey&) const = default;
};

// What a translucent blend writes, straight onto the target.
constexpr Output painting(Blend blend) {
  if (blend == Blend::SoftAdditive) {
    return Output::Screen;
  }
  return blend == Blend::Multiply ? Output::Multiply : Output::Over;
}

}  // namespace mote::vulkan
