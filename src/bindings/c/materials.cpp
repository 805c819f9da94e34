// The calls that read a draw list's materials, textures and meshes.
#include "bindings/c/draw_list.h"

namespace mote::c {
namespace {

static_assert(MOTE_GEOMETRY_DECAL == static_cast<int>(Geometry::Decal));
static_assert(MOTE_SHAPE_NONE == static_cast<int>(Shape::None));
static_assert(MOTE_FACING_VOLUME == static_cast<int>(Facing::Volume));
static_assert(MOTE_BLEND_OPAQUE == static_cast<int>(Blend::Opaque));
static_assert(MOTE_TEXELS_ASTC == static_cast<int>(TexelFormat::Astc));

// These two give what `call` does for the thing that they find.
template <class Call>
mote_status with_material(mote_draw_list list, std::size_t index, Call call) {
  const auto* object = Context::find<DrawListObject>(list.handle);
  if (object == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  const std::span<const Material> materials = object->list.data().materials;
  return index < materials.size() ? call(materials[index]) : mote_status{MOTE_NOT_FOUND};
}

template <class Call>
mote_status with_part(mote_draw_list list, std::size_t material, std::size_t index, Call call) {
  return with_material(list, material, [&](const Material& found) {
    const bool has_it = found.mesh != nullptr && index < found.mesh->parts.size();
    return has_it ? call(found.mesh->parts[index]) : mote_status{MOTE_NOT_FOUND};
  });
}

mote_material flatten(const Material& m) {
  return {.geometry = static_cast<mote_geometry>(m.geometry),
          .shape = static_cast<mote_shape>(m.shape),
          .facing = static_cast<mote_facing>(m.facing),
          .blend = static_cast<mote_blend>(m.blend),
          .cutoff = m.cutoff,
          .gloss = m.gloss,
          .flipbook_columns = m.flipbook.columns,
          .flipbook_rows = m.flipbook.rows,
          .flipbook_frames = m.flipbook.frames,
          .flipbook_motion_scale = m.flipbook.motion_scale,
          .tiling = to_c(m.tiling),
          .scroll = to_c(m.scroll),
          .warp = {m.warp.strength, m.warp.scale, m.warp.speed},
          .distortion = {m.distortion.strength, m.distortion.scale, m.distortion.speed},
          .dissolve_scale = m.dissolve.scale,
          .dissolve_edge = m.dissolve.edge,
          .dissolve_edge_light = to_c(m.dissolve.edge_light),
          .outline_pixels = m.outline.pixels,
          .outline_color = to_c(m.outline.color),
          .fresnel_power = m.fresnel.power,
          .fresnel_face = m.fresnel.face,
          .fresnel_edge = m.fresnel.edge,
          .fresnel_contact = m.fresnel.contact,
          .fresnel_light = to_c(m.fresnel.light),
          .soft = m.soft,
          .soft_radii = m.soft_radii,
          .fade_near = {m.fade_near.start, m.fade_near.end},
          .fade_far = {m.fade_far.start, m.fade_far.end},
          .pivot = to_c(m.pivot),
          .toward_camera = m.toward_camera,
          .min_pixels = m.min_pixels,
          .decal_cosine = m.decal_cosine,
          .gradient = as<mote_rgba>(m.gradient),
          .gradient_count = m.gradient.size(),
          .cutouts = as<mote_cutout>(m.cutouts),
          .cutout_count = m.cutouts.size(),
          .lit = m.lit,
          .flipbook_blends = m.flipbook.blends,
          .flipbook_loops = m.flipbook.loops,
          .dissolves = m.dissolve.enabled,
          .motion_blur = m.motion_blur,
          .graded = m.graded,
          .reads_extras = m.reads_extras,
          .has_custom_shader = m.custom != nullptr};
}

// False unless it is a texture that has this level.
bool read_texture(const mote_texture* given, std::uint32_t level, Texture& texture) {
  mote_texture full{};
  if (read(given, full) != MOTE_OK || full.texels == nullptr || full.format > MOTE_TEXELS_ASTC ||
      level >= std::min(full.levels, 32U)) {
    return false;
  }
  texture = {.id = full.id,
             .width = full.width,
             .height = full.height,
             .levels = full.levels,
             .format = static_cast<TexelFormat>(full.format),
             .texels = {static_cast<const std::byte*>(full.texels), full.byte_count}};
  return true;
}

}  // namespace

mote_status write_texture(mote_texture* to, const Texture* texture) {
  if (texture == nullptr) {
    return MOTE_NOT_FOUND;
  }
  return write(to, {.id = texture->id,
                    .texels = texture->texels.data(),
                    .byte_count = texture->texels.size(),
                    .width = texture->width,
                    .height = texture->height,
                    .levels = texture->levels,
                    .format = static_cast<mote_texel_format>(texture->format)});
}

}  // namespace mote::c

using namespace mote::c;
using mote::Material;

mote_status mote_get_material(mote_draw_list list, size_t index, mote_material* material) {
  return with_material(list, index,
                       [&](const Material& found) { return write(material, flatten(found)); });
}

mote_status mote_get_texture(mote_draw_list list, size_t material, mote_texture_role role,
                             mote_texture* texture) {
  return with_material(list, material, [&](const Material& found) {
    const mote::Texture* const by_role[] = {found.texture, found.flipbook.motion,
                                            found.six_way.positive, found.six_way.negative,
                                            found.dissolve.texture};
    return role < std::size(by_role) ? write_texture(texture, by_role[role])
                                     : mote_status{MOTE_INVALID_ARGUMENT};
  });
}

size_t mote_bytes_in_level(const mote_texture* texture, uint32_t level) {
  mote::Texture full;
  return read_texture(texture, level, full) ? bytes_in_level(full, level) : 0;
}

mote_status mote_decompress(const mote_texture* texture, uint32_t level, void* texels,
                            size_t byte_count) {
  mote::Texture full;
  const bool is_done = texels != nullptr && read_texture(texture, level, full) &&
                       decompress(full, level, {static_cast<std::byte*>(texels), byte_count});
  return is_done ? MOTE_OK : MOTE_INVALID_ARGUMENT;
}

mote_status mote_get_mesh(mote_draw_list list, size_t material, mote_mesh* mesh) {
  return with_material(list, material, [&](const Material& found) -> mote_status {
    if (found.mesh == nullptr) {
      return MOTE_NOT_FOUND;
    }
    return write(mesh, {.id = found.mesh->id,
                        .vertices = as<mote_mesh_vertex>(found.mesh->vertices),
                        .vertex_count = found.mesh->vertices.size(),
                        .indices = found.mesh->indices.data(),
                        .index_count = found.mesh->indices.size(),
                        .part_count = found.mesh->parts.size()});
  });
}

mote_status mote_get_mesh_part(mote_draw_list list, size_t material, size_t index,
                               mote_mesh_part* part) {
  return with_part(list, material, index, [&](const mote::MeshPart& found) {
    return write(part, {.first_index = found.first_index,
                        .index_count = found.index_count,
                        .color = to_c(found.color),
                        .emission = to_c(found.emission),
                        .gloss = found.gloss});
  });
}

mote_status mote_get_mesh_part_texture(mote_draw_list list, size_t material, size_t index,
                                       mote_texture* texture) {
  return with_part(list, material, index, [&](const mote::MeshPart& found) {
    return write_texture(texture, found.texture);
  });
}
