#pragma once

#include <cstdint>
#include <optional>

#include "mote/vectors.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

struct Size {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

struct BackgroundChoice {
  vulkan::Background kind = vulkan::Background::Backdrop;
  Rgb color;  // sRGB
};

// What is left empty is chosen to suit the effect.
struct PictureOptions {
  Size size{960, 540};
  std::optional<Position> camera;
  std::optional<Position> look_at;
  std::optional<float> fov;    // degrees
  std::optional<float> ortho;  // metres seen from bottom to top
  BackgroundChoice background;
  std::optional<vulkan::Stage> stage;
  bool no_post = false;

  bool transparent() const { return background.kind == vulkan::Background::Transparent; }
};

}  // namespace mote::cli
