#include <cmath>

#include "vulkan/made.h"

namespace mote::vulkan {
namespace {

using Light = Rendering;

constexpr Material kSmoke{.shape = Shape::Puff, .lit = true};
constexpr Material kPaper{.shape = Shape::Square, .lit = true};
constexpr Lighting kDark{.sun = {}, .sky = {}, .bounce = {}};

Lighting sun_alone(Vec3 to_sun) {
  return {.to_sun = to_sun, .sun = {1, 1, 1}, .sky = {}, .bounce = {}};
}

TEST_F(Light, AMattCardFollowsTheCosineLawAndLetsALittleThrough) {
  const auto lit_from = [&](Vec3 to_sun) {
    options.lighting = sun_alone(to_sun);
    return at(linear({.material = kPaper, .color = {0.5f, 0.5f, 0.5f}}), kMiddle, kMiddle);
  };
  EXPECT_NEAR(lit_from({0, 0, 1}), 0.5, 0.002);
  EXPECT_NEAR(lit_from({4, 0, 3}), 0.5 * 0.6, 0.002);
  EXPECT_NEAR(lit_from({1, 0, 0}), 0, 0.002);
  EXPECT_GT(lit_from({0, 0, -1}), 0.05);
  EXPECT_LT(lit_from({0, 0, -1}), 0.25);
}

TEST_F(Light, AGlossyCardGlintsOnlyWhereItMirrorsTheSun) {
  const Spec mirror{.material = {.shape = Shape::Square, .lit = true, .gloss = 1}};
  options.lighting = sun_alone({0, 0, 1});
  EXPECT_GT(at(linear(mirror), kMiddle, kMiddle), 5);
  options.lighting = sun_alone({1, 0, 1});
  EXPECT_LT(at(linear(mirror), kMiddle, kMiddle), 1);
}

TEST_F(Light, APuffIsBrighterTowardTheSunAndTheSky) {
  const Spec puff{.material = kSmoke, .radius = 3};
  const auto middle = centroid(linear({.material = {.shape = Shape::Puff}, .radius = 3}));
  options.lighting = sun_alone({1, 0, 0});
  EXPECT_GT(centroid(linear(puff))[0], middle[0] + 2);
  options.lighting = sun_alone({-1, 0, 0});
  EXPECT_LT(centroid(linear(puff))[0], middle[0] - 2);
  options.lighting = {.sun = {}, .sky = {1, 1, 1}, .bounce = {}, .shadows = 0};
  EXPECT_GT(centroid(linear(puff))[1], middle[1] + 2);
}

TEST_F(Light, SmokeShadesWhatIsBeyondItFromTheSun) {
  const auto card_with_smoke_at = [&](double side) {
    Scene scene;
    scene.add({.material = kPaper, .radius = 0.3f});
    scene.add({.material = kSmoke, .position = {2 * side, 0, 2 * side}});
    return at(linear(scene), kMiddle, kMiddle);
  };
  const double unshaded = std::sqrt(0.5);
  options.lighting = sun_alone({1, 0, 1});
  EXPECT_LT(card_with_smoke_at(1), 0.6 * unshaded);
  EXPECT_NEAR(card_with_smoke_at(-1), unshaded, 0.002);
  options.lighting.shadows = 0;
  EXPECT_NEAR(card_with_smoke_at(1), unshaded, 0.002);
}

TEST_F(Light, TheGroundTakesTheShadowOfSmokeAndTheGlowOfFire) {
  options.stage = Stage::Ground;
  options.background = Background::Backdrop;
  options.lighting.to_sun = {1, 1, 0};
  const auto ground_beside = [&](const Spec& spec) {
    Scene scene;
    scene.camera.position = {0, 10, 0};
    scene.camera.forward = {0, -1, 0};
    return at(linear(scene.add(spec)), kMiddle, kMiddle);
  };
  const float bare = ground_beside({.alpha = 0});
  const Spec fire{.material = {.shape = Shape::Flame}, .position = {2, 2, 0}, .pose = {0, 0, 1}};
  EXPECT_LT(ground_beside({.material = kSmoke, .position = {2, 2, 0}}), 0.8 * bare);
  EXPECT_EQ(ground_beside({.material = kSmoke, .position = {-2, 2, 0}}), bare);
  EXPECT_GT(ground_beside(fire), 1.1 * bare);
  options.lighting.glow = 0;
  EXPECT_EQ(ground_beside(fire), bare);
}

TEST_F(Light, ALampFallsOffAsItsFormulaSaysOnCardsMeshesAndDecals) {
  options.lighting = kDark;
  options.stage = Stage::Ground;
  const Ball ball;
  Material decal{.geometry = Geometry::Decal, .shape = Shape::None, .facing = Facing::Fixed};
  for (Material material : {kPaper, ball.material(Blend::Opaque), decal}) {
    material.lit = true;
    const double height = material.geometry == Geometry::Decal ? 0 : 1;
    const double top = material.geometry == Geometry::Mesh ? 2 : height;
    Scene scene;
    scene.camera.position = {0, 10, 0};
    scene.camera.forward = {0, -1, 0};
    scene.add({.material = material, .position = {0, height, 0}});
    scene.add_light({0, top + 2, 0}, 4, {8, 0, 0});
    EXPECT_NEAR(off_middle(linear(scene), 0, 0), 8 * 0.75 * 0.75 / 5, 0.005)
        << static_cast<int>(material.geometry);
  }
}

TEST_F(Light, ManyLampsKeepTheirLightAndNoneJumpsAsItOvertakesAnother) {
  options.lighting = kDark;
  const auto wall_with = [&](int others, float moving) {
    Scene scene;
    scene.add({.material = {.shape = Shape::None, .lit = true}, .radius = 4});
    scene.add_light({-2, 2, 0.5}, 1.5f, {0, moving, 0});
    for (int index = 0; index < others; ++index) {
      scene.add_light({1, -1, 0.5}, 1.5f, {1 + 0.01f * static_cast<float>(index), 0, 0});
    }
    return linear(scene);
  };
  // Their brightnesses add up to 149.5.
  EXPECT_NEAR(sum(wall_with(100, 0)) / sum(wall_with(1, 0)), 149.5, 1);

  const float alone = off_middle(wall_with(0, 1), -20, 20, Green);
  float last = 0;
  for (int step = 0; step <= 20; ++step) {
    const float brightness = 1 + 0.05f * static_cast<float>(step);
    const float share = off_middle(wall_with(50, brightness), -20, 20, Green) / brightness / alone;
    EXPECT_NEAR(share, last, 0.12) << brightness;
    last = share;
  }
  EXPECT_NEAR(last, 1, 0.01);
}

TEST_F(Light, ALampTakesThePlaceOfTheGlowOfWhatStandsInIt) {
  options.lighting = kDark;
  Scene scene;
  scene.add({.material = kPaper, .radius = 0.3f});
  scene.add({.material = {.blend = Blend::Additive}, .position = {2, 0, 1}, .color = {9, 0, 0}});
  const float glow = off_middle(linear(scene), 0, 0);
  EXPECT_GT(glow, 0.05);
  EXPECT_EQ(off_middle(linear(scene.add_light({-2, 0, 1}, 1, {0, 5, 0})), 0, 0), glow);
  EXPECT_EQ(off_middle(linear(scene.add_light({2, 0, 1}, 1, {0, 5, 0})), 0, 0), 0);
}

TEST_F(Light, WhatHasLeftTheViewChangesNothingByBeingCulled) {
  options.lighting = sun_alone({1, 0, 0.3f});
  Scene scene;
  const LinearImage culled = linear(scene.add({.material = kSmoke, .radius = 2}));
  scene.add({.material = kSmoke, .position = {4.3, 0, 1}, .pose = {0, 0, 1}});
  EXPECT_EQ(linear(scene).pixels, culled.pixels);
  scene.records.back().position.x = 4.2f;
  EXPECT_NEAR(sum(linear(scene)), sum(culled), 0.02 * sum(culled));
}

TEST_F(Light, TheThinEdgeOfSmokeShinesWhenTheSunIsBehindIt) {
  options.lighting = sun_alone({0, 0, -1});
  const LinearImage image = linear({.material = {.lit = true}, .radius = 3});
  const auto light_at = [&](int right) {
    return off_middle(image, right, 0) / off_middle(image, right, 0, Alpha);
  };
  EXPECT_GT(light_at(26), 3 * light_at(0));
}

TEST_F(Light, SixWayMapsGiveWhatIsLitFromEachSideHoweverTheQuadIsTurned) {
  const MadeTexture positive({0.1f, 0.2f, 0.3f, 1});
  const MadeTexture negative({0.4f, 0.5f, 0.6f, 1});
  Spec spec{.material = {.shape = Shape::None, .lit = true}};
  spec.material.six_way = {positive.get(), negative.get()};
  const auto lit_from = [&](Vec3 to_sun) {
    options.lighting = sun_alone(to_sun);
    options.lighting.shadows = 0;
    return off_middle(linear(spec), 0, 0);
  };
  float expected = 0;
  for (const Vec3 side :
       {Vec3{1, 0, 0}, {0, 1, 0}, {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}) {
    EXPECT_NEAR(lit_from(side), expected += 0.1f, 0.002);
  }
  EXPECT_NEAR(lit_from({1, -1, 0}), 0.3, 0.002);
  spec.pose = {0.25f, 0, 0};
  EXPECT_NEAR(lit_from({0, 1, 0}), 0.1, 0.002);

  // With no texture, its cover is the first map's alpha.
  const MadeTexture thin({0.1f, 0.2f, 0.3f, 0.25f});
  spec.material.six_way.positive = thin.get();
  EXPECT_NEAR(off_middle(linear(spec), 0, 0, Alpha), 0.25, 0.002);
}

TEST_F(Light, AMattMeshFollowsTheCosineLawAndAGlossyPartHasAHighlight) {
  options.lighting = sun_alone({0, 0, 1});
  Ball ball;
  Spec spec{.material = ball.material(Blend::Opaque), .radius = 2.5f, .color = {0.5f, 0, 0}};
  spec.material.lit = true;
  const LinearImage matt = linear(spec);
  EXPECT_NEAR(off_middle(matt, 20, 0), 0.5 * 0.6, 0.005);
  EXPECT_EQ(sum(matt, Green), 0);
  ball.part.gloss = 0.5f;
  const LinearImage glossy = linear(spec);
  EXPECT_GT(off_middle(glossy, 0, 0, Green), 0.15);
  EXPECT_LT(off_middle(glossy, 15, 0, Green), 0.01);
}

TEST_F(Light, APropShadesSmokeAndCardsFromTheSun) {
  options.lighting = sun_alone({1, 0, 1});
  options.lighting.shadows = 0;
  const Ball ball;
  for (const Material& material : {kSmoke, kPaper}) {
    const auto with_prop_at = [&](double side) {
      const Prop prop{.mesh = &ball.mesh, .position = {2 * side, 0, 2 * side}};
      options.props = {&prop, side != 0 ? 1U : 0U};
      return off_middle(linear({.material = material, .radius = 0.5f}), 0, 0);
    };
    const float open = with_prop_at(0);
    EXPECT_GT(open, 0.2);
    EXPECT_EQ(with_prop_at(1), 0);
    EXPECT_NEAR(with_prop_at(-1), open, 0.002);
  }
}

TEST_F(Light, FogThinsWithHeightAndStartsWhereItIsTold) {
  const auto clearness = [&](const Fog& fog, Position camera) {
    options.lighting.fog = fog;
    Scene scene;
    scene.camera.position = camera;
    scene.camera.forward = Position{} - camera;
    return off_middle(linear(scene.add({.material = {.shape = Shape::None}})), 0, 0);
  };
  EXPECT_NEAR(clearness({.color = {}, .density = 0.1f}, {0, 0, 10}), std::exp(-1), 0.001);
  EXPECT_NEAR(clearness({.color = {}, .density = 0.1f, .start = 6}, {0, 0, 10}), std::exp(-0.4),
              0.001);
  // The density's mean from 0 to 6 m up, over a path of 10 m.
  const double mean = 0.1 * std::exp(0.5) * (1 - std::exp(-3)) / 3;
  EXPECT_NEAR(clearness({.color = {}, .density = 0.1f, .height = 1, .falloff = 0.5f}, {0, 6, 8}),
              std::exp(-10 * mean), 0.001);
}

}  // namespace
}  // namespace mote::vulkan
