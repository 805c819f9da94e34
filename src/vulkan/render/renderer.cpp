#include "mote/vulkan/renderer.h"

#include "vulkan/render/particle_passes.h"

namespace mote::vulkan {
namespace {

constexpr std::uint32_t kMostFramesInFlight = 16;

Result<> check_options(const HostDevice& host, const RendererOptions& options) {
  if (options.frames_in_flight < 1 || options.frames_in_flight > kMostFramesInFlight) {
    return Error{"frames_in_flight must be 1 to " + std::to_string(kMostFramesInFlight)};
  }
  const auto read_format = MOTE_INSTANCE_FUNCTION(host, vkGetPhysicalDeviceFormatProperties);
  VkFormatProperties format;
  read_format(host.physical_device, options.color_format, &format);
  if ((format.optimalTilingFeatures & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT) == 0) {
    return Error{"the device cannot blend into color_format; try VK_FORMAT_R16G16B16A16_SFLOAT"};
  }
  return {};
}

}  // namespace

struct Renderer::State {
  Device device;
  ParticlePasses passes;
  std::vector<FrameArena> arenas;
  std::size_t frame = 0;  // index into the arenas
};

Result<Renderer> Renderer::create(const HostDevice& host, const RendererOptions& options) {
  auto state = std::make_unique<State>();
  MOTE_TRY_ASSIGN(state->device, borrow_device(host));
  MOTE_TRY(check_options(host, options));
  MOTE_TRY_ASSIGN(state->passes, ParticlePasses::create(state->device, options.color_format));
  for (std::uint32_t frame = 0; frame < options.frames_in_flight; ++frame) {
    state->arenas.emplace_back(state->device);
  }
  return Renderer(std::move(state));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::begin_frame() {
  state_->frame = (state_->frame + 1) % state_->arenas.size();
  state_->arenas[state_->frame].reset();
}

Result<> Renderer::draw(VkCommandBuffer commands, const DrawData& data, const Target& target,
                        const Lighting& lighting) {
  if (commands == VK_NULL_HANDLE || target.color == VK_NULL_HANDLE) {
    return Error{"the command buffer and the target's color must not be null"};
  }
  ParticlePasses& passes = state_->passes;
  View view;
  MOTE_TRY_ASSIGN(view, passes.upload(state_->arenas[state_->frame], data, target, lighting));

  const Commands recording(state_->device, commands);
  passes.light(recording, view);
  passes.draw(recording, view, VK_ATTACHMENT_LOAD_OP_LOAD);
  return {};
}

}  // namespace mote::vulkan
