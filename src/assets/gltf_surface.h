#pragma once

#include <tiny_gltf.h>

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
};

// A plain white one for an index that names no material.
Result<Surface> read_surface(const tinygltf::Model& file, int material, ModelImages& images);

}  // namespace mote::assets
