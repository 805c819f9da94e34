// Images that need no file. They are white or grey with alpha, to be tinted. Read as data, each
// has its brightness in red.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "assets/image.h"

namespace mote::assets {

std::span<const std::string_view> generated_image_names();

// Made on first use, with the same bits on every machine. Null for an unknown name.
std::shared_ptr<const Image> generated_image(std::string_view name);

// Each cell holds a variant of the same thing, so a particle should keep to one, picked at random.
Grid generated_image_grid(std::string_view name);

}  // namespace mote::assets
