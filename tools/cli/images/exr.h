#pragma once

#include <string>

#include "mote/result.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

// The bytes of a file of 16-bit floats: linear light with premultiplied alpha.
Result<std::string> encode_exr(const vulkan::LinearImage& image);

}  // namespace mote::cli
