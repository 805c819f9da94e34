#include "assets/model_images.h"

#include <fmt/core.h>

#include <algorithm>

#include "assets/file_bytes.h"
#include "assets/image_file.h"
#include "assets/limits.h"

namespace mote::assets {
namespace {

Error fault_in_image(const std::string& name, const Error& fault) {
  return {fmt::format("its image {}: {}", printable(name), fault.message)};
}

}  // namespace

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
  const Result<std::string> bytes = read_asset_bytes(path, access_, spent_);
  spent_ += bytes ? bytes->size() : 0;
  return bytes ? keep(quoted, *bytes) : fault_in_image(quoted, bytes.error());
}

ModelImages::Found ModelImages::embedded(int index, std::string_view bytes) {
  const std::string name = std::to_string(index);
  const auto found = known_.find(name);
  return found != known_.end() ? found->second : keep(name, bytes);
}

ModelImages::Found ModelImages::keep(const std::string& name, std::string_view bytes) {
  const Result<Image> size = measure_image(bytes);
  pixels_ += size ? std::size_t{size->width} * size->height : 0;
  if (pixels_ > kMaxModelPixels) {
    return Error{fmt::format("its images have more than {} pixels in all; scale them down",
                             kMaxModelPixels)};
  }
  Result<Image> image = decode_image(bytes);
  if (!image) {
    return fault_in_image(name, image.error());
  }
  return known_[name] = std::make_shared<const Image>(std::move(*image));
}

}  // namespace mote::assets
