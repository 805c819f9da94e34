// What is in the frames and the maps, for shapes with closed forms.
#include "sheet/baking.h"

namespace mote::cli::sheet {
namespace {

using testing::HasSubstr;

using Framing = Baking;
using Maps = Baking;

TEST_F(Framing, AShapeFillsItsFrameUpToThePadding) {
  define(
      "{kind: sprite, count: 1, shape: square, radius: 1, proportions: [1, 0.5, 1], "
      "offset: [3, 2, 0]}");
  bake("--size 64 --padding 4 --frames 1 --tilt 0");
  EXPECT_NEAR(extras()["pixelsPerUnit"].get<float>(), 56 / 2.0, 1);
  EXPECT_EQ(frame_size().width, 64);
  EXPECT_NEAR(frame_size().height, 28 + 8, 4);
  const Picture frame = frames_of().at(0);
  const int middle = frame.height / 2;
  EXPECT_EQ(frame.nearest(3, middle).a + frame.nearest(60, middle).a, 0);
  EXPECT_GT(std::min(frame.nearest(7, middle).a, frame.nearest(56, middle).a), 0.99);
}

TEST_F(Framing, EachDirectionTurnsTheEffectAnticlockwiseAboutItsSpot) {
  define("{kind: sprite, count: 1, radius: 0.5, offset: [2, 0, 0]}");
  bake("--directions 4 --frames 2 --tilt 30 --pixels-per-unit 10");
  EXPECT_EQ(extras()["grid"], nlohmann::json({2, 4}));
  const Vec2 spot = spot_in_pixels();
  EXPECT_NEAR(spot.x, std::round(spot.x), 1e-3);
  // Depth is foreshortened by the sine of the tilt.
  const Vec2 places[] = {{20, 0}, {0, -10}, {-20, 0}, {0, 10}};
  for (int direction = 0; direction < 4; ++direction) {
    const Vec2 centre = centre_of(frames_of("color", "fx_" + std::to_string(direction)).at(1));
    EXPECT_NEAR(centre.x - spot.x, places[direction].x, 0.1) << direction;
    EXPECT_NEAR(centre.y - spot.y, places[direction].y, 0.1) << direction;
  }
}

TEST_F(Framing, TheCameraFollowsASpotThatMoves) {
  define("{kind: sprite, count: 1, radius: 0.5, space: local}");
  bake("--move 30,0,0 --frames 4 --size 32");
  EXPECT_GT(extras()["pixelsPerUnit"].get<float>(), 28);
  EXPECT_NEAR(centre_of(frames_of().at(3)).x, spot_in_pixels().x, 0.1);
}

TEST_F(Framing, TheEffectOfALoopShowsEachFrameInItsTimeAndPlaceForEver) {
  define("{kind: sprite, rate: 1, life: 1, radius: 0.5, offset: [1, 2, 0], velocity: [2, 0, 0]}");
  bake("--time 1 --frames 4 --size 48 --effect far.yaml", "png");
  const Frames frames = frames_of();
  const Frames played = play("far.yaml", 12, 4, "--background transparent");
  for (std::size_t index = 0; index < played.size(); ++index) {
    const Picture& frame = frames[(index + 1) % 4];
    EXPECT_LT(distance(played[index], frame), 0.02 * distance(frame, Picture(frame.size())))
        << index;
  }
}

TEST_F(Framing, TheLayerOfItsEffectServesAsAFallback) {
  define("{kind: sprite, rate: 1}");
  bake("--frames 2 --size 16 --effect far.yaml");
  write("both.yaml", read("far.yaml") +
                         "      fallback: true\n    - play: torch\n  detail: {distance: [20, 60]}");
  const Outcome outcome = mote("check both.yaml");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Maps, StraightAlphaGivesAddedLightTheLeastThatCarriesItAndSaysSo) {
  define(
      "{kind: glow, count: 1, speed: 0, shape: square, color: [0.25, 0.125, 0], "
      "opacityOverLife: [1]}");
  EXPECT_THAT(bake("--frames 1 --size 16 --no-post", "png"), HasSubstr("100% of the sheet's"));
  const Texel texel = frames_of().at(0).nearest(8, 8);
  EXPECT_NEAR(texel.r, 0.25, 0.003);
  EXPECT_NEAR(texel.g, 0.125, 0.003);
  EXPECT_NEAR(texel.a, 0.25, 0.003);

  EXPECT_EQ(bake("--frames 1 --size 16 --alpha premultiplied", "png"), "");
  EXPECT_EQ(frames_of().at(0).nearest(8, 8).a, 0);
}

TEST(Pictures, ClearTexelsTakeTheColourBesideThem) {
  Picture picture({3, 1});
  picture.at(0, 0) = {0.25f, 0, 0.5f, 0.5f};
  divide_by_alpha(picture);
  EXPECT_EQ(picture.at(2, 0).r, 0.5f);
  EXPECT_EQ(picture.at(2, 0).b, 1);
  EXPECT_EQ(picture.at(2, 0).a, 0);
}

TEST_F(Maps, AMotionVectorIsTheStepToTheNextFrameRightAndDown) {
  define("{kind: sprite, count: 1, radius: 0.6, velocity: [2, 1, 0]}");
  bake("--time 1 --frames 4 --tilt 0 --pixels-per-unit 20 --motion-vectors");
  const Frames frames = frames_of();
  const Vec2 from = centre_of(frames.at(1));
  const Texel code = frames_of("motion").at(1).between(from.x + 5, from.y - 2.5f);
  const float scale = extras()["motionScale"];
  EXPECT_NEAR((2 * code.r - 1) * scale * static_cast<float>(frames[0].width), 10, 0.5);
  EXPECT_NEAR((2 * code.g - 1) * scale * static_cast<float>(frames[0].height), -5, 0.5);
}

TEST_F(Maps, TheNormalsOfABallPointAwayFromItsCentreInEveryDirection) {
  define(R"({kind: mesh, mesh: sphere, count: 1, radius: 1, color: "#804020"})");
  bake("--frames 1 --directions 2 --tilt 30 --pixels-per-unit 20 --normal-map");
  const Vec2 spot = spot_in_pixels();
  for (const char* animation : {"fx_0", "fx_1"}) {
    const Picture normals = frames_of("normal", animation).at(0);
    for (const Vec2 off : {Vec2{0, 0}, {0.6f, 0}, {0, 0.6f}, {-0.5f, -0.5f}}) {
      const Texel code = normals.between(spot.x + 20 * off.x - 0.5f, spot.y - 20 * off.y - 0.5f);
      EXPECT_NEAR(2 * code.r - 1, off.x, 0.04);
      EXPECT_NEAR(2 * code.g - 1, off.y, 0.04);
      EXPECT_NEAR(2 * code.b - 1, std::sqrt(1 - off.x * off.x - off.y * off.y), 0.04);
    }
  }
}

TEST_F(Maps, EachSixWayChannelOfABallIsTheCosineToItsSide) {
  define(R"({kind: mesh, mesh: sphere, count: 1, radius: 1, color: "#808080"})");
  bake("--frames 1 --tilt 0 --pixels-per-unit 20 --six-way");
  const Vec2 spot = spot_in_pixels();
  // Here its normal is (0.48, -0.6, 0.64).
  const auto read_map = [&](const char* map) {
    return frames_of(map).at(0).between(spot.x + 9.6f - 0.5f, spot.y + 12 - 0.5f);
  };
  const Texel positive = read_map("positive") - Texel{0.48f, 0, 0, 1};
  const Texel negative = read_map("negative") - Texel{0, 0.6f, 0.64f, 1};
  EXPECT_LT(std::sqrt(inner(positive, positive) + inner(negative, negative)), 0.06);
  EXPECT_NEAR(read_map("albedo").r, 0.21586, 0.005);
  EXPECT_EQ(read_map("emission").r, 0);
}

}  // namespace
}  // namespace mote::cli::sheet
