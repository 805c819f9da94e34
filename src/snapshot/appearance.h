#pragma once

#include "ir/appearance.h"
#include "snapshot/archive.h"

namespace mote::snapshot {

// Transfers appearances. A texture or a mesh that several share is stored where it is first met,
// and by its number after that.
class Wardrobe {
 public:
  explicit Wardrobe(Allocator& allocator) : textures_(allocator), meshes_(allocator) {}

  void transfer(Archive& archive, Shared<ir::Appearance>& shared);

 private:
  template <class Stored>
  void refer(Archive& archive, Shared<Stored>& stored, Array<Shared<Stored>>& known);
  void transfer_whole(Archive& archive, ir::StoredTexture& texture);
  void transfer_whole(Archive& archive, ir::StoredMesh& mesh);
  void transfer_textures(Archive& archive, Array<Shared<ir::StoredTexture>>& textures);

  Array<Shared<ir::StoredTexture>> textures_;
  Array<Shared<ir::StoredMesh>> meshes_;
};

}  // namespace mote::snapshot
