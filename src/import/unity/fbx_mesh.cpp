#include "import/unity/fbx_mesh.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "foreign/allowance.h"
#include "import/unity/fbx_file.h"
#include "import/unity/space.h"

namespace mote::importer::unity {
namespace {

Vector fbx_property(const FbxRecord& owner, std::string_view name, double usual) {
  for (const char* group : {"Properties70", "Properties60"}) {
    for (const FbxRecord& property : owner[group].records) {
      if (property.text(0) == name && !property.numbers.empty()) {
        const std::vector<double>& v = property.numbers;
        return v.size() < 3 ? Vector{v[0], v[0], v[0]} : Vector{v[0], v[1], v[2]};
      }
    }
  }
  return {usual, usual, usual};
}

// A normal, a uv or a colour, which may be given for each corner, vertex or polygon, or by an
// index.
class Attribute {
 public:
  Attribute(const FbxRecord& element, std::string_view values, std::string_view indices,
            std::size_t width)
      : values_(element[values].numbers),
        indices_(element[indices].numbers),
        mapping_(element["MappingInformationType"].text(0)),
        width_(width) {}

  bool is_there() const { return values_.size() >= width_; }

  std::array<float, 4> at(std::size_t corner, std::size_t vertex, std::size_t polygon) const {
    std::size_t place = mapping_ == "ByPolygonVertex" ? corner
                        : mapping_ == "ByPolygon"     ? polygon
                        : mapping_ == "AllSame"       ? 0
                                                      : vertex;
    if (place < indices_.size()) {
      place = indices_[place] >= 0 && indices_[place] < 1e9
                  ? static_cast<std::size_t>(indices_[place])
                  : 0;
    }
    std::array<float, 4> value{};
    for (std::size_t part = 0; part < width_ && (place + 1) * width_ <= values_.size(); ++part) {
      const double number = values_[place * width_ + part];
      value[part] = std::abs(number) < 1e9 ? static_cast<float>(number) : 0;
    }
    return value;
  }

 private:
  const std::vector<double>& values_;
  const std::vector<double>& indices_;
  std::string_view mapping_;
  std::size_t width_;
};

// A polygon's last corner is written as the complement of its vertex.
std::optional<MeshDraft> triangles_of(const FbxRecord& geometry, const FbxRecord& node) {
  const std::vector<double>& points = geometry["Vertices"].numbers;
  const Attribute normals(geometry["LayerElementNormal"], "Normals", "NormalsIndex", 3);
  const Attribute uvs(geometry["LayerElementUV"], "UV", "UVIndex", 2);
  const Attribute colors(geometry["LayerElementColor"], "Colors", "ColorIndex", 4);
  const Vector angles = fbx_property(node, "GeometricRotation", 0);
  const Matrix turn = Matrix::about(2, angles[2] * kDegree) *
                      Matrix::about(1, angles[1] * kDegree) * Matrix::about(0, angles[0] * kDegree);
  const Matrix basis = turn * Matrix::scaling(fbx_property(node, "GeometricScaling", 1));
  const Vec3 shift = to_floats(fbx_property(node, "GeometricTranslation", 0)) -
                     to_floats(fbx_property(node, "RotationPivot", 0));
  foreign::spend(150 * geometry["PolygonVertexIndex"].numbers.size());
  MeshDraft mesh;
  std::uint32_t first = 0;
  std::size_t polygon = 0;
  for (const double written : geometry["PolygonVertexIndex"].numbers) {
    const double index = written < 0 ? -written - 1 : written;
    if (std::isnan(index) || index < 0 || 3 * (index + 1) > static_cast<double>(points.size())) {
      return std::nullopt;
    }
    const auto vertex = static_cast<std::size_t>(index);
    const auto corner = static_cast<std::uint32_t>(mesh.positions.size());
    mesh.positions.push_back(to_floats(basis * Vector{points[3 * vertex], points[3 * vertex + 1],
                                                      points[3 * vertex + 2]}) +
                             shift);
    if (const auto normal = normals.at(corner, vertex, polygon); normals.is_there()) {
      mesh.normals.push_back(to_floats(turn * Vector{normal[0], normal[1], normal[2]}));
    }
    const auto uv = uvs.at(corner, vertex, polygon);
    mesh.uvs.push_back({uv[0], 1 - uv[1]});
    if (colors.is_there()) {
      mesh.colors.push_back(colors.at(corner, vertex, polygon));
    }
    if (corner >= first + 2) {
      mesh.indices.insert(mesh.indices.end(), {first, corner - 1, corner});
    }
    if (written < 0) {
      first = corner + 1;
      ++polygon;
    }
  }
  return mesh;
}

}  // namespace

foreign::Read<FbxMesh> read_fbx_mesh(std::string_view bytes, std::string_view name) {
  const foreign::Read<FbxRecord> root = parse_fbx(bytes);
  if (!root) {
    return root.error();
  }
  const FbxRecord& objects = (*root)["Objects"];
  std::map<double, const FbxRecord*> nodes;  // by their own ids, and then by their geometries'
  for (const FbxRecord& object : objects.records) {
    if (object.name == "Model" && !object.numbers.empty() && std::isfinite(object.numbers[0])) {
      nodes[object.numbers[0]] = &object;
    }
  }
  for (const FbxRecord& link : (*root)["Connections"].records) {
    if (link.numbers.size() == 2 && std::isfinite(link.numbers[0]) &&
        nodes.contains(link.numbers[1])) {
      nodes.emplace(link.numbers[0], nodes.at(link.numbers[1]));
    }
  }
  // In version 6, a node holds its own geometry.
  std::vector<std::pair<const FbxRecord*, const FbxRecord*>> meshes;
  for (const FbxRecord& object : objects.records) {
    if (!object["PolygonVertexIndex"].numbers.empty()) {
      const bool has_node = !object.numbers.empty() && nodes.contains(object.numbers[0]);
      meshes.emplace_back(&object, has_node ? nodes.at(object.numbers[0]) : &object);
    }
  }
  if (meshes.empty()) {
    return foreign::Fault{"it holds no mesh"};
  }
  const auto named =
      std::ranges::find(meshes, name, [](const auto& mesh) { return mesh.second->text(0); });
  const auto [geometry, node] = named != meshes.end() ? *named : meshes.front();
  std::optional<MeshDraft> mesh = triangles_of(*geometry, *node);
  if (!mesh) {
    return foreign::Fault{"a polygon names a vertex that it lacks"};
  }
  const FbxRecord& settings = (*root)["GlobalSettings"].records.empty() ? objects["GlobalSettings"]
                                                                        : (*root)["GlobalSettings"];
  return FbxMesh{std::move(*mesh), fbx_property(settings, "UnitScaleFactor", 1)[0] / 100,
                 named == meshes.end() && meshes.size() > 1};
}

}  // namespace mote::importer::unity
