#include "vulkan/render/pipelines.h"

#include "vulkan/geometry/geometry_drawer.h"
#include "vulkan/glsl/played_programs.h"
#include "vulkan/paint/painter.h"
#include "vulkan/render/scratch_images.h"

namespace mote::vulkan {
namespace {

bool is_for_a_layer(Output output) {
  return output == Output::Layer || output == Output::Moments || output == Output::Weighted;
}

// Decals are painted straight onto the scene.
bool can_draw(Output output, Geometry geometry) {
  return geometry != Geometry::Decal || (output != Output::Solid && !is_for_a_layer(output));
}

// Where most fragments are shaded, a leaner shader is worth a pipeline of its own.
bool has_plain_shader(ParticleKey key) {
  return key.geometry == Geometry::Quad &&
         (key.output == Output::Over || is_for_a_layer(key.output));
}

// All that a view may draw a layer's body into, whatever its options.
std::vector<Output> outputs_of(const ir::Appearance& appearance, bool blends_floats) {
  std::vector<Output> outputs;
  if (blends_floats) {
    outputs.push_back(Output::Count);
  }
  if (appearance.distorts()) {
    outputs.push_back(Output::Offsets);
  }
  if (!appearance.is_visible) {
    return outputs;
  }
  const ir::Coat& body = appearance.body;
  const Output direct =
      ir::is_solid(body.material.blend) ? Output::Solid : painting(body.material.blend);
  outputs.insert(outputs.end(), {direct, Output::Marks});
  if (direct == Output::Over && body.pass == Pass::HalfResolution) {
    outputs.push_back(Output::Layer);
  }
  if (direct == Output::Over && body.pass != Pass::Decals && blends_floats) {
    outputs.insert(outputs.end(), {Output::Moments, Output::Weighted});
  }
  return outputs;
}

// With all that it may need under any lighting.
ParticleKey prepared_key(Output output, const Material& material) {
  const bool is_mesh = material.geometry == Geometry::Mesh;
  return {output, material.geometry == Geometry::Strip ? Geometry::Quad : material.geometry,
          features_of(material) | kWithFog | (is_mesh ? kWithTexture : 0) |
              (material.lit ? kWithLamps | kWithSunShadow : 0)};
}

bool can_blend_floats(const Device& device) {
  return device.supports(VK_FORMAT_R32_SFLOAT, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT) &&
         device.supports(VK_FORMAT_R32G32B32A32_SFLOAT,
                         VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT);
}

}  // namespace

Pipelines::Pipelines(const Device& device, const RendererOptions& options,
                     const Layout& particle_layout, const Layout& screen_layout)
    : device_(device),
      options_(options),
      particle_layout_(particle_layout),
      screen_layout_(screen_layout),
      blends_floats_(can_blend_floats(device)),
      customs_(device, particle_layout, options.cache_folder) {}

Result<> Pipelines::build_all() {
  for (int number = 0; number <= static_cast<int>(Output::Count); ++number) {
    const auto output = static_cast<Output>(number);
    const bool sums_floats = output == Output::Count || output == Output::Moments;
    for (const Geometry geometry : {Geometry::Quad, Geometry::Mesh, Geometry::Decal}) {
      if (can_draw(output, geometry) && (blends_floats_ || !sums_floats)) {
        MOTE_TRY(find(ParticleKey{output, geometry, kPlainFeatures}));
        MOTE_TRY(find(ParticleKey{output, geometry, kAllFeatures}));
      }
    }
  }
  for (int number = 0; number <= static_cast<int>(ScreenPass::HeatMap); ++number) {
    const auto pass = static_cast<ScreenPass>(number);
    if (pass != ScreenPass::SpreadCount || blends_floats_) {
      MOTE_TRY(find(pass));
    }
  }
  return {};
}

Result<> Pipelines::prepare(const Effect& effect) {
  for (const Shared<ir::EffectProgram>& program :
       programs_played_by(ir::EffectSlot::program_of(effect))) {
    for (const ir::LayerProgram& layer : program->layers) {
      MOTE_TRY(layer.appearance->custom ? prepare(program, *layer.appearance) : Result<>());
    }
  }
  return {};
}

Result<> Pipelines::prepare(const Shared<ir::EffectProgram>& program,
                            const ir::Appearance& appearance) {
  CustomPipelines::Orders orders;
  for (const Output output : outputs_of(appearance, blends_floats_)) {
    const ParticleKey key = prepared_key(output_for(output), appearance.body.material);
    orders.emplace(key, options_of(key));
  }
  return customs_.build(*appearance.custom, std::move(orders), program);
}

Result<const Pipeline*> Pipelines::find(ParticleKey key, const Material* custom) {
  if (custom != nullptr) {
    const CustomShader& shader = *custom->custom;
    key.output = output_for(key.output);
    if (const Pipeline* prepared = customs_.find(shader, prepared_key(key.output, *custom))) {
      return prepared;
    }
    if (options_.builds_on_demand) {
      MOTE_TRY(customs_.build(shader, {{key, options_of(key)}}, {}));
      return customs_.find(shader, key);
    }
  }
  return find_in(particles_, nearest_built(key), particle_layout_);
}

Result<const Pipeline*> Pipelines::find(ScreenPass pass) {
  return find_in(screens_, pass, screen_layout_);
}

template <class Key>
Result<const Pipeline*> Pipelines::find_in(std::map<Key, Pipeline>& built, Key key,
                                           const Layout& layout) {
  auto found = built.find(key);
  if (found == built.end()) {
    Pipeline pipeline;
    MOTE_TRY_ASSIGN(pipeline, create_graphics_pipeline(device_, layout, options_of(key)));
    found = built.emplace(key, std::move(pipeline)).first;
  }
  return &found->second;
}

Output Pipelines::output_for(Output output) const {
  const bool is_like_target =
      options_.color_format == kLayerFormat && options_.samples == VK_SAMPLE_COUNT_1_BIT;
  return output == Output::Layer && is_like_target ? Output::Over : output;
}

ParticleKey Pipelines::nearest_built(ParticleKey key) const {
  key.output = output_for(key.output);
  if (key.output == Output::Count) {
    key.features = 0;
  } else if (!options_.builds_on_demand) {
    const bool plain = has_plain_shader(key) && (key.features & ~kPlainFeatures) == 0;
    key.features = plain ? kPlainFeatures : kAllFeatures;
  }
  return key;
}

GraphicsOptions Pipelines::options_of(ParticleKey key) const {
  const VertexStage vertices = vertex_stage(key.geometry);
  GraphicsOptions made{
      .vertex_shader = vertices.shader,
      .input = vertices.input,
      .constants = {static_cast<std::uint32_t>(key.geometry), key.features,
                    key.output == Output::Multiply},
      .depth = {.attached = key.output == Output::Solid},
      .samples = key.output <= Output::Solid ? options_.samples : VK_SAMPLE_COUNT_1_BIT,
      .culls = key.geometry == Geometry::Mesh};
  const auto writing = [&](std::string_view shader, std::vector<VkFormat> formats,
                           Blending blending) {
    made.fragment_shader = shader;
    made.formats = std::move(formats);
    made.blending = blending;
    return made;
  };
  switch (key.output) {
    case Output::Over:
      return writing("blended.frag", {options_.color_format}, Blending::Over);
    case Output::Screen:
      return writing("blended.frag", {options_.color_format}, Blending::Screen);
    case Output::Multiply:
      return writing("blended.frag", {options_.color_format}, Blending::Multiply);
    case Output::Solid:
      return writing("solid.frag", {options_.color_format}, Blending::Replace);
    case Output::Layer:
      return writing("blended.frag", {kLayerFormat}, Blending::Over);
    case Output::Moments:
      return writing("moments.frag",
                     {format_of(Scratch::OpticalDepth, options_.samples),
                      format_of(Scratch::Moments, options_.samples)},
                     Blending::Add);
    case Output::Weighted:
      return writing("weighted.frag", {kLayerFormat, kLayerFormat}, Blending::Add);
    case Output::Offsets:
      return writing("offsets.frag", {kDistortionFormat}, Blending::Add);
    case Output::Marks:
      return writing("marks.frag", {kMotionFormat, kMarksFormat}, Blending::Over);
    case Output::Count:
      break;
  }
  return writing("count.frag", {kOverdrawFormat}, Blending::Add);
}

GraphicsOptions Pipelines::options_of(ScreenPass pass) const {
  const auto onto_target = [&](std::string_view shader, Blending blending) {
    return GraphicsOptions{.fragment_shader = shader,
                           .formats = {options_.color_format},
                           .blending = blending,
                           .samples = options_.samples};
  };
  switch (pass) {
    case ScreenPass::GatherDepth:
      return {.fragment_shader = options_.samples == VK_SAMPLE_COUNT_1_BIT ? "gather_depth.frag"
                                                                           : "gather_samples.frag",
              .formats = {format_of(Scratch::Depths, options_.samples)}};
    case ScreenPass::ExportDepth:
      return {.fragment_shader = "export_depth.frag", .formats = {kSolidDepthFormat}};
    case ScreenPass::HalveDepth:
      return {.fragment_shader = "halve_depth.frag",
              .formats = {format_of(Scratch::HalfDepths, options_.samples)}};
    case ScreenPass::Upsample:
      return onto_target("upsample.frag", Blending::Over);
    case ScreenPass::ResolveWeighted:
      return onto_target("resolve_weighted.frag", Blending::Over);
    case ScreenPass::SpreadCount:
      return {.fragment_shader = "spread_count.frag",
              .formats = {kOverdrawFormat},
              .blending = Blending::Add};
    case ScreenPass::HeatMap:
      break;
  }
  return onto_target("heat_map.frag", Blending::Replace);
}

}  // namespace mote::vulkan
