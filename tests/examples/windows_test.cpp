#include <gtest/gtest.h>

#include <algorithm>

#include "examples/desktop.h"

namespace mote::testing {
namespace {

// The pixels of the left half, or of the right, for which `holds`.
int count_in_half(const Screenshot& shot, bool right, bool (*holds)(int red, int green, int blue)) {
  int count = 0;
  for (int pixel = 0; pixel < shot.width * shot.height; ++pixel) {
    const std::uint8_t* color = &shot.bytes[3 * pixel];
    count += (pixel % shot.width >= shot.width / 2) == right && holds(color[0], color[1], color[2])
                 ? 1
                 : 0;
  }
  return count;
}

bool is_fire(int red, int green, int blue) {
  return red > 230 && green > 120 && blue < green - 30;
}

bool is_spell(int red, int green, int blue) {
  return green > 180 && green > red + 30 && green > blue + 30;
}

bool is_unpainted(int red, int green, int blue) {
  return red + green + blue == 0;
}

bool has_fire_on_each_side(const Screenshot& shot) {
  return std::ranges::all_of(std::array{false, true}, [&](bool right) {
    return count_in_half(shot, right, is_fire) > shot.height * shot.height / 250 &&
           count_in_half(shot, right, is_unpainted) == 0;
  });
}

TEST(Examples, TheVulkanGameShowsAFireToEachPlayerFollowsItsWindowAndIsValid) {
  Desktop desktop("example_vulkan");
  EXPECT_TRUE(desktop.wait_for("vulkan", has_fire_on_each_side));
  EXPECT_TRUE(desktop.has_loaded("VkLayer_khronos_validation"));
  desktop.resize(701, 240);
  EXPECT_TRUE(desktop.wait_for("vulkan_resized", [](const Screenshot& shot) {
    return shot.width == 701 && has_fire_on_each_side(shot);
  }));
  EXPECT_EQ(desktop.close(), "");
}

TEST(Examples, TheOpenGlProgramShowsAFire) {
  Desktop desktop("example_opengl");
  EXPECT_TRUE(desktop.wait_for("opengl", has_fire_on_each_side));
  EXPECT_EQ(desktop.close(), "");
}

TEST(Examples, TheIsometricSceneShowsFiresFromItsAtlasAndASpellDrawnInPlace) {
  Desktop desktop("example_isometric");
  EXPECT_TRUE(desktop.wait_for("isometric", [](const Screenshot& shot) {
    return count_in_half(shot, false, is_fire) > 500 && count_in_half(shot, true, is_spell) > 500;
  }));
  EXPECT_EQ(desktop.close(), "");
}

}  // namespace
}  // namespace mote::testing
