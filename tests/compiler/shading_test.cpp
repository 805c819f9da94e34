#include <algorithm>
#include <bit>

#include "ir/verify.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

using ir::Op;

constexpr Camera kCamera{.position = {0, 0, 10}, .ortho_height = 4, .aspect = 1};

struct Seen {
  explicit Seen(const std::string& file, const Spot& spot = {}) : stage(file) {
    stage.play(spot);
    stage.run_until(0.5);
    look();
  }

  void look() {
    stage.world.collect(kCamera, list);
    data = list.data();
  }

  float value(std::size_t slot, std::size_t record = 0) const {
    return std::bit_cast<float>(data.custom_values[record][slot]);
  }

  Stage stage;
  DrawList list;
  DrawData data;
};

TEST(Shading, WhatIsTheSameAllOverAParticleIsWorkedOutOnceInOneSlot) {
  const Seen seen(one_layer("count: 1, life: 2, shade: 'uv.x * exp(t) + vec(age * 3, exp(t), 1)'"));
  EXPECT_NEAR(seen.value(0), std::exp(0.25), 1e-5);
  EXPECT_NEAR(seen.value(1), 1.5, 1e-5);
  EXPECT_EQ(seen.value(2), 0);
  const ir::Program& pixel = seen.data.materials[0].custom->shade;
  EXPECT_EQ(std::ranges::count(pixel.code, Op::Exp2, &ir::Instruction::op), 0);
}

TEST(Shading, PartsThatAreTooManyForTheSlotsGiveWayToTheirVariables) {
  std::string sum = "0";
  for (int term = 1; term <= 9; ++term) {
    sum += " + uv.x * (age + " + std::to_string(term) + ")";
  }
  const Seen seen(one_layer("count: 1, shade: " + sum));
  EXPECT_NEAR(seen.value(0), 0.5, 1e-5);
  EXPECT_EQ(seen.value(1), 0);
}

TEST(Shading, ARibbonsRandomNumbersHoldStillAsItsParticlesComeAndGo) {
  Seen seen(one_layer("kind: ribbon, rate: 20, speed: 1, shade: uv.x * random()"));
  const float first = seen.value(0);
  seen.stage.run_until(0.8);
  seen.look();
  EXPECT_GT(first, 0);
  EXPECT_EQ(seen.value(0), first);
}

TEST(Shading, CullingAllowsForTheReachTimesTheSpotsScale) {
  // The view's edge is 2 m from its middle.
  const Spot spot{.position = {8, 0, 0}, .scale = 2};
  for (const std::string kind : {"sprite", "mesh", "beam"}) {
    const auto records = [&](const char* reach) {
      return Seen(one_layer("kind: " + kind + ", count: 1, radius: 0.01, displace: " +
                            "{offset: [-9, 0, 0], reach: " + reach + "}"),
                  spot)
          .data.records.size();
    };
    EXPECT_GT(records("3.1"), 0U) << kind;
    EXPECT_EQ(records("1"), 0U) << kind;
  }
}

TEST(Shading, ABatchEndsWhereTheShaderChanges) {
  const Seen seen(R"(test: {layers: [
    {kind: sprite, count: 4, offset: 'vec(0, 0, id)'},
    {kind: sprite, count: 2, offset: 'vec(0, 0, 1.2 + 0.5 * id)', shade: id + 7}]})");
  ASSERT_EQ(seen.data.batches.size(), 3U);
  EXPECT_EQ(seen.data.batches[1].first, 2U);
  EXPECT_EQ(seen.data.batches[1].count, 2U);
  EXPECT_EQ(seen.value(0, 2), 7);
  EXPECT_EQ(seen.value(0, 3), 8);
  EXPECT_TRUE(
      Seen(one_layer("count: 1, scroll: [1, 0], texture: clouds")).data.custom_values.empty());
}

constexpr const char* kBoth =
    "count: 1, texture: clouds, shade: texture(uv) * age, displace: normal * time";

TEST(Shading, ASnapshotKeepsTheProgramsAndTheirValues) {
  const Seen saved(one_layer(kBoth));
  std::vector<std::byte> bytes(saved.stage.world.snapshot_size());
  ASSERT_EQ(saved.stage.world.save(bytes), Status::Ok);
  Seen restored(one_layer("count: 1"));
  ASSERT_EQ(restored.stage.world.restore(bytes), Status::Ok);
  restored.look();
  const CustomShader& before = *saved.data.materials[0].custom;
  const CustomShader& after = *restored.data.materials[0].custom;
  EXPECT_TRUE(std::ranges::equal(after.shade.code, before.shade.code));
  EXPECT_TRUE(std::ranges::equal(after.displace.code, before.displace.code));
  EXPECT_EQ(after.id, before.id);
  EXPECT_EQ(after.reach, 1);
  EXPECT_EQ(restored.data.custom_values[0], saved.data.custom_values[0]);
}

TEST(Shading, VerifyingRefusesWhatNoShaderCouldRun) {
  using Layer = ir::LayerProgram;
  const std::vector<void (*)(Layer&, CustomShader&)> faults = {
      [](Layer&, CustomShader& c) {
        c.shade.code[0] = {Op::Input, 0};
      },
      [](Layer&, CustomShader& c) {
        c.shade.code[0] = {Op::Column, ir::surface::kVertex};
      },
      [](Layer&, CustomShader& c) {
        c.displace.code[0] = {Op::Column, ir::surface::kEnd};
      },
      [](Layer&, CustomShader& c) { c.shade.stores[0].column = ir::surface::kOffset; },
      [](Layer&, CustomShader& c) { c.displace.stores.pop(); },
      [](Layer&, CustomShader& c) {
        EXPECT_TRUE(c.shade.outputs.push({ir::Output::Rate, 0}));
      },
      [](Layer& l, CustomShader&) { l.look.code.back() = {Op::Sample}; },
      [](Layer& l, CustomShader&) { l.appearance->body.material.reads_extras = false; },
  };
  for (const auto& spoil : faults) {
    const Stage stage(one_layer(kBoth));
    const Shared<ir::EffectProgram> program = ir::EffectSlot::program_of(stage.library["test"]);
    ASSERT_TRUE(verify(*program));
    spoil(program->layers[0], *program->layers[0].appearance->custom);
    EXPECT_FALSE(verify(*program)) << &spoil - faults.data();
  }
}

TEST(Preview, GivesTheSpotThatItsAuthorWrote) {
  const Spot spot = Stage(one_layer("count: 1", "preview: {normal: [1, 0, 0], move: [0, 2, 3]}"))
                        .library["test"]
                        .preview();
  EXPECT_EQ(spot.normal, (Vec3{1, 0, 0}));
  EXPECT_EQ(spot.velocity, (Vec3{0, 2, 3}));
  EXPECT_EQ(Stage(one_layer("count: 1")).library["test"].preview().normal, (Vec3{0, 1, 0}));
}

}  // namespace
}  // namespace mote::testing
