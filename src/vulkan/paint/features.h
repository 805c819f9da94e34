// The techniques that a pipeline can paint, as bits of its specialization constant 1. One with more
// than a batch needs paints the same picture. features.glsl has the same numbers.
#pragma once

#include <cstdint>

namespace mote::vulkan {

constexpr std::uint32_t kWithBillows = 1U << 0;
constexpr std::uint32_t kWithCards = 1U << 1;
constexpr std::uint32_t kWithLighting = 1U << 2;
constexpr std::uint32_t kWithLamps = 1U << 3;
constexpr std::uint32_t kWithSunShadow = 1U << 4;
constexpr std::uint32_t kWithFog = 1U << 5;
constexpr std::uint32_t kWithTexture = 1U << 6;
constexpr std::uint32_t kWithManyTextures = 1U << 7;
constexpr std::uint32_t kWithNextFrame = 1U << 8;
constexpr std::uint32_t kWithSixWay = 1U << 9;
constexpr std::uint32_t kWithWarp = 1U << 10;
constexpr std::uint32_t kWithGradient = 1U << 11;
constexpr std::uint32_t kWithDissolve = 1U << 12;
constexpr std::uint32_t kWithOutline = 1U << 13;
constexpr std::uint32_t kWithFresnel = 1U << 14;

// The generated shapes, under the sun and the sky.
constexpr std::uint32_t kPlainFeatures = kWithBillows | kWithCards | kWithLighting;
constexpr std::uint32_t kAllFeatures = 2 * kWithFresnel - 1;

}  // namespace mote::vulkan
