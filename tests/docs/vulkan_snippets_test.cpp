// The manual's C++ that draws or simulates with Vulkan, under the validation layer.
#include <mote/vulkan/headless.h>
#include <mote/vulkan/post.h>
#include <mote/vulkan/simulator.h>

#include <algorithm>
#include <deque>

#include "docs/snippet.h"
#include "support/take.h"
#include "vulkan/device/commands.h"
#include "vulkan/headless/own_device.h"

namespace docs {
namespace {

namespace vk = mote::vulkan;
using mote::testing::take;

constexpr VkExtent2D kExtent{32, 18};
constexpr VkFormat kHdrFormat = VK_FORMAT_R16G16B16A16_SFLOAT;

// A game's device, with a frame being recorded.
class VulkanSnippet : public Snippet {
 protected:
  void TearDown() override {
    EXPECT_EQ(own_->instance().take_validation_messages(), std::vector<std::string>());
  }

  const vk::DeviceImage& add_color(VkFormat format, vk::Use use, float grey = 0) {
    const vk::DeviceImage& image = add_image(format, vk::kDrawnTo);
    recording_.clear(image.view.get(), kExtent, {{grey, grey, grey, 0}});
    recording_.transition(image, vk::kDrawnTo, use);
    return image;
  }

  VkImageView add_depth(float depth, vk::Use use) {
    const vk::DeviceImage& image = add_image(VK_FORMAT_D32_SFLOAT, vk::kDepthTested);
    recording_.begin_pass({}, kExtent, VK_ATTACHMENT_LOAD_OP_CLEAR,
                          {.view = image.view.get(), .cleared = depth});
    recording_.end_pass();
    recording_.transition(image, vk::kDepthTested, use);
    return image.view.get();
  }

  // Runs the frame. The image began as all zeros.
  bool is_painted(const vk::DeviceImage& image, std::size_t bytes_per_pixel) {
    const std::size_t bytes = bytes_per_pixel * kExtent.width * kExtent.height;
    const vk::MappedBuffer pixels = take(vk::create_readback_buffer(own_->device(), bytes));
    recording_.read_back(image, pixels);
    take(own_->run_commands());
    return std::any_of(pixels.bytes, pixels.bytes + bytes,
                       [](std::byte value) { return value != std::byte{0}; });
  }

  std::unique_ptr<vk::OwnDevice> own_ = take(vk::OwnDevice::create(true));
  VkCommandBuffer commands = take(own_->begin_commands());

 private:
  const vk::DeviceImage& add_image(VkFormat format, vk::Use use) {
    images_.push_back(take(vk::create_attachment(own_->device(), format, kExtent)));
    recording_.transition(images_.back(), vk::kDiscarded, use);
    return images_.back();
  }

  vk::Commands recording_{own_->device(), commands};
  std::deque<vk::DeviceImage> images_;
};

TEST_F(VulkanSnippet, DrawsInAGamesFrame) {
  const auto [vkGetInstanceProcAddr, instance, physical_device, device] = own_->host();
  const vk::DeviceImage& hdr = add_color(kHdrFormat, vk::kDrawnTo);
  VkImageView hdr_view = hdr.view.get();
  VkImageView depth_view = add_depth(1, vk::kSampled);
  const VkExtent2D extent = kExtent;
  const mote::Camera camera;
  mote::World world = burning_world();
  mote::DrawList draw_list;
#include "draw_in_frame.inc"
  ASSERT_TRUE(drawn) << drawn.error().message;
  EXPECT_TRUE(is_painted(hdr, 8));
}

TEST_F(VulkanSnippet, FinishesThePictureInAGamesFrame) {
  const vk::HostDevice host_device = own_->host();
  const VkFormat swapchain_format = VK_FORMAT_B8G8R8A8_UNORM;
  const vk::DeviceImage& screen = add_color(swapchain_format, vk::kDrawnTo);
  VkImageView swapchain_view = screen.view.get();
  VkImageView hdr_view = add_color(kHdrFormat, vk::kSampled, 0.5f).view.get();
  VkImageView distortion_view = add_color(vk::kDistortionFormat, vk::kSampled).view.get();
  const VkExtent2D extent = kExtent;
  const mote::Camera camera;
#include "post_in_frame.inc"
  ASSERT_TRUE(done) << done.error().message;
  EXPECT_TRUE(is_painted(screen, 4));
}

TEST_F(VulkanSnippet, PreparesShading) {
  const vk::HostDevice host = own_->host();
  const mote::Library library = library_of("docs/shading.md", "ripples");
#include "prepare_shading.inc"
  ASSERT_TRUE(prepared) << prepared.error().message;
  EXPECT_FALSE(desk_.files("cache/mote").empty());
}

TEST_F(VulkanSnippet, SimulatesOnTheGpu) {
  const vk::HostDevice device = own_->host();
  const mote::Library library = library_of("docs/gpu.md", "dust_storm");
  const double seconds = 1.0 / 60;
  const mote::Vec3 wind{1, 0, 0};
#include "simulate_on_gpu.inc"
  EXPECT_TRUE(prepared);
  EXPECT_TRUE(simulated);
  take(own_->run_commands());
  EXPECT_TRUE(world.layer_counts(0).is_on_gpu);
}

TEST_F(VulkanSnippet, CollidesWithTheDepthImage) {
  mote::Library library;
  ASSERT_TRUE(library.load_text("hail: {layers: [{gpu: true, count: 9, collide: true}]}"));
  auto simulator = vk::Simulator::create(own_->host());
  take(simulator->prepare(library["hail"]));
  mote::World world({.accelerator = &simulator->accelerator()});
  world.play(library["hail"]);
  simulator->begin_frame();
  world.step(0.1);
  VkImageView last_depth = add_depth(
      0.5f, {VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, vk::kSampled.access, vk::kSampled.layout});
  const VkExtent2D size = kExtent;
  const mote::Camera last_camera;
#include "collide_with_depth.inc"
  ASSERT_TRUE(simulated) << simulated.error().message;
  take(own_->run_commands());
  EXPECT_TRUE(world.layer_counts(0).is_on_gpu);
}

TEST_F(Snippet, DrawsAPictureInMemory) {
  const mote::Camera camera;
  mote::World world = burning_world();
  mote::DrawList draw_list;
  const auto like_main = [&] {
#include "picture_in_memory.inc"
    EXPECT_EQ(take(std::move(image)).pixels.size(), 4U * 640 * 360);
    return 0;
  };
  EXPECT_EQ(like_main(), 0);
}

}  // namespace
}  // namespace docs
