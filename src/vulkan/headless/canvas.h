#pragma once

#include "vulkan/device/commands.h"

namespace mote::vulkan {

constexpr VkFormat kLightFormat = VK_FORMAT_R16G16B16A16_SFLOAT;

// What is read back.
enum class Product : std::uint8_t { Srgb, Linear, Counts };

constexpr VkFormat format_of(Product product) {
  switch (product) {
    case Product::Srgb:
      return VK_FORMAT_R8G8B8A8_UNORM;
    case Product::Linear:
      return VK_FORMAT_R32G32B32A32_SFLOAT;
    default:
      return kOverdrawFormat;
  }
}

struct CanvasNeeds {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  Product product = Product::Srgb;
  bool distorts = false;
  bool blurs = false;
  bool grades = false;

  friend bool operator==(const CanvasNeeds&, const CanvasNeeds&) = default;
};

// The images of one picture. Those that it does not need are null.
struct Canvas {
  CanvasNeeds needs{};
  DeviceImage color;
  DeviceImage depth;
  DeviceImage resolved;  // `color`, with one sample a pixel
  DeviceImage distortion;
  DeviceImage solid_depth;
  DeviceImage motion;
  DeviceImage marks;
  DeviceImage output;
  MappedBuffer pixels;

  const DeviceImage& picture() const { return needs.samples > 1 ? resolved : color; }

  // Readies all but `color` and `depth` to be drawn to.
  void begin(const Commands& commands) const;

  // Readies the picture, and what the renderer wrote beside it, to be sampled.
  void end(const Commands& commands) const;
};

Result<Canvas> create_canvas(const Device& device, const CanvasNeeds& needs);

}  // namespace mote::vulkan
