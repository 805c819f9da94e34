// What a host or an effect's author gets wrong does a GPU no harm.
#include <gmock/gmock.h>

#include <string>

#include "ir/effect_program.h"
#include "simulate/twins.h"
#include "vulkan/simulate/family.h"

namespace mote::testing {
namespace {

using ::testing::HasSubstr;

std::string outcome_of_drawing(Gpu& gpu, const DrawList& list) {
  const auto image = gpu.headless.render(list.data(), {.width = 8,
                                                       .height = 8,
                                                       .stage = vulkan::Stage::None,
                                                       .background = vulkan::Background::Color,
                                                       .post = false});
  return image ? "drawn" : image.error().message;
}

TEST(GpuMistakes, AListThatOutlivesItsWorldOrGoesToAnotherDeviceIsRefused) {
  Gpu gpu;
  Gpu other;
  DrawList list;
  {
    Stage stage(one_layer("count: 3"), 60, {.accelerator = gpu.accelerator});
    stage.play();
    stage.run_until(0.01);
    ASSERT_TRUE(gpu.headless.simulate());
    ASSERT_EQ(stage.world.collect({.position = {0, 0, 5}}, list), Status::Ok);
    ASSERT_EQ(list.data().device_batches.size(), 1U);
    EXPECT_EQ(outcome_of_drawing(gpu, list), "drawn");
    EXPECT_THAT(outcome_of_drawing(other, list), HasSubstr("another device"));
  }
  for (int frame = 0; frame < 4; ++frame) {
    ASSERT_TRUE(gpu.headless.simulate());
    EXPECT_THAT(outcome_of_drawing(gpu, list), HasSubstr("has gone"));
  }
}

// One by one they would take minutes.
TEST(GpuMistakes, BillionsOfBirthsThatFindNoRoomAreDroppedAtOnceAndCounted) {
  Gpu gpu({.frames_in_flight = 1, .takes_every_layer = true, .builds_on_demand = true});
  Stage stage(one_layer("count: 2000, onBirth: crowd") +
                  "crowd: {layers: [{kind: sprite, count: 1000000}]}",
              60, {.accelerator = gpu.accelerator});
  stage.play();
  for (const double time : {0.01, 0.02}) {
    stage.run_until(time);
    ASSERT_TRUE(gpu.headless.simulate());
  }
  EXPECT_EQ(stage.counts().born + stage.counts().dropped, 2'000'002'000U);
}

// A shader is printed from a program's numbers alone.
TEST(GpuMistakes, NoNameOrTextOfAnEffectReachesItsShaders) {
  const Stage stage(R"(
test:
  description: "ZZZ */ #error"
  parameters: {ZZZheat: 2}
  layers:
    - {name: "ZZZ */ #error", kind: sprite, count: 1, radius: ZZZheat, onDeath: ZZZchild}
ZZZchild:
  layers: [{name: "ZZZ }", kind: sprite, count: 1}]
)");
  const auto family =
      vulkan::plan_family({ir::EffectSlot::program_of(stage.library["test"]), 0}, 0);
  ASSERT_TRUE(family);
  ASSERT_EQ(family->members.size(), 2U);
  for (const vulkan::MemberPlan& member : family->members) {
    EXPECT_THAT(member.glsl, HasSubstr("void run_birth()"));
    EXPECT_THAT(member.glsl, ::testing::Not(HasSubstr("ZZZ")));
  }
}

}  // namespace
}  // namespace mote::testing
