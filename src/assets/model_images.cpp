#include "assets/model_images.h"

#include <fmt/core.h>

#include <algorithm>

#include "assets/file_bytes.h"
#include "assets/image_file.h"
#include "assets/limits.h"

namespace mote::assets {

ModelImages::Found ModelImages::file(const std::string& name) {
  const std::string quoted = "'" + name + "'";
  if (const auto found = known_.find(quoted); found != known_.end()) {
    return found->second;
  }
  // Games often keep textures in a folder beside that of their meshes, so '..' is allowed.
  std::string relative = name;
  std::ranges::replace(relative, '\\', '/');
  const std::filesystem::path path = folder_ / to_path(relative);
  if (std::error_code error; access_.check(path) && !std::filesystem::exists(path, error)) {
    model_.missing_files.push_back(printable(name));
    return known_[quoted];
  }
  model_.companion_files.push_back(path_text(path));
  return keep(quoted, read_image(path, access_));
}

ModelImages::Found ModelImages::embedded(int index, std::string_view bytes) {
  const std::string name = std::to_string(index);
  const auto found = known_.find(name);
  return found != known_.end() ? found->second : keep(name, decode_image(bytes));
}

ModelImages::Found ModelImages::keep(const std::string& name, Result<Image> image) {
  if (!image) {
    return Error{fmt::format("its image {}: {}", printable(name), image.error().message)};
  }
  pixels_ += std::size_t{image->width} * image->height;
  if (pixels_ > kMaxModelPixels) {
    return Error{fmt::format("its images have more than {} pixels in all; scale them down",
                             kMaxModelPixels)};
  }
  return known_[name] = std::make_shared<const Image>(std::move(*image));
}

}  // namespace mote::assets
