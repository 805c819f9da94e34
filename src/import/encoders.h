// The files that an import makes for itself.
#pragma once

#include <string>

#include "assets/image.h"
#include "import/mesh_draft.h"

namespace mote::importer {

// Of 8 bits a channel. Empty if there is no memory for it.
std::string encode_png(const assets::Image& image);

// Binary glTF 2.0, with no material.
std::string encode_glb(const MeshDraft& mesh);

}  // namespace mote::importer
