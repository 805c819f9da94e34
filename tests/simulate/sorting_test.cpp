#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "mote/vulkan/simulator.h"
#include "simulate/twins.h"
#include "vulkan/headless/own_device.h"
#include "vulkan/render/particle_passes.h"

namespace mote::testing {
namespace {

using Records = std::vector<ParticleRecord>;

// Reads back the records that the views of one frame would draw.
class GpuSorting : public ::testing::Test {
 protected:
  void SetUp() override {
    own_ = std::move(*vulkan::OwnDevice::create(true));
    const vulkan::Device& device = own_->device();
    simulator_ = std::move(*vulkan::Simulator::create(own_->host(), {.builds_on_demand = true}));
    passes_ = std::move(*vulkan::ParticlePasses::create(device, {.builds_on_demand = true}));
    color_ = std::move(*vulkan::create_attachment(device, VK_FORMAT_R16G16B16A16_SFLOAT, {1, 1}));
  }

  void TearDown() override {
    EXPECT_THAT(own_->instance().take_validation_messages(), ::testing::IsEmpty());
  }

  Accelerator* accelerator() { return &simulator_->accelerator(); }

  // Each view must have one tray, drawn whole. Its draw is copied after its records.
  std::vector<Records> drawn(World& world, std::initializer_list<Camera> cameras) {
    const vulkan::Device& device = own_->device();
    const vulkan::Commands commands(device, *own_->begin_commands());
    vulkan::FrameArena arena(device);
    EXPECT_TRUE(simulator_->simulate(commands.handle()));
    std::vector<vulkan::MappedBuffer> copies;
    DrawList list;
    for (const Camera& camera : cameras) {
      world.collect(camera, list);
      const vulkan::View view = *passes_->upload(
          arena, list.data(), {.color = color_.view.get(), .size = {1, 1}}, {}, {});
      vulkan::ParticlePasses::look(commands, view);
      passes_->sort(commands, view);
      const vulkan::IndirectRecords& tray = view.collection.trays.at(0).indirect;
      for (const vulkan::BufferRange& part : {tray.draws, tray.records}) {
        copies.push_back(std::move(*vulkan::create_readback_buffer(device, part.range)));
        commands.copy({part, copies.back().buffer.get()});
      }
    }
    commands.barrier(vulkan::kCopiedTo, {VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT});
    EXPECT_TRUE(own_->run_commands());
    simulator_->begin_frame();

    std::vector<Records> views;
    for (std::size_t first = 0; first < copies.size(); first += 2) {
      const auto* draw = reinterpret_cast<const VkDrawIndirectCommand*>(copies[first].bytes);
      const auto* records = reinterpret_cast<const ParticleRecord*>(copies[first + 1].bytes);
      views.emplace_back(records, records + draw->instanceCount);
    }
    return views;
  }

 private:
  std::unique_ptr<vulkan::OwnDevice> own_;
  std::optional<vulkan::Simulator> simulator_;
  std::unique_ptr<vulkan::ParticlePasses> passes_;
  vulkan::DeviceImage color_;
};

bool are_alike(const ParticleRecord& a, const ParticleRecord& b) {
  return a.position == b.position && a.form == b.form && a.radius == b.radius;
}

// Depths are whole quarters of a metre, so nearly every place in the order is settled by a tie.
TEST_F(GpuSorting, EachViewOfAFrameGetsWhatTheCpuWouldCullAndSort) {
  const std::string file = one_layer(
      "gpu: true, count: 7000, radius: 0.125, "
      "offset: 'floor(vec(random(-90, 90), random(-90, 90), random(-90, 90))) / 4'");
  Stage cpu(file);
  Stage gpu(file, 60, {.accelerator = accelerator()});
  for (Stage* stage : {&cpu, &gpu}) {
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
      stage->play({}, seed);
    }
    stage->run_until(0.01);
  }
  const auto cameras = {Camera{.position = {0, 0, 40}},
                        Camera{.position = {0, 0, -8}, .forward = {0, 0, 1}},
                        Camera{.position = {30, 0, 0}, .forward = {-1, 0, 0}, .ortho_height = 64}};
  const std::vector<Records> views = drawn(gpu.world, cameras);
  DrawList list;
  for (std::size_t view = 0; view < views.size(); ++view) {
    cpu.world.collect(std::data(cameras)[view], list);
    EXPECT_GT(views[view].size(), 1000U);
    EXPECT_TRUE(std::ranges::equal(views[view], list.data().records, are_alike)) << view;
  }
}

// A grid of 40 by 25 piles, a metre apart, whose particles are born in a shuffled order. The one of
// rank r is r cm from the front, and only one in 500 is not clear. All drift along X at 1 m/s.
constexpr int kPiles = 1000;
constexpr int kRanks = 4000;
constexpr double kDrift = 0.05;

std::string piles(int ranks) {
  return one_layer("gpu: true, count: " + std::to_string(kPiles * ranks) +
                   ", shape: square, radius: 0.4, minPixels: 0, velocity: [1, 0, 0], maxSpeed: 5, "
                   "offset: 'vec(id % 40 - 19.5, floor(id % 1000 / 40 + 0.01) - 12, "
                   "round((id - id % 1000) / 1000) * 1237 % 4000 / -100)', "
                   "opacity: 'round(position.z * -100) % 500 == 0 ? 0.5 : 0', "
                   "colorOverLife: ['vec(position.z / -40, 1, 0)', 'vec(position.z / -40, 1, 0)']");
}

constexpr Camera kBefore{.position = {kDrift, 0, 10}, .ortho_height = 25, .aspect = 1.6f};
constexpr Camera kBehind{
    .position = {kDrift, 0, -50}, .forward = {0, 0, 1}, .ortho_height = 25, .aspect = 1.6f};

using GpuSortingSlow = GpuSorting;

// Within a rank, ties go by id, which is by pile.
TEST_F(GpuSortingSlow, DISABLED_FourMillionParticlesStepAndAreEachInTheirPlace) {
  Stage stage(piles(kRanks), 60, {.accelerator = accelerator()});
  stage.play();
  stage.run_until(kDrift);
  const Records records = drawn(stage.world, {kBefore})[0];
  ASSERT_EQ(records.size(), std::size_t{kPiles} * kRanks);
  for (int place = 0; place < kPiles * kRanks; ++place) {
    const std::div_t depth = std::div(place, kPiles);
    const std::div_t pile = std::div(depth.rem, 40);
    const Position expected{pile.rem - 19.5, pile.quot - 12.0,
                            (depth.quot + 1 - kRanks) / 100.0 - 10};
    ASSERT_LT(length(Position{} + records[place].position - expected), 1e-3) << place;
  }
}

Result<vulkan::LinearImage> picture(Gpu& device, World& world, const Camera& camera) {
  DrawList list;
  world.collect(camera, list);
  return device.headless.render_linear(list.data(), {.width = 160,
                                                     .height = 100,
                                                     .stage = vulkan::Stage::None,
                                                     .background = vulkan::Background::Transparent,
                                                     .post = false});
}

// The k-th of the eight that show has an sRGB red of k / 8, and hides half of what is behind it.
TEST(GpuPilesSlow, DISABLED_FourMillionParticlesBlendInOrderFromEitherSide) {
  Gpu device;
  Stage stage(piles(kRanks), 60, {.accelerator = device.accelerator});
  stage.play();
  stage.run_until(kDrift);
  ASSERT_TRUE(device.headless.simulate());
  for (const Camera& camera : {kBefore, kBehind}) {
    double red = 0;
    for (int behind = 0; behind < 8; ++behind) {
      const double srgb = (camera.forward.z < 0 ? behind : 7 - behind) / 8.0;
      red += std::ldexp(srgb > 0 ? std::pow((srgb + 0.055) / 1.055, 2.4) : 0, -behind - 1);
    }
    const Result<vulkan::LinearImage> image = picture(device, stage.world, camera);
    ASSERT_TRUE(image) << image.error().message;
    for (std::size_t pile = 0; pile < kPiles; ++pile) {
      const float* pixel = &image->pixels[((pile / 40 * 4 + 2) * 160 + pile % 40 * 4 + 2) * 4];
      ASSERT_NEAR(pixel[0], red, 2e-3) << pile;
      ASSERT_NEAR(pixel[3], 255.0 / 256, 2e-3) << pile;
    }
  }
}

TEST(GpuPilesSlow, DISABLED_WhatOneDrawCannotHoldIsCounted) {
  constexpr std::uint32_t kBorn = kPiles * 4200;
  Gpu device;
  Stage stage(piles(4200), 60, {.max_particles = kBorn, .accelerator = device.accelerator});
  stage.play();
  stage.run_until(kDrift);
  ASSERT_TRUE(device.headless.simulate());
  const Result<vulkan::LinearImage> image = picture(device, stage.world, kBefore);
  if (image) {
    GTEST_SKIP() << "this device binds more than 128 MiB";
  }
  EXPECT_THAT(image.error().message, ::testing::HasSubstr(std::to_string(kBorn - (1U << 22))));
}

}  // namespace
}  // namespace mote::testing
