#include <gmock/gmock.h>

#include "draw/view.h"

namespace mote::testing {
namespace {

using ::testing::ElementsAre;

std::vector<Pass> passes_of(const DrawData& data) {
  std::vector<Pass> passes;
  std::size_t covered = 0;
  for (const Batch& batch : data.batches) {
    passes.push_back(batch.pass);
    covered += batch.count;
  }
  EXPECT_EQ(covered, data.records.size());
  return passes;
}

// A layer of one particle for each set of keys, from the back to the front.
std::string in_a_row(std::initializer_list<std::string> layers) {
  std::string text = "test:\n  layers:\n";
  int place = 0;
  for (const std::string& keys : layers) {
    text += "    - {count: 1, offset: [0, 0, " + std::to_string(place++) + "], " + keys + "}\n";
  }
  return text;
}

Material material_of(const std::string& keys) {
  View view(one_layer("count: 1, " + keys));
  return view.after(0).materials[0];
}

TEST(Passes, ComeInTheirOrderWhateverThatOfTheLayers) {
  View view(in_a_row({"kind: distortion", "kind: sprite", "halfResolution: true", "blend: masked",
                      "kind: mesh", "kind: decal", "kind: light"}));
  EXPECT_THAT(passes_of(view.after(0)),
              ElementsAre(Pass::Decals, Pass::Opaque, Pass::Masked, Pass::HalfResolution,
                          Pass::Translucent, Pass::Distortion));
}

TEST(Passes, AVisibleLayerThatDistortsIsInBoth) {
  View view(in_a_row({"kind: ring, distortion: 0.2"}));
  EXPECT_THAT(passes_of(view.after(0)), ElementsAre(Pass::Translucent, Pass::Distortion));
}

TEST(Batches, BreakOnlyWhereATextureAMeshOrTheBlendStateChanges) {
  View view(in_a_row({"kind: glow", "texture: clouds", "kind: beam, beam: {segments: 1}",
                      "texture: clouds, blend: additive", "texture: cells", "kind: smoke",
                      "blend: multiply", "mesh: box", "mesh: box", "mesh: sphere"}));
  const DrawData data = view.after(0);
  std::vector<std::uint32_t> counts;
  for (const Batch& batch : data.batches) {
    counts.push_back(batch.count);
  }
  EXPECT_THAT(counts, ElementsAre(4, 2, 1, 2, 1));
  EXPECT_NE(data.materials[data.batches[0].material].texture, nullptr);
  for (std::size_t index = 0; index < data.records.size(); ++index) {
    EXPECT_EQ(data.records[index].material, index);
  }
}

TEST(Batches, ANewerDecalLiesOnAnOlderFromEitherSide) {
  View view(one_layer("kind: decal, rate: 10, offset: [id, 0, 0]"));
  view.start();
  view.run_until(0.45);
  for (const float side : {1.0f, -1.0f}) {
    const DrawData data = view.collect({.position = {20 * side, 0, 0}, .forward = {-side, 0, 0}});
    ASSERT_EQ(data.records.size(), 5U);
    for (std::size_t index = 0; index < 5; ++index) {
      EXPECT_NEAR(place_of(data, data.records[index]).x, static_cast<double>(index), kMillimetre);
    }
  }
}

TEST(Collect, VelocitiesGiveEveryRecordAnExtraAndSortingCanBeLeftOut) {
  View view(one_layer("count: 3, velocity: [1, 2, 3]"));
  EXPECT_TRUE(view.after(0).extras.empty());
  const DrawData data = view.collect(kFront, {.velocities = true, .sort = false});
  ASSERT_EQ(data.extras.size(), 3U);
  EXPECT_EQ(data.first_extra, 0U);
  EXPECT_EQ(to_vector(data.extras[2].velocity), (Vec3{1, 2, 3}));
  EXPECT_FALSE(data.batches[0].sorted);
}

TEST(Collect, AListKeepsItsTexturesAfterTheirWorldHasGone) {
  DrawList list;
  {
    Stage stage(one_layer("count: 1, gradient: [[0, 0, 0], [1, 1, 1]], texture: clouds"));
    stage.play();
    stage.run_until(0);
    stage.world.collect(kFront, list);
  }
  EXPECT_NEAR(list.data().materials[0].gradient[5].g, 1.0 / 3, 1e-6);
}

TEST(Lights, ThoseThatReachTheViewComeStrongestFirst) {
  View view(
      one_layer("kind: light, count: 3, offset: [id * 20, 0, 0], color: [2, 1, 0], opacity: 0.5, "
                "light: {intensity: 1 + id * 9, range: 10}"));
  const DrawData data =
      view.after(0, {.scale = 2}, {.position = {0, 0, 50}, .ortho_height = 50, .aspect = 1});
  EXPECT_TRUE(data.records.empty());
  ASSERT_EQ(data.lights.size(), 2U);
  EXPECT_TRUE(is_near(place_of(data, data.lights[0]), {40, 0, 0}));
  EXPECT_EQ(data.lights[0].color, (Rgb{10, 5, 0}));
  EXPECT_EQ(data.lights[0].range, 20);
}

TEST(Materials, TheAddedKindsStartFromTheSprite) {
  for (const char* kind : {"sprite", "ribbon", "beam", "decal"}) {
    const Material material = material_of(std::string("kind: ") + kind);
    EXPECT_EQ(material.shape, Shape::Soft);
    EXPECT_EQ(material.blend, Blend::Alpha);
    EXPECT_FALSE(material.lit);
    EXPECT_EQ(material.soft + material.soft_radii + material.fade_near.end, 0);
  }
}

TEST(Materials, AMeshIsSolidUnlessItFades) {
  EXPECT_EQ(material_of("kind: mesh").blend, Blend::Opaque);
  EXPECT_EQ(material_of("kind: mesh, dissolve: true").blend, Blend::Masked);
  EXPECT_EQ(material_of("kind: mesh, opacityOverLife: [1, 0]").blend, Blend::Alpha);
  EXPECT_EQ(material_of("kind: mesh, color: [1, 1, 1, 0.5]").blend, Blend::Alpha);
}

TEST(Materials, ShortFormsMeanWhatTheKeysSay) {
  const Material material =
      material_of("kind: smoke, soft: 0.5, fadeNear: 4, fadeFar: 100, texture: clouds, tiling: 3");
  EXPECT_EQ(material.soft, 0.5f);
  EXPECT_EQ(material.soft_radii, 0);
  EXPECT_THAT((std::array{material.fade_near.start, material.fade_near.end, material.fade_far.start,
                          material.fade_far.end}),
              ElementsAre(0, 4, 80, 100));
  EXPECT_EQ(material.tiling, (Vec2{3, 3}));
  EXPECT_EQ(material.shape, Shape::None);
  EXPECT_EQ(material_of("kind: smoke, soft: false").soft_radii, 0);
}

TEST(Materials, OnlyATextureThatStaysInPlaceIsCutOut) {
  EXPECT_FALSE(material_of("texture: muzzle").cutouts.empty());
  for (const char* keys : {"cutout: false", "scroll: [1, 0]", "warp: 0.1", "blend: opaque"}) {
    EXPECT_TRUE(material_of(std::string("texture: muzzle, ") + keys).cutouts.empty()) << keys;
  }
}

}  // namespace
}  // namespace mote::testing
