#pragma once

#include <filesystem>

#include "assets/file_access.h"
#include "assets/model.h"
#include "mote/result.h"

namespace mote::assets {

// All the faces of a Wavefront .obj file, with the materials of its .mtl file if that is there.
Result<Model> read_obj(const std::filesystem::path& file, const FileAccess& access = {});

}  // namespace mote::assets
