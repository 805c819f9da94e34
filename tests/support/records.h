#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#include "mote/draw_list.h"

namespace mote::testing {

// IEEE 754's binary16.
inline float to_float(Half half) {
  const int exponent = (half >> 10) & 31;
  const auto fraction = static_cast<float>(half & 1023);
  float size = std::ldexp(exponent == 0 ? fraction * 2 : fraction + 1024, exponent - 25);
  if (exponent == 31) {
    size = fraction == 0 ? std::numeric_limits<float>::infinity()
                         : std::numeric_limits<float>::quiet_NaN();
  }
  return (half >> 15) != 0 ? -size : size;
}

// Every bit of every record, extra, point and light, in order.
inline std::vector<std::uint32_t> bits_of(const DrawList& list) {
  const DrawData data = list.data();
  std::vector<std::uint32_t> bits;
  for (const auto bytes : {std::as_bytes(data.records), std::as_bytes(data.extras),
                           std::as_bytes(data.points), std::as_bytes(data.lights)}) {
    const std::size_t first = bits.size();
    bits.resize(first + bytes.size() / sizeof(std::uint32_t));
    if (!bytes.empty()) {
      std::memcpy(&bits[first], bytes.data(), bytes.size());
    }
  }
  return bits;
}

}  // namespace mote::testing
