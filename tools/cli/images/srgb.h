// The transfer function of IEC 61966-2-1.
#pragma once

#include "mote/vulkan/headless.h"

namespace mote::cli {

// Each goes on past 1.
float linear_from_srgb(float encoded);
float srgb_from_linear(float light);

// From sRGB with straight alpha to premultiplied light.
vulkan::LinearImage to_linear(const vulkan::Image& image);

}  // namespace mote::cli
