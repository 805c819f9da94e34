#include "vulkan/simulate/device_scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "ir/instruction.h"
#include "ir/limits.h"
#include "vulkan/render/input_checks.h"
#include "vulkan/render/view_uniforms.h"
#include "vulkan/simulate/scene_words.h"

namespace mote::vulkan {
namespace {

// As in copy_depth.glsl.
struct Decoding {
  std::array<float, 4> decode;
  VkExtent2D size;
  std::uint32_t first_pixel;
  float cleared;
};

std::uint32_t first_of(const std::shared_ptr<Parcel>& parcel) {
  return parcel && parcel->is_on_device ? parcel->first : 0;
}

Result<> check_depth(const Device& device, const SceneDepth& depth) {
  MOTE_TRY(check_camera(depth.camera));
  const std::uint32_t most = device.properties.limits.maxImageDimension2D;
  if (std::min(depth.size.width, depth.size.height) == 0 ||
      std::max(depth.size.width, depth.size.height) > most) {
    return Error{fmt::format("each side of the depth's size must be 1 to {} pixels", most)};
  }
  const bool is_flat = depth.camera.ortho_height > 0;
  if (depth.range > (is_flat ? DepthRange::OneToZero : DepthRange::OneToZeroAtInfinity)) {
    return Error{"the depth's range must be a known one, and at infinity only in perspective"};
  }
  if (depth.thickness == 0 || !within(depth.thickness, 0, ir::kMaxMagnitude)) {
    return Error{"the depth's thickness must be above 0, and at most 1e6 m"};
  }
  return {};
}

}  // namespace

Result<> DeviceScene::create_pipelines() {
  constexpr VkShaderStageFlags kStage = VK_SHADER_STAGE_COMPUTE_BIT;
  MOTE_TRY_ASSIGN(depth_layout_,
                  create_layout(device_, {{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, kStage},
                                          {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kStage},
                                          {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, kStage}}));
  MOTE_TRY_ASSIGN(copy_depth_, create_compute_pipeline(device_, depth_layout_, "copy_depth.comp"));
  MOTE_TRY_ASSIGN(copy_depth_samples_,
                  create_compute_pipeline(device_, depth_layout_, "copy_depth_samples.comp"));
  MOTE_TRY_ASSIGN(
      sampler_, create_sampler(device_, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE, VK_FILTER_NEAREST));
  return {};
}

bool DeviceScene::can_hold(const scene::Scene& scene) const {
  std::set<scene::Revision> counted;
  std::uint64_t words = 0;
  for (const scene::Solid& solid : scene.solids()) {
    words += counted.insert(solid.samples_revision).second ? solid.samples().size() : 0;
  }
  return words <= depot_.limit();
}

std::shared_ptr<Parcel> DeviceScene::reserve(std::uint64_t words) {
  std::shared_ptr<Parcel> parcel = depot_.reserve(words);
  has_overflowed_ |= !parcel;
  return parcel;
}

std::shared_ptr<Parcel> DeviceScene::pack(std::vector<std::uint32_t> words) {
  std::shared_ptr<Parcel> parcel = reserve(words.size());
  if (parcel) {
    parcel->words = std::move(words);
  }
  return parcel;
}

template <class Write>
std::shared_ptr<Parcel> DeviceScene::find_or_write(scene::Revision revision, Write write) {
  std::shared_ptr<Parcel> parcel = known_[revision].lock();
  if (!parcel) {
    known_[revision] = parcel = write();
  }
  return parcel;
}

std::shared_ptr<Parcel> DeviceScene::pack_solids(const scene::Scene& scene) {
  std::vector<std::shared_ptr<Parcel>> needs;
  std::vector<std::uint32_t> first_samples;
  for (const scene::Solid& solid : scene.solids()) {
    const auto write = [&] {
      std::shared_ptr<Parcel> parcel = reserve(solid.samples().size());
      if (parcel) {
        parcel->words.resize(solid.samples().size());
        std::ranges::transform(solid.samples(), parcel->words.begin(), ir::to_word);
      }
      return parcel;
    };
    needs.push_back(solid.samples().empty() ? nullptr
                                            : find_or_write(solid.samples_revision, write));
    first_samples.push_back(needs.back() ? needs.back()->first_word() : 0);
  }
  std::shared_ptr<Parcel> solids = pack(solid_words(scene, first_samples));
  if (solids) {
    solids->needs = std::move(needs);
  }
  return solids;
}

DeviceScene::Extract DeviceScene::extract(const scene::Scene& scene, const Needs& needs) {
  Extract taken{.has_wind = needs.wind && scene.has(Zone::Kind::Wind),
                .has_force = needs.force && scene.has(Zone::Kind::Force)};
  if (needs.solids && scene.affects_contacts()) {
    taken.solids = find_or_write(scene.solids_revision(), [&] { return pack_solids(scene); });
    taken.wakes = !scene.disturbed().empty();
  }
  if (taken.has_wind || taken.has_force) {
    taken.zones = find_or_write(scene.currents_revision(), [&] { return pack(zone_words(scene)); });
  }
  return taken;
}

Result<> DeviceScene::upload(const Workshop& shop, const SceneDepth& depth, bool reads_depth) {
  std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
  sight_ = nullptr;
  Result<> outcome = depth.view != VK_NULL_HANDLE ? check_depth(device_, depth) : Result<>();
  if (outcome && depth.view != VK_NULL_HANDLE && reads_depth) {
    reserve_depth(depth);
  } else if (depth.view == VK_NULL_HANDLE && reads_depth) {
    pixels_ = nullptr;
  }
  Result<> scripted = depot_.upload(shop);
  if (scripted && sight_) {
    scripted = script_depth(shop, depth);
  }
  if (!scripted) {
    sight_ = nullptr;
    return scripted;
  }
  if (std::exchange(has_overflowed_, false)) {
    return Error{fmt::format("height fields, baked meshes and the depth image take more than the "
                             "{} MiB that a shader can see on this device, so layers on the GPU "
                             "pass through some; use fewer samples",
                             (depot_.limit() + Parcel::kQuadWords) * sizeof(float) >> 20),
                 Error::Cause::OutOfDeviceMemory};
  }
  return outcome;
}

void DeviceScene::reserve_depth(const SceneDepth& depth) {
  const std::uint64_t count = std::uint64_t{depth.size.width} * depth.size.height;
  if (!pixels_ || std::uint64_t{pixels_->quads} * Parcel::kQuadWords < count) {
    pixels_ = nullptr;
    pixels_ = reserve(count);
  }
  sight_ = pixels_ ? pack(sight_words(depth, pixels_->first_word())) : nullptr;
}

Result<> DeviceScene::script_depth(const Workshop& shop, const SceneDepth& depth) {
  const bool is_reversed =
      depth.range == DepthRange::OneToZero || depth.range == DepthRange::OneToZeroAtInfinity;
  const Decoding decoding{depth_decode(depth.camera, true, depth.range), depth.size,
                          pixels_->first_word(), is_reversed ? 0.0f : 1.0f};
  BufferRange uniforms{};
  MOTE_TRY_ASSIGN(uniforms, shop.arena.upload_one(decoding));
  Dispatch dispatch{.pipeline = depth.is_multisampled ? &copy_depth_samples_ : &copy_depth_,
                    .layout = &depth_layout_,
                    .threads = depth.size.width * depth.size.height};
  MOTE_TRY_ASSIGN(dispatch.set,
                  shop.arena.describe(depth_layout_, {sampled(depth.view, sampler_, depth.layout),
                                                      depot_.whole(), uniforms}));
  shop.script.add({0, Phase::Depth}, dispatch);
  return {};
}

void DeviceScene::describe(const Extract& extract, Job& job) const {
  job.solids = first_of(extract.solids);
  job.zones = first_of(extract.zones);
  job.depth = first_of(sight_);
}

}  // namespace mote::vulkan
