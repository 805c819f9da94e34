#include "vulkan/paint/painter.h"

#include <algorithm>
#include <unordered_map>

#include "flat/billow_volume.h"
#include "vulkan/paint/environment.h"
#include "vulkan/render/ranges.h"
#include "vulkan/render/view_uniforms.h"

namespace mote::vulkan {
namespace {

constexpr VkFormat kShadowFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
constexpr VkExtent2D kShadowSize{192, 192};  // survey.glsl has the same number

// A larger batch is taken to need all that any material does, and its records are not read.
constexpr std::uint32_t kMostRecordsRead = 8192;

// The Survey of survey.glsl when it has found no shadow and no glow.
constexpr std::array<std::byte, 64> kEmptySurvey{};

constexpr Use kSurveyWritten{VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_SHADER_WRITE_BIT};
// It lies in an arena, which the host will write over.
constexpr Use kSurveyRead{VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT |
                              VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT |
                              VK_PIPELINE_STAGE_2_HOST_BIT,
                          VK_ACCESS_2_UNIFORM_READ_BIT | VK_ACCESS_2_HOST_WRITE_BIT};

constexpr Slot kImageSlot{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, kFragment};

// As in textures.glsl.
struct GpuPart {
  Rgba color;
  Rgb emission;
  float gloss;
  VkBool32 textured;
};

std::vector<Slot> view_slots() {
  return {
      {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, kVertex | kFragment | kCompute},  // environment
      {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, kVertex | kFragment},             // survey, to read
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kCompute},                        // survey, to write
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kCompute},                        // records
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kVertex | kFragment | kCompute},  // materials
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kFragment},                       // gradients
      kImageSlot,                                                           // billows
      kImageSlot,                                                           // the smoke's shadow
      kImageSlot,                                                           // the host's
  };
}

std::vector<Slot> texture_slots() {
  // `displace` may read the texture.
  std::vector<Slot> slots(BatchPaint{}.textures.size(), {kImageSlot.type, kVertex | kFragment});
  slots.push_back({VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, kFragment});
  return slots;
}

// Those that follow the colour textures in a BatchPaint.
std::array<const Texture*, 4> maps_of(const Material& material) {
  return {material.flipbook.motion, material.six_way.positive, material.six_way.negative,
          material.dissolve.texture};
}

std::span<const MeshPart> parts_of(const Material& material) {
  const bool has_mesh = material.geometry == Geometry::Mesh && material.mesh != nullptr;
  return has_mesh ? material.mesh->parts : std::span<const MeshPart>{};
}

Result<> check_part(const MeshPart& part) {
  if (!all_within({part.color.r, part.color.g, part.color.b, part.color.a, part.emission.r,
                   part.emission.g, part.emission.b, part.gloss},
                  0)) {
    return Error{"a mesh has a part whose colour, emission or gloss is negative or not finite"};
  }
  return {};
}

}  // namespace

bool merge(BatchPaint& into, const BatchPaint& next) {
  const auto agree = [](VkImageView a, VkImageView b) {
    return a == b || a == VK_NULL_HANDLE || b == VK_NULL_HANDLE;
  };
  if (into.part != next.part || into.custom != next.custom ||
      !std::ranges::equal(into.textures, next.textures, agree)) {
    return false;
  }
  std::uint32_t colors = 0;
  for (std::size_t slot = 0; slot < into.textures.size(); ++slot) {
    if (next.textures[slot] != VK_NULL_HANDLE) {
      into.textures[slot] = next.textures[slot];
    }
    colors += slot < kColorSlots && into.textures[slot] != VK_NULL_HANDLE ? 1 : 0;
  }
  into.features |= next.features | (colors > 1 ? kWithManyTextures : 0);
  return true;
}

Result<Painter> Painter::create(const Device& device, VkDescriptorSetLayout view_set) {
  Painter painter;
  painter.device_ = &device;
  MOTE_TRY(painter.create_pipelines(view_set));
  MOTE_TRY(painter.create_images());
  return painter;
}

Result<> Painter::create_pipelines(VkDescriptorSetLayout view_set) {
  const Device& device = *device_;
  MOTE_TRY_ASSIGN(view_layout_, create_layout(device, view_slots(), {view_set}));
  MOTE_TRY_ASSIGN(texture_layout_, create_layout(device, texture_slots()));
  MOTE_TRY_ASSIGN(survey_, create_compute_pipeline(device, view_layout_, "survey.comp"));
  const GraphicsOptions shadow{.vertex_shader = "shadow.vert",
                               .fragment_shader = "shadow.frag",
                               .formats = {kShadowFormat},
                               .blending = Blending::Add,
                               .input = record_input()};
  MOTE_TRY_ASSIGN(shadow_, create_graphics_pipeline(device, view_layout_, shadow));
  return {};
}

Result<> Painter::create_images() {
  const Device& device = *device_;
  const VkSamplerAddressMode clamp = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  MOTE_TRY_ASSIGN(textures_, TextureCache::create(device));
  MOTE_TRY_ASSIGN(billows_,
                  create_volume(device, VK_FORMAT_R8G8B8A8_UNORM, flat::kBillowVolumeSide));
  MOTE_TRY_ASSIGN(shadow_map_, create_attachment(device, kShadowFormat, kShadowSize));
  MOTE_TRY_ASSIGN(clamping_, create_sampler(device, clamp));
  MOTE_TRY_ASSIGN(nearest_, create_sampler(device, clamp, VK_FILTER_NEAREST));
  billow_texels_.resize(flat::kBillowVolumeBytes);
  if (!flat::generate_billow_volume(default_allocator(), billow_texels_)) {
    return Error{"out of memory"};
  }
  return {};
}

// Textures take the slots in turn, so the layers of one effect seldom ask for the same one.
Result<> Painter::pack_materials(const DrawData& data) {
  materials_.clear();
  gradients_.clear();
  needs_.clear();
  all_features_ = 0;
  std::unordered_map<std::uint64_t, std::uint32_t> slots;
  for (const Material& material :
       data.materials.first(std::min(data.materials.size(), kMostMaterials))) {
    MOTE_TRY(check_paint(material));
    Needs needs{.features = features_of(material)};
    if (material.texture != nullptr) {
      needs.slot = slots.emplace(material.texture->id, slots.size() % kColorSlots).first->second;
    }
    materials_.push_back(gpu_material(material, needs.slot, data.camera.near_plane, gradients_));
    needs_.push_back(needs);
    all_features_ |= needs.features;
  }
  return {};
}

Result<> Painter::upload_textures(FrameArena& arena, PaintedView& view) {
  MOTE_TRY(textures_.upload(arena, nullptr, view.copies));
  std::vector<bool> is_used(materials_.size());
  for (const Batch& batch : view.data.batches) {
    is_used[batch.material] = true;
  }
  for (const DeviceBatch& batch : view.data.device_batches) {
    is_used[batch.material] = true;
  }
  for (std::size_t index = 0; index < is_used.size(); ++index) {
    if (!is_used[index]) {
      continue;
    }
    const Material& material = view.data.materials[index];
    MOTE_TRY(textures_.upload(arena, material.texture, view.copies));
    for (const Texture* map : maps_of(material)) {
      MOTE_TRY(textures_.upload(arena, map, view.copies));
    }
    for (const MeshPart& part : parts_of(material)) {
      MOTE_TRY(check_part(part));
      MOTE_TRY(textures_.upload(arena, material.texture == nullptr ? part.texture : nullptr,
                                view.copies));
    }
  }
  return {};
}

Result<PaintedView> Painter::upload(FrameArena& arena, const DrawData& data,
                                    const BufferRange& records, std::uint32_t sampled_records,
                                    const Lighting& lighting, const SunShadowImage& sun_shadow) {
  sets_.clear();
  MOTE_TRY(check_environment(lighting));
  MOTE_TRY(pack_materials(data));

  const bool has_sun_shadow = sun_shadow.view != VK_NULL_HANDLE;
  PaintedView view{.data = data, .records = records};
  view.record_count = sampled_records + static_cast<std::uint32_t>(data.records.size());
  view.features = (data.lights.empty() ? 0 : kWithLamps) | (has_sun_shadow ? kWithSunShadow : 0) |
                  (lighting.fog.density > 0 ? kWithFog : 0);
  view.casts_shadows = lighting.shadows > 0 && std::ranges::any_of(data.materials, casts_shadow);
  view.needs_survey = view.record_count > 0 && (view.casts_shadows || lighting.glow > 0);
  MOTE_TRY(upload_textures(arena, view));
  if (!billow_texels_.empty()) {
    MOTE_TRY_ASSIGN(view.billow_texels, arena.upload_all(billow_texels_));
  }

  // Records are drawn as vertices, which have no limit, but surveyed as storage, which has one.
  BufferRange surveyed = records;
  surveyed.range =
      std::min<VkDeviceSize>(surveyed.range, device_->properties.limits.maxStorageBufferRange);
  Environment values = environment_of(data, lighting, has_sun_shadow);
  values.surveyed_records = static_cast<std::uint32_t>(
      std::min<VkDeviceSize>(view.record_count, surveyed.range / sizeof(ParticleRecord)));
  values.sampled_records = sampled_records;

  BufferRange environment{};
  BufferRange survey{};
  BufferRange materials{};
  BufferRange gradients{};
  MOTE_TRY_ASSIGN(environment, arena.upload_one(values));
  MOTE_TRY_ASSIGN(survey, arena.upload_writable(kEmptySurvey));
  MOTE_TRY_ASSIGN(materials, arena.upload_all(materials_));
  MOTE_TRY_ASSIGN(gradients, arena.upload_all(gradients_));
  const Descriptor host_shadow = has_sun_shadow
                                     ? sampled(sun_shadow.view, nearest_, sun_shadow.layout)
                                     : sampled(textures_.view_of(nullptr), nearest_);
  MOTE_TRY_ASSIGN(
      view.set,
      arena.describe(view_layout_, {environment, survey, survey, surveyed, materials, gradients,
                                    sampled(billows_.view.get(), textures_.sampler()),
                                    sampled(shadow_map_.view.get(), clamping_), host_shadow}));
  return view;
}

void Painter::prepare(const Commands& commands, const PaintedView& view, VkDescriptorSet view_set) {
  textures_.record(commands, view.copies);
  if (view.billow_texels.buffer != VK_NULL_HANDLE) {
    commands.fill_volume(billows_, view.billow_texels);
    billow_texels_ = std::vector<std::uint8_t>();
  }
  if (view.needs_survey) {
    commands.bind(survey_, view_layout_, view_set, VK_PIPELINE_BIND_POINT_COMPUTE);
    commands.bind_set(view_layout_, 1, view.set, VK_PIPELINE_BIND_POINT_COMPUTE);
    commands.dispatch(1);
    commands.barrier(kSurveyWritten, kSurveyRead);
  }
  commands.transition(shadow_map_, {kSampled.stages, VK_ACCESS_2_NONE}, kDrawnTo);
  commands.begin_pass({shadow_map_.view.get()}, kShadowSize, VK_ATTACHMENT_LOAD_OP_CLEAR);
  if (view.casts_shadows) {
    draw_shadow(commands, view, view_set);
  }
  commands.end_pass();
  commands.transition(shadow_map_, kDrawnTo, kSampled);
}

// The shader skips what casts no shadow, and order does not matter, so one draw takes all records.
void Painter::draw_shadow(const Commands& commands, const PaintedView& view,
                          VkDescriptorSet view_set) const {
  commands.bind(shadow_, view_layout_, view_set);
  commands.bind_set(view_layout_, 1, view.set);
  commands.bind_records(view.records);
  commands.draw_quads(0, view.record_count);
}

BatchPaint Painter::paint_of(const PaintedView& view, const Batch& batch,
                             const MeshPart* part) const {
  BatchPaint paint{.features = all_features_, .part = part};
  if (batch.count <= kMostRecordsRead) {
    paint.features = batch.material < needs_.size() ? needs_[batch.material].features : 0;
    for (const ParticleRecord& record : view.data.records.subspan(batch.first, batch.count)) {
      paint.features |= record.material < needs_.size() ? needs_[record.material].features : 0;
    }
  }
  paint.features |=
      view.features & ((paint.features & kWithLighting) != 0 ? kAllFeatures : kWithFog);
  if (batch.material >= needs_.size()) {
    return paint;
  }

  const Material& material = view.data.materials[batch.material];
  paint.custom = material.custom != nullptr ? &material : nullptr;
  const Texture* color =
      material.texture == nullptr && part != nullptr ? part->texture : material.texture;
  if (color != nullptr) {
    paint.features |= kWithTexture;
    paint.textures[needs_[batch.material].slot] = textures_.view_of(color);
  }
  std::ranges::transform(
      maps_of(material), paint.textures.begin() + kColorSlots,
      [&](const Texture* map) { return map != nullptr ? textures_.view_of(map) : VK_NULL_HANDLE; });
  return paint;
}

Result<VkDescriptorSet> Painter::describe(FrameArena& arena, const BatchPaint& paint) {
  VkDescriptorSet& set = sets_[{paint.textures, paint.part}];
  if (set != VK_NULL_HANDLE) {
    return set;
  }
  // A lone colour texture fills every slot, so a pipeline for one texture need not choose.
  VkImageView white = textures_.view_of(nullptr);
  VkImageView spare_color = white;
  for (VkImageView color : std::span(paint.textures).first(kColorSlots)) {
    spare_color = color != VK_NULL_HANDLE ? color : spare_color;
  }
  std::vector<Descriptor> descriptors;
  for (VkImageView texture : paint.textures) {
    VkImageView spare = descriptors.size() < kColorSlots ? spare_color : white;
    descriptors.push_back(
        sampled(texture != VK_NULL_HANDLE ? texture : spare, textures_.sampler()));
  }

  const MeshPart part = paint.part != nullptr ? *paint.part : MeshPart{};
  const GpuPart values{part.color, part.emission, std::min(part.gloss, 1.0f),
                       part.texture != nullptr};
  MOTE_TRY_ASSIGN(descriptors.emplace_back(), arena.upload_one(values));
  MOTE_TRY_ASSIGN(set, arena.describe(texture_layout_, descriptors));
  return set;
}

}  // namespace mote::vulkan
