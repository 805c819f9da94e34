// Here the test is the host: it owns the device, the targets and the command buffer.
#include "mote/vulkan/renderer.h"

#include <cstring>
#include <deque>

#include "vulkan/device/commands.h"
#include "vulkan/headless/own_device.h"
#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

constexpr VkFormat kFormat = VK_FORMAT_R32G32B32A32_SFLOAT;
constexpr VkExtent2D kSize{kSide, kSide};
constexpr Material kCard{.shape = Shape::Square};

class BorrowingRenderer : public testing::Test {
 protected:
  void SetUp() override {
    own = take(OwnDevice::create(true));
    renderer = take(Renderer::create(own->host(), {kFormat, 3}));
    commands = take(own->begin_commands());
  }

  void TearDown() override {
    renderer.reset();
    if (own) {
      EXPECT_EQ(own->instance().take_validation_messages(), std::vector<std::string>());
    }
  }

  // Records a view into a new target, which starts as `under`.
  void draw(const Scene& scene, Target target = {}, VkClearColorValue under = {}) {
    const Device& device = own->device();
    const Commands recording(device, commands);
    const DeviceImage& color = textures.emplace_back(take(create_attachment(device, kFormat, kSize)));
    clear(color, under);
    recording.barrier(kDrawnTo, kDrawnTo);

    target.color = color.view.get();
    target.size = kSize;
    take(renderer->draw(commands, scene.data(), target));
    const VkDeviceSize bytes = sizeof(float) * 4 * kSide * kSide;
    recording.read_back(color, results.emplace_back(take(create_readback_buffer(device, bytes))));
  }

  // A depth image of one value.
  VkImageView wall(float depth) {
    const DeviceImage& texture =
        textures.emplace_back(take(create_attachment(own->device(), VK_FORMAT_R32_SFLOAT, kSize)));
    clear(texture, {{depth}});
    Commands(own->device(), commands).transition(texture, kDrawnTo, kSampled);
    return texture.view.get();
  }

  // Runs all that was recorded, and gives each view's picture.
  std::vector<LinearImage> finish() {
    take(own->run_commands());
    std::vector<LinearImage> images;
    for (const MappedBuffer& result : results) {
      images.push_back({kSide, kSide, std::vector<float>(result.size / sizeof(float))});
      std::memcpy(images.back().pixels.data(), result.bytes, result.size);
    }
    results.clear();
    commands = take(own->begin_commands());
    return images;
  }

  void clear(const DeviceImage& texture, VkClearColorValue value) {
    const Commands recording(own->device(), commands);
    recording.transition(texture, kDiscarded, kDrawnTo);
    recording.begin_pass({texture.view.get()}, kSize, VK_ATTACHMENT_LOAD_OP_DONT_CARE);
    const VkClearAttachment attachment{VK_IMAGE_ASPECT_COLOR_BIT, 0, {value}};
    const VkClearRect area{{{0, 0}, kSize}, 0, 1};
    MOTE_INSTANCE_FUNCTION(own->host(), vkCmdClearAttachments)(commands, 1, &attachment, 1, &area);
    recording.end_pass();
  }

  std::unique_ptr<OwnDevice> own;
  std::optional<Renderer> renderer;
  std::deque<DeviceImage> textures;
  std::deque<MappedBuffer> results;
  VkCommandBuffer commands = VK_NULL_HANDLE;
};

TEST_F(BorrowingRenderer, TwoViewsInOneFrameEachGetTheirOwnCamera) {
  Scene front;
  Scene back;
  back.camera.position = {0, 0, -10};
  back.camera.forward = {0, 0, 1};
  renderer->begin_frame();
  draw(front.add({.position = {2, 0, 0}}));
  draw(back.add({.position = {2, 0, 0}}));
  const std::vector<LinearImage> images = finish();
  EXPECT_NEAR(centroid(images[0])[0], 20, 0.05);
  EXPECT_NEAR(centroid(images[1])[0], -20, 0.05);
}

TEST_F(BorrowingRenderer, FramesInFlightKeepTheirOwnDataAsMemoryGrowsAndIsReused) {
  constexpr int kViews = 35;  // more than one descriptor pool holds
  for (int round = 0; round < 2; ++round) {
    for (int view = 0; view < kViews + 2; ++view) {
      if (view < 3) {
        renderer->begin_frame();
      }
      Scene scene;
      scene.add({.material = kCard, .color = {static_cast<float>(round + view), 0, 0}});
      scene.records.resize(2000);
      draw(scene);
    }
    const std::vector<LinearImage> images = finish();
    for (int view = 0; view < kViews + 2; ++view) {
      EXPECT_EQ(at(images[view], kMiddle, kMiddle), round + view);
    }
  }
}

TEST_F(BorrowingRenderer, ParticlesBlendOverTheHostsSceneAndHideBehindItsDepth) {
  // With planes at 1 m and 5 m, a wall at 2 m has a depth of 5/8.
  const std::pair<DepthRange, float> walls[] = {{DepthRange::ZeroToOne, 0.625f},
                                                {DepthRange::OneToZero, 0.375f}};
  renderer->begin_frame();
  for (const auto& [range, depth] : walls) {
    Scene scene{.camera = {.aspect = 1, .near_plane = 1, .far_plane = 5}};
    scene.add({.material = kCard, .position = {0, 0, -2.01}, .color = {0, 1, 0}});
    scene.add({.material = kCard, .position = {0, 0, -1.99}, .color = {1, 0, 0}, .alpha = 0.25f});
    draw(scene, {.depth = wall(depth), .depth_range = range}, {{0, 0, 2, 1}});
    const LinearImage image = finish()[0];
    EXPECT_FLOAT_EQ(at(image, kMiddle, kMiddle, Red), 0.25f);
    EXPECT_FLOAT_EQ(at(image, kMiddle, kMiddle, Green), 0);
    EXPECT_FLOAT_EQ(at(image, kMiddle, kMiddle, Blue), 1.5f);
  }
}

// Every other test counts on this, when it takes the layer's silence for a pass.
TEST_F(BorrowingRenderer, TheValidationLayerReportsAMissingBarrier) {
  const MappedBuffer buffer = take(create_readback_buffer(own->device(), 16));
  const auto fill = MOTE_INSTANCE_FUNCTION(own->host(), vkCmdFillBuffer);
  fill(commands, buffer.buffer.get(), 0, 16, 1);
  fill(commands, buffer.buffer.get(), 0, 16, 2);
  finish();
  const std::vector<std::string> messages = own->instance().take_validation_messages();
  ASSERT_FALSE(messages.empty());
  EXPECT_NE(messages[0].find("SYNC-HAZARD"), std::string::npos);
}

TEST_F(BorrowingRenderer, MissingHandlesAndBadOptionsAreErrors) {
  EXPECT_FALSE(Renderer::create({}));
  EXPECT_FALSE(Renderer::create(own->host(), {.frames_in_flight = 0}));
  EXPECT_FALSE(Renderer::create(own->host(), {.color_format = VK_FORMAT_D32_SFLOAT}));
  EXPECT_FALSE(renderer->draw(commands, {}, {.size = kSize}));
}

}  // namespace
}  // namespace mote::vulkan
