// All randomness comes from these. Changing one changes how every effect plays.
#pragma once

#include <cstdint>
#include <string_view>

namespace mote {

// The multipliers of Chris Wellons's lowbias32, found by his hash prospector.
inline constexpr std::uint32_t kHashMultiplier1 = 0x7FEB352DU;
inline constexpr std::uint32_t kHashMultiplier2 = 0x846CA68BU;
// 2^32 over the golden ratio: it spreads consecutive keys far apart.
inline constexpr std::uint32_t kHashKeySpread = 0x9E3779B9U;

constexpr std::uint32_t hash(std::uint32_t seed, std::uint32_t key) {
  std::uint32_t x = seed ^ ((key + 1) * kHashKeySpread);
  x = (x ^ (x >> 16)) * kHashMultiplier1;
  x = (x ^ (x >> 15)) * kHashMultiplier2;
  return x ^ (x >> 16);
}

constexpr std::uint32_t hash_text(std::string_view text) {
  std::uint32_t result = 0;
  for (const char letter : text) {
    result = hash(result, static_cast<unsigned char>(letter));
  }
  return result;
}

}  // namespace mote
