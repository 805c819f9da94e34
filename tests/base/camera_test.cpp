#include "mote/camera.h"

#include <gtest/gtest.h>

namespace mote {
namespace {

TEST(Camera, LooksDownMinusZWithXOnItsRight) {
  const CameraAxes axes = axes_of({});
  EXPECT_EQ(axes.right, (Vec3{1, 0, 0}));
  EXPECT_EQ(axes.up, (Vec3{0, 1, 0}));
  EXPECT_EQ(axes.forward, (Vec3{0, 0, -1}));
}

TEST(Camera, LookingStraightDownKeepsXOnItsRight) {
  const CameraAxes axes = axes_of({.forward = {0, -7, 0}});
  EXPECT_EQ(axes.right, (Vec3{1, 0, 0}));
  EXPECT_EQ(axes.up, (Vec3{0, 0, -1}));
}

}  // namespace
}  // namespace mote
