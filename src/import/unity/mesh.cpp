#include "import/unity/mesh.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "assets/file_bytes.h"
#include "assets/primitives.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "import/unity/fbx_mesh.h"
#include "import/unity/mesh_asset.h"
#include "import/unity/prefab.h"

namespace mote::importer::unity {
namespace {

MeshDraft changed(MeshDraft mesh, const Matrix& change) {
  foreign::spend(50 * mesh.positions.size());
  const auto [x, y, z] = change.axes();
  for (std::vector<Vec3>* vectors : {&mesh.positions, &mesh.normals}) {
    for (Vec3& v : *vectors) {
      v = change * v;
    }
  }
  for (Vec3& normal : mesh.normals) {
    normal = normal * (1 / std::max(length(normal), 1e-20f));
  }
  const bool is_mirror = dot(cross(x, y), z) < 0;
  for (std::size_t first = 0; is_mirror && first + 2 < mesh.indices.size(); first += 3) {
    std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
  }
  return mesh;
}

Result<Solid> built_in_solid(int id) {
  struct BuiltIn {
    int id;
    const char* name;
    Vector unit;
  };
  constexpr BuiltIn kBuiltIns[] = {{10202, "box", {0.5, 0.5, 0.5}},
                                   {10206, "cylinder", {0.5, 1, 0.5}},
                                   {10207, "sphere", {0.5, 0.5, 0.5}},
                                   {10208, "sphere", {0.5, 1, 0.5}},
                                   {10209, "plane", {5, 5, 5}}};
  for (const auto& [known, name, unit] : kBuiltIns) {
    if (known == id) {
      return Solid{name, changed(draft_of(*assets::primitive(name)), Matrix::scaling(unit)), name,
                   unit, "Mote's own shape stands for it, and may lay a texture otherwise"};
    }
  }
  return id == 10210 ? Result<Solid>(unit_quad())
                     : Error{"it is a built-in mesh that is not known"};
}

// Unity reverses a model's X, and Z is reversed from there.
Result<Solid> read_model_file(Project& project, const std::filesystem::path& file, FileId id) {
  const Field& meta = project.meta_of(file);
  double scale = meta["meshes"]["globalScale"].number(1);
  Solid solid{assets::path_text(file.stem())};
  if (foreign::extension_of(file) == ".fbx") {
    const Read<std::string> bytes = project.assets.read(file);
    Read<FbxMesh> read = bytes ? read_fbx_mesh(*bytes, sub_asset_name(meta, id)) : bytes.error();
    if (!read) {
      return Error{read.error().cause};
    }
    solid.mesh = std::move(read->mesh);
    solid.loss = read->is_guess ? "its file has several meshes, and the first is taken" : "";
    scale *= meta["meshes"]["useFileScale"].number(1) != 0 ? read->metres : 1;
  } else {
    const Result<assets::Model> model = project.assets.read_model(file);
    if (!model) {
      return model.error();
    }
    solid.mesh = draft_of(*model);
  }
  solid.mesh = changed(std::move(solid.mesh), Matrix::scaling({-scale, scale, -scale}));
  return solid;
}

Result<Solid> read_asset_file(Project& project, const Field& reference) {
  const Result<const foreign::UnityFile*> file = project.open("mesh", reference);
  if (!file) {
    return file.error();
  }
  for (const auto& [id, fields] : (*file)->objects()) {
    foreign::spend(10);
    if (fields.key() == "Mesh" && id == reference["fileID"].text) {
      Result<MeshDraft> mesh = read_mesh_asset(fields);
      return mesh ? Result<Solid>(Solid{std::string(fields["m_Name"].text()),
                                        changed(std::move(*mesh), kMirror)})
                  : mesh.error();
    }
  }
  return Error{"it holds no such mesh"};
}

}  // namespace

Result<std::string> Solid::keep(Assets& assets, const Matrix& change) const {
  return assets.add_mesh(name, changed(mesh, change));
}

Vector Solid::extent() const {
  Vector sizes{};
  std::size_t axis = 0;
  for (float Vec3::*part : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const auto [least, most] = std::ranges::minmax(mesh.positions, {}, part);
    sizes[axis] = (most.*part - least.*part) / unit[axis];
    ++axis;
  }
  return sizes;
}

Solid unit_quad() {
  return {"quad",
          {.positions = {{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {0.5, 0.5, 0}, {-0.5, 0.5, 0}},
           .normals = std::vector(4, Vec3{0, 0, 1}),
           .uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
           .colors = {},
           .indices = {0, 1, 2, 0, 2, 3}}};
}

Result<Solid> read_solid(Project& project, const Field& reference) {
  if (is_built_in(reference)) {
    return built_in_solid(reference["fileID"].whole());
  }
  const Result<std::filesystem::path> file = project.find("mesh", reference);
  if (!file) {
    return file.error();
  }
  const std::string extension = foreign::extension_of(*file);
  Result<Solid> solid = extension == ".asset" || extension == ".mesh"
                            ? read_asset_file(project, reference)
                            : read_model_file(project, *file, id_of(reference));
  if (solid &&
      (solid->mesh.indices.empty() ||
       !std::ranges::all_of(solid->mesh.positions, [](Vec3 v) { return length(v) < 1e9; }))) {
    solid = Error{"it has no triangles, or corners that are not finite"};
  }
  return solid ? solid
               : project.assets.warn("mesh", assets::path_text(file->filename()),
                                     solid.error().message);
}

}  // namespace mote::importer::unity
