// Between pictures and the numbers that images and their files hold.
#pragma once

#include <string>

#include "sheet/picture.h"

namespace mote::cli::sheet {

Picture to_picture(const vulkan::LinearImage& image);

// What a PNG's red, green and blue are. An EXR's are always as they are given.
enum class Coding : std::uint8_t { Srgb, Plain };

Result<std::string> to_png(const Picture& picture, Coding coding);
Result<std::string> to_exr(const Picture& picture);

}  // namespace mote::cli::sheet
