#include "ir/noise.h"

#include <array>
#include <cmath>

#include "base/geometry.h"

namespace mote::ir {
namespace {

// Value noise: blends the lattice's random values along the first axis, recursing for the others.
Float blend_lattice(std::span<const Float> at, const Int& seed) {
  const Float cell = floor(at.front());
  const auto corner = [&](double offset) {
    const Int key = to_int(cell + offset);
    return at.size() == 1 ? random(seed, key) : blend_lattice(at.subspan(1), hash(seed, key));
  };
  const Float share = at.front() - cell;
  return mix(corner(0), corner(1), share * share * (share * -2 + 3));
}

struct Wave {
  Vec3 turns_per_unit;
  int turns_per_cycle;
  double phase;
};

// No two share a direction, a wavelength or a period, so the sum shows no grid.
constexpr std::array<Wave, 4> kWaves = {{
    {{0.31f, 0.22f, 0.13f}, 131, 0.11},
    {{-0.17f, 0.29f, -0.37f}, -173, 0.47},
    {{0.41f, -0.33f, -0.23f}, 211, 0.83},
    {{-0.35f, -0.27f, 0.49f}, -269, 0.29},
}};

Float3 constant(Vec3 v) {
  return {v.x, v.y, v.z};
}

}  // namespace

Float noise(const Float& at) {
  return blend_lattice(std::array{at}, 0) * 2 - 1;
}

Float noise(const Float3& at) {
  return blend_lattice(std::array{at.x, at.y, at.z}, 0) * 2 - 1;
}

// A sum of circularly polarised waves. Each flows at right angles to the way in which it varies,
// which makes it the curl of a wave like itself.
Float3 curl_noise(const Float3& at, const Float& seconds) {
  const float strength = 1 / std::sqrt(static_cast<float>(kWaves.size()));
  float handedness = 1;
  Float3 flow;
  for (const Wave& wave : kWaves) {
    const Vec3 along = direction_or(wave.turns_per_unit, {});
    const Vec3 first = direction_or(cross(along, {0, 1, 0}), {}) * strength;
    const Vec3 second = cross(along, first) * handedness;
    handedness = -handedness;

    const Float drift = seconds * (static_cast<double>(wave.turns_per_cycle) / kCycleSeconds);
    const auto [sine, cosine] =
        sin_cos(dot(at, constant(wave.turns_per_unit)) + (drift + wave.phase));
    flow = flow + constant(first) * sine + constant(second) * cosine;
  }
  return flow;
}

// Each octave is the one before, turned a third of the way about the diagonal so that their waves
// do not line up. No two then share a wave, and their mean squares simply add.
Float3 curl_noise(const Float3& at, const Float& seconds, std::uint32_t octaves) {
  // Near the cube root of a half, as in the cascade of real turbulence.
  constexpr double kGain = 0.75;
  Float3 flow;
  double weight = 1;
  double mean_square = 0;
  for (std::uint32_t octave = 0; octave < octaves; ++octave) {
    const Float3 turned = each_axis([&](std::size_t axis) { return at[(axis + octave) % 3]; });
    const Float3 swirl = curl_noise(turned * (1U << octave), seconds * (octave + 1));
    flow =
        flow + each_axis([&](std::size_t axis) { return swirl[(axis + 2 * octave) % 3]; }) * weight;
    mean_square += weight * weight;
    weight *= kGain;
  }
  return flow * (1 / std::sqrt(mean_square));
}

}  // namespace mote::ir
