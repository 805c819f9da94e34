#include "assets/gltf.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "assets/gltf_accessor.h"
#include "assets/gltf_model.h"
#include "assets/gltf_surface.h"
#include "assets/limits.h"

namespace mote::assets {
namespace {

struct Placement {
  std::array<Vec3, 3> axes = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  Vec3 origin;

  Vec3 turn(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
  Vec3 place(Vec3 point) const { return origin + turn(point); }
  bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }

  // By the cofactors, so that it stays square to a surface that is stretched. It is not unit.
  Vec3 turn_normal(Vec3 n) const {
    const Placement cofactors{
        {cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])}};
    return cofactors.turn(n) * (mirrors() ? -1.0f : 1.0f);
  }

  Placement of_child(const Placement& child) const {
    return {{turn(child.axes[0]), turn(child.axes[1]), turn(child.axes[2])}, place(child.origin)};
  }
};

Vec3 vector_at(const std::vector<double>& numbers, std::size_t first) {
  return {static_cast<float>(numbers[first]), static_cast<float>(numbers[first + 1]),
          static_cast<float>(numbers[first + 2])};
}

Placement placement_of(const tinygltf::Node& node) {
  if (const std::vector<double>& matrix = node.matrix; matrix.size() == 16) {
    return {{vector_at(matrix, 0), vector_at(matrix, 4), vector_at(matrix, 8)},
            vector_at(matrix, 12)};
  }
  Placement placement;
  for (std::size_t i = 0; i < 3; ++i) {
    Vec3& axis = placement.axes[i];
    if (node.scale.size() == 3) {
      axis = axis * static_cast<float>(node.scale[i]);
    }
    if (node.rotation.size() == 4) {
      const Vec3 q = vector_at(node.rotation, 0);
      axis = axis + cross(q, cross(q, axis) + axis * static_cast<float>(node.rotation[3])) * 2;
    }
  }
  if (node.translation.size() == 3) {
    placement.origin = vector_at(node.translation, 0);
  }
  return placement;
}

// Where a triangle's corners are among its primitive's indices.
std::array<std::size_t, 3> corners_of(int mode, std::size_t triangle) {
  if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
    return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
  }
  if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
    return {triangle + 1, triangle + 2, 0};
  }
  return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
}

Result<> add_triangles(const std::vector<double>& indices, int mode, std::size_t vertices,
                       bool mirrored, Model& mesh) {
  const std::size_t triangles = mode == TINYGLTF_MODE_TRIANGLES
                                    ? indices.size() / 3
                                    : std::max<std::size_t>(indices.size(), 2) - 2;
  if (mesh.indices.size() / 3 + triangles > kMaxTriangles ||
      mesh.positions.size() + vertices > kMaxVertices) {
    return too_many_triangles();
  }
  for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
    std::array<std::size_t, 3> corners = corners_of(mode, triangle);
    if (mirrored) {
      std::swap(corners[1], corners[2]);
    }
    for (const std::size_t corner : corners) {
      const bool is_there = indices[corner] >= 0 && indices[corner] < static_cast<double>(vertices);
      if (!is_there) {
        return Error{"a triangle names a vertex that is not there; export it again"};
      }
      mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()) +
                             static_cast<std::uint32_t>(indices[corner]));
    }
  }
  return {};
}

// `width` numbers for each vertex, which are all `fallback` if it lacks the attribute.
Result<std::vector<double>> read_attribute(const tinygltf::Model& model,
                                           const tinygltf::Primitive& primitive,
                                           const std::string& name, std::size_t vertices,
                                           std::size_t width, double fallback) {
  const auto attribute = primitive.attributes.find(name);
  if (attribute == primitive.attributes.end()) {
    return std::vector<double>(vertices * width, fallback);
  }
  Result<std::vector<double>> numbers = read_accessor(model, attribute->second, width);
  if (numbers && numbers->size() != vertices * width) {
    return Error{
        fmt::format("its {} does not have a value for each vertex; export it again", name)};
  }
  return numbers;
}

Result<> add_vertices(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                      const std::vector<double>& positions, const Placement& placement,
                      const Surface& surface, Model& mesh) {
  const std::size_t count = positions.size() / 3;
  const auto normals = read_attribute(model, primitive, "NORMAL", count, 3, 0);
  const auto uvs =
      read_attribute(model, primitive, fmt::format("TEXCOORD_{}", surface.uv_set), count, 2, 0);
  const auto opaque = read_attribute(model, primitive, "COLOR_0", count, 3, 1);
  const auto colors = opaque ? opaque : read_attribute(model, primitive, "COLOR_0", count, 4, 1);
  for (const auto* numbers : {&normals, &uvs, &colors}) {
    if (!*numbers) {
      return numbers->error();
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    mesh.positions.push_back(placement.place(vector_at(positions, 3 * i)));
    mesh.normals.push_back(placement.turn_normal(vector_at(*normals, 3 * i)));
    const auto u = static_cast<float>((*uvs)[2 * i]);
    const auto v = static_cast<float>((*uvs)[2 * i + 1]);
    mesh.uvs.push_back({surface.origin.x + u * surface.along_u.x + v * surface.along_v.x,
                        surface.origin.y + u * surface.along_u.y + v * surface.along_v.y});
    const Vec3 color = vector_at(*colors, (opaque ? 3 : 4) * i);
    const float alpha = opaque ? 1 : static_cast<float>((*colors)[4 * i + 3]);
    mesh.colors.push_back({color.x, color.y, color.z, alpha});
  }
  return {};
}

// Reads each material once, and only if it is used.
class Surfaces {
 public:
  Surfaces(const tinygltf::Model& model, ModelImages& images) : model_(model), images_(images) {}

  const Result<Surface>& at(int material) {
    const auto [entry, is_new] = known_.try_emplace(material);
    if (is_new) {
      entry->second = read_surface(model_, material, images_);
    }
    return entry->second;
  }

 private:
  const tinygltf::Model& model_;
  ModelImages& images_;
  std::map<int, Result<Surface>> known_;
};

Result<> add_primitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                       const Placement& placement, Surfaces& surfaces, Model& mesh) {
  const auto attribute = primitive.attributes.find("POSITION");
  if (attribute == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES ||
      primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
    return {};
  }
  const Result<std::vector<double>> positions = read_accessor(model, attribute->second, 3);
  if (!positions) {
    return positions.error();
  }
  const std::size_t vertices = positions->size() / 3;
  Result<std::vector<double>> indices = primitive.indices < 0
                                            ? std::vector<double>(vertices)
                                            : read_accessor(model, primitive.indices, 1);
  if (!indices) {
    return indices.error();
  }
  if (primitive.indices < 0) {
    std::iota(indices->begin(), indices->end(), 0.0);
  }
  Result<> added = add_triangles(*indices, primitive.mode, vertices, placement.mirrors(), mesh);
  if (!added) {
    return added;
  }
  const Result<Surface>& surface = surfaces.at(primitive.material);
  if (!surface) {
    return surface.error();
  }
  end_part(mesh, surface->part);
  return add_vertices(model, primitive, *positions, placement, *surface, mesh);
}

// It does not recurse, since a chain of nodes can be as long as its file.
Result<> add_scene(const tinygltf::Model& model, const tinygltf::Scene& scene, Surfaces& surfaces,
                   Model& mesh) {
  std::vector<std::pair<int, Placement>> queue;
  queue.reserve(model.nodes.size());
  for (const int root : scene.nodes) {
    queue.emplace_back(root, Placement{});
  }
  std::vector<bool> seen(model.nodes.size());
  std::size_t parts = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int index = queue[next].first;
    const tinygltf::Node* node = item_at(model.nodes, index);
    if (node == nullptr || seen[index]) {
      return Error{
          fmt::format("its node {} is missing, or in its scene twice; export it again", index)};
    }
    seen[index] = true;
    const Placement placement = queue[next].second.of_child(placement_of(*node));
    for (const int child : node->children) {
      queue.emplace_back(child, placement);
    }
    if (node->mesh < 0) {
      continue;
    }
    const tinygltf::Mesh* source = item_at(model.meshes, node->mesh);
    if (source == nullptr) {
      return Error{fmt::format("its mesh {} is missing; export it again", node->mesh)};
    }
    parts += source->primitives.size();
    if (parts > kMaxMeshParts) {
      return Error{fmt::format("it has more than {} parts; join them", kMaxMeshParts)};
    }
    for (const tinygltf::Primitive& primitive : source->primitives) {
      if (Result<> added = add_primitive(model, primitive, placement, surfaces, mesh); !added) {
        return added;
      }
    }
  }
  return {};
}

}  // namespace

Result<Model> read_gltf(const std::filesystem::path& file, const FileAccess& access) {
  tinygltf::Model model;
  const Result<std::vector<std::string>> buffers = load_gltf_model(file, access, model);
  if (!buffers) {
    return buffers.error();
  }
  const tinygltf::Scene* scene = item_at(model.scenes, std::max(model.defaultScene, 0));
  if (scene == nullptr) {
    return Error{"it has no default scene; export it with one"};
  }
  Model mesh{.companion_files = *buffers};
  ModelImages images(file.parent_path(), access, mesh);
  Surfaces surfaces(model, images);
  if (const Result<> added = add_scene(model, *scene, surfaces, mesh); !added) {
    return added.error();
  }
  return finished(std::move(mesh));
}

}  // namespace mote::assets
