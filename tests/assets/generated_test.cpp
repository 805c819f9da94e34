#include "assets/generated.h"

#include <gtest/gtest.h>

#include <numbers>

#include "assets/art/maths.h"
#include "assets/primitives.h"

namespace mote::assets {
namespace {

float alpha_at(const Image& image, std::uint32_t x, std::uint32_t y) {
  return std::get<std::vector<float>>(image.samples)[4 * (y * image.width + x) + 3];
}

// The mean change from the line before `line` to it, which wraps round.
float step_into(const Image& image, std::uint32_t line, bool is_column) {
  const std::uint32_t lines = is_column ? image.width : image.height;
  const std::uint32_t length = is_column ? image.height : image.width;
  const std::uint32_t before = (line + lines - 1) % lines;
  float sum = 0;
  for (std::uint32_t i = 0; i < length; ++i) {
    sum += std::abs(is_column ? alpha_at(image, line, i) - alpha_at(image, before, i)
                              : alpha_at(image, i, line) - alpha_at(image, i, before));
  }
  return sum / static_cast<float>(length);
}

TEST(GeneratedImages, EachShowsSomethingAndRepeatsWithoutASeam) {
  for (const std::string_view name : generated_image_names()) {
    SCOPED_TRACE(name);
    const std::shared_ptr<const Image> image = generated_image(name);
    EXPECT_EQ(generated_image(name), image);
    for (const bool is_column : {true, false}) {
      const float beside =
          std::max(step_into(*image, 1, is_column), step_into(*image, 2, is_column));
      EXPECT_LE(step_into(*image, 0, is_column), 2 * beside + 0.002f);
    }
    EXPECT_GT(std::ranges::max(std::get<std::vector<float>>(image->samples)), 0.9f);
  }
  EXPECT_EQ(generated_image("cloud"), nullptr);
}

TEST(GeneratedImages, ASpriteIsClearAlongTheEdgesOfItsCells) {
  for (const char* name : {"crescent", "swirl", "runes", "muzzle", "flash", "flare", "cracks",
                           "bullet_hole", "scorch", "splat", "spray", "foam", "smoke"}) {
    const Image& image = *generated_image(name);
    const Grid grid = generated_image_grid(name);
    float sum = 0;
    for (std::uint32_t x = 0; x < image.width; ++x) {
      sum += alpha_at(image, x, image.height / grid.rows - 1) + alpha_at(image, x, 0);
    }
    for (std::uint32_t y = 0; y < image.height; ++y) {
      sum += alpha_at(image, image.width / grid.columns - 1, y) + alpha_at(image, 0, y);
    }
    EXPECT_EQ(sum, 0) << name;
  }
}

TEST(GeneratedImages, CloudsDissolveAtASteadyRate) {
  const auto& samples = std::get<std::vector<float>>(generated_image("clouds")->samples);
  for (const float level : {0.1f, 0.3f, 0.5f, 0.7f, 0.9f}) {
    const auto below =
        std::ranges::count_if(samples, [level](float value) { return value < level; });
    EXPECT_NEAR(static_cast<double>(below) / static_cast<double>(samples.size()), level, 0.06);
  }
}

TEST(GeneratedImages, TheirSineAndAngleAgreeWithTheLibrarys) {
  for (int i = -49; i < 50; ++i) {
    const float turns = static_cast<float>(i) / 100;
    EXPECT_NEAR(art::sine(turns), std::sin(2 * std::numbers::pi * turns), 1e-5);
    EXPECT_NEAR(art::turns_of(art::heading(turns)), turns, 3e-4);
  }
}

struct Measures {
  double area = 0;
  double volume = 0;
};

Measures measure(const Model& model) {
  Measures sum;
  for (std::size_t i = 0; i < model.indices.size(); i += 3) {
    const auto at = [&](std::size_t k) { return model.positions[model.indices[i + k]]; };
    const Vec3 face = cross(at(1) - at(0), at(2) - at(0));
    EXPECT_GT(dot(face, model.normals[model.indices[i]]), 0.9f * length(face));
    sum.area += length(face) / 2;
    sum.volume += dot(face, at(0)) / 6;
  }
  return sum;
}

TEST(Primitives, EachFacesOutwardWithinItsBoxAndItsTexture) {
  for (const std::string_view name : primitive_names()) {
    SCOPED_TRACE(name);
    const Model& model = *primitive(name);
    EXPECT_GE(measure(model).volume, 0);
    EXPECT_EQ(model.parts.at(0).index_count, model.indices.size());
    for (std::size_t i = 0; i < model.positions.size(); ++i) {
      const auto [x, y, z] = model.positions[i];
      const auto [u, v] = model.uvs.at(i);
      ASSERT_LE(std::max({std::abs(x), std::abs(y), std::abs(z), u, v, 1 - u, 1 - v}), 1);
      ASSERT_NEAR(length(model.normals.at(i)), 1, 1e-4);
    }
  }
}

TEST(Primitives, EachHasTheAreaOfItsShape) {
  constexpr double kPi = std::numbers::pi;
  const std::pair<const char*, double> areas[] = {{"box", 24},
                                                  {"sphere", 4 * kPi},
                                                  {"hemisphere", 2 * kPi},
                                                  {"cylinder", 6 * kPi},
                                                  {"tube", 4 * kPi},
                                                  {"cone", kPi * (1 + std::sqrt(5))},
                                                  {"torus", 0.75 * kPi * kPi},
                                                  {"plane", 4},
                                                  {"disc", kPi}};
  for (const auto& [name, area] : areas) {
    EXPECT_NEAR(measure(*primitive(name)).area / area, 1, 0.01) << name;
  }
}

}  // namespace
}  // namespace mote::assets
