// Hand-made draw data, and a fixture that renders it under the validation layer.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <numbers>
#include <optional>
#include <stdexcept>
#include <vector>

#include "mote/vulkan/headless.h"

namespace mote::vulkan {

// Pictures are this many pixels each way. It is odd, so that one pixel is at the very centre.
constexpr int kSide = 65;
constexpr int kMiddle = kSide / 2;

constexpr float kPi = std::numbers::pi_v<float>;
constexpr Material kCard{.shape = Shape::Square};

// GoogleTest reports the exception as the test's failure.
template <class T>
T take(Result<T> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return std::move(*result);
}

Half to_half(float value);

// A ParticleExtra in plain numbers.
struct Extra {
  std::array<float, 4> turn{0, 0, 0, 1};
  Vec3 size{1, 1, 1};
  float dissolve = 0;
  Vec3 velocity;
  float sag = 0;
  float age = 0;
  float frame = 0;
  float random = 0.3f;  // 0 to 1
};

// A StripPoint in plain numbers, placed in the world.
struct Joint {
  Position position;
  Vec3 side{0, 0.5f, 0};
  float u = 0;
  float along = 0;
  Rgb color{1, 1, 1};
  float alpha = 1;
};

struct Spec {
  Material material;
  Position position;
  float radius = 1;
  Vec3 pose;
  Rgb color{1, 1, 1};
  float alpha = 1;
  float form = 0.4f;
  std::optional<Extra> extra;  // with one, its material reads extras
  std::optional<Pass> pass;    // or the one that its geometry and its blend call for
};

// Its camera starts 10 m along +Z, orthographic, with ten pixels to the metre.
struct Scene {
  Camera camera{.position = {0, 0, 10}, .ortho_height = kSide / 10.0f, .aspect = 1};
  std::vector<ParticleRecord> records;
  std::vector<Material> materials;
  std::vector<Batch> batches;
  std::vector<ParticleExtra> extras;  // one for each record
  std::vector<StripPoint> points;
  std::vector<Light> lights;
  std::vector<CustomValues> custom_values;

  // As a batch of its own, after the others of its pass. Place the camera first.
  Scene& add(const Spec& spec);
  // One batch, with a record from each joint to the next.
  Scene& add_strip(Spec spec, const std::vector<Joint>& joints);
  Scene& add_light(Position position, float range, Rgb color);

  DrawData data() const {
    return {camera, records, materials, batches, extras, 0, points, lights, {}, custom_values};
  }
};

enum Channel { Red, Green, Blue, Alpha };

float at(const LinearImage& image, int x, int y, Channel channel = Red);
std::array<int, 4> at(const Image& image, int x, int y);
float sum(const LinearImage& image, Channel channel = Red);

// Where the red light is centred, in pixels right of and above the middle.
std::array<float, 2> centroid(const LinearImage& image);

class Rendering : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  LinearImage linear(const Scene& scene);
  LinearImage linear(const Spec& spec) { return linear(Scene().add(spec)); }
  Image srgb(const Scene& scene);

  std::optional<Headless> headless;
  ImageOptions options{.width = kSide,
                       .height = kSide,
                       .stage = Stage::None,
                       .background = Background::Transparent,
                       .post = false};
};

}  // namespace mote::vulkan
