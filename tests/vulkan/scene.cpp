#include "vulkan/scene.h"

#include <algorithm>
#include <cmath>

namespace mote::vulkan {
namespace {

Pass pass_of(const Material& material) {
  if (material.geometry == Geometry::Decal) {
    return Pass::Decals;
  }
  if (material.blend == Blend::Opaque) {
    return Pass::Opaque;
  }
  return material.blend == Blend::Masked ? Pass::Masked : Pass::Translucent;
}

ParticleExtra packed(const Extra& extra) {
  const auto& [x, y, z, w] = extra.turn;
  return {
      .turn = {to_half(x), to_half(y), to_half(z), to_half(w)},
      .size = {to_half(extra.size.x), to_half(extra.size.y), to_half(extra.size.z)},
      .dissolve = to_half(extra.dissolve),
      .velocity = {to_half(extra.velocity.x), to_half(extra.velocity.y), to_half(extra.velocity.z)},
      .sag = to_half(extra.sag),
      .age = extra.age,
      .frame = static_cast<std::uint16_t>(extra.frame * kFrameSteps),
      .random = static_cast<std::uint16_t>(extra.random * 65535)};
}

void add_record(Scene& scene, const Spec& spec) {
  scene.records.push_back(
      {.position = spec.position - scene.camera.position,
       .radius = to_half(spec.radius),
       .pose = {to_half(spec.pose.x), to_half(spec.pose.y), to_half(spec.pose.z)},
       .color = {to_half(spec.color.r), to_half(spec.color.g), to_half(spec.color.b),
                 to_half(spec.alpha)},
       .form = static_cast<std::uint16_t>(spec.form * 65535),
       .material = static_cast<std::uint16_t>(scene.materials.size() - 1)});
  scene.extras.push_back(packed(spec.extra.value_or(Extra{})));
}

// For the `count` records that are added next.
void add_batch(Scene& scene, const Spec& spec, std::size_t count) {
  const Batch batch{.first = static_cast<std::uint32_t>(scene.records.size()),
                    .count = static_cast<std::uint32_t>(count),
                    .pass = spec.pass.value_or(pass_of(spec.material)),
                    .material = static_cast<std::uint16_t>(scene.materials.size())};
  scene.batches.insert(std::ranges::upper_bound(scene.batches, batch.pass, {}, &Batch::pass),
                       batch);
  scene.materials.push_back(spec.material);
  scene.materials.back().reads_extras |= spec.extra.has_value();
}

}  // namespace

Half to_half(float value) {
  const int sign = std::signbit(value) ? 0x8000 : 0;
  if (!std::isfinite(value)) {
    return static_cast<Half>(std::isnan(value) ? 0x7e00 : sign | 0x7c00);
  }
  const int exponent = std::max(std::ilogb(value), -14);
  const auto steps = static_cast<int>(std::lround(std::ldexp(std::abs(value), 10 - exponent)));
  return static_cast<Half>(sign | (((exponent + 14) << 10) + steps));
}

Scene& Scene::add(const Spec& spec) {
  add_batch(*this, spec, 1);
  add_record(*this, spec);
  return *this;
}

Scene& Scene::add_strip(Spec spec, const std::vector<Joint>& joints) {
  spec.material.geometry = Geometry::Strip;
  add_batch(*this, spec, joints.size() - 1);
  for (const Joint& joint : joints) {
    if (&joint != &joints.back()) {
      spec.position = joint.position;
      add_record(*this, spec);
      records.back().pose[0] = static_cast<Half>(points.size());
      records.back().pose[1] = static_cast<Half>(points.size() >> 16);
    }
    points.push_back({.position = joint.position - camera.position,
                      .u = joint.u,
                      .side = {to_half(joint.side.x), to_half(joint.side.y), to_half(joint.side.z)},
                      .along = to_half(joint.along),
                      .color = {to_half(joint.color.r), to_half(joint.color.g),
                                to_half(joint.color.b), to_half(joint.alpha)}});
  }
  return *this;
}

Scene& Scene::add_light(Position position, float range, Rgb color) {
  lights.push_back({.position = position - camera.position, .range = range, .color = color});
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
