#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>

#include "assets/file_access.h"
#include "foreign/fault.h"

namespace mote::foreign {

struct ImageSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  friend bool operator==(ImageSize, ImageSize) = default;
};

// From the header of a PNG, TGA, PSD or TIFF, which is told by its content. No pixel is decoded.
Read<ImageSize> read_image_size(std::istream& stream);
Read<ImageSize> read_image_size(const std::filesystem::path& file,
                                const assets::FileAccess& access);

}  // namespace mote::foreign
