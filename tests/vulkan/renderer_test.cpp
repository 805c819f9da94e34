// What the Renderer promises to its host: views, frames, depth, samples, pipelines and errors.
#include <gmock/gmock.h>

#include <cmath>

#include "vulkan/game_host.h"

#include "vulkan/spy.h"

namespace mote::vulkan {
namespace {

using BorrowingRenderer = GameHost;
using testing::HasSubstr;

constexpr Material kMaskedCard{.shape = Shape::Square, .blend = Blend::Masked};

TEST_F(BorrowingRenderer, ViewsInOneFrameEachGetTheirOwnCameraAndSize) {
  Scene front;
  Scene back;
  back.camera.position = {0, 0, -10};
  back.camera.forward = {0, 0, 1};
  for (Scene* scene : {&front, &back}) {
    scene->add({.position = {2, 0, 0}, .pass = Pass::HalfResolution});
    scene->add({.material = kMaskedCard, .color = {0, 1, 0}});
  }
  renderer->begin_frame();
  record(front);
  record(front, {.size = {2 * kSide, 2 * kSide}});
  record(back);
  record(front);
  const std::vector<LinearImage> images = finish();
  EXPECT_NEAR(centroid(images[0])[0], 20, 0.05);
  EXPECT_NEAR(sum(images[1]) / sum(images[0]), 4, 0.05);
  EXPECT_NEAR(centroid(images[2])[0], -20, 0.05);
  EXPECT_EQ(images[3].pixels, images[0].pixels);
}

TEST_F(BorrowingRenderer, AViewAtAnOffsetIsTheSameThereAndLeavesTheRestAlone) {
  constexpr VkOffset2D kOffset{38, 10};
  Scene scene{.camera = {.position = {0, 10, 0},
                         .forward = {0, -1, 0},
                         .aspect = 1,
                         .near_plane = 5,
                         .far_plane = 20}};
  scene.add({.material = {.geometry = Geometry::Decal, .facing = Facing::Fixed},
             .position = {2, 0, 1},
             .radius = 2});
  scene.add({.material = kMaskedCard, .position = {0, 2, 0}, .color = {0, 1, 0}});
  scene.add({.position = {-2, 1, 0}, .radius = 3, .pass = Pass::HalfResolution});
  scene.add({.material = {.soft = 2}, .position = {0, 1, -3}, .radius = 2, .alpha = 0.5f});
  // The wall is 10 m away, where the decal lies.
  Shot shot{.under = {{7, 7, 7, 7}}, .wall = 2 / 3.0f};
  for (const auto read : {&Target::color, &Target::solid_depth, &Target::overdraw}) {
    shot.read = read;
    shot.options.order_independent = read == &Target::color;
    shot.offset = {};
    const LinearImage alone = draw(scene, shot);
    shot.offset = kOffset;
    const LinearImage shifted = draw(scene, shot);
    float worst = 0;
    for (int y = -kOffset.y; y < kSide; ++y) {
      for (int x = -kOffset.x; x < kSide; ++x) {
        const float expected = x < 0 || y < 0 ? 7 : at(alone, x, y);
        worst = std::max(worst, std::abs(at(shifted, x + kOffset.x, y + kOffset.y) - expected));
      }
    }
    EXPECT_LT(worst, 1e-3f);
  }
}

TEST_F(BorrowingRenderer, FramesInFlightKeepTheirOwnDataAsMemoryGrowsAndIsReused) {
  constexpr int kViews = 14;  // more than one descriptor pool holds
  for (int round = 0; round < 2; ++round) {
    for (int view = 0; view < kViews; ++view) {
      if (view < 3) {
        renderer->begin_frame();
      }
      Scene scene;
      scene.add({.material = kCard, .color = {static_cast<float>(round + view), 0, 0}});
      scene.records.resize(2000);
      record(scene);
    }
    const std::vector<LinearImage> images = finish();
    for (int view = 0; view < kViews; ++view) {
      EXPECT_EQ(at(images[view], kMiddle, kMiddle), round + view);
    }
  }
}

TEST_F(BorrowingRenderer, ParticlesBlendOverTheHostsSceneAndHideBehindItsDepthOfAnyRange) {
  struct Wall {
    float ortho_height;
    DepthRange range;
    float depth;  // of a wall at 2 m, with planes at 1 m and 5 m
  };
  const Wall walls[] = {
      {0, DepthRange::ZeroToOne, 0.625f},         {0, DepthRange::OneToZero, 0.375f},
      {0, DepthRange::ZeroToOneAtInfinity, 0.5f}, {0, DepthRange::OneToZeroAtInfinity, 0.5f},
      {4, DepthRange::ZeroToOne, 0.25f},          {4, DepthRange::OneToZero, 0.75f}};
  for (const VkSampleCountFlagBits samples : {VK_SAMPLE_COUNT_1_BIT, VK_SAMPLE_COUNT_4_BIT}) {
    restart(samples);
    for (const auto& [ortho_height, range, depth] : walls) {
      Scene scene{
          .camera = {.ortho_height = ortho_height, .aspect = 1, .near_plane = 1, .far_plane = 5}};
      scene.add({.material = kMaskedCard, .position = {0, 0, -2.01}, .color = {0, 1, 0}});
      scene.add({.material = kCard, .position = {0, 0, -2.01}, .color = {0, 1, 0}});
      scene.add({.material = kCard, .position = {0, 0, -1.99}, .color = {1, 0, 0}, .alpha = 0.25f});
      const LinearImage image =
          draw(scene, {.under = {{0, 0, 2, 1}}, .wall = depth, .depth_range = range});
      EXPECT_FLOAT_EQ(at(image, kMiddle, kMiddle, Red), 0.25f);
      EXPECT_FLOAT_EQ(at(image, kMiddle, kMiddle, Green), 0);
      EXPECT_FLOAT_EQ(at(image, kMiddle, kMiddle, Blue), 1.5f);
    }
  }
}

TEST_F(BorrowingRenderer, TheSkyOfAnInfiniteProjectionHidesNothing) {
  Scene scene{.camera = {.aspect = 1, .far_plane = 1e6f}};
  scene.add({.material = kCard, .position = {0, 0, -9e4}, .radius = 2e4f});
  EXPECT_EQ(at(draw(scene, {.wall = 0, .depth_range = DepthRange::OneToZeroAtInfinity}), kMiddle,
               kMiddle),
            1);
  EXPECT_EQ(at(draw(scene, {.wall = 1, .depth_range = DepthRange::ZeroToOneAtInfinity}), kMiddle,
               kMiddle),
            1);
}

TEST_F(BorrowingRenderer, SamplesSmoothAMaskedEdgeAndTheSmokeBehindItTakesTheRest) {
  restart(VK_SAMPLE_COUNT_4_BIT);
  for (const Pass pass : {Pass::Translucent, Pass::HalfResolution}) {
    Scene scene;
    scene.add({.material = kMaskedCard, .radius = 2, .pose = {0.04f, 0, 0}, .color = {1, 0, 0}});
    scene.add(
        {.material = kCard, .position = {0, 0, -5}, .radius = 9, .color = {0, 1, 0}, .pass = pass});
    const LinearImage image = draw(scene);
    int partly_covered = 0;
    for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += 4) {
      const float solid = image.pixels[pixel + Red];
      partly_covered += solid > 0.2f && solid < 0.8f ? 1 : 0;
      ASSERT_NEAR(solid + image.pixels[pixel + Green], 1, 0.01);
    }
    EXPECT_GT(partly_covered, 80);  // of an outline that is 160 pixels long
    EXPECT_NEAR(sum(image), 40 * 40, 25);
  }
}

TEST_F(BorrowingRenderer, NoPipelineIsBuiltDuringPlayAndThePictureIsThatOfLeanerShaders) {
  Scene worn;
  worn.add({.material = {.shape = Shape::Puff, .dissolve = {true}},
            .radius = 3,
            .extra = Extra{.dissolve = 0.4f}});
  const LinearImage lean = draw(worn);
  renderer = take(Renderer::create(spy::watching(own->host()), {VK_FORMAT_R32G32B32A32_SFLOAT}));
  ASSERT_GT(std::exchange(spy::seen.pipelines, 0), 0);
  EXPECT_THAT(draw(worn).pixels, testing::Pointwise(testing::FloatNear(1e-4f), lean.pixels));

  const MeshVertex corners[] = {
      {{0, 0, 0}, {0, 0, 1}}, {{1, 0, 0}, {0, 0, 1}}, {{0, 1, 0}, {0, 0, 1}}};
  const std::uint32_t indices[] = {0, 1, 2};
  const MeshPart part{.index_count = 3};
  const Mesh triangle{1, corners, indices, {&part, 1}};
  Scene scene;
  for (const Geometry geometry : {Geometry::Quad, Geometry::Mesh, Geometry::Decal}) {
    for (const Blend blend : {Blend::Alpha, Blend::SoftAdditive, Blend::Multiply, Blend::Masked}) {
      const Material material{
          .geometry = geometry, .blend = blend, .dissolve = {true}, .mesh = &triangle};
      scene.add({.material = material}).add({.material = material, .pass = Pass::Distortion});
      if (geometry != Geometry::Decal) {
        scene.add({.material = material, .pass = Pass::HalfResolution});
      }
    }
  }
  renderer->begin_frame();
  record(scene, {.wall = 1, .options = {.order_independent = true}, .read = &Target::distortion});
  record(scene, {.options = {.show_overdraw = true}, .read = &Target::motion});
  record(scene, {.read = &Target::solid_depth});
  EXPECT_EQ(spy::seen.pipelines, 0);
}

TEST_F(BorrowingRenderer, BatchesThatNeedNoChangeOfStateAreOneDraw) {
  renderer = take(
      Renderer::create(spy::watching(own->host()),
                       {.color_format = VK_FORMAT_R32G32B32A32_SFLOAT, .builds_on_demand = true}));
  const auto draws_of = [&](std::initializer_list<Blend> blends) {
    Scene scene;
    for (const Blend blend : blends) {
      scene.add({.material = {.shape = Shape::Square, .blend = blend}});
    }
    spy::seen.draws = 0;
    record(scene);
    return spy::seen.draws;
  };
  EXPECT_EQ(draws_of({Blend::Alpha, Blend::Additive, Blend::Premultiplied, Blend::Alpha}), 1);
  EXPECT_EQ(draws_of({Blend::Alpha, Blend::Multiply, Blend::Multiply, Blend::Alpha}), 3);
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
  EXPECT_FALSE(Renderer::create(own->host(), {.samples = VK_SAMPLE_COUNT_16_BIT}));
  EXPECT_FALSE(renderer->draw(commands, {}, {.size = {kSide, kSide}}));
}

TEST_F(BorrowingRenderer, ABadListIsAnErrorThatSaysWhatIsWrongAndTheNextDraws) {
  const auto refusal = [&](const auto& spoil, const Shot& shot = {}) -> std::string {
    Scene scene;
    spoil(scene.add({}).add({}));
    try {
      record(scene, shot);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "none";
  };
  const auto batch = [&](Batch last) {
    return refusal([&](Scene& scene) { scene.batches[1] = last; });
  };
  EXPECT_THAT(batch({.first = 0xffffffff, .count = 2}), HasSubstr("batch 1 runs past"));
  EXPECT_THAT(batch({.count = 1, .material = 2}), HasSubstr("batch 1 names a material"));
  EXPECT_THAT(batch({.count = 1, .pass = Pass{9}}), HasSubstr("unknown pass"));
  EXPECT_THAT(batch({.count = 1, .pass = Pass::HalfResolution}), HasSubstr("earlier pass"));
  EXPECT_THAT(refusal([](Scene& s) { s.batches[0].pass = Pass::Decals; }), HasSubstr("is a decal"));
  EXPECT_THAT(refusal([](Scene& s) { s.batches[0].pass = Pass::Opaque; }),
              HasSubstr("writes depth"));
  EXPECT_THAT(refusal([](Scene& s) { s.materials[0].blend = Blend{9}; }), HasSubstr("unknown"));
  EXPECT_THAT(refusal([](Scene& s) { s.extras.resize(3); }), HasSubstr("extras"));
  EXPECT_THAT(refusal([](Scene& s) { s.camera.position.x = NAN; }), HasSubstr("camera"));
  const auto leave = [](Scene&) {};
  EXPECT_THAT(refusal(leave, {.options = {.opacity = NAN}}), HasSubstr("opacity"));
  EXPECT_THAT(refusal(leave, {.depth_range = DepthRange::OneToZeroAtInfinity}),
              HasSubstr("orthographic"));
  EXPECT_EQ(at(draw(Scene().add({.material = kCard})), kMiddle, kMiddle), 1);
}

}  // namespace
}  // namespace mote::vulkan
