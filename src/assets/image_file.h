#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "assets/file_access.h"
#include "assets/image.h"
#include "mote/result.h"

namespace mote::assets {

// PNG, JPEG, TGA, BMP, PSD, DDS, EXR or WebP, whatever the file's name says. An error does not name
// the file.
Result<Image> read_image(const std::filesystem::path& file, const FileAccess& access = {});
Result<Image> decode_image(std::string_view bytes);

// Only the width and the height, from the header: it has no samples.
Result<Image> measure_image(std::string_view bytes);

// While anything holds the image of a file, and the file's bytes are the same, that image is given
// again, with its mipmaps. So a reload does not pay for the textures that it leaves alone.
Result<std::shared_ptr<const Image>> decode_shared_image(const std::filesystem::path& file,
                                                         std::string_view bytes);

}  // namespace mote::assets
