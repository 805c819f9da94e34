#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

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

enum class View : std::uint8_t { Picture, Overdraw, Bounds };

// What is left empty is the scene's, or is chosen to suit the effect.
struct PictureOptions {
  Size size{960, 540};
  std::optional<Position> camera;
  std::optional<Position> look_at;
  std::optional<float> fov;    // degrees
  std::optional<float> ortho;  // metres seen from bottom to top
  std::optional<BackgroundChoice> background;
  std::optional<float> fog;  // its density

  std::optional<std::uint32_t> samples;
  float opacity = 1;
  bool order_independent = false;
  bool no_cutouts = false;
  bool no_half_resolution = false;
  View view = View::Picture;
  bool counts_fragments = false;

  bool no_post = false;
  std::optional<float> bloom;
  std::optional<float> exposure;
  std::optional<float> motion_blur;  // the share of a frame for which the shutter is open
  std::optional<float> depth_of_field;
  std::optional<float> focus;  // metres
  std::optional<std::string> grade_file;
  std::shared_ptr<const ColorTable> grade;  // once it is loaded

  bool transparent() const {
    return background && background->kind == vulkan::Background::Transparent;
  }
  bool asks_for_post() const {
    return bloom || exposure || motion_blur || depth_of_field || focus || grade_file;
  }
};

}  // namespace mote::cli
