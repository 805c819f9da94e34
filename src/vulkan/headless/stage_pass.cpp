#include "vulkan/headless/stage_pass.h"

#include <algorithm>

#include "base/geometry.h"
#include "vulkan/paint/features.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {
namespace {

constexpr VkExtent2D kSunMapSize{kSunMapSide, kSunMapSide};
constexpr DepthTest kNearestToSun{.attached = true, .passes = VK_COMPARE_OP_LESS};

// As wire_box.vert reads it.
struct BoxInstance {
  Vec3 least;
  Vec3 most;
  Rgb color;
};
constexpr VkVertexInputBindingDescription kBoxBindings[] = {
    {0, sizeof(BoxInstance), VK_VERTEX_INPUT_RATE_INSTANCE}};
constexpr VkVertexInputAttributeDescription kBoxAttributes[] = {
    {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(BoxInstance, least)},
    {1, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(BoxInstance, most)},
    {2, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(BoxInstance, color)}};
constexpr std::uint32_t kBoxVertices = 24;

void draw_scenery(const Commands& commands, const Layout& layout, const Pipeline* pipeline,
                  Scenery scenery, float side) {
  if (pipeline != nullptr) {
    scenery.side = side;
    commands.bind(*pipeline);
    commands.push(layout, scenery);
    commands.draw_quads(0, 1);
  }
}

}  // namespace

Result<std::unique_ptr<StagePass>> StagePass::create(const Device& device,
                                                     const ParticlePasses& particles) {
  std::unique_ptr<StagePass> pass(new StagePass(device));
  VkDescriptorSetLayout view = particles.view_layout().set.get();
  VkDescriptorSetLayout light = particles.painter().view_set_layout();
  const Slot texture{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_SHADER_STAGE_FRAGMENT_BIT};
  MOTE_TRY_ASSIGN(pass->surface_layout_, create_layout(device, {texture}, {view, light}));
  MOTE_TRY_ASSIGN(pass->caster_layout_,
                  combine_layouts(device, {view, light, particles.geometry().layout().set.get()}));
  MOTE_TRY_ASSIGN(pass->props_, Props::create(device));
  return pass;
}

Result<const Pipeline*> StagePass::find(const Layout& layout, const GraphicsOptions& options) {
  const PipelineKey key{options.vertex_shader, options.fragment_shader, options.constants,
                        options.depth.passes};
  if (!pipelines_.contains(key)) {
    Pipeline made;
    MOTE_TRY_ASSIGN(made, create_graphics_pipeline(device_, layout, options));
    pipelines_[key] = std::move(made);
  }
  return &pipelines_[key];
}

Result<StageView> StagePass::upload(FrameArena& arena, const DrawData& data,
                                    const ImageOptions& options, const CanvasNeeds& canvas) {
  StageView stage{.scenery = scenery_of(data.camera, options),
                  .background = plain_background(options),
                  .far_depth = options.reversed_depth ? 0.0f : 1.0f};
  MOTE_TRY_ASSIGN(stage.props, props_.upload(arena, options.props, data.camera, surface_layout_));
  MOTE_TRY(prepare_shadows(stage, data, options));
  const std::uint32_t features = kWithLighting | (data.lights.empty() ? 0 : kWithLamps) |
                                 (stage.to_sun_map ? kWithSunShadow : 0) |
                                 (options.lighting.fog.density > 0 ? kWithFog : 0);
  MOTE_TRY(prepare_surfaces(stage, options, canvas.samples, features));
  MOTE_TRY(prepare_boxes(stage, arena, data.camera, options.boxes, canvas.product));
  return stage;
}

Result<> StagePass::prepare_shadows(StageView& stage, const DrawData& data,
                                    const ImageOptions& options) {
  SunMapFit fit(options.lighting.to_sun);
  for (const PropPart& part : stage.props) {
    fit.add_box(part.constants.placing, part.mesh->centre, part.mesh->half_size);
  }
  const bool particles_cast = options.draw.quality >= Quality::Low &&
                              options.lighting.shadows > 0 && has_shadow_casters(data);
  if (particles_cast) {
    fit.add_particles(data);
  }
  if (fit.empty()) {
    return {};
  }
  stage.to_sun_map = fit.to_map(data.camera, stage.scenery.camera.y);
  if (sun_map() == VK_NULL_HANDLE) {
    MOTE_TRY_ASSIGN(sun_map_, create_attachment(device_, kDepthFormat, kSunMapSize));
  }
  if (!stage.props.empty()) {
    MOTE_TRY_ASSIGN(stage.prop_shadows, find(caster_layout_, {.vertex_shader = "prop_shadow.vert",
                                                              .input = prop_position_input(),
                                                              .depth = kNearestToSun}));
  }
  if (particles_cast) {
    MOTE_TRY_ASSIGN(stage.particle_shadows,
                    find(caster_layout_, {.vertex_shader = "particle_shadow.vert",
                                          .input = vertex_stage(Geometry::Mesh).input,
                                          .depth = kNearestToSun}));
  }
  return {};
}

Result<> StagePass::prepare_surfaces(StageView& stage, const ImageOptions& options,
                                     VkSampleCountFlagBits samples, std::uint32_t features) {
  const VkCompareOp nearer =
      options.reversed_depth ? VK_COMPARE_OP_GREATER_OR_EQUAL : VK_COMPARE_OP_LESS_OR_EQUAL;
  const auto surface = [&](std::string_view vertex, std::string_view fragment, DepthTest depth,
                           VertexInput input = {}) {
    return find(surface_layout_, {.vertex_shader = vertex,
                                  .fragment_shader = fragment,
                                  .formats = {kLightFormat},
                                  .input = input,
                                  .constants = {0, features},
                                  .depth = depth,
                                  .samples = samples});
  };
  if (options.background == Background::Backdrop || options.background == Background::Sky) {
    MOTE_TRY_ASSIGN(stage.sky,
                    surface("scenery.vert", "sky.frag", {true, false, VK_COMPARE_OP_ALWAYS}));
  }
  if (stage.scenery.shows_ground()) {
    MOTE_TRY_ASSIGN(stage.ground,
                    surface("scenery.vert", "ground.frag", {true, true, VK_COMPARE_OP_ALWAYS}));
  }
  if (!stage.props.empty()) {
    MOTE_TRY_ASSIGN(stage.prop,
                    surface("prop.vert", "prop.frag", {true, true, nearer}, prop_input()));
  }
  return {};
}

Result<> StagePass::prepare_boxes(StageView& stage, FrameArena& arena, const Camera& camera,
                                  std::span<const WireBox> boxes, Product product) {
  if (boxes.empty() || product == Product::Counts) {
    return {};
  }
  std::vector<BoxInstance> instances;
  instances.reserve(boxes.size());
  for (const WireBox& box : boxes) {
    if (!is_finite(box.min) || !is_finite(box.max) || !within(box.color, 0, 1)) {
      return Error{"a wire box must have finite corners, and a colour with channels of 0 to 1"};
    }
    instances.push_back({box.min - camera.position, box.max - camera.position, box.color});
  }
  stage.box_count = static_cast<std::uint32_t>(instances.size());
  MOTE_TRY_ASSIGN(stage.boxes, arena.upload_all(instances));
  MOTE_TRY_ASSIGN(stage.wire_box,
                  find(surface_layout_,
                       {.vertex_shader = "wire_box.vert",
                        .fragment_shader = "wire_box.frag",
                        .formats = {format_of(product)},
                        .input = {kBoxBindings, kBoxAttributes, VK_PRIMITIVE_TOPOLOGY_LINE_LIST},
                        .constants = {product == Product::Srgb ? VK_TRUE : VK_FALSE}}));
  return {};
}

void StagePass::record_shadows(const Commands& commands, const StageView& stage,
                               const View& view) const {
  const Affine to_map = stage.to_sun_map.value_or(Affine{});
  commands.transition(sun_map_, kDiscarded, kDepthTested);
  commands.begin_pass({}, kSunMapSize, VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                      {.view = sun_map(), .cleared = 1});
  if (stage.prop_shadows != nullptr) {
    commands.bind(*stage.prop_shadows);
    for (const PropPart& part : stage.props) {
      commands.push(caster_layout_, to_map.after(part.constants.placing));
      part.draw(commands);
    }
  }
  if (stage.particle_shadows != nullptr) {
    const DrawData& data = view.geometry.data;
    commands.bind(*stage.particle_shadows, caster_layout_, view.set);
    commands.bind_set(caster_layout_, 2, view.geometry.set);
    commands.push(caster_layout_, to_map);
    const auto parts_of = [&](const Batch& batch) {
      const bool casts = casts_shadow(data, batch.pass, batch.material);
      return casts ? data.materials[batch.material].mesh->parts.size() : 0;
    };
    for (const Batch& batch : data.batches) {
      for (std::uint32_t part = 0; part < parts_of(batch); ++part) {
        GeometryDrawer::draw(commands, view.geometry, batch, part);
      }
    }
    for (const FilledTray& tray : view.collection.trays) {
      for (std::uint32_t part = 0; part < parts_of(tray.batch); ++part) {
        commands.bind_set(caster_layout_, 0, tray.sets.full);
        GeometryDrawer::draw(commands, view.geometry, tray.batch.material, tray.indirect, 0, part);
      }
    }
  }
  commands.end_pass();
  commands.transition(sun_map_, kDepthTested, kSampled);
}

void StagePass::record(const Commands& commands, const StageView& stage, const View& view,
                       const Canvas& canvas) {
  props_.transfer(commands);
  if (stage.to_sun_map) {
    record_shadows(commands, stage, view);
  }
  const Rgb plain = stage.background;
  commands.transition(canvas.color, kDiscarded, kDrawnTo);
  commands.transition(canvas.depth, kDiscarded, kDepthTested);
  commands.clear(canvas.color.view.get(), canvas.color.size, {{plain.r, plain.g, plain.b, 0}});
  commands.barrier(kDrawnTo, kDrawnTo);
  commands.begin_pass({canvas.color.view.get()}, canvas.color.size, VK_ATTACHMENT_LOAD_OP_LOAD,
                      {.view = canvas.depth.view.get(), .cleared = stage.far_depth});
  commands.bind_set(surface_layout_, 0, view.set);
  commands.bind_set(surface_layout_, 1, view.painted.set);
  draw_scenery(commands, surface_layout_, stage.sky, stage.scenery, -1);
  draw_scenery(commands, surface_layout_, stage.ground, stage.scenery, 1);
  if (stage.prop != nullptr) {
    commands.bind(*stage.prop);
  }
  for (const PropPart& part : stage.props) {
    commands.bind_set(surface_layout_, 2, part.texture);
    commands.push(surface_layout_, part.constants);
    part.draw(commands);
  }
  commands.end_pass();
  commands.transition(canvas.depth, kDepthTested, kSampled);
  commands.barrier(kDrawnTo, kDrawnTo);
}

void StagePass::record_boxes(const Commands& commands, const StageView& stage, const View& view,
                             const Canvas& canvas) const {
  if (stage.wire_box == nullptr) {
    return;
  }
  commands.barrier(kDrawnTo, kDrawnTo);
  commands.begin_pass({canvas.output.view.get()}, canvas.output.size, VK_ATTACHMENT_LOAD_OP_LOAD);
  commands.bind(*stage.wire_box, surface_layout_, view.set);
  commands.bind_records(stage.boxes);
  commands.device().vkCmdDraw(commands.handle(), kBoxVertices, stage.box_count, 0, 0);
  commands.end_pass();
}

}  // namespace mote::vulkan
