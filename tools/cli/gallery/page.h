#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shot/picture_options.h"

namespace mote::cli {

struct GalleryCard {
  std::string name;
  std::string description;
  std::string yaml;
  std::string image;  // a file name from `image_file_names`
};

// A file name for each effect that is safe in a path and in a URL, and unique in any letter case.
std::vector<std::string> image_file_names(std::span<const std::string> effects);

// The text of index.html.
std::string gallery_page(std::string_view title, std::span<const GalleryCard> cards, Size size);

}  // namespace mote::cli
