// What the tests of a host's mistakes and mishaps share.
#pragma once

#include <cstddef>
#include <vector>

#include "support/stage.h"

namespace mote::testing {

// A file whose effect `test` uses most of the runtime with few particles. It has the parameters
// `heat`, a number, and `lean`, a vector.
inline constexpr const char* kEveryFeature = R"(
test:
  parameters: {heat: 1, lean: [0.5, 0, 0]}
  bounds: 4
  sleep: true
  loop: 0.3
  detail: {distance: [20, 200]}
  cues: [{at: 0.02, name: bang}]
  layers:
    - {kind: smoke, rate: 40 * heat, life: 0.3, turbulence: heat, force: lean, inherit: 1,
       vortex: 1, attract: 1}
    - {kind: spark, count: 4, spread: 180, speed: [2, 9], life: 0.2, trail: 0.1, collide: true,
       onCollide: {cue: tick}, onDeath: ash}
    - {kind: ribbon, rate: 60, perMeter: 1, speed: 1, life: 0.2, space: local}
    - {kind: beam, count: 1, life: 0.2, beam: {to: lean, jag: 0.1, branches: 1, segments: 4}}
    - {kind: mesh, rate: 90, life: 0.1, capacity: 3, whenFull: drop, from: {shape: mesh}}
    - {kind: light, count: 1, life: 0.2}
    - {kind: decal, count: 1, life: 0.2, shade: "[local.x, t, heat]"}
    - {play: ash}
ash: {layers: [{kind: flake, count: 2, life: 0.1, flutter: 1}]}
)";

inline constexpr Camera kOnlooker{.position = {0, 1, 9}};
inline constexpr Vec3 kCorners[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
inline constexpr std::uint32_t kTetrahedron[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};

std::vector<std::byte> snapshot_of(const World& world);

// Fails the test unless its counts agree with each other and with its particles, which it returns.
std::vector<ParticleState> take_stock(World& world);

// Fails the test unless the batches cover the records, and each record has a material.
void expect_whole(const DrawData& data);

}  // namespace mote::testing
