#pragma once

#include <optional>

#include "mote/vectors.h"
#include "text/value.h"

namespace mote::studio {

// A colour as a picker holds it.
struct Swatch {
  Rgba srgb;            // each from 0 to 1
  float intensity = 1;  // multiplies its light; at least 1

  Rgba light() const;
  static Swatch of_light(Rgba light);
};

// None if a range or an expression is in it.
std::optional<Swatch> swatch_of(const Value& color, bool lists_are_srgb);

// In hex if `old` was and it can be, else as a list.
Value color_of_swatch(const Swatch& swatch, const Value& old, bool lists_are_srgb);

}  // namespace mote::studio
