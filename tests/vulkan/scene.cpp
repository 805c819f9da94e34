#include "vulkan/scene.h"

#include <algorithm>
#include <cmath>

namespace mote::vulkan {
namespace {

Half to_half(float value) {
  const int sign = std::signbit(value) ? 0x8000 : 0;
  if (!std::isfinite(value)) {
    return static_cast<Half>(std::isnan(value) ? 0x7e00 : sign | 0x7c00);
  }
  const int exponent = std::max(std::ilogb(value), -14);
  const auto steps = static_cast<int>(std::lround(std::ldexp(std::abs(value), 10 - exponent)));
  return static_cast<Half>(sign | (((exponent + 14) << 10) + steps));
}

}  // namespace

Scene& Scene::add(const Spec& spec) {
  batches.push_back({.first = static_cast<std::uint32_t>(records.size()), .count = 1});
  records.push_back({.position = spec.position - camera.position,
                     .radius = to_half(spec.radius),
                     .pose = {to_half(spec.pose.x), to_half(spec.pose.y), to_half(spec.pose.z)},
                     .color = {to_half(spec.color.r), to_half(spec.color.g), to_half(spec.color.b),
                               to_half(spec.alpha)},
                     .form = static_cast<std::uint16_t>(spec.form * 65535),
                     .material = static_cast<std::uint16_t>(materials.size())});
  materials.push_back(spec.material);
  return *this;
}

float at(const LinearImage& image, int x, int y, Channel channel) {
  return image.pixels.at(4 * (std::size_t{image.width} * y + x) + channel);
}

std::array<int, 4> at(const Image& image, int x, int y) {
  const std::uint8_t* pixel = &image.pixels.at(4 * (std::size_t{image.width} * y + x));
  return {pixel[Red], pixel[Green], pixel[Blue], pixel[Alpha]};
}

float sum(const LinearImage& image, Channel channel) {
  double total = 0;
  for (std::size_t index = channel; index < image.pixels.size(); index += 4) {
    total += image.pixels[index];
  }
  return static_cast<float>(total);
}

std::array<float, 2> centroid(const LinearImage& image) {
  float right = 0;
  float up = 0;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      right += at(image, x, y) * static_cast<float>(x - kMiddle);
      up += at(image, x, y) * static_cast<float>(kMiddle - y);
    }
  }
  return {right / sum(image), up / sum(image)};
}

void Rendering::SetUp() {
  headless = take(Headless::create({.validate = true}));
}

void Rendering::TearDown() {
  if (headless) {
    for (const std::string& message : headless->take_validation_messages()) {
      ADD_FAILURE() << message;
    }
  }
}

LinearImage Rendering::linear(const Scene& scene) {
  return take(headless->render_linear(scene.data(), options));
}

Image Rendering::srgb(const Scene& scene) {
  return take(headless->render(scene.data(), options));
}

}  // namespace mote::vulkan
