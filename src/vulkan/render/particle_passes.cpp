#include "vulkan/render/particle_passes.h"

#include <algorithm>
#include <array>

#include "vulkan/paint/billow_volume.h"
#include "vulkan/render/input_checks.h"

namespace mote::vulkan {
namespace {

constexpr VkFormat kShadowFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
constexpr VkExtent2D kShadowSize{192, 192};  // view.glsl has the same number

// A record names its material in 16 bits.
constexpr std::size_t kMostMaterials = 65536;

// The Survey of view.glsl when it has found no shadow and no glow.
constexpr std::array<std::byte, 64> kEmptySurvey{};

constexpr Use kSurveyWritten{VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_SHADER_WRITE_BIT};
constexpr Use kSurveyRead{
    VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT,
    VK_ACCESS_2_UNIFORM_READ_BIT};

std::vector<Slot> view_slots() {
  const VkShaderStageFlags vertex = VK_SHADER_STAGE_VERTEX_BIT;
  const VkShaderStageFlags fragment = VK_SHADER_STAGE_FRAGMENT_BIT;
  const VkShaderStageFlags compute = VK_SHADER_STAGE_COMPUTE_BIT;
  return {
      {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, vertex | fragment | compute},  // view
      {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, vertex | fragment},            // survey, to read
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, compute},                      // survey, to write
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, compute},                      // records
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, vertex | compute},             // materials
      {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, fragment},             // billows
      {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, fragment},             // shadow map
      {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, fragment},             // scene depth
  };
}

bool casts_shadow(const Material& material) {
  return material.shape == Shape::Puff && material.lit && material.blend != Blend::Additive;
}

void draw_batches(const Commands& commands, const View& view) {
  commands.bind_records(view.records);
  for (const Batch& batch : view.batches) {
    commands.draw_quads(batch.first, batch.count);
  }
}

}  // namespace

Result<ParticlePasses> ParticlePasses::create(const Device& device, VkFormat color_format) {
  ParticlePasses passes;
  passes.device_ = &device;
  MOTE_TRY(passes.create_pipelines(color_format));
  MOTE_TRY(passes.create_textures());
  return passes;
}

Result<> ParticlePasses::create_pipelines(VkFormat color_format) {
  const Device& device = *device_;
  MOTE_TRY_ASSIGN(layout_, create_layout(device, view_slots()));
  MOTE_TRY_ASSIGN(survey_, create_compute_pipeline(device, layout_, "survey.comp"));

  const GraphicsOptions shadow{.vertex_shader = "shadow.vert",
                               .fragment_shader = "shadow.frag",
                               .formats = {kShadowFormat},
                               .blending = Blending::Over,
                               .input = record_input()};
  MOTE_TRY_ASSIGN(shadow_, create_graphics_pipeline(device, layout_, shadow));

  const GraphicsOptions particle{.vertex_shader = "particle.vert",
                                 .fragment_shader = "particle.frag",
                                 .formats = {color_format},
                                 .blending = Blending::Over,
                                 .input = record_input()};
  MOTE_TRY_ASSIGN(particle_, create_graphics_pipeline(device, layout_, particle));
  return {};
}

Result<> ParticlePasses::create_textures() {
  const Device& device = *device_;
  const VkSamplerAddressMode clamp = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  MOTE_TRY_ASSIGN(billows_, create_volume(device, VK_FORMAT_R8G8B8A8_UNORM, kBillowVolumeSide));
  MOTE_TRY_ASSIGN(shadow_map_, create_attachment(device, kShadowFormat, kShadowSize));
  MOTE_TRY_ASSIGN(tiling_, create_sampler(device, VK_SAMPLER_ADDRESS_MODE_REPEAT));
  MOTE_TRY_ASSIGN(clamping_, create_sampler(device, clamp));
  MOTE_TRY_ASSIGN(nearest_, create_sampler(device, clamp, VK_FILTER_NEAREST));
  billow_texels_ = generate_billow_volume();
  return {};
}

Result<BufferRange> ParticlePasses::upload_materials(FrameArena& arena,
                                                     std::span<const Material> materials) {
  materials_.resize(std::min(materials.size(), kMostMaterials));
  for (std::size_t index = 0; index < materials_.size(); ++index) {
    materials_[index] = gpu_material(materials[index]);
  }
  return arena.upload(std::as_bytes(std::span(materials_)));
}

Result<View> ParticlePasses::upload(FrameArena& arena, const DrawData& data, const Target& target,
                                    const Lighting& lighting) {
  MOTE_TRY(check_size(*device_, target.size));
  MOTE_TRY(check_draw_data(data));
  MOTE_TRY(check_lighting(lighting));

  View view{.target = target, .batches = data.batches};
  view.casts_shadows = lighting.shadows > 0 && std::ranges::any_of(data.materials, casts_shadow);
  view.needs_survey = !data.records.empty() && (view.casts_shadows || lighting.glow > 0);
  if (!billow_texels_.empty()) {
    MOTE_TRY_ASSIGN(view.billow_texels, arena.upload(std::as_bytes(std::span(billow_texels_))));
  }
  MOTE_TRY_ASSIGN(view.records, arena.upload(std::as_bytes(data.records)));
  BufferRange materials{};
  MOTE_TRY_ASSIGN(materials, upload_materials(arena, data.materials));
  BufferRange survey{};
  MOTE_TRY_ASSIGN(survey, arena.upload(kEmptySurvey));

  // Records are drawn as vertices, which have no limit, but surveyed as storage, which has one.
  BufferRange surveyed = view.records;
  surveyed.range =
      std::min<VkDeviceSize>(surveyed.range, device_->properties.limits.maxStorageBufferRange);
  ViewUniforms values = view_uniforms(data.camera, target, lighting);
  values.surveyed_records = static_cast<std::uint32_t>(
      std::min<VkDeviceSize>(data.records.size(), surveyed.range / sizeof(ParticleRecord)));
  values.material_count = static_cast<std::uint32_t>(materials_.size());
  BufferRange uniforms{};
  MOTE_TRY_ASSIGN(uniforms, arena.upload(std::as_bytes(std::span(&values, 1))));

  // With no depth, any image will do: whatever it holds decodes as far away.
  const Descriptor depth = target.depth != VK_NULL_HANDLE
                               ? sampled(target.depth, nearest_, target.depth_layout)
                               : sampled(shadow_map_.view.get(), nearest_);
  MOTE_TRY_ASSIGN(view.set,
                  arena.describe(layout_, {uniforms, survey, survey, surveyed, materials,
                                           sampled(billows_.view.get(), tiling_),
                                           sampled(shadow_map_.view.get(), clamping_), depth}));
  return view;
}

void ParticlePasses::light(const Commands& commands, const View& view) {
  if (view.billow_texels.buffer != VK_NULL_HANDLE) {
    commands.fill_volume(billows_, view.billow_texels);
    billow_texels_ = std::vector<std::uint8_t>();
  }
  if (view.needs_survey) {
    commands.bind(survey_, layout_, view.set, VK_PIPELINE_BIND_POINT_COMPUTE);
    commands.dispatch(1);
    commands.barrier(kSurveyWritten, kSurveyRead);
  }

  commands.transition(shadow_map_, {kSampled.stages, VK_ACCESS_2_NONE}, kDrawnTo);
  commands.begin_pass({shadow_map_.view.get()}, kShadowSize, VK_ATTACHMENT_LOAD_OP_CLEAR);
  if (view.casts_shadows) {
    commands.bind(shadow_, layout_, view.set);
    draw_batches(commands, view);
  }
  commands.end_pass();
  commands.transition(shadow_map_, kDrawnTo, kSampled);
}

void ParticlePasses::draw(const Commands& commands, const View& view,
                          VkAttachmentLoadOp load) const {
  commands.begin_pass({view.target.color}, view.target.size, load);
  commands.bind(particle_, layout_, view.set);
  draw_batches(commands, view);
  commands.end_pass();
}

}  // namespace mote::vulkan
