#pragma once

#include "mote/vulkan/headless.h"
#include "vulkan/headless/canvas.h"
#include "vulkan/render/particle_passes.h"

namespace mote::vulkan {

Result<> check_stage(const ImageOptions& options);

// Draws the background and the ground, with the particles' shadow and glow on it.
class StagePass {
 public:
  static Result<StagePass> create(const Device& device, const ParticlePasses& particles);

  // Leaves the canvas's stage and its depth ready to be sampled.
  void record(const Commands& commands, const View& view, const Camera& camera,
              const ImageOptions& options, const Canvas& canvas) const;

 private:
  Layout layout_;
  Pipeline pipeline_;
};

}  // namespace mote::vulkan
