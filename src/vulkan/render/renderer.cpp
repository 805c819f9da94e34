#include "mote/vulkan/renderer.h"

#include "vulkan/render/particle_passes.h"

namespace mote::vulkan {

struct Renderer::State {
  Device device;
  std::unique_ptr<ParticlePasses> passes;
  std::vector<FrameArena> arenas;
  std::size_t frame = 0;  // index into the arenas
};

Result<Renderer> Renderer::create(const HostDevice& host, const RendererOptions& options) {
  auto state = std::make_unique<State>();
  MOTE_TRY_ASSIGN(state->device, borrow_device(host));
  state->device.pipeline_cache = options.pipeline_cache;
  MOTE_TRY_ASSIGN(state->passes, ParticlePasses::create(state->device, options));
  for (std::uint32_t frame = 0; frame < options.frames_in_flight; ++frame) {
    state->arenas.emplace_back(state->device);
  }
  return Renderer(std::move(state));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

Result<> Renderer::prepare(const Effect& effect) {
  return state_->passes->pipelines().prepare(effect);
}

void Renderer::begin_frame() {
  state_->frame = (state_->frame + 1) % state_->arenas.size();
  state_->arenas[state_->frame].reset();
  state_->passes->begin_frame();
}

std::uint64_t Renderer::undrawn() const {
  return state_->passes->collector().undrawn();
}

Result<> Renderer::draw(VkCommandBuffer commands, const DrawData& data, const Target& target,
                        const Lighting& lighting, const DrawOptions& options) {
  if (commands == VK_NULL_HANDLE) {
    return Error{"the command buffer must not be null"};
  }
  ParticlePasses& passes = *state_->passes;
  View view;
  MOTE_TRY_ASSIGN(view,
                  passes.upload(state_->arenas[state_->frame], data, target, lighting, options));

  const Commands recording(state_->device, commands);
  ParticlePasses::look(recording, view);
  passes.sort(recording, view);
  passes.light(recording, view);
  passes.draw(recording, view);
  return {};
}

}  // namespace mote::vulkan
