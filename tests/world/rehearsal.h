// What the tests of a host's mistakes and mishaps share.
#pragma once

#include <cstddef>
#include <vector>

#include "support/stage.h"

namespace mote::testing {

// A file whose effect `test` uses most of the runtime with few particles. It has the parameters
// `heat`, a number, and `lean`, a vector.
extern const char* const kEveryFeature;

inline constexpr Camera kOnlooker{.position = {0, 1, 9}};
inline constexpr Vec3 kCorners[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
inline constexpr std::uint32_t kTetrahedron[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};

std::vector<std::byte> snapshot_of(const World& world);

// Fails the test unless its counts agree with each other and with its particles, which it returns.
std::vector<ParticleState> take_stock(World& world);

// Fails the test unless the batches cover the records, and each record has a material.
void expect_whole(const DrawData& data);

}  // namespace mote::testing
