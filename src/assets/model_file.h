#pragma once

#include <filesystem>

#include "assets/file_access.h"
#include "assets/model.h"
#include "mote/result.h"

namespace mote::assets {

// A .gltf, .glb or .obj file, in its own units. An error does not name the file.
Result<Model> read_model(const std::filesystem::path& file, const FileAccess& access = {});

}  // namespace mote::assets
