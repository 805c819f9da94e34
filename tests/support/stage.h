#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "mote/library.h"
#include "mote/world.h"

namespace mote::testing {

inline constexpr double kMillimetre = 1e-3;
inline constexpr double kMillisecond = 1e-3;

// Stands for steps of uneven length, where a frame rate goes.
inline constexpr double kUneven = 0;

// For suites whose results must not depend on the frame rate.
using AtAnyFrameRate = ::testing::TestWithParam<double>;
inline auto frame_rates() {
  return ::testing::Values(30.0, 60.0, 144.0, kUneven);
}

// A file with one effect, `test`, of one layer. `keys` go in a YAML flow map; the layer is a sprite
// that lives 100 s unless they say otherwise.
std::string one_layer(std::string_view keys, std::string_view effect_keys = "");

// A library and a world, and a clock that steps it.
class Stage {
 public:
  explicit Stage(const std::string& file, double fps = 60, const WorldOptions& options = {});

  // Fails the test if the file has an error.
  void load(const std::string& file);

  Instance play(const Spot& spot = {}, std::uint32_t seed = 0);
  Instance start(const Spot& spot = {}, std::uint32_t seed = 0);

  // The last step is cut short. `before_step` is told the time at which the step will end.
  void run_until(double seconds, const std::function<void(double)>& before_step = {});

  // By instance, layer and id.
  std::vector<ParticleState> particles();
  ParticleState only_particle();
  Counts counts() const { return world.counts().particles; }
  double now() const { return now_; }

  Library library;
  World world;
  Vec3 wind;

 private:
  double fps_;
  double now_ = 0;
  std::uint32_t steps_ = 0;
};

// Every bit of every particle, but not the instances' numbers.
std::vector<std::uint32_t> bits_of(const std::vector<ParticleState>& particles);

::testing::AssertionResult is_near(Vec3 actual, Vec3 expected, double tolerance = kMillimetre);
::testing::AssertionResult is_near(Position actual, Position expected,
                                   double tolerance = kMillimetre);

// The share of `particles` for which `holds`.
double share_of(const std::vector<ParticleState>& particles,
                const std::function<bool(const ParticleState&)>& holds);

}  // namespace mote::testing
