#pragma once

#include <tiny_gltf.h>

#include <cstddef>
#include <map>
#include <memory>
#include <utility>

#include "assets/model.h"
#include "assets/model_images.h"

namespace mote::assets {

// What Mote draws of a glTF material.
struct Surface {
  ModelPart part;  // with no indices
  int uv_set = 0;
  // From KHR_texture_transform: a uv becomes `origin + u * along_u + v * along_v`.
  Vec2 origin;
  Vec2 along_u{1, 0};
  Vec2 along_v{0, 1};
  bool blends = true;  // the alpha of its vertices counts
  bool repeats_u = true;
  bool repeats_v = true;

  // Whether a texture that repeats, as a part's does, looks at this uv as the file means it to.
  bool shows_rightly(Vec2 uv) const;
};

// Reads each material once, and only if it is used.
class Surfaces {
 public:
  Surfaces(const tinygltf::Model& file, ModelImages& images) : file_(file), images_(images) {}

  // A plain white one for a primitive with no material.
  const Result<Surface>& at(int material);

 private:
  Result<Surface> read(const tinygltf::Material& material);
  Result<> apply_alpha_mode(const tinygltf::Material& material, Surface& surface);

  const tinygltf::Model& file_;
  ModelImages& images_;
  std::map<int, Result<Surface>> known_;
  // By the image that each came from, and the least alpha that shows in it.
  std::map<std::pair<const Image*, double>, std::shared_ptr<const Image>> cut_images_;
  std::size_t cut_pixels_ = 0;
};

}  // namespace mote::assets
