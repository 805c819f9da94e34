#include "assets/gltf.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "assets/gltf_accessor.h"
#include "assets/gltf_model.h"
#include "assets/gltf_pose.h"
#include "assets/gltf_surface.h"
#include "assets/limits.h"

namespace mote::assets {
namespace {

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

// Moves the vectors of an attribute, by the morph targets that have it.
Result<> apply_morphs(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                      const Pose& pose, const std::string& name, std::vector<double>& vectors) {
  for (const auto& [target, weight] : pose.morphs) {
    if (target >= primitive.targets.size() || !primitive.targets[target].contains(name)) {
      continue;
    }
    const auto steps = read_accessor(model, primitive.targets[target].at(name), 3);
    if (!steps || steps->size() != vectors.size()) {
      return Error{fmt::format("its morph target {} is damaged; export it again", target)};
    }
    for (std::size_t i = 0; i < vectors.size(); ++i) {
      vectors[i] += weight * (*steps)[i];
    }
  }
  return {};
}

Result<> add_points(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                    std::vector<double>& positions, const Pose& pose, Model& mesh) {
  constexpr std::size_t kInfluences = 4;
  const std::size_t count = positions.size() / 3;
  const bool is_skinned = !pose.joints.empty();
  const auto read_influences = [&](const char* name) -> Result<std::vector<double>> {
    return is_skinned ? read_attribute(model, primitive, name, count, kInfluences, 0)
                      : std::vector<double>();
  };
  auto normals = read_attribute(model, primitive, "NORMAL", count, 3, 0);
  auto joints = read_influences("JOINTS_0");
  auto weights = read_influences("WEIGHTS_0");
  for (const auto* numbers : {&normals, &joints, &weights}) {
    if (!*numbers) {
      return numbers->error();
    }
  }
  for (const auto& [name, vectors] :
       {std::pair("POSITION", &positions), std::pair("NORMAL", &*normals)}) {
    if (Result<> morphed = apply_morphs(model, primitive, pose, name, *vectors); !morphed) {
      return morphed;
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Result<Placement> placement =
        is_skinned ? pose.blend({&(*joints)[kInfluences * i], kInfluences},
                                {&(*weights)[kInfluences * i], kInfluences})
                   : pose.placement;
    if (!placement) {
      return placement.error();
    }
    mesh.positions.push_back(placement->place(vector_at(positions, 3 * i)));
    mesh.normals.push_back(placement->turn_normal(vector_at(*normals, 3 * i)));
  }
  return {};
}

Result<> add_paint(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                   std::size_t count, const Surface& surface, Model& mesh) {
  const auto uvs =
      read_attribute(model, primitive, fmt::format("TEXCOORD_{}", surface.uv_set), count, 2, 0);
  const auto opaque = read_attribute(model, primitive, "COLOR_0", count, 3, 1);
  const auto colors = opaque ? opaque : read_attribute(model, primitive, "COLOR_0", count, 4, 1);
  if (!uvs || !colors) {
    return uvs ? colors.error() : uvs.error();
  }
  for (std::size_t i = 0; i < count; ++i) {
    const auto u = static_cast<float>((*uvs)[2 * i]);
    const auto v = static_cast<float>((*uvs)[2 * i + 1]);
    mesh.uvs.push_back({surface.origin.x + u * surface.along_u.x + v * surface.along_v.x,
                        surface.origin.y + u * surface.along_u.y + v * surface.along_v.y});
    if (!surface.shows_rightly(mesh.uvs.back())) {
      return Error{
          "its uvs pass the edge of a texture that is clamped or mirrored, and Mote only repeats; "
          "keep them from 0 to 1, or set the texture to repeat"};
    }
    const Vec3 color = vector_at(*colors, (opaque ? 3 : 4) * i);
    const float alpha = opaque || !surface.blends ? 1 : static_cast<float>((*colors)[4 * i + 3]);
    mesh.colors.push_back({color.x, color.y, color.z, alpha});
  }
  return {};
}

Result<> add_primitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                       const Pose& pose, Surfaces& surfaces, Model& mesh) {
  const auto attribute = primitive.attributes.find("POSITION");
  if (attribute == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES ||
      primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
    return {};
  }
  Result<std::vector<double>> positions = read_accessor(model, attribute->second, 3);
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
  Result<> added =
      add_triangles(*indices, primitive.mode, vertices, pose.placement.mirrors(), mesh);
  if (!added) {
    return added;
  }
  const Result<Surface>& surface = surfaces.at(primitive.material);
  if (!surface) {
    return surface.error();
  }
  end_part(mesh, surface->part);
  added = add_points(model, primitive, *positions, pose, mesh);
  return added ? add_paint(model, primitive, vertices, *surface, mesh) : added;
}

Result<> add_scene(const tinygltf::Model& model, const tinygltf::Scene& scene, Surfaces& surfaces,
                   Model& mesh) {
  Result<Poses> poses = Poses::of(model, scene);
  if (!poses) {
    return poses.error();
  }
  std::size_t parts = 0;
  for (const int index : poses->nodes()) {
    const int mesh_index = model.nodes[index].mesh;
    if (mesh_index < 0) {
      continue;
    }
    const tinygltf::Mesh* source = item_at(model.meshes, mesh_index);
    if (source == nullptr) {
      return Error{fmt::format("its mesh {} is missing; export it again", mesh_index)};
    }
    parts += std::max<std::size_t>(source->primitives.size(), 1);
    if (parts > kMaxMeshParts) {
      return Error{fmt::format("it has more than {} parts; join them", kMaxMeshParts)};
    }
    const Result<Pose> pose = poses->at(index, *source);
    if (!pose) {
      return pose.error();
    }
    for (const tinygltf::Primitive& primitive : source->primitives) {
      if (Result<> added = add_primitive(model, primitive, *pose, surfaces, mesh); !added) {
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
