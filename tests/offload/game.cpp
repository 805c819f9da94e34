#include "offload/game.h"

#include <gmock/gmock.h>

#include <map>
#include <memory>
#include <string_view>
#include <type_traits>

#include "support/take.h"
#include "vulkan/headless/own_device.h"

namespace mote::testing {
namespace {

// It is let go before the program's statics are, since the driver has statics of its own.
struct Shared : ::testing::Environment {
  void TearDown() override {
    frames.clear();
    own.reset();
  }

  std::unique_ptr<vulkan::OwnDevice> own;
  std::map<std::uint32_t, Frames> frames;
  std::map<VkDeviceMemory, VkDeviceSize> sizes;
};

Shared& process = static_cast<Shared&>(*::testing::AddGlobalTestEnvironment(new Shared));

vulkan::OwnDevice& own() {
  if (!process.own) {
    process.own = take(vulkan::OwnDevice::create(true));
  }
  return *process.own;
}

void expect_silent_validation() {
  EXPECT_THAT(own().instance().take_validation_messages(), ::testing::IsEmpty());
}

bool is_refused() {
  Driver& state = driver();
  if (state.to_allow > 0 || state.to_refuse == 0) {
    state.to_allow -= state.to_allow > 0 ? 1 : 0;
    return false;
  }
  --state.to_refuse;
  ++state.refusals;
  return true;
}

template <auto Function, class... Arguments>
VKAPI_ATTR VkResult VKAPI_CALL unless_refused(Arguments... arguments) {
  return is_refused() ? driver().refusal : (own().device().*Function)(arguments...);
}

VKAPI_ATTR VkResult VKAPI_CALL allocate_memory(VkDevice device, const VkMemoryAllocateInfo* info,
                                               const VkAllocationCallbacks* callbacks,
                                               VkDeviceMemory* memory) {
  if (info->allocationSize > driver().largest_allocation) {
    return VK_ERROR_OUT_OF_DEVICE_MEMORY;
  }
  const VkResult result =
      unless_refused<&vulkan::Device::vkAllocateMemory>(device, info, callbacks, memory);
  if (result == VK_SUCCESS) {
    driver().bytes_out += process.sizes[*memory] = info->allocationSize;
  }
  return result;
}

VKAPI_ATTR void VKAPI_CALL free_memory(VkDevice device, VkDeviceMemory memory,
                                       const VkAllocationCallbacks* callbacks) {
  driver().bytes_out -= std::exchange(process.sizes[memory], 0);
  own().device().vkFreeMemory(device, memory, callbacks);
}

template <class... Arguments>
VKAPI_ATTR VkResult VKAPI_CALL create_pipelines(Arguments... arguments) {
  ++driver().pipelines_built;
  return unless_refused<&vulkan::Device::vkCreateComputePipelines>(arguments...);
}

template <class Function>
PFN_vkVoidFunction as_any(std::type_identity_t<Function> function) {
  return reinterpret_cast<PFN_vkVoidFunction>(function);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL find_for_device(VkDevice device, const char* name) {
  using vulkan::Device;
  const std::map<std::string_view, PFN_vkVoidFunction> watched{
      {"vkAllocateMemory", as_any<PFN_vkAllocateMemory>(allocate_memory)},
      {"vkFreeMemory", as_any<PFN_vkFreeMemory>(free_memory)},
      {"vkCreateComputePipelines", as_any<PFN_vkCreateComputePipelines>(create_pipelines)},
      {"vkCreateDescriptorPool",
       as_any<PFN_vkCreateDescriptorPool>(unless_refused<&Device::vkCreateDescriptorPool>)},
      {"vkAllocateDescriptorSets",
       as_any<PFN_vkAllocateDescriptorSets>(unless_refused<&Device::vkAllocateDescriptorSets>)}};
  return watched.contains(name)
             ? watched.at(name)
             : MOTE_INSTANCE_FUNCTION(own().host(), vkGetDeviceProcAddr)(device, name);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL find_for_instance(VkInstance instance, const char* name) {
  return name == std::string_view("vkGetDeviceProcAddr")
             ? as_any<PFN_vkGetDeviceProcAddr>(find_for_device)
             : own().host().get_instance_proc_addr(instance, name);
}

vulkan::HostDevice watched_device() {
  vulkan::HostDevice host = own().host();
  host.get_instance_proc_addr = find_for_instance;
  return host;
}

void submit_and_wait(VkCommandBuffer commands) {
  const vulkan::Device& device = own().device();
  VkQueue queue = VK_NULL_HANDLE;
  device.vkGetDeviceQueue(device.handle, own().queue_family(), 0, &queue);
  const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                          .commandBufferCount = 1,
                          .pCommandBuffers = &commands};
  take(vulkan::check(device.vkQueueSubmit(queue, 1, &info, VK_NULL_HANDLE), "submit"));
  take(vulkan::check(device.vkQueueWaitIdle(queue), "wait"));
}

WorldOptions with(WorldOptions options, Frames* frames) {
  options.accelerator = frames != nullptr ? &frames->simulator.accelerator() : nullptr;
  return options;
}

}  // namespace

void Driver::fail_after(std::size_t allowed, VkResult result, std::size_t refused) {
  to_allow = allowed;
  to_refuse = refused;
  refusal = result;
}

void Driver::recover() {
  to_refuse = 0;
  largest_allocation = VK_WHOLE_SIZE;
}

Driver& driver() {
  static Driver state;
  return state;
}

Frames::Frames(const vulkan::SimulatorOptions& options)
    : simulator(take(vulkan::Simulator::create(watched_device(), options))),
      frames_(options.frames_in_flight) {
  const vulkan::Device& device = own().device();
  for (Frame& frame : frames_) {
    const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .queueFamilyIndex = own().queue_family()};
    frame.pool =
        take(device.create(device.vkCreateCommandPool, device.vkDestroyCommandPool, pool, "pool"));
    const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandPool = frame.pool.get(),
                                           .commandBufferCount = 1};
    EXPECT_EQ(device.vkAllocateCommandBuffers(device.handle, &info, &frame.commands), VK_SUCCESS);
  }
}

Frames::~Frames() {
  driver().recover();
  expect_silent_validation();
}

Frames& Frames::shared(std::uint32_t frames_in_flight) {
  const vulkan::SimulatorOptions options{
      .frames_in_flight = frames_in_flight, .takes_every_layer = true, .builds_on_demand = true};
  return process.frames.try_emplace(frames_in_flight, options).first->second;
}

Result<> Frames::end_frame(bool inspects) {
  const vulkan::Device& device = own().device();
  Frame& frame = frames_[current_];
  const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  device.vkResetCommandPool(device.handle, frame.pool.get(), 0);
  device.vkBeginCommandBuffer(frame.commands, &info);
  Result<> outcome = inspects ? simulator.simulate_and_inspect(frame.commands)
                              : simulator.simulate(frame.commands);
  frame.is_recorded = device.vkEndCommandBuffer(frame.commands) == VK_SUCCESS;

  current_ = (current_ + 1) % frames_.size();
  if (std::exchange(frames_[current_].is_recorded, false)) {
    submit_and_wait(frames_[current_].commands);
  }
  simulator.begin_frame();
  return outcome;
}

Result<> Frames::read_back() {
  Result<> outcome = end_frame(true);
  for (std::size_t frame = 1; frame < frames_.size() && outcome; ++frame) {
    outcome = end_frame();
  }
  return outcome;
}

Game::Game(Frames* device, const std::string& file, double fps, WorldOptions options)
    : Stage(file, fps, with(options, device)), frames(device) {}

Game::~Game() {
  for (const Error& error : errors) {
    ADD_FAILURE() << error.message;
  }
  if (frames != nullptr) {
    frames->played.push_back(std::move(library));
    expect_silent_validation();
  }
}

void Game::note(const Result<>& outcome) {
  if (!outcome) {
    errors.push_back(outcome.error());
  }
}

void Game::end_frame() {
  for (const Event& event : world.events()) {
    heard.push_back({std::string(event.name), event});
  }
  for (const Instance instance : world.finished()) {
    finishes.push_back({instance, now()});
  }
  note(frames != nullptr ? frames->end_frame() : Result<>());
}

void Game::run_frames(double until, const BeforeStep& before_step) {
  bool has_stepped = false;
  run_until(until, [&](double end) {
    if (std::exchange(has_stepped, true)) {
      end_frame();
    }
    if (before_step) {
      before_step(end);
    }
  });
  end_frame();
}

void Game::play_until(double seconds, const BeforeStep& before_step) {
  run_frames(seconds, before_step);
  if (frames != nullptr) {
    note(frames->read_back());
    run_frames(now());
  }
}

bool Game::is_on_gpu() const {
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    if (world.layer_counts(index).is_on_gpu) {
      return true;
    }
  }
  return false;
}

std::string Game::why_on_cpu(std::string_view layer) const {
  std::string reason;
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const LayerCounts counts = world.layer_counts(index);
    reason = counts.layer == layer ? counts.why_on_cpu : reason;
  }
  return reason;
}

}  // namespace mote::testing
