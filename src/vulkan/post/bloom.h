#pragma once

#include <vector>

#include "vulkan/device/commands.h"

namespace mote::vulkan {

// Images that each halve the one before, from half of the picture's size down to a few pixels.
using BloomChain = std::vector<DeviceImage>;

Result<BloomChain> create_bloom_chain(const Device& device, VkExtent2D picture);

// Spreads the brightest light over every scale of the picture, and keeps its sum.
class Bloom {
 public:
  static Result<Bloom> create(const Device& device);

  // Samples `light`, and leaves what it scatters in the chain's first image, ready to be sampled.
  Result<> record(const Commands& commands, FrameArena& arena, const DeviceImage& light,
                  const BloomChain& chain) const;

 private:
  Result<> bind(const Commands& commands, FrameArena& arena, const Pipeline& pipeline,
                const DeviceImage& from) const;

  Layout layout_;
  Owned<VkSampler> sampler_;
  Pipeline source_;
  Pipeline down_;
  Pipeline up_;
};

}  // namespace mote::vulkan
