#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "mote/result.h"

namespace mote::cli {

enum class ImageFormat : std::uint8_t { Png, Exr, Webp, Gif, Apng, Mp4 };

// Where pictures go, and in what format.
struct Output {
  ImageFormat format = ImageFormat::Png;
  std::string path;    // for numbered frames, the part before the number
  int digits = 0;      // the least digits in a frame's number; 0 for a single file
  std::string suffix;  // the part after the number

  bool numbered() const { return digits > 0; }
  bool animated() const;

  // A single file has the same path for every frame.
  std::filesystem::path frame_path(std::size_t frame) const;
};

// The extension gives the format. In the name of a PNG or an EXR, `%d` or `%04d` stands for the
// frame's number; any other '%' is itself.
Result<Output> parse_output(std::string_view text);

}  // namespace mote::cli
