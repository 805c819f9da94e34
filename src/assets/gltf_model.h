#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <string>
#include <vector>

#include "assets/file_access.h"
#include "mote/result.h"

namespace mote::assets {

// Reads a .gltf or .glb file and its buffers, which must be in its folder or below. Images are
// not decoded: one that came as a data URI holds its file's bytes, and the others hold nothing.
// The indices and offsets in the model are as the file gave them, unchecked. It gives the paths of
// the buffers.
Result<std::vector<std::string>> load_gltf_model(const std::filesystem::path& file,
                                                 const FileAccess& access, tinygltf::Model& model);

}  // namespace mote::assets
