#pragma once

#include <filesystem>
#include <string_view>

#include "assets/image.h"
#include "mote/result.h"

namespace mote::assets {

// PNG, JPEG, TGA, BMP, PSD, DDS, EXR or WebP, whatever the file's name says. An error does not name
// the file.
Result<Image> read_image(const std::filesystem::path& file);
Result<Image> decode_image(std::string_view bytes);

}  // namespace mote::assets
