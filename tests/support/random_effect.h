// Valid effect files made at random from the table of keys, so that a new key is covered at once.
#pragma once

#include <cstdint>
#include <random>
#include <string>

namespace mote::testing {

// The standard's distributions differ between libraries; these do not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_()) / 0x1p32;
  }
  float around(float size) { return static_cast<float>(between(-size, size)); }

  template <class Choices>
  auto pick(const Choices& choices) {
    return choices[below(std::size(choices))];
  }

 private:
  std::mt19937 engine_;
};

enum class Magnitude : std::uint8_t {
  Everyday,
  Extreme,  // the ends of each key's range, but still only a few particles
};

// A file whose effect `test` may play another, `child`. Both have the parameters `knob`, a number,
// and `lean`, a vector.
std::string random_effect(std::uint32_t seed, Magnitude magnitude = Magnitude::Everyday);

}  // namespace mote::testing
