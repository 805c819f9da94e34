#pragma once

#include <cstddef>
#include <vector>

#include "support/random_effect.h"
#include "support/stage.h"

namespace mote::testing {

using Bytes = std::vector<std::byte>;

Bytes save(const World& world);

// Every bit of what a host can learn from a world, but for its handles.
std::vector<std::uint32_t> observe(World& world, std::span<const Instance> handles = {});

// A host that makes calls at random. A copy of it makes the same calls as it does.
class Game {
 public:
  explicit Game(std::uint32_t seed) : dice_(seed) {}

  // Makes a few calls and takes a step, and returns what that step reported.
  std::vector<std::uint32_t> play_frame(World& world, const Effect& effect);
  void make_calls(World& world, const Effect& effect);

  const std::vector<Instance>& handles() const { return handles_; }

 private:
  Vec3 vector(float size);
  Spot spot();
  void steer(World& world, Instance instance);

  Dice dice_;
  std::vector<Instance> handles_;
};

}  // namespace mote::testing
