#include "vulkan/render/view.h"

#include <utility>

#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {
namespace {

constexpr VkAttachmentLoadOp kKeep = VK_ATTACHMENT_LOAD_OP_LOAD;
constexpr VkAttachmentLoadOp kClear = VK_ATTACHMENT_LOAD_OP_CLEAR;
constexpr VkAttachmentLoadOp kOverwrite = VK_ATTACHMENT_LOAD_OP_DONT_CARE;

// The flags of sample_depth.glsl and upsample.frag.
constexpr std::uint32_t kHasScene = 1;
constexpr std::uint32_t kHasSolids = 2;
constexpr std::uint32_t kNearSamples = 1;

class Recorder {
 public:
  Recorder(const Commands& commands, const View& view, const ViewTools& tools)
      : commands_(commands),
        view_(view),
        tools_(tools),
        target_(view.target),
        draws_(view.draws),
        screens_(view.screens) {}

  void record() {
    // Another view may have been drawn beside this one, and a pass may rewrite all of an image.
    commands_.barrier(kDrawnTo, kDrawnTo);
    gather_scene();
    paint_decals();
    paint_solids();
    draw_half_layer();
    draw_weighted_sums();
    paint_translucent();
    write_post_images();
    count_fragments();
  }

 private:
  void gather_scene() {
    if (view_.geometry.data.batches.empty() && view_.collection.trays.empty() &&
        !screens_.export_depth) {
      return;
    }
    if (screens_.gather_scene) {
      fill(Scratch::Depths, area(), screens_.gather_scene, kHasScene);
    } else {
      commands_.clear(open(Scratch::Depths), target_.size, {{kNoScene}}, target_.offset);
      close(Scratch::Depths);
    }
  }

  void paint_decals() {
    if (!draws_.decals.empty()) {
      begin_target();
      draw(draws_.decals);
      commands_.end_pass();
    }
  }

  void paint_solids() {
    if (draws_.solids.empty()) {
      return;
    }
    const DeviceImage& depth = tools_.scratch[Scratch::SolidDepth];
    commands_.transition(depth, kDiscarded, kDepthTested);
    begin_target({.view = depth.view.get()});
    draw(draws_.solids);
    commands_.end_pass();
    commands_.transition(depth, kDepthTested, kSampled);
    fill(Scratch::Depths, area(), screens_.gather_solids,
         screens_.gather_scene ? kHasScene | kHasSolids : kHasSolids);
  }

  void draw_half_layer() {
    if (!draws_.half.empty()) {
      fill(Scratch::HalfDepths, {{}, half_of(target_.size)}, screens_.halve_depth);
      draw_halved(Scratch::HalfColor, draws_.half);
    }
  }

  void draw_weighted_sums() {
    if (!draws_.weighted.empty()) {
      draw_into({open(Scratch::OpticalDepth), open(Scratch::Moments)}, draws_.moments);
      close(Scratch::OpticalDepth);
      close(Scratch::Moments);
      draw_into({open(Scratch::Weighted), open(Scratch::Light)}, draws_.weighted);
      close(Scratch::Weighted);
      close(Scratch::Light);
    }
  }

  void paint_translucent() {
    if (draws_.half.empty() && draws_.direct.empty() && draws_.weighted.empty()) {
      return;
    }
    begin_target();
    draw(screens_.upsample);
    if (view_.samples != VK_SAMPLE_COUNT_1_BIT) {
      draw(screens_.upsample, kNearSamples);
    }
    draw(draws_.direct);
    draw(screens_.resolve_weighted);
    commands_.end_pass();
  }

  void write_post_images() {
    if (screens_.export_depth) {
      commands_.begin_pass({target_.solid_depth}, target_.size, kOverwrite, {}, target_.offset);
      draw(screens_.export_depth);
      commands_.end_pass();
    }
    if (target_.distortion != VK_NULL_HANDLE) {
      draw_into({target_.distortion}, draws_.offsets);
    }
    if (target_.motion != VK_NULL_HANDLE || target_.marks != VK_NULL_HANDLE) {
      draw_into(
          {given_or(target_.motion, Scratch::Motion), given_or(target_.marks, Scratch::Marks)},
          draws_.marks);
    }
  }

  // The heat map has a count of its own, since the host's image cannot be sampled here.
  void count_fragments() {
    if (screens_.spread_count) {
      draw_halved(Scratch::HalfCounts, draws_.half_counts);
    }
    if (target_.overdraw != VK_NULL_HANDLE) {
      draw_into({target_.overdraw}, draws_.counts, screens_.spread_count);
    }
    if (screens_.heat_map) {
      draw_into({open(Scratch::Counts)}, draws_.counts, screens_.spread_count);
      close(Scratch::Counts);
      begin_target();
      draw(screens_.heat_map);
      commands_.end_pass();
    }
  }

  // Scratch images at full resolution hold the view where the host's do.
  VkRect2D area() const { return {target_.offset, target_.size}; }

  // Makes a scratch image ready to be drawn to.
  VkImageView open(Scratch image) const {
    commands_.transition(tools_.scratch[image], kDiscarded, kDrawnTo);
    return tools_.scratch[image].view.get();
  }

  // Makes it ready to be sampled.
  void close(Scratch image) const {
    commands_.transition(tools_.scratch[image], kDrawnTo, kSampled);
  }

  VkImageView given_or(VkImageView given, Scratch image) const {
    return given != VK_NULL_HANDLE ? given : open(image);
  }

  void begin_target(const DepthAttachment& depth = {}) {
    if (std::exchange(target_was_drawn_to_, true)) {
      commands_.barrier(kDrawnTo, kDrawnTo);
    }
    commands_.begin_pass({target_.color}, target_.size, kKeep, depth, target_.offset);
  }

  void fill(Scratch image, VkRect2D pixels, const ScreenDraw& screen,
            std::uint32_t flags = 0) const {
    commands_.begin_pass({open(image)}, pixels.extent, kOverwrite, {}, pixels.offset);
    draw(screen, flags);
    commands_.end_pass();
    close(image);
  }

  void draw_into(std::initializer_list<VkImageView> images, const Draws& draws,
                 const ScreenDraw& last = {}) const {
    commands_.begin_pass(images, target_.size, kClear, {}, target_.offset);
    draw(draws);
    draw(last);
    commands_.end_pass();
  }

  void draw_halved(Scratch image, const Draws& draws) const {
    commands_.begin_pass({open(image)}, half_of(target_.size), kClear);
    draw(draws, true);
    commands_.end_pass();
    close(image);
  }

  void draw(const ScreenDraw& screen, std::uint32_t flags = 0) const {
    if (screen) {
      commands_.bind(*screen.pipeline, tools_.screen_layout, screen.set);
      commands_.push(tools_.screen_layout, flags);
      commands_.draw_fullscreen();
    }
  }

  VkDescriptorSet set_of(const Draw& draw, bool is_halved) const {
    if (!draw.tray) {
      return is_halved ? view_.half_set : view_.set;
    }
    const FilledTray& tray = view_.collection.trays[*draw.tray];
    return is_halved ? tray.sets.half : tray.sets.full;
  }

  void draw(const Draws& draws, bool is_halved = false) const {
    if (draws.empty()) {
      return;
    }
    const Layout& layout = tools_.particle_layout;
    commands_.bind_set(layout, 0, set_of(draws[0], is_halved));
    commands_.bind_set(layout, 1, view_.painted.set);
    commands_.bind_set(layout, 2, view_.geometry.set);
    Draw before{.batch = {}, .tray = draws[0].tray};
    for (const Draw& next : draws) {
      if (next.tray != before.tray) {
        commands_.bind_set(layout, 0, set_of(next, is_halved));
      }
      if (next.pipeline != before.pipeline) {
        commands_.bind(*next.pipeline);
      }
      if (next.textures != before.textures) {
        commands_.bind_set(layout, 3, next.textures);
      }
      if (next.is_mesh) {
        commands_.cull(next.culled);
      }
      commands_.push(layout, next.constants);
      if (next.tray) {
        GeometryDrawer::draw(commands_, view_.geometry, next.batch.material,
                             view_.collection.trays[*next.tray].indirect, next.slice, next.part);
      } else {
        GeometryDrawer::draw(commands_, view_.geometry, next.batch, next.part);
      }
      before = next;
    }
  }

  const Commands& commands_;
  const View& view_;
  const ViewTools& tools_;
  const Target& target_;
  const DrawPlan& draws_;
  const ScreenDraws& screens_;
  bool target_was_drawn_to_ = false;
};

}  // namespace

void record_view(const Commands& commands, const View& view, const ViewTools& tools) {
  Recorder(commands, view, tools).record();
}

}  // namespace mote::vulkan
