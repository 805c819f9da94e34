// What Vulkan's specification asks for, and a software driver does not miss.
#include <gmock/gmock.h>

#include <algorithm>
#include <deque>

#include "mote/vulkan/post.h"
#include "mote/vulkan/simulator.h"
#include "vulkan/game_host.h"
#include "vulkan/made.h"
#include "vulkan/spy.h"

namespace mote::vulkan {
namespace {

using StrictDevice = GameHost;
using testing::HasSubstr;

const RendererOptions on_demand{.color_format = VK_FORMAT_R32G32B32A32_SFLOAT,
                                .builds_on_demand = true};

template <class T>
std::string complaint_of(const Result<T>& result) {
  return result ? "none" : result.error().message;
}

// A pass may read and write back all of an image, whatever its area.
TEST_F(StrictDevice, TwoViewsOfOneImageHaveABarrierBetweenThem) {
  const HostDevice host = spy::watching(own->host());
  renderer = take(Renderer::create(host, {.builds_on_demand = true}));
  PostStack post = take(PostStack::create(host));
  const Commands recording(own->device(), commands);
  const VkExtent2D whole{2 * kSide, kSide};
  const DeviceImage light =
      take(create_attachment(own->device(), VK_FORMAT_R16G16B16A16_SFLOAT, whole));
  const DeviceImage screen =
      take(create_attachment(own->device(), VK_FORMAT_R8G8B8A8_UNORM, whole));
  recording.transition(light, kDiscarded, kDrawnTo);
  recording.transition(screen, kDiscarded, kDrawnTo);

  const Scene scene = Scene().add({.material = kCard});
  for (const int left : {0, kSide}) {
    take(renderer->draw(commands, scene.data(),
                        {.color = light.view.get(), .size = {kSide, kSide}, .offset = {left, 0}}));
  }
  recording.transition(light, kDrawnTo, kSampled);
  for (const int left : {0, kSide}) {
    take(post.record(commands, scene.camera,
                     {light.view.get(), screen.view.get(), {kSide, kSide}, {left, 0}},
                     {.bloom = 0}));
  }
  finish();
  EXPECT_EQ(spy::seen.unordered_passes.at(light.view.get()), 0);
  EXPECT_EQ(spy::seen.unordered_passes.at(screen.view.get()), 0);
}

TEST_F(StrictDevice, HundredsOfTexturesShareAFewAllocations) {
  constexpr int kEachWay = 16;
  renderer = take(Renderer::create(spy::watching(own->host()), on_demand));
  std::deque<MadeTexture> textures;
  Scene scene;
  for (int row = 0; row < kEachWay; ++row) {
    for (int column = 0; column < kEachWay; ++column) {
      textures.emplace_back(Rgba{static_cast<float>(textures.size()), 0, 0, 1});
      scene.add({.material = {.shape = Shape::None, .texture = textures.back().get()},
                 .position = {0.4 * column - 3, 0.4 * row - 3, 0},
                 .radius = 0.19f});
    }
  }
  const LinearImage image = draw(scene);
  EXPECT_LT(spy::seen.allocations, 10);
  for (int index = 0; index < kEachWay * kEachWay; ++index) {
    ASSERT_NEAR(off_middle(image, index % kEachWay * 4 - 30, index / kEachWay * 4 - 30), index,
                0.1);
  }
}

TEST_F(StrictDevice, PiecesOfMemoryAreAlignedAndApartAndAreUsedAgain) {
  const Device device = take(borrow_device(spy::watching(own->host())));
  const auto piece = [&](VkDeviceSize size, VkDeviceSize alignment,
                         MemoryUse use = MemoryUse::Buffer) {
    return take(take_memory(device, {size, alignment, ~0U}, use));
  };
  const auto first = piece(100, 4);
  auto second = piece(300, 256);
  const auto third = piece(10, 512);
  EXPECT_EQ(second->offset(), 256U);
  EXPECT_EQ(third->offset(), 1024U);
  EXPECT_EQ(piece(156, 4)->offset(), 100U);
  EXPECT_EQ(piece(157, 4)->offset(), 556U);
  second.reset();
  EXPECT_EQ(piece(900, 4)->offset(), 100U);
  EXPECT_EQ(spy::seen.allocations, 1);
  EXPECT_NE(piece(4, 4, MemoryUse::Image)->handle(), first->handle());
}

TEST_F(StrictDevice, NothingLargerThanItsHeapOrTheLargestBufferIsAskedFor) {
  constexpr VkDeviceSize kLimit = 1 << 24;
  Device device = take(borrow_device(spy::watching(own->host())));
  Device small_heaps = device;
  device.max_allocation = kLimit;
  for (VkMemoryHeap& heap : small_heaps.memory.memoryHeaps) {
    heap.size = kLimit;
  }
  for (const Device* each : {&device, &small_heaps}) {
    const Result<MappedBuffer> refused = create_upload_buffer(*each, kLimit + 1);
    ASSERT_FALSE(refused);
    EXPECT_EQ(refused.error().cause, Error::Cause::OutOfDeviceMemory);
  }
  EXPECT_EQ(spy::seen.allocations, 0);
}

TEST_F(StrictDevice, ADeviceThatOffersTooLittleIsRefusedWithTheReason) {
  HostDevice host =
      spy::watching(own->host(), [](auto& device) { device.apiVersion = VK_API_VERSION_1_2; });
  EXPECT_THAT(complaint_of(Renderer::create(host, on_demand)), HasSubstr("Vulkan 1.3"));
  EXPECT_THAT(complaint_of(PostStack::create(host)), HasSubstr("Vulkan 1.3"));
  EXPECT_THAT(complaint_of(Simulator::create(host)), HasSubstr("Vulkan 1.3"));

  host = spy::watching(own->host(),
                       [](auto& device) { device.limits.maxPerStageDescriptorStorageBuffers = 4; });
  EXPECT_THAT(complaint_of(Renderer::create(host, on_demand)), HasSubstr("5 storage buffers"));
  EXPECT_THAT(complaint_of(Simulator::create(host)), HasSubstr("16 storage buffers"));
}

TEST_F(StrictDevice, NoShaderIsShownMoreOfABufferThanItMaySee) {
  const auto pretence = [](auto& device) { device.limits.maxStorageBufferRange = 4096; };
  renderer = take(Renderer::create(spy::watching(own->host(), pretence), on_demand));
  Scene scene = Scene().add({.material = kCard});
  EXPECT_EQ(at(draw(scene), kMiddle, kMiddle), 1);
  scene.materials.resize(100);
  EXPECT_THAT([&] { record(scene); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("allows 4096")));
}

// Without it, a driver may drop each `isnan`. The validation layer vouches for the rest of the
// module.
TEST_F(StrictDevice, EveryShaderAsksForNanAndInfinityToBeKept) {
  if (!own->device().can_keep_nan) {
    GTEST_SKIP() << "the device lacks shaderSignedZeroInfNanPreserveFloat32";
  }
  renderer = take(Renderer::create(spy::watching(own->host()), on_demand));
  draw(Scene().add({}));
  ASSERT_GT(spy::seen.shaders.size(), 4U);
  const std::uint32_t mode_for_32_bits[] = {4461, 32};
  for (const std::vector<std::uint32_t>& words : spy::seen.shaders) {
    EXPECT_FALSE(std::ranges::search(words, mode_for_32_bits).empty());
  }
}

}  // namespace
}  // namespace mote::vulkan
