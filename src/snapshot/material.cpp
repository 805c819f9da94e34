#include "snapshot/material.h"

#include "ir/limits.h"
#include "snapshot/geometry.h"

namespace mote::snapshot {
namespace {

void transfer(Archive& archive, Flipbook& book, Textures textures) {
  for (std::uint16_t* count : {&book.columns, &book.rows, &book.frames}) {
    archive.number(*count, 1, ir::kMaxFrames);
  }
  archive.require(book.frames <= book.columns * book.rows);
  archive.flag(book.blends);
  archive.flag(book.loops);
  snapshot::transfer(archive, book.motion, textures);
  archive.number(book.motion_scale);
}

}  // namespace

void transfer(Archive& archive, const Texture*& texture, Textures textures) {
  const std::size_t from_one = texture == nullptr ? 0 : index_of_id(textures, texture->id) + 1;
  const std::uint32_t read = archive.index(from_one, textures.size() + 1);
  archive.assign(texture, read > 0 && archive.ok() ? &textures[read - 1]->view : nullptr);
}

void transfer(Archive& archive, Material& material, Textures textures) {
  archive.choice(material.geometry, Geometry::Decal);
  archive.choice(material.shape, Shape::None);
  archive.choice(material.facing, Facing::Volume);
  archive.choice(material.blend, Blend::Opaque);
  for (bool* flag : {&material.lit, &material.dissolve.enabled, &material.motion_blur,
                     &material.graded, &material.reads_extras}) {
    archive.flag(*flag);
  }
  for (const Texture** texture : {&material.texture, &material.six_way.positive,
                                  &material.six_way.negative, &material.dissolve.texture}) {
    transfer(archive, *texture, textures);
  }
  transfer(archive, material.flipbook, textures);
  for (float* share : {&material.cutoff, &material.gloss, &material.dissolve.edge,
                       &material.fresnel.face, &material.fresnel.edge}) {
    archive.number(*share, 0, 1);
  }
  for (float* size : {&material.dissolve.scale, &material.outline.pixels, &material.fresnel.power,
                      &material.fresnel.contact, &material.soft, &material.soft_radii,
                      &material.fade_near.start, &material.fade_near.end, &material.fade_far.start,
                      &material.fade_far.end, &material.min_pixels}) {
    archive.number(*size, 0);
  }
  for (Ripple* ripple : {&material.warp, &material.distortion}) {
    transfer_each(archive, {&ripple->strength, &ripple->scale, &ripple->speed});
  }
  transfer_each(archive, {&material.toward_camera, &material.decal_cosine});
  transfer(archive, material.tiling);
  transfer(archive, material.scroll);
  transfer(archive, material.pivot);
  transfer(archive, material.dissolve.edge_light);
  transfer(archive, material.fresnel.light);
  transfer(archive, material.outline.color);
}

}  // namespace mote::snapshot
