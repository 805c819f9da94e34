#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "assets/file_bytes.h"
#include "assets/image_file.h"
#include "assets/model_file.h"
#include "assets/scratch_folder.h"

namespace mote::assets {
namespace {

namespace fs = std::filesystem;
using Bytes = std::vector<std::uint8_t>;

// What ffmpeg, as an independent codec, prints when it is given `input` and these options.
std::string ffmpeg(std::string_view input, const std::string& before, const std::string& after) {
  const ScratchFolder folder;
  const std::string command = "ffmpeg -v error " + before + " -i '" +
                              path_text(folder.write("input", input)) + "' " + after + " -";
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "r"), pclose);
  std::string output;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), pipe.get())) {
    output.append(block.data(), count);
  }
  return output;
}

Bytes bytes_of(const Result<Image>& image) {
  if (!image) {
    ADD_FAILURE() << image.error().message;
    return {};
  }
  if (const auto* deep = std::get_if<std::vector<std::uint16_t>>(&image->samples)) {
    Bytes bytes(deep->size());
    std::ranges::transform(*deep, bytes.begin(), [](unsigned value) { return value / 257; });
    return bytes;
  }
  return std::get<Bytes>(image->samples);
}

int largest_difference(const Bytes& ours, std::string_view theirs) {
  int largest = ours.size() == theirs.size() && !ours.empty() ? 0 : 256;
  const auto* other = reinterpret_cast<const std::uint8_t*>(theirs.data());
  if (largest == 0 && !std::equal(ours.begin(), ours.end(), other)) {
    for (std::size_t i = 0; i < ours.size(); ++i) {
      largest = std::max(largest, std::abs(ours[i] - other[i]));
    }
  }
  return largest;
}

// 13 by 7 opaque pixels.
std::string ramp() {
  std::string pixels;
  for (int i = 0; i < 13 * 7; ++i) {
    pixels += {static_cast<char>(i % 13 * 9), static_cast<char>(i / 13 * 15), 'x', '\xFF'};
  }
  return pixels;
}

std::string words(std::initializer_list<std::uint32_t> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), 4 * numbers.size()};
}

std::string dds(std::uint32_t width, std::uint32_t height, const std::string& format,
                const std::string& rest) {
  std::string file = "DDS " + words({124, 0x1007, height, width});
  file.resize(76);
  file += words({32}) + format;
  file.resize(128);
  return file + rest;
}

std::string dx10(std::uint32_t format, std::uint32_t side, const std::string& data) {
  return dds(side, side, words({4}) + "DX10", words({format, 3, 0, 1, 0}) + data);
}

void expect_damage_to_be_survived(const std::string& file) {
  // TGA has a footer that holds no pixels.
  for (std::size_t size = 0; size + 26 < file.size(); size += 1 + size / 16) {
    EXPECT_FALSE(decode_image(file.substr(0, size))) << "cut to " << size;
  }
  std::mt19937 random(1);
  for (int i = 0; i < 100; ++i) {
    std::string damaged = file;
    const std::size_t at = random() % file.size();
    damaged[at] = static_cast<char>(random());
    if (const Result<Image> image = decode_image(damaged)) {
      EXPECT_EQ(std::visit([](const auto& all) { return all.size(); }, image->samples),
                std::size_t{4} * image->width * image->height);
    }
  }
}

std::string encoded(const std::string& options) {
  return ffmpeg(ramp(), "-f rawvideo -pix_fmt rgba -s 13x7", options + " -f image2pipe");
}

TEST(Images, EachFormatGivesWhatWasSavedAndSurvivesDamage) {
  const std::pair<const char*, int> formats[] = {{"-c:v png", 0},
                                                 {"-c:v png -pix_fmt rgb48be", 1},
                                                 {"-c:v targa", 0},
                                                 {"-c:v targa -rle 0 -pix_fmt bgr24", 0},
                                                 {"-c:v bmp -pix_fmt bgr24", 0},
                                                 {"-c:v libwebp -lossless 1", 0},
                                                 {"-c:v mjpeg -q:v 1 -pix_fmt yuvj444p", 6}};
  for (const auto& [options, tolerance] : formats) {
    SCOPED_TRACE(options);
    const std::string file = encoded(options);
    EXPECT_LE(largest_difference(bytes_of(decode_image(file)), ramp()), tolerance);
    expect_damage_to_be_survived(file);
  }
}

TEST(Images, AnExrKeepsLightAboveOne) {
  // Planes of green, blue, red and alpha: 0.5, infinity, 40 and 1.
  const std::string file =
      ffmpeg(words({0x3F000000, 0x7F800000, 0x42200000, 0x3F800000}),
             "-f rawvideo -pix_fmt gbrapf32le -s 1x1", "-c:v exr -f image2pipe");
  const Result<Image> image = decode_image(file);
  ASSERT_TRUE(image) << image.error().message;
  EXPECT_EQ(image->samples, Samples(std::vector<float>{40, 0.5f, 65504, 1}));
  expect_damage_to_be_survived(encoded("-c:v exr -compression zip16"));
}

TEST(Images, CompressedBlocksDecodeAsAnotherDecodersDo) {
  std::mt19937 random(2);
  std::string noise(1024, 0);
  std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
  for (const char* code : {"DXT1", "DXT3", "DXT5", "ATI1"}) {
    const std::string file = dds(32, 32, words({4}) + code, noise);
    const Bytes ours = bytes_of(decode_image(file));
    EXPECT_LE(largest_difference(ours, ffmpeg(file, "", "-f rawvideo -pix_fmt rgba")), 2) << code;
  }
  expect_damage_to_be_survived(dx10(98, 32, noise));
}

TEST(Images, ABlockOfBc7RunsBetweenItsEndpoints) {
  // Mode 6, from clear black to opaque white, with the indices 0 to 15.
  const Bytes pixels =
      bytes_of(decode_image(dx10(98, 4, words({0xF01FC040, 0x7F01FC07, 0x76543211, 0xFEDCBA98}))));
  const int weights[] = {0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64};
  ASSERT_EQ(pixels.size(), 64U);
  for (std::size_t i = 0; i < 64; ++i) {
    EXPECT_EQ(pixels[i], (weights[i / 4] * 255 + 32) / 64) << i;
  }
}

TEST(Images, UncompressedDdsFollowsItsMasks) {
  EXPECT_EQ(
      bytes_of(decode_image(dds(1, 1, words({0x41, 0, 16, 0xF00, 0xF0, 0xF, 0xF000}), "\x21\x43"))),
      (Bytes{0x33, 0x22, 0x11, 0x44}));
  EXPECT_EQ(bytes_of(decode_image(dx10(87, 1, "\1\2\3\4"))), (Bytes{3, 2, 1, 4}));
  EXPECT_EQ(decode_image(dx10(10, 1, words({0x38004000, 0x3C000000})))->samples,
            Samples(std::vector<float>{2, 0.5f, 0, 1}));
}

TEST(Images, AnErrorGivesTheCauseAndTheFix) {
  const ScratchFolder folder;
  const auto read = [&](std::string_view bytes) {
    return read_image(folder.write("a.png", bytes));
  };
  EXPECT_TRUE(fails_with(read(""), "the file is empty"));
  EXPECT_TRUE(fails_with(read("version https://git-lfs.github.com/spec/v1\n"), "git lfs pull"));
  EXPECT_TRUE(fails_with(read("GIF89a"), "it is GIF, which Mote does not read; save it as PNG"));
  EXPECT_TRUE(fails_with(read(dx10(95, 4, "")), "DXGI 95"));
  EXPECT_TRUE(fails_with(read(dx10(98, 8193, "")), "8193 by 8193 pixels, and the limit is 8192"));
  EXPECT_TRUE(fails_with(read(words({0x20000, 0, 0, 0xFFFFFFFF, 32})), "the limit is 8192"));
}

// Each image in the corpus is read. One in twenty of the many plain PNGs is checked against ffmpeg.
TEST(Images, APngIsNotInflatedFarPastItsLastRow) {
  using namespace std::string_literals;
  // One grey pixel, and then a megabyte in blocks that are stored as they are.
  std::string png =
      "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3A\x7E\x9B\x55"
      "\0\x10\0\0IDAT\x78\x01"s;
  for (int block = 0; block < 16; ++block) {
    png += "\0\xFF\xFF\0\0"s + std::string(65535, '\0');
  }
  const ScratchFolder folder;
  EXPECT_TRUE(fails_with(read_image(folder.write("a.png", png)), "more data than its pixels need"));
}

TEST(Corpus, ImagesDecodeAsAnotherDecodersDo) {
  if (!fs::exists(MOTE_CORPUS_DIR)) {
    GTEST_SKIP() << "there is no " MOTE_CORPUS_DIR "; set MOTE_CORPUS_DIR in CMake";
  }
  int pngs = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(MOTE_CORPUS_DIR)) {
    SCOPED_TRACE(file);
    const std::string type = path_text(file.extension()) + ' ';
    if (type == ".tiff " || type == ".svg ") {
      EXPECT_TRUE(fails_with(read_image(file), "which Mote does not read"));
    }
    if (type == " " ||
        std::string(".png .PNG .jpg .tga .bmp .psd .dds .webp ").find(type) == std::string::npos) {
      continue;
    }
    const Bytes ours = bytes_of(read_image(file));
    if (type != ".png " || file.parent_path().filename() == "pngsuite" || pngs++ % 20 == 0) {
      const std::string theirs =
          ffmpeg(*read_asset_bytes(file), type == ".tga " ? "-f image2pipe -c:v targa" : "",
                 "-f rawvideo -pix_fmt rgba");
      // The two spread a JPEG's coarser colour over its pixels in different ways.
      EXPECT_LE(largest_difference(ours, theirs), type == ".jpg " ? 40 : 2);
    }
  }
  EXPECT_GT(pngs, 0);
}

TEST(Corpus, EveryModelIsReadOrRefusedByItsFormat) {
  if (!fs::exists(MOTE_CORPUS_DIR)) {
    GTEST_SKIP() << "there is no " MOTE_CORPUS_DIR "; set MOTE_CORPUS_DIR in CMake";
  }
  for (const fs::path& file : fs::recursive_directory_iterator(MOTE_CORPUS_DIR)) {
    const fs::path type = file.extension();
    if (type == ".fbx" || type == ".efkmodel") {
      EXPECT_TRUE(fails_with(read_model(file), "export it as .glb")) << file;
    } else if (type == ".obj" || type == ".glb" || type == ".gltf") {
      const Result<Model> model = read_model(file);
      EXPECT_TRUE(model) << file << model.error().message;
    }
  }
}

}  // namespace
}  // namespace mote::assets
