// Files that are each within the limits, and together are not.
#include <fmt/core.h>

#include "assets/model_file.h"
#include "assets/scratch_folder.h"
#include "format/reader.h"

namespace mote::assets {
namespace {

// Only the header of a black image, whose rows `black_rows` gives.
std::string tga_header(int width, int height) {
  std::string header(18, '\0');
  header[2] = 11;  // grey, in runs
  header[12] = static_cast<char>(width);
  header[13] = static_cast<char>(width >> 8);
  header[14] = static_cast<char>(height);
  header[15] = static_cast<char>(height >> 8);
  header[16] = 8;
  return header;
}

std::string times(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) {
    all += fmt::format(fmt::runtime(text), i + 1);
  }
  return all;
}

std::string black_rows(int pixels) {
  return times(std::string_view("\xFF\0", 2), pixels / 128);
}

class Totals : public testing::Test {
 protected:
  // In `keys`, {0} is the layer's number, from 1.
  Result<format::EffectFile, LoadError> read_layers(const std::string& keys, int count) const {
    return format::read_effects(
        "fx:\n layers:\n" + times("  - {{count: 1, " + keys + "}}\n", count),
        folder_.write("fx.yaml", "").string());
  }

  const ScratchFolder folder_;
};

// None of them could be decoded, so the refusal comes from the headers alone.
TEST_F(Totals, TooManyPixelsAreRefusedBeforeAnyIsDecoded) {
  for (const char* name : {"1.tga", "2.tga", "3.tga"}) {
    folder_.write(name, tga_header(8192, 8192));
  }
  const auto three = read_layers("texture: {0}.tga", 3);
  ASSERT_TRUE(
      fails_with(three, "'3.tga': with it, the file's assets pass the limit of 134217728 pixels"));
  EXPECT_EQ(three.error().diagnostics.size(), 1U);
}

TEST_F(Totals, AnImageCountsOnceForEachFlipbookGrid) {
  folder_.write("a.tga", tga_header(4096, 4096) + black_rows(4096 * 4096));
  EXPECT_TRUE(
      fails_with(read_layers("texture: a.tga, flipbook: [{0}, 2]", 9), "each flipbook grid"));
  const auto within = read_layers("texture: a.tga, flipbook: [{0}, 2]", 8);
  ASSERT_TRUE(within);
  const Image& image = *within->effects[0].layers[7].texture->data;
  EXPECT_EQ(std::get<std::vector<std::uint8_t>>(image.samples).size(), 4U * 4096 * 4096);
}

TEST_F(Totals, ALargeDamagedImageIsReportedAtItsKey) {
  folder_.write("a.tga", tga_header(4096, 2100));
  EXPECT_TRUE(fails_with(read_layers("texture: a.tga", 1),
                         "fx.yaml:3:25: error: effect 'fx', layer 0: 'texture' cannot use 'a.tga': "
                         "it is not a sound TGA"));
}

TEST_F(Totals, AFieldCountsOnceForEachLayer) {
  folder_.write("a.fga", "64,64,33, 0,0,0, 1,1,1," + times("0,0,0,", 64 * 64 * 33));
  EXPECT_TRUE(fails_with(read_layers("field: a.fga", 63), "limit of 8388608 vectors"));
}

TEST_F(Totals, AMeshThatIsCheapToWriteAndDearToParseIsRefusedUnparsed) {
  const auto mesh = [this](const char* name, const std::string& text) {
    return read_model(folder_.write(name, text));
  };
  EXPECT_TRUE(fails_with(mesh("a.obj", "f" + times(" {0}", 1025)), "more than 1024 corners"));
  EXPECT_TRUE(
      fails_with(mesh("a.obj", times("f" + times(" 1", 1002) + "\r", 1001)), "1000000 triangles"));
}

}  // namespace
}  // namespace mote::assets
