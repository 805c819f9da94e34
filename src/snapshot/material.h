#pragma once

#include <span>

#include "ir/resources.h"
#include "mote/material.h"
#include "snapshot/archive.h"

namespace mote::snapshot {

using Textures = std::span<const Shared<ir::StoredTexture>>;

// Null, or one of `textures`.
void transfer(Archive& archive, const Texture*& texture, Textures textures);

// All but its mesh, its gradient and its cut-outs, which its owner holds.
void transfer(Archive& archive, Material& material, Textures textures);

}  // namespace mote::snapshot
