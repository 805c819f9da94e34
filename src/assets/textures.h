// From images to what a renderer draws with.
#pragma once

#include <cstdint>
#include <vector>

#include "assets/image.h"
#include "ir/resources.h"
#include "mote/material.h"

namespace mote::assets {

enum class TextureUse : std::uint8_t {
  Color,
  Premultiplied,  // a colour whose file has multiplied it by its alpha
  Data,           // numbers, which are kept as they are
};

// With mipmaps, which are filtered in linear light and never mix two cells of the grid. The image
// keeps the result for the next call. Null if there is no memory.
Shared<ir::StoredTexture> texture_of(const Image& image, TextureUse use, Grid grid = {});

// For each of the first `frames` cells of the image's colour texture, the smallest polygon that
// holds all that bilinear filtering shows. Where it is `additive`, black shows nothing, whatever
// its alpha. It gives none where they would save too little to pay for their corners. The image
// keeps the polygons for the next call.
std::vector<Cutout> cutouts_of(const Image& image, TextureUse use, Grid grid, std::uint32_t frames,
                               bool additive = false);

}  // namespace mote::assets
