#pragma once

#include <filesystem>

#include "assets/file_access.h"
#include "assets/model.h"
#include "mote/result.h"

namespace mote::assets {

// All the triangles of a .gltf or .glb file's default scene, where its nodes, skins and
// morph weights put them.
Result<Model> read_gltf(const std::filesystem::path& file, const FileAccess& access = {});

}  // namespace mote::assets
