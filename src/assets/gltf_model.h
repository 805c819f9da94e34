#pragma once

#include <tiny_gltf.h>

#include <filesystem>

#include "mote/result.h"

namespace mote::assets {

// Reads a .gltf or .glb file and its buffers, which must be in its folder or below, and no images.
// The indices and offsets in the model are as the file gave them, unchecked.
Result<> load_gltf_model(const std::filesystem::path& file, tinygltf::Model& model);

}  // namespace mote::assets
