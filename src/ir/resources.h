// The owners of textures and meshes. Neither changes once it is shared.
#pragma once

#include <cstddef>

#include "base/array.h"
#include "base/ownership.h"
#include "mote/resources.h"

namespace mote::ir {

struct StoredTexture : Counted {
  explicit StoredTexture(Allocator& allocator) : Counted(allocator), texels(allocator) {}

  Array<std::byte> texels;
  Texture view;  // of those
};

struct StoredMesh : Counted {
  explicit StoredMesh(Allocator& allocator)
      : Counted(allocator),
        vertices(allocator),
        indices(allocator),
        parts(allocator),
        textures(allocator) {}

  Array<MeshVertex> vertices;
  Array<std::uint32_t> indices;
  Array<MeshPart> parts;
  Array<Shared<StoredTexture>> textures;  // that the parts point to
  Mesh view;
};

}  // namespace mote::ir
