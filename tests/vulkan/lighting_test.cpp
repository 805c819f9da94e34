#include <cmath>

#include "vulkan/scene.h"

namespace mote::vulkan {
namespace {

using Light = Rendering;

constexpr Material kSmoke{.shape = Shape::Puff, .lit = true};
constexpr Material kPaper{.shape = Shape::Square, .lit = true};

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

}  // namespace
}  // namespace mote::vulkan
