#include "snapshot/appearance.h"

#include <algorithm>
#include <bit>

#include "base/content_hash.h"
#include "ir/limits.h"
#include "snapshot/geometry.h"
#include "snapshot/material.h"

namespace mote::snapshot {
namespace {

// Compression may stretch the largest image that a file can name, though never to more than twice.
constexpr std::uint32_t kLargestSide = 1U << 14;
constexpr std::size_t kMostItems = std::size_t{1} << 31;

void transfer_vertex(Archive& archive, MeshVertex& vertex) {
  snapshot::transfer(archive, vertex.position);
  snapshot::transfer(archive, vertex.normal);
  snapshot::transfer(archive, vertex.uv);
  archive.raw(std::span<std::uint8_t>(vertex.color));
}

// A renderer chooses its pipelines by these together.
bool suits_its_pass(const ir::Coat& coat) {
  const bool is_decal = coat.material.geometry == Geometry::Decal;
  return is_decal == (coat.pass == Pass::Decals) &&
         (is_decal || ((coat.material.blend == Blend::Opaque) == (coat.pass == Pass::Opaque) &&
                       (coat.material.blend == Blend::Masked) == (coat.pass == Pass::Masked)));
}

void transfer_coat(Archive& archive, ir::Coat& coat, Textures textures) {
  snapshot::transfer(archive, coat.material, textures);
  archive.choice(coat.pass, Pass::Translucent);
  archive.require(suits_its_pass(coat));
  if (coat.material.geometry != Geometry::Strip) {
    return;
  }
  archive.number(coat.strip.tile, 0);
  for (ir::StripStyle::Sample& sample : coat.strip.samples) {
    archive.number(sample.width, 0);
    snapshot::transfer(archive, sample.color);
  }
}

void transfer_forms(Archive& archive, ir::Appearance& appearance) {
  for (bool* flag : {&appearance.is_visible, &appearance.casts_light, &appearance.is_sorted,
                     &appearance.lies_flat}) {
    archive.flag(*flag);
  }
  archive.number(appearance.sort_bias);
  archive.optional(appearance.ribbon, [&](ir::RibbonForm& ribbon) {
    archive.number(ribbon.strands, 1, ir::kMaxStrands);
    archive.flag(ribbon.has_tip);
    archive.number(ribbon.spacing, 0);
  });
  archive.optional(appearance.beam, [&](ir::BeamForm& beam) {
    archive.number(beam.segments, 1, ir::kMaxBeamSegments);
    archive.number(beam.branches, 0, ir::kMaxBranches);
    archive.number(beam.jag, 0, 1);
    archive.number(beam.flicker, 0, ir::kMaxMagnitude);
    archive.number(beam.arc);
  });
}

bool is_whole(const ir::Appearance& appearance) {
  const Material& body = appearance.body.material;
  const auto is_sound_trail = [](const Material& trail) {
    return trail.geometry == Geometry::Strip && trail.reads_extras;
  };
  return (body.geometry == Geometry::Mesh) == static_cast<bool>(appearance.mesh) &&
         (body.geometry == Geometry::Strip) == (appearance.ribbon || appearance.beam) &&
         (body.geometry == Geometry::Quad || body.reads_extras) &&
         (!appearance.trail || is_sound_trail(appearance.trail->material)) &&
         (appearance.gradient.empty() || appearance.gradient.size() == kGradientSize) &&
         (appearance.cutouts.size() <= 1 || appearance.cutouts.size() == body.flipbook.frames);
}

}  // namespace

template <class Stored>
void Wardrobe::refer(Archive& archive, Shared<Stored>& stored, Array<Shared<Stored>>& known) {
  archive.expect("it names a texture or a mesh that is not there");
  const std::size_t number =
      archive.index(stored ? index_of_id<Stored>(known, stored->view.id) : 0, known.size() + 1);
  if (!archive.ok()) {
    return;
  }
  if (number < known.size()) {
    archive.assign(stored, known[number]);
    return;
  }
  if (archive.is_reading()) {
    stored = Shared<Stored>(create<Stored>(known.allocator()));
  }
  if (!archive.allocated(stored && known.push(stored))) {
    return;
  }
  const std::size_t start = archive.position();
  transfer_whole(archive, *stored);
  if (archive.is_reading() && archive.ok()) {
    // An id is worked out and not stored, since a renderer trusts it.
    stored->view.id = content_hash(archive.read_since(start));
  }
}

void Wardrobe::transfer_whole(Archive& archive, ir::StoredTexture& original) {
  const std::size_t stand_in = index_of_id(stand_ins_, original.view.id);
  ir::StoredTexture& texture = stand_in < stand_ins_.size() ? *stand_ins_[stand_in] : original;
  Texture& view = texture.view;
  archive.expect("a texture's size, levels or format do not match its texels");
  archive.number(view.width, 1, kLargestSide);
  archive.number(view.height, 1, kLargestSide);
  archive.number(view.levels, 1, std::bit_width(std::max(view.width, view.height)));
  archive.choice(view.format, TexelFormat::Astc);
  archive.raw_list(texture.texels, kMostItems);
  archive.require(bytes_before_level(view, view.levels) == texture.texels.size());
  archive.assign(view.texels, texture.texels);
}

void Wardrobe::transfer_whole(Archive& archive, ir::StoredMesh& mesh) {
  transfer_textures(archive, mesh.textures);
  archive.expect("a mesh's vertices, indices or parts are out of range");
  archive.list(mesh.vertices, kMostItems,
               [&](MeshVertex& vertex) { transfer_vertex(archive, vertex); });
  archive.raw_list(mesh.indices, kMostItems);
  // The parts share out the triangles in order, so that none is drawn many times over.
  const auto indices = static_cast<std::uint32_t>(mesh.indices.size());
  std::uint32_t covered = 0;
  archive.list(mesh.parts, indices / 3, [&](MeshPart& part) {
    archive.assign(part.first_index, covered);
    archive.number(part.index_count, 3, indices - covered);
    archive.require(part.index_count % 3 == 0);
    covered += part.index_count;
    snapshot::transfer(archive, part.color);
    snapshot::transfer(archive, part.emission);
    archive.number(part.gloss, 0, 1);
    snapshot::transfer(archive, part.texture, mesh.textures);
  });
  archive.require(covered > 0 && covered == indices);
  archive.require(std::ranges::all_of(
      mesh.indices, [&](std::uint32_t index) { return index < mesh.vertices.size(); }));
  archive.assign(mesh.view, {0, mesh.vertices, mesh.indices, mesh.parts});
}

void Wardrobe::transfer_textures(Archive& archive, Array<Shared<ir::StoredTexture>>& textures) {
  archive.expect("its list of textures is too long");
  archive.list(textures, kMostItems,
               [&](Shared<ir::StoredTexture>& texture) { refer(archive, texture, textures_); });
}

void Wardrobe::transfer(Archive& archive, Shared<ir::Appearance>& shared) {
  if (archive.is_reading()) {
    shared = Shared<ir::Appearance>(create<ir::Appearance>(textures_.allocator()));
  }
  if (!archive.allocated(static_cast<bool>(shared))) {
    return;
  }
  ir::Appearance& appearance = *shared;
  transfer_textures(archive, appearance.textures);
  if (!archive.ok()) {
    return;
  }
  archive.expect("a material is out of range");
  transfer_coat(archive, appearance.body, appearance.textures);
  archive.optional(appearance.trail,
                   [&](ir::Coat& trail) { transfer_coat(archive, trail, appearance.textures); });
  transfer_forms(archive, appearance);
  Material& material = appearance.body.material;
  if (material.geometry == Geometry::Mesh) {
    refer(archive, appearance.mesh, meshes_);
  }
  archive.expect("a material is at odds with its gradient, its cut-outs or its geometry");
  archive.list(appearance.gradient, kGradientSize,
               [&](Rgba& color) { snapshot::transfer(archive, color); });
  archive.list(appearance.cutouts, ir::kMaxFrames, [&](Cutout& cutout) {
    for (Vec2& corner : cutout) {
      snapshot::transfer(archive, corner);
    }
  });
  archive.require(is_whole(appearance));
  archive.assign(material.mesh, appearance.mesh ? &appearance.mesh->view : nullptr);
  archive.assign(material.gradient, appearance.gradient);
  archive.assign(material.cutouts, appearance.cutouts);
}

}  // namespace mote::snapshot
