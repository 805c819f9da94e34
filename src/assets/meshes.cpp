#include "assets/meshes.h"

#include "assets/content_id.h"
#include "assets/texels.h"
#include "assets/textures.h"
#include "base/geometry.h"

namespace mote::assets {
namespace {

struct Triangles {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;
};

// A vertex with no normal is copied for each triangle, so that the triangle is shaded flat.
Triangles triangles_of(const Model& model) {
  constexpr std::uint32_t kUnplaced = ~0U;
  Triangles made;
  std::vector<std::uint32_t> places(model.positions.size(), kUnplaced);
  for (std::size_t corner = 0; corner < model.indices.size(); ++corner) {
    const std::uint32_t i = model.indices[corner];
    Vec3 normal = model.normals[i];
    if (normal == Vec3{}) {
      const auto at = [&](std::size_t k) {
        return model.positions[model.indices[corner / 3 * 3 + k]];
      };
      normal = direction_or(cross(at(1) - at(0), at(2) - at(0)), {0, 1, 0});
    }
    if (places[i] == kUnplaced || made.vertices[places[i]].normal != normal) {
      places[i] = static_cast<std::uint32_t>(made.vertices.size());
      const Rgba color = model.colors[i];
      made.vertices.push_back(
          {model.positions[i],
           normal,
           model.uvs[i],
           {to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a)}});
    }
    made.indices.push_back(places[i]);
  }
  return made;
}

bool add_part(const ModelPart& part, ir::StoredMesh& mesh, ContentId& id) {
  const Texture* texture = nullptr;
  if (part.texture) {
    const Shared<ir::StoredTexture> stored = texture_of(*part.texture, TextureUse::Color);
    if (!stored || !mesh.textures.push(stored)) {
      return false;
    }
    texture = &stored->view;
  }
  const float look[] = {part.color.r,    part.color.g,    part.color.b,    part.color.a,
                        part.emission.r, part.emission.g, part.emission.b, part.gloss};
  id.add(part.index_count).add(std::span(look)).add(texture != nullptr ? texture->id : 0);
  return mesh.parts.push(
      {part.first_index, part.index_count, part.color, part.emission, part.gloss, texture});
}

Shared<ir::StoredMesh> make_mesh(const Model& model) {
  const Triangles triangles = triangles_of(model);
  Shared<ir::StoredMesh> mesh(create<ir::StoredMesh>(default_allocator()));
  if (!mesh || !mesh->vertices.assign(triangles.vertices) ||
      !mesh->indices.assign(triangles.indices)) {
    return {};
  }
  ContentId id;
  id.add(std::span(triangles.vertices)).add(std::span(triangles.indices));
  for (const ModelPart& part : model.parts) {
    if (!add_part(part, *mesh, id)) {
      return {};
    }
  }
  mesh->view = {id.value(), mesh->vertices, mesh->indices, mesh->parts};
  return mesh;
}

}  // namespace

Shared<ir::StoredMesh> mesh_of(const Model& model) {
  return model.mesh.get(0, [&model] { return make_mesh(model); });
}

}  // namespace mote::assets
