// `mote diff`.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/decoders.h"
#include "images/png.h"

namespace mote::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Differ : public testing::Test, protected Sandbox {
 protected:
  // 20 by 10 pixels.
  template <class Paint>
  void write_png(const char* name, Paint paint) {
    vulkan::Image image{20, 10};
    for (int index = 0; index < 200; ++index) {
      for (const int channel : paint(index % 20, index / 20)) {
        image.pixels.push_back(static_cast<std::uint8_t>(channel));
      }
    }
    write(name, *encode_png(image));
  }

  void write_plain(const char* name, Pixel pixel) {
    write_png(name, [pixel](int /*x*/, int /*y*/) { return pixel; });
  }

  json diff(const std::string& arguments, int status) {
    const Outcome outcome = mote("diff --format json " + arguments);
    EXPECT_EQ(outcome.status, status) << outcome.err;
    return json::parse(outcome.out);
  }
};

TEST_F(Differ, MeasuresInCielab) {
  write_plain("black.png", {0, 0, 0, 255});
  write_plain("white.PNG", {255, 255, 255, 255});
  write_plain("red.png", {255, 0, 0, 255});
  EXPECT_NEAR(diff("black.png white.PNG", 1)["mean_delta_e"], 100, 0.1);
  // sRGB's red is L* 53.24, a* 80.09 and b* 67.20.
  EXPECT_NEAR(diff("black.png red.png", 1)["max_delta_e"], 117.3, 0.2);
  EXPECT_EQ(diff("red.png red.png --threshold 0", 0)["max_delta_e"], 0);
}

TEST_F(Differ, DitherAndHiddenColourAreNoDifference) {
  write_plain("grey.png", {128, 128, 128, 255});
  write_png("dithered.png", [](int x, int y) {
    const int level = (x + y) % 2 == 0 ? 120 : 136;
    return Pixel{level, level, level, 255};
  });
  EXPECT_EQ(diff("grey.png dithered.png", 0)["noticeable"], 0);

  write_plain("clear.png", {0, 0, 0, 0});
  write_plain("clear_red.png", {255, 0, 0, 0});
  write_plain("black.png", {0, 0, 0, 255});
  EXPECT_EQ(diff("clear.png clear_red.png", 0)["noticeable"], 0);
  EXPECT_EQ(diff("clear.png black.png", 1)["noticeable"], 1);
}

TEST_F(Differ, ThePictureShowsWhereAndTheThresholdSaysHowMuch) {
  write_plain("a.png", {0, 0, 0, 255});
  write_png("b.png", [](int x, int /*y*/) { return Pixel{0, x < 4 ? 255 : 0, 0, 255}; });
  // Four columns of twenty, and one that the blur reaches.
  EXPECT_EQ(diff("a.png b.png --threshold 0.24 -o where.png", 1)["noticeable"], 0.25);
  EXPECT_EQ(diff("a.png b.png --threshold 0.25", 0)["same"], true);
  const vulkan::Image where = decode(*this, "where.png").frames.at(0);
  EXPECT_GT(pixel_at(where, 1, 5)[0], 200);
  EXPECT_EQ(pixel_at(where, 10, 5), (Pixel{0, 0, 0, 255}));
}

TEST_F(Differ, EffectsAreSeenFromOneCameraAndMatchTheirRenders) {
  write("a.yaml", R"(
plain: {layers: [{kind: sprite, count: 1, radius: 1}]}
twin: {layers: [{kind: sprite, count: 1, radius: 1, opacity: 1}]}
large: {layers: [{kind: sprite, count: 1, radius: 2}]}
longer: {layers: [{kind: sprite, count: 1, radius: 1, life: 3}]})");
  const std::string options = " --size 48x27 --scene none --no-post";
  EXPECT_EQ(diff("a.yaml#plain a.yaml#twin" + options, 0)["max_delta_e"], 0);
  EXPECT_GT(diff("a.yaml#plain a.yaml#large" + options, 1)["noticeable"], 0.1);
  EXPECT_GE(diff("a.yaml#plain a.yaml#longer" + options, 1)["time"], 1);
  for (const std::string file : {"golden.png", "golden.exr"}) {
    ASSERT_EQ(mote("render a.yaml#plain -o " + (file + options)).status, 0);
    EXPECT_LT(diff(file + " a.yaml#plain --scene none --no-post", 0)["max_delta_e"], 0.1);
  }
}

TEST_F(Differ, MovingParticlesBlurAsInTheirRenders) {
  write("a.yaml", "dart: {layers: [{kind: sprite, count: 1, radius: 0.2, speed: 20}]}");
  const std::string options = " --scene none --time 0.1 --fps 10 --motion-blur 1 --camera 0,2,6";
  ASSERT_EQ(mote("render a.yaml -o golden.exr --size 48x27" + options).status, 0);
  EXPECT_LT(diff("golden.exr a.yaml" + options, 0)["max_delta_e"], 0.1);
}

TEST_F(Differ, BadInputNamesItsCauseAndWritesNothing) {
  write_plain("a.png", {0, 0, 0, 255});
  write("small.png", *encode_png({1, 1, {0, 0, 0, 0}}));
  write("cut.png", read("a.png").substr(0, 40));
  for (const auto& [other, cause] :
       {std::pair("small.png", "'small.png' is 1x1"),
        std::pair("cut.png", "'cut.png': it is not a sound PNG"),
        std::pair("lost.png", "'lost.png'"), std::pair("explosoin", "'explosion'")}) {
    const Outcome outcome = mote(std::string("diff -o out.png a.png ") + other);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(mote("diff a.png a.png -o out.gif").status, 2);
  EXPECT_EQ(files(), (Words{"a.png", "cut.png", "small.png"}));
}

}  // namespace
}  // namespace mote::cli
