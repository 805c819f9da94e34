#pragma once

#include "base/srgb.h"
#include "import/item.h"

namespace mote::importer {

// Linear light, which may pass 1, with straight alpha.
struct Color {
  static Color from_srgb(double red, double green, double blue, double alpha = 1);

  friend Color operator*(const Color& x, const Color& y) {
    return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a};
  }
  friend bool operator==(const Color&, const Color&) = default;

  double r = 1;
  double g = 1;
  double b = 1;
  double a = 1;
};

// For a sprite's keys, whose lists are sRGB: hex digits where they are exact, or else a list.
Item color_item(const Color& color);

}  // namespace mote::importer
