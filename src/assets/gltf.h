#pragma once

#include <filesystem>

#include "assets/model.h"
#include "mote/result.h"

namespace mote::assets {

// All the triangles of a .gltf or .glb file's default scene, where its nodes put them.
Result<Model> read_gltf(const std::filesystem::path& file);

}  // namespace mote::assets
