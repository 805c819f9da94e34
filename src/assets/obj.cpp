#include "assets/obj.h"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <sstream>

#include "assets/file_bytes.h"
#include "assets/limits.h"
#include "assets/model_images.h"
#include "assets/texels.h"

namespace mote::assets {
namespace {

namespace fs = std::filesystem;

constexpr const char* kNoSuchVertex = "a face names a vertex that is not there; export it again";

std::istringstream stream_of(std::string text) {
  if (text.starts_with("\xEF\xBB\xBF")) {
    text.erase(0, 3);
  }
  return std::istringstream(std::move(text));
}

// The library would take gigabytes for a file that is far past the limits, and minutes for one
// face.
Result<> check_counts(std::string_view text) {
  std::size_t triangles = 0;
  std::size_t vectors = 0;
  std::size_t materials = 0;
  const auto is_gap = [](char byte) { return byte == ' ' || byte == '\t'; };
  for (const char *at = text.data(), *end = at + text.size(); at != end; at += at != end ? 1 : 0) {
    const char* first = std::find_if_not(at, end, is_gap);
    at = std::find_if(first, end, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(first, at);
    const bool is_face = line.starts_with('f');
    std::size_t corners = 0;
    for (std::size_t i = 1; is_face && i < line.size(); ++i) {
      corners += is_gap(line[i - 1]) && !is_gap(line[i]) ? 1 : 0;
    }
    triangles += is_face ? std::max<std::size_t>(corners, 3) - 2 : 0;
    vectors += line.starts_with('v') ? 1 : 0;
    materials += line.starts_with("newmtl") ? 1 : 0;
    if (corners > kMaxFaceCorners) {
      return Error{
          fmt::format("a face has more than {} corners; export triangles", kMaxFaceCorners)};
    }
    if (triangles > kMaxTriangles || vectors > 3 * kMaxVertices) {
      return too_many_triangles();
    }
    if (materials > kMaxMeshParts) {
      return Error{
          fmt::format("it has more than {} materials; export a simpler mesh", kMaxMeshParts)};
    }
  }
  return {};
}

class MaterialFiles final : public tinyobj::MaterialReader {
 public:
  MaterialFiles(fs::path folder, const FileAccess& access, std::size_t spent)
      : folder_(std::move(folder)), access_(access), spent_(spent) {}

  bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                  std::map<std::string, int>* numbers, std::string* warning,
                  std::string* error) override {
    const Result<fs::path> file = companion_path(folder_, name);
    if (const Result<> allowed = file ? access_.check(*file) : Result<>(); !allowed) {
      refusal_ =
          Error{fmt::format("its materials '{}': {}", printable(name), allowed.error().message)};
    }
    Result<std::string> bytes = file ? read_asset_bytes(*file, access_, spent_) : file.error();
    if (!bytes) {
      return false;
    }
    if (Result<> counted = check_counts(*bytes); !counted) {
      refusal_ = std::move(counted);
      return false;
    }
    spent_ += bytes->size();
    paths_.push_back(path_text(*file));
    std::istringstream stream = stream_of(std::move(*bytes));
    tinyobj::LoadMtl(numbers, materials, &stream, warning, error);
    return true;
  }

  const std::vector<std::string>& paths() const { return paths_; }
  const Result<>& refusal() const { return refusal_; }

 private:
  std::vector<std::string> paths_;  // of those that were read
  Result<> refusal_;
  fs::path folder_;
  const FileAccess& access_;
  std::size_t spent_;
};

Result<ModelPart> part_of(const tinyobj::material_t& material, ModelImages& images) {
  const auto light = [&](int i) { return std::max(within_half(material.emission[i]), 0.0f); };
  // Blender writes the exponent as 1000 times the square of the smoothness.
  const float roughness = 1 - std::sqrt(std::max(material.shininess, 0.0f) / 1000);
  ModelPart part{
      .color = {material.diffuse[0], material.diffuse[1], material.diffuse[2], material.dissolve},
      .emission = {light(0), light(1), light(2)},
      .gloss = gloss_of(roughness, material.metallic)};
  if (!material.diffuse_texname.empty()) {
    const ModelImages::Found image = images.file(material.diffuse_texname);
    if (!image) {
      return image.error();
    }
    part.texture = *image;
  }
  if (part.texture) {
    part.color = {1, 1, 1, part.color.a};
  }
  return part;
}

// A vertex for each different set of a position, a normal and a uv.
class Vertices {
 public:
  Vertices(const tinyobj::attrib_t& lists, Model& model) : lists_(lists), model_(model) {}

  bool add_corner(const tinyobj::index_t& corner) {
    const auto [position, normal, uv] = corner;
    if (position < 0 || !is_in(lists_.vertices, position, 3) || !is_in(lists_.normals, normal, 3) ||
        !is_in(lists_.texcoords, uv, 2)) {
      return false;
    }
    const auto [entry, is_new] = known_.try_emplace({position, normal, uv}, known_.size());
    model_.indices.push_back(entry->second);
    if (is_new) {
      const Vec3 color = vector_at(lists_.colors, position);
      model_.positions.push_back(vector_at(lists_.vertices, position));
      model_.normals.push_back(normal < 0 ? Vec3{} : vector_at(lists_.normals, normal));
      model_.uvs.push_back(
          uv < 0 ? Vec2{} : Vec2{lists_.texcoords[2 * uv], 1 - lists_.texcoords[2 * uv + 1]});
      model_.colors.push_back({from_srgb(color.x), from_srgb(color.y), from_srgb(color.z), 1});
    }
    return true;
  }

 private:
  // -1 stands for none.
  static bool is_in(const std::vector<float>& list, int index, std::size_t width) {
    return index == -1 || static_cast<std::size_t>(index) < list.size() / width;
  }

  static Vec3 vector_at(const std::vector<float>& list, std::size_t index) {
    return {list[3 * index], list[3 * index + 1], list[3 * index + 2]};
  }

  const tinyobj::attrib_t& lists_;
  Model& model_;
  std::map<std::array<int, 3>, std::uint32_t> known_;
};

// The library has cut them into triangles.
Result<> add_faces(const tinyobj::mesh_t& faces, const std::vector<ModelPart>& parts,
                   Vertices& vertices, Model& model) {
  if ((model.indices.size() + faces.indices.size()) / 3 > kMaxTriangles) {
    return too_many_triangles();
  }
  for (std::size_t corner = 0; corner < faces.indices.size(); ++corner) {
    if (!vertices.add_corner(faces.indices[corner])) {
      return Error{kNoSuchVertex};
    }
    if (corner % 3 == 2) {
      const int material = faces.material_ids[corner / 3];
      end_part(model, material < 0 ? ModelPart{} : parts[material]);
    }
  }
  return {};
}

}  // namespace

Result<Model> read_obj(const fs::path& file, const FileAccess& access) {
  Result<std::string> bytes = read_asset_bytes(file, access);
  if (!bytes) {
    return bytes.error();
  }
  if (const Result<> counted = check_counts(*bytes); !counted) {
    return counted.error();
  }
  MaterialFiles material_files(file.parent_path(), access, bytes->size());
  std::istringstream stream = stream_of(std::move(*bytes));
  tinyobj::attrib_t lists;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> materials;
  std::string warning;
  std::string error;
  if (!tinyobj::LoadObj(&lists, &shapes, &materials, &warning, &error, &stream, &material_files)) {
    return Error{fmt::format("it is not a sound OBJ file ({}); export it again", printable(error))};
  }
  if (!material_files.refusal()) {
    return material_files.refusal().error();
  }
  // The library drops such a face with no more than a warning.
  if (warning.find("out of bounds") != std::string::npos ||
      warning.find("invalid vertex index") != std::string::npos) {
    return Error{kNoSuchVertex};
  }
  if (warning.find("Degenerated face") != std::string::npos) {
    return Error{
        "a face has fewer than three corners, as in a file that is cut short; export it again"};
  }
  Model model{.companion_files = material_files.paths()};
  ModelImages images(file.parent_path(), access, model);
  std::vector<ModelPart> parts;
  for (const tinyobj::material_t& material : materials) {
    Result<ModelPart> part = part_of(material, images);
    if (!part) {
      return part.error();
    }
    parts.push_back(std::move(*part));
  }
  Vertices vertices(lists, model);
  for (const tinyobj::shape_t& shape : shapes) {
    if (const Result<> added = add_faces(shape.mesh, parts, vertices, model); !added) {
      return added.error();
    }
  }
  return finished(std::move(model));
}

}  // namespace mote::assets
