// The commands that draw: render and gallery.
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "cli/decoders.h"
#include "gallery/page.h"

namespace mote::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Render : public testing::Test, protected Sandbox {
 protected:
  // A red disc that moves right from the origin at 2 m/s.
  void SetUp() override {
    write("../disc.yaml", R"(disc: {layers: [{kind: sprite, count: 1, radius: 1, color: "#ff0000",
                                  velocity: {min: [2, 0, 0], max: [2, 0, 0]}}]})");
  }

  // Eight pixels to a metre, with the origin in the middle.
  void draw(const std::string& options) {
    const Outcome outcome = mote(
        "render ../disc.yaml --size 64x32 --ortho 4 --camera 0,0,9 --look-at 0,0,0 --no-post " +
        options);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out + outcome.err, "");
  }
};

TEST_F(Render, AStillShowsTheEffectWhereItIsAtThatTime) {
  draw("--time 0.75 --scene none --background #203040 -o a.PNG");
  const vulkan::Image image = decode(*this, "a.PNG").frames.at(0);
  EXPECT_EQ(pixel_at(image, 32, 16), (Pixel{0x20, 0x30, 0x40, 255}));
  EXPECT_GT(pixel_at(image, 44, 16)[0], 230);
}

TEST_F(Render, ATransparentPictureHasNoGround) {
  draw("--time 0 --background transparent -o a.png");
  const vulkan::Image image = decode(*this, "a.png").frames.at(0);
  EXPECT_EQ(pixel_at(image, 2, 30)[3], 0);
  EXPECT_GT(pixel_at(image, 32, 18)[3], 100);

  draw("--time 0 --background transparent -o a.exr");
  constexpr std::size_t kPlane = std::size_t{64} * 32;
  constexpr std::size_t kCenter = kPlane / 2 + 32;
  EXPECT_NEAR(decode_exr(*this, "a.exr").at(2 * kPlane + kCenter), 1, 0.1);
}

TEST_F(Render, AnAnimationLastsItsTimeInEveryFormat) {
  for (const auto& [name, frames] : {std::pair("a.webp", 12U), std::pair("a.apng", 12U),
                                     std::pair("a.mp4", 12U), std::pair("a.gif", 6U)}) {
    draw(std::string("--time 0.2 --scene none -o ") + name);
    const Decoded decoded = decode(*this, name);
    EXPECT_EQ(decoded.frames.size(), frames) << name;
    EXPECT_NEAR(decoded.length(), 0.2, 0.002) << name;
  }
}

TEST_F(Render, TheLastNumberedFrameIsTheStillAtThatTime) {
  draw("--time 0.25 --fps 10 -o f%02d.png");
  draw("--time 0.25 --fps 10 -o still.png");
  ASSERT_THAT(files(), ElementsAre("f00.png", "f01.png", "f02.png", "still.png"));
  EXPECT_EQ(read("f02.png"), read("still.png"));
  EXPECT_NE(read("f01.png"), read("still.png"));
}

TEST_F(Render, WithNoOptionsTheEffectIsInTheMiddle) {
  ASSERT_EQ(mote("render ../disc.yaml --size 32x32 -o a.png").status, 0);
  const Pixel middle = pixel_at(decode(*this, "a.png").frames.at(0), 16, 16);
  EXPECT_GT(middle[0], middle[2] + 80);
}

TEST_F(Render, QualityOffDrawsWhatAnEffectWithNoBirthsDoesButWithoutItsWarning) {
  const std::string view = " --size 16x16 --time 0.1 --camera 0,1,4 --look-at 0,0,0 -o ";
  write("../trail.yaml", "trail: {layers: [{perMeter: 5}]}");
  const Outcome unmoved = mote("render ../trail.yaml" + view + "unmoved.png");
  EXPECT_EQ(unmoved.status, 0);
  EXPECT_THAT(unmoved.err, HasSubstr("--move"));
  EXPECT_THAT(mote("render ../disc.yaml --quality off" + view + "off.png").err,
              Not(HasSubstr("warning")));
  ASSERT_EQ(mote("render ../disc.yaml --quality potato" + view + "on.png").status, 0);
  EXPECT_EQ(read("off.png"), read("unmoved.png"));
  EXPECT_NE(read("off.png"), read("on.png"));
}

TEST_F(Render, ADecalWithNothingToLieOnGetsAWarning) {
  write("../mark.yaml", "mark: {layers: [{kind: decal, count: 1}]}");
  EXPECT_THAT(mote("render ../mark.yaml --scene none --time 0 --size 16x16 -o a.png").err,
              HasSubstr("no frame shows any"));
}

TEST_F(Render, WithNoDriverItSaysWhatToInstallAndSimulateStillWorks) {
  const Words no_driver{"VK_ICD_FILENAMES=" + path("none"), "VK_DRIVER_FILES=" + path("none")};
  const Outcome outcome = mote("render ../disc.yaml -o a.png", no_driver);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("mesa-vulkan-drivers"));
  EXPECT_THAT(files(), IsEmpty());
  EXPECT_EQ(mote("simulate ../disc.yaml", no_driver).status, 0);
}

TEST_F(Render, AMissingOrFailingFfmpegIsAnErrorThatLeavesNothing) {
  const auto expect_error = [&](const char* phrase) {
    const Outcome outcome =
        mote("render ../disc.yaml --size 64x64 -o a.mp4", {"PATH=" + path("..")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(phrase));
    EXPECT_THAT(files(), IsEmpty());
  };
  expect_error("install ffmpeg");
  write("../ffmpeg", "#!/bin/sh\nexit 3\n");
  std::filesystem::permissions(path("../ffmpeg"), std::filesystem::perms::owner_all);
  expect_error("ffmpeg failed");
}

TEST_F(Render, CtrlCLeavesNothingBehind) {
  for (const char* name : {"a.apng", "a.mp4"}) {
    const pid_t child = start({mote_program(), "render", "../disc.yaml", "--time", "160", "--size",
                               "256x256", "-o", name});
    const auto is_writing = [&] {
      const Words names = files();
      std::error_code gone;
      return !names.empty() && std::filesystem::file_size(path(names[0]), gone) > 0 && !gone;
    };
    for (int tries = 0; tries < 6000 && !is_writing(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    kill(child, SIGINT);
    EXPECT_EQ(wait(child).status, 128 + SIGINT);
    EXPECT_THAT(files(), IsEmpty());
  }
}

TEST_F(Render, AGalleryKeepsNamesAndDescriptionsAsText) {
  write("../set.yaml", R"(
Glow: {description: "<script>&{{image}}", layers: [{kind: glow, count: 3}]}
glow: {layers: [{kind: glow, rate: 30}]}
)");
  const Outcome outcome = mote("gallery ../set.yaml --size 32x18 --time 0.1 -o new/site");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(files("new/site"), ElementsAre("glow-2.webp", "glow.webp", "index.html"));
  EXPECT_EQ(decode(*this, "new/site/glow.webp").frames.size(), 3U);

  const std::string page = read("new/site/index.html");
  EXPECT_THAT(page, HasSubstr("<p>&lt;script&gt;&amp;{{image}}</p>"));
  EXPECT_THAT(page, HasSubstr("src=\"glow-2.webp\""));
  EXPECT_THAT(page, HasSubstr("rate: 30"));
  EXPECT_THAT(page, Not(HasSubstr("<script>")));
}

TEST(Gallery, FileNamesCannotLeaveTheFolderOrCollide) {
  EXPECT_THAT(image_file_names(Words{"../a", "-x y", "_x?y", "é", std::string(300, 'n')}),
              ElementsAre("___a.webp", "_x_y.webp", "_x_y-2.webp", "__.webp",
                          std::string(64, 'n') + ".webp"));
}

}  // namespace
}  // namespace mote::cli
