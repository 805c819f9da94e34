#include <gmock/gmock.h>

#include <cmath>

#include "cli/decoders.h"
#include "images/animation.h"
#include "images/dither.h"
#include "images/exr.h"
#include "images/frame_times.h"
#include "images/png.h"

namespace mote::cli {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;

// A dark gradient of odd size, crossed by a bright bar that moves. Around the bar is `alpha`.
Image test_frame(std::uint32_t number, std::uint8_t alpha = 255) {
  Image image{45, 31};
  for (std::uint32_t y = 0; y < image.height; ++y) {
    for (std::uint32_t x = 0; x < image.width; ++x) {
      const auto shade = [](std::uint32_t value) { return static_cast<std::uint8_t>(10 + value); };
      if (x / 8 == number) {
        image.pixels.insert(image.pixels.end(), {230, 200, 170, 255});
      } else {
        image.pixels.insert(image.pixels.end(), {shade(x), shade(y), shade(x + y), alpha});
      }
    }
  }
  return image;
}

double mean_difference(const Image& a, const Image& b) {
  double sum = 0;
  for (std::size_t at = 0; at < a.pixels.size(); ++at) {
    sum += std::abs(a.pixels[at] - b.pixels.at(at));
  }
  return sum / static_cast<double>(a.pixels.size());
}

class Images : public testing::Test, protected Sandbox {
 protected:
  // Four frames at 30 fps.
  Decoded round_trip(const std::string& name, std::uint8_t alpha = 255) {
    const auto writer = open_animation(*parse_output(path(name)), {45, 31, 4, 30, alpha < 255});
    if (!writer) {
      throw std::runtime_error(writer.error().message);
    }
    for (std::uint32_t frame = 0; frame < 4; ++frame) {
      EXPECT_TRUE((*writer)->add(test_frame(frame, alpha), (frame + 1) / 30.0));
    }
    EXPECT_TRUE((*writer)->finish());
    return decode(*this, name);
  }
};

TEST_F(Images, PngKeepsEveryByte) {
  write("a.png", *encode_png(test_frame(1, 90)));
  EXPECT_EQ(decode(*this, "a.png").frames.at(0).pixels, test_frame(1, 90).pixels);
}

TEST_F(Images, OnlyAPngOfColoursNamesAColourSpace) {
  EXPECT_THAT(*encode_png(test_frame(1)), HasSubstr("sRGB"));
  write("a.png", *encode_data_png(test_frame(1, 90)));
  EXPECT_EQ(read("a.png").substr(37, 4), "IDAT");
  EXPECT_EQ(decode(*this, "a.png").frames.at(0).pixels, test_frame(1, 90).pixels);
}

TEST_F(Images, ExrKeepsLightPastWhiteAndNeverTurnsInfinite) {
  write("a.exr", *encode_exr({2, 1, {12.5f, 0.25f, 0.125f, 0.5f, 1e9f, 2, 3, 1}}));
  EXPECT_THAT(decode_exr(*this, "a.exr"), ElementsAre(0.25, 2, 0.125, 3, 12.5, 65504, 0.5, 1));
}

TEST_F(Images, ApngKeepsEveryByteAndDelay) {
  const Decoded decoded = round_trip("a.apng", 90);
  for (std::uint32_t frame = 0; frame < 4; ++frame) {
    EXPECT_EQ(decoded.frames.at(frame).pixels, test_frame(frame, 90).pixels);
  }
  EXPECT_THAT(decoded.delays, Each(DoubleNear(1 / 30.0, 1e-4)));
}

TEST_F(Images, WebpAndGifStayCloseAndAddUpToTheTrueLength) {
  for (const auto& [name, tick] : {std::pair("a.webp", 0.001), std::pair("a.gif", 0.01)}) {
    const Decoded decoded = round_trip(name);
    for (std::uint32_t frame = 0; frame < 4; ++frame) {
      EXPECT_LT(mean_difference(decoded.frames.at(frame), test_frame(frame)), 2) << name;
    }
    EXPECT_NEAR(decoded.length(), 4 / 30.0, tick / 2) << name;
  }
}

TEST_F(Images, ATransparentFrameDoesNotShowTheOneBefore) {
  for (const char* name : {"a.webp", "a.gif", "a.apng"}) {
    const Image frame = round_trip(name, 0).frames.at(2);
    EXPECT_EQ(pixel_at(frame, 12, 5)[3], 0) << name;
    EXPECT_EQ(pixel_at(frame, 20, 5)[3], 255) << name;
  }
}

TEST_F(Images, AnimationsLoopForever) {
  using namespace std::string_literals;
  for (const auto& [name, loop] :
       {std::pair("a.gif", "NETSCAPE2.0\3\1\0\0"s), std::pair("a.apng", "acTL\0\0\0\4\0\0\0\0"s),
        std::pair("a.webp", "ANIM\6\0\0\0\0\0\0\0\0\0"s)}) {
    round_trip(name);
    EXPECT_THAT(read(name), HasSubstr(loop)) << name;
  }
}

TEST_F(Images, Mp4GrowsOddSidesToEvenAndTakesAnyName) {
  const Decoded decoded = round_trip("-é $(x): 'a'.mp4");
  ASSERT_EQ(decoded.frames.size(), 4U);
  EXPECT_EQ(decoded.frames[1].width, 46U);
  EXPECT_EQ(decoded.frames[1].height, 32U);
  EXPECT_NEAR(pixel_at(decoded.frames[1], 12, 16)[0], 230, 6);
  EXPECT_NEAR(pixel_at(decoded.frames[1], 12, 16)[2], 170, 6);
  EXPECT_NEAR(decoded.length(), 4 / 30.0, 0.002);
}

TEST_F(Images, AnUnfinishedAnimationLeavesTheOldFileAndNothingElse) {
  for (const char* name : {"a.webp", "a.gif", "a.apng", "a.mp4"}) {
    write(name, "old");
    {
      const auto writer = open_animation(*parse_output(path(name)), {45, 31, 2});
      ASSERT_TRUE(writer && (*writer)->add(test_frame(0), 0.1));
    }
    EXPECT_EQ(read(name), "old");
  }
  EXPECT_THAT(files(), ElementsAre("a.apng", "a.gif", "a.mp4", "a.webp"));
}

TEST_F(Images, WritingThroughALinkKeepsTheLink) {
  write("real", "old");
  std::filesystem::create_symlink("real", path("link"));
  ASSERT_TRUE(write_file(path("link"), "new"));
  EXPECT_EQ(read("real"), "new");

  std::filesystem::remove(path("real"));
  EXPECT_FALSE(write_file(path("link"), "new"));
  EXPECT_TRUE(std::filesystem::is_symlink(path("link")));
}

TEST_F(Images, CheckingAnOutputLeavesNothingBehind) {
  EXPECT_TRUE(check_writable(path("a.png")));
  EXPECT_FALSE(check_writable(path("missing/a.png")));
  EXPECT_FALSE(check_writable(path(".")));
  EXPECT_THAT(files(), IsEmpty());
}

TEST(Dither, AShadeBetweenTwoEntriesAveragesToItself) {
  Image image{8, 8};
  for (int pixel = 0; pixel < 64; ++pixel) {
    image.pixels.insert(image.pixels.end(), {12, 12, 12, 255});
  }
  const auto indices = Ditherer({{8, 8, 8}, {24, 24, 24}, {255, 0, 0}}).indices(image);
  EXPECT_EQ(std::ranges::count(indices, 1), 48);
  EXPECT_EQ(std::ranges::count(indices, 2), 16);
}

TEST(Palette, AFewColoursAreKeptExactly) {
  const Image image{3, 1, {1, 2, 3, 255, 1, 2, 4, 255, 99, 99, 99, 0}};
  EXPECT_THAT(choose_palette({&image, 1}, 16), ElementsAre(Rgb8{1, 2, 3}, Rgb8{1, 2, 4}));
}

TEST(FrameTimes, GifDelaysAreNeverUnderTwoAndAddUpAtAnyRate) {
  for (const double fps : {0.5, 12.0, 29.97, 40.0, 50.0, 60.0, 144.0, 1000.0}) {
    for (const int centiseconds : {2, 3, 51, 100, 101, 733}) {
      DelayCounter counter(100);
      int total = 0;
      for (const double end : frame_ends(ImageFormat::Gif, centiseconds / 100.0, fps)) {
        const int delay = counter.delay_until(end);
        EXPECT_THAT(delay, Ge(2)) << fps;
        total += delay;
      }
      EXPECT_EQ(total, centiseconds) << fps;
    }
  }
}

TEST(FrameTimes, ThereIsAFrameForEachStepAndTheLastIsCutShort) {
  EXPECT_THAT(frame_ends(ImageFormat::Png, 0.6, 4), ElementsAre(0.25, 0.5, 0.6));
  EXPECT_EQ(frame_ends(ImageFormat::Webp, 0.1 * 3, 60).size(), 18U);
  EXPECT_THAT(frame_ends(ImageFormat::Apng, 0, 4), ElementsAre(0.25));
}

TEST(Output, OnlyAFrameNumberIsReplaced) {
  EXPECT_EQ(parse_output("50%d/%s%n%04d.PNG")->frame_path(7), "50%d/%s%n0007.PNG");
  EXPECT_EQ(parse_output("f%d.exr")->frame_path(12), "f12.exr");
  EXPECT_FALSE(parse_output("100%.png")->animated());
}

TEST(Output, ANameThatMakesNoSenseIsRefused) {
  for (const char* name : {"a.jpg", "png", "a%d.gif", "a%d%d.png"}) {
    EXPECT_FALSE(parse_output(name)) << name;
  }
}

}  // namespace
}  // namespace mote::cli
