#include "assets/textures.h"

#include <gtest/gtest.h>

#include <cstring>
#include <random>
#include <thread>

#include "assets/texels.h"

namespace mote::assets {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Pixel = std::array<std::uint8_t, 4>;

template <class Paint>
Image painted(std::uint32_t width, std::uint32_t height, Paint paint) {
  Bytes bytes;
  for (std::uint32_t i = 0; i < width * height; ++i) {
    const Pixel pixel = paint(i % width, i / width);
    bytes.insert(bytes.end(), pixel.begin(), pixel.end());
  }
  return {width, height, bytes};
}

template <class Sample = std::uint8_t>
std::vector<Sample> level_of(const Shared<ir::StoredTexture>& texture, std::uint32_t level) {
  const std::byte* first = texture->view.texels.data();
  for (std::uint32_t before = 0; before < level; ++before) {
    first += bytes_in_level(texture->view, before);
  }
  std::vector<Sample> samples(bytes_in_level(texture->view, level) / sizeof(Sample));
  std::memcpy(samples.data(), first, samples.size() * sizeof(Sample));
  return samples;
}

TEST(Textures, OpaqueColoursAndDataKeepEveryValue) {
  const Image image = painted(256, 1, [](auto x, auto) {
    const auto grey = static_cast<std::uint8_t>(x);
    return Pixel{grey, grey, grey, 255};
  });
  EXPECT_EQ(level_of(texture_of(image, TextureUse::Color), 0), std::get<Bytes>(image.samples));
  EXPECT_EQ(level_of(texture_of(image, TextureUse::Data), 0), std::get<Bytes>(image.samples));
}

// Half of full light is 188 in sRGB.
TEST(Textures, MipmapsAreFilteredInLinearLightAndTakeNoColourFromClearTexels) {
  const Image image{2, 1, Bytes{255, 0, 0, 255, 0, 255, 0, 0}};
  EXPECT_EQ(level_of(texture_of(image, TextureUse::Color), 1), (Bytes{188, 0, 0, 128}));
  EXPECT_EQ(level_of(texture_of(image, TextureUse::Premultiplied), 1), (Bytes{188, 188, 0, 128}));
  EXPECT_EQ(level_of(texture_of(image, TextureUse::Data), 1), (Bytes{128, 128, 0, 128}));
}

TEST(Textures, AnOddSizeLosesNoLightAtItsEdges) {
  std::vector<float> samples(4 * 7 * 5);
  samples[samples.size() - 4] = 70;
  const auto texture = texture_of({7, 5, samples}, TextureUse::Color);
  ASSERT_EQ(texture->view.levels, 3U);
  EXPECT_EQ(from_half(level_of<std::uint16_t>(texture, 2)[0]), 2);
}

TEST(Textures, CellsOfAGridNeverMixEvenWhereTheyDoNotDivideIt) {
  const auto frames = [](std::uint32_t width, std::uint32_t height) {
    return painted(width, height, [=](std::uint32_t x, std::uint32_t y) {
      return Pixel{static_cast<std::uint8_t>((2 * x + 1) * 5 / (2 * width) * 60),
                   static_cast<std::uint8_t>((2 * y + 1) * 3 / (2 * height) * 120), 0, 255};
    });
  };
  const auto texture = texture_of(frames(101, 64), TextureUse::Color, {5, 3});
  ASSERT_EQ(texture->view.levels, 4U);
  for (std::uint32_t level = 0; level < 4; ++level) {
    EXPECT_EQ(level_of(texture, level), std::get<Bytes>(frames(101 >> level, 64 >> level).samples));
  }
}

TEST(Textures, EveryHalfFloatReadsBackAsItself) {
  EXPECT_EQ(from_half(0x3555), 0.333251953125f);
  for (std::uint16_t half = 0; half < 0x7C00; ++half) {
    ASSERT_EQ(to_half(from_half(half)), half);
  }
}

TEST(Textures, UsersOfAnImageShareOneTextureOnAnyThread) {
  const Image image{1, 1, Bytes{9, 9, 9, 9}};
  Shared<ir::StoredTexture> other;
  std::thread thread([&] { other = texture_of(image, TextureUse::Color); });
  const auto texture = texture_of(image, TextureUse::Color);
  thread.join();
  EXPECT_EQ(texture.get(), other.get());
  EXPECT_EQ(texture_of(Image(image), TextureUse::Color)->view.id, texture->view.id);
  EXPECT_NE(texture_of(image, TextureUse::Data)->view.id, texture->view.id);
}

// The least distance inside an edge, times that edge's length.
float inset(const Cutout& cutout, Vec2 point) {
  float least = 1;
  for (std::size_t i = 0; i < 8; ++i) {
    const Vec2 a = cutout[i];
    const Vec2 b = cutout[(i + 1) % 8];
    least = std::min(least, (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
  }
  return least;
}

float area_of(const Cutout& cutout) {
  float area = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    area += (cutout[i].x * cutout[(i + 1) % 8].y - cutout[i].y * cutout[(i + 1) % 8].x) / 2;
  }
  return area;
}

TEST(Cutouts, ADiscGetsARegularOctagon) {
  const Image disc = painted(256, 256, [](int x, int y) {
    return Pixel{255, 255, 255, static_cast<std::uint8_t>(std::hypot(x - 127.5, y - 127.5) < 96)};
  });
  const auto cutouts = cutouts_of(disc, TextureUse::Color, {}, 1);
  ASSERT_EQ(cutouts.size(), 1U);
  EXPECT_NEAR(area_of(cutouts[0]), 8 * (std::sqrt(2) - 1) * std::pow(97.0 / 128, 2), 0.02);
}

TEST(Cutouts, EachIsConvexInsideItsQuadAndHoldsAllThatFilteringShows) {
  std::mt19937 random(3);
  const Image specks = painted(128, 128, [&](auto, auto) {
    return Pixel{255, 0, 0, static_cast<std::uint8_t>(random() % 40 == 0)};
  });
  const auto cutouts = cutouts_of(specks, TextureUse::Color, {8, 8}, 64);
  ASSERT_EQ(cutouts.size(), 64U);
  for (int i = 0; i < 128 * 128; ++i) {
    const Cutout& cutout = cutouts[i / 128 / 16 * 8 + i % 128 / 16];
    const auto place = [](int texel) {
      return std::clamp((static_cast<float>(texel) - 7.5f) / 8, -1.0f, 1.0f);
    };
    for (int corner = 0; corner < 4 && std::get<Bytes>(specks.samples)[4 * i + 3] != 0; ++corner) {
      const Vec2 reach{place(i % 16 + corner % 2 * 2 - 1),
                       -place(i / 128 % 16 + corner / 2 * 2 - 1)};
      EXPECT_GE(inset(cutout, reach), -1e-5) << i;
    }
  }
  for (const Cutout& cutout : cutouts) {
    for (const Vec2 corner : cutout) {
      EXPECT_GE(inset(cutout, corner), -1e-5);
      EXPECT_LE(std::max(std::abs(corner.x), std::abs(corner.y)), 1);
    }
  }
}

TEST(Cutouts, OpaqueBlackShowsUnlessItIsAdded) {
  const Image dot = painted(16, 16, [](int x, int y) {
    return Pixel{static_cast<std::uint8_t>(x == 4 && y == 4), 0, 0, 255};
  });
  EXPECT_TRUE(cutouts_of(dot, TextureUse::Color, {}, 1).empty());
  EXPECT_NEAR(area_of(cutouts_of(dot, TextureUse::Color, {}, 1, true).at(0)), 0.25 * 0.25, 1e-6);
}

}  // namespace
}  // namespace mote::assets
