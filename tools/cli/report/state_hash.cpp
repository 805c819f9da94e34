#include "report/state_hash.h"

#include <bit>

#include "report/columns.h"
#include "report/text_hash.h"

namespace mote::cli {
namespace {

// The output function of SplitMix64 (Steele, Lea and Flood, 2014).
std::uint64_t scramble(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

std::uint64_t bits_of(std::string_view text) {
  return text_hash(text);
}

template <class Number>
std::uint64_t bits_of(Number number) {
  if constexpr (sizeof(Number) == 4) {
    return std::bit_cast<std::uint32_t>(number);
  } else {
    return std::bit_cast<std::uint64_t>(number);
  }
}

}  // namespace

std::uint64_t state_hash(std::span<const ParticleState> particles) {
  std::uint64_t sum = 0;
  for (const ParticleState& particle : particles) {
    std::uint64_t hash = 0;
    for_each_column(particle,
                    [&](std::string_view, auto value) { hash = scramble(hash ^ bits_of(value)); });
    sum += hash;
  }
  return scramble(sum);
}

}  // namespace mote::cli
