#include "vulkan/headless/stage_pass.h"

#include <algorithm>
#include <cmath>

namespace mote::vulkan {
namespace {

// Metres after which the ground's pattern repeats; stage.frag has the same number.
constexpr double kPatternSize = 20;

// As in stage.frag.
struct StageConstants {
  Rgb color;  // sRGB
  std::uint32_t background;
  Vec3 camera;  // from a point of the ground where its pattern starts
  VkBool32 has_ground;
};

StageConstants stage_constants(const Camera& camera, const ImageOptions& options) {
  const double height = std::clamp(camera.position.y - options.ground_height, -1e9, 1e9);
  const bool seen_from_below = height < 0 && (camera.ortho_height == 0 || camera.forward.y > 0);
  return {.color = options.background_color,
          .background = static_cast<std::uint32_t>(options.background),
          .camera = {static_cast<float>(std::fmod(camera.position.x, kPatternSize)),
                     static_cast<float>(height),
                     static_cast<float>(std::fmod(camera.position.z, kPatternSize))},
          .has_ground = options.stage == Stage::Ground && !seen_from_below};
}

}  // namespace

Result<> check_stage(const ImageOptions& options) {
  if (!std::isfinite(options.ground_height)) {
    return Error{"the ground's height must be finite"};
  }
  const Rgb color = options.background_color;
  for (const float channel : {color.r, color.g, color.b}) {
    if (std::isnan(channel) || channel < 0 || channel > 1) {
      return Error{"each channel of the background's colour must be 0 to 1"};
    }
  }
  return {};
}

Result<StagePass> StagePass::create(const Device& device, const ParticlePasses& particles) {
  StagePass pass;
  MOTE_TRY_ASSIGN(pass.layout_, combine_layouts(device, {particles.view_layout().set.get(),
                                                         particles.painter().view_set_layout()}));
  const GraphicsOptions options{.fragment_shader = "stage.frag",
                                .formats = {kLightFormat, kStageDepthFormat}};
  MOTE_TRY_ASSIGN(pass.pipeline_, create_graphics_pipeline(device, pass.layout_, options));
  return pass;
}

void StagePass::record(const Commands& commands, const View& view, const Camera& camera,
                       const ImageOptions& options, const Canvas& canvas) const {
  commands.transition(canvas.stage, kDiscarded, kDrawnTo);
  commands.transition(canvas.stage_depth, kDiscarded, kDrawnTo);
  commands.begin_pass({canvas.stage.view.get(), canvas.stage_depth.view.get()}, canvas.stage.size,
                      VK_ATTACHMENT_LOAD_OP_DONT_CARE);
  commands.bind(pipeline_, layout_, view.set);
  commands.bind_set(layout_, 1, view.painted.set);
  commands.push(layout_, stage_constants(camera, options));
  commands.draw_fullscreen();
  commands.end_pass();
  commands.transition(canvas.stage, kDrawnTo, kSampled);
  commands.transition(canvas.stage_depth, kDrawnTo, kSampled);
}

}  // namespace mote::vulkan
