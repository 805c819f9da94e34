// From models to what a renderer draws.
#pragma once

#include "assets/model.h"
#include "ir/resources.h"

namespace mote::assets {

// In the model's own units. The model keeps the result for the next call. Null if there is no
// memory.
Shared<ir::StoredMesh> mesh_of(const Model& model);

}  // namespace mote::assets
