#include <gmock/gmock.h>

#include <cstdio>
#include <cstdlib>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using HeadlessHost = Rendering;
using testing::HasSubstr;

TEST_F(HeadlessHost, APictureDoesNotDependOnThoseBeforeIt) {
  Scene scene;
  scene.add({.material = {.shape = Shape::Puff, .lit = true}, .pose = {0, 0, 1}});
  const ImageOptions usual{.width = 48, .height = 48, .ground_height = -2};
  options = usual;
  const Image first = srgb(scene);

  for (const auto& [width, height] : {std::pair{1u, 1u}, {headless->max_size(), 1}, {3, 101}}) {
    options.width = width;
    options.height = height;
    EXPECT_EQ(srgb({}).pixels.size(), std::size_t{4} * width * height);
    EXPECT_EQ(linear(scene).pixels.size(), std::size_t{4} * width * height);
  }
  options = usual;
  EXPECT_EQ(srgb(scene).pixels, first.pixels);
}

TEST_F(HeadlessHost, BadInputIsAnErrorThatSaysWhatIsWrong) {
  const auto refusal = [&](const Scene& scene, const ImageOptions& with) {
    const Result<Image> image = headless->render(scene.data(), with);
    return image ? "none" : image.error().message;
  };
  const std::uint32_t most = headless->max_size();
  EXPECT_THAT(refusal({}, {.width = 0}), HasSubstr("1 to " + std::to_string(most)));
  EXPECT_THAT(refusal({}, {.height = most + 1}), HasSubstr("1 to " + std::to_string(most)));
  EXPECT_THAT(refusal({}, {.width = most, .height = most}), HasSubstr("at most"));
  EXPECT_THAT(refusal({}, {.ground_height = HUGE_VAL}), HasSubstr("ground"));
  EXPECT_THAT(refusal({}, {.background_color = {2, 0, 0}}), HasSubstr("background"));
  EXPECT_THAT(refusal({}, {.lighting = {.to_sun = {}}}), HasSubstr("sun"));
  EXPECT_THAT(refusal({.camera = {.fov = 180}}, options), HasSubstr("fov"));
  EXPECT_THAT(refusal({.camera = {.far_plane = 0}}, options), HasSubstr("far_plane"));
  EXPECT_THAT(refusal({.batches = {{.first = 0, .count = 1}}}, options), HasSubstr("batch"));
  EXPECT_THAT(refusal(Scene().add({.material = {.soft_radii = -1}}), options),
              HasSubstr("material"));

  EXPECT_GT(sum(linear({.material = {.shape = Shape::Puff}})), 0);
}

TEST_F(HeadlessHost, TheOptionsOfAViewReachTheRenderer) {
  const Spec card{.material = {.shape = Shape::Square}};
  const Scene scene = Scene().add(card).add(card).add(card);
  const FragmentCounts counts = take(headless->count_fragments(scene.data(), options));
  ASSERT_EQ(counts.pixels.size(), kSide * kSide);
  EXPECT_EQ(counts.pixels[kSide * kMiddle + kMiddle], 3);
  EXPECT_EQ(counts.pixels[0], 0);

  options.draw.opacity = 0.5f;
  EXPECT_NEAR(at(linear(scene), kMiddle, kMiddle, Alpha), 0.875, 0.002);

  // The heat map is black where nothing is drawn, whatever the background and the post.
  options = {.width = kSide, .height = kSide, .draw = {.show_overdraw = true}};
  const Image heat = srgb(scene);
  EXPECT_EQ(at(heat, 0, 0), (std::array{0, 0, 0, 255}));
  options.post = false;
  EXPECT_EQ(srgb(scene).pixels, heat.pixels);
}

TEST_F(HeadlessHost, AFragmentAtHalfResolutionCountsAQuarterInEachPixel) {
  const Scene scene = Scene().add({.material = kCard, .pass = Pass::HalfResolution});
  const FragmentCounts counts = take(headless->count_fragments(scene.data(), options));
  EXPECT_EQ(counts.pixels[kSide * kMiddle + kMiddle], 0.25f);
}

[[noreturn]] void create_with_no_driver() {
  setenv("VK_ICD_FILENAMES", "no-such-driver.json", 1);
  setenv("VK_DRIVER_FILES", "no-such-driver.json", 1);
  const Result<Headless> headless = Headless::create();
  std::fputs(headless ? "" : headless.error().message.c_str(), stderr);
  std::exit(0);
}

TEST(HeadlessDeathTest, WithNoDriverTheErrorSaysWhatToInstall) {
  EXPECT_EXIT(create_with_no_driver(), testing::ExitedWithCode(0),
              "libvulkan1 mesa-vulkan-drivers");
}

}  // namespace
}  // namespace mote::vulkan
