#pragma once

#include <string>

#include "mote/result.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

// The bytes of an 8-bit sRGB file with straight alpha.
Result<std::string> encode_png(const vulkan::Image& image);

// For numbers that are no colours, such as normals. It names no colour space, so nothing that opens
// it has one to convert from.
Result<std::string> encode_data_png(const vulkan::Image& image);

}  // namespace mote::cli
