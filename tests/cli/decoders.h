// Reads pictures with other code than wrote them: ffmpeg, and for WebP, libwebp's decoder.
#pragma once

#include <array>
#include <vector>

#include "cli/sandbox.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

struct Decoded {
  std::vector<vulkan::Image> frames;
  std::vector<double> delays;  // seconds, one a frame

  double length() const;
};

Decoded decode(const Sandbox& sandbox, const std::string& name);

// Four planes: green, blue, red and alpha.
std::vector<float> decode_exr(const Sandbox& sandbox, const std::string& name);

using Pixel = std::array<int, 4>;

Pixel pixel_at(const vulkan::Image& image, std::uint32_t x, std::uint32_t y);

}  // namespace mote::cli
