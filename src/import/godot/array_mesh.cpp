// Positions, texture coordinates and indices, as Godot packs them for the GPU.
#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "base/half.h"
#include "import/godot/body.h"
#include "import/godot/bytes.h"

namespace mote::importer::godot {
namespace {

constexpr double kTriangles3 = 4;
constexpr double kTriangles4 = 3;

// Bits of a surface's `format`.
constexpr unsigned kHasColor = 3;
constexpr unsigned kHasUv = 4;
constexpr unsigned kHasSecondUv = 5;
constexpr unsigned kHasBones3 = 6;
constexpr unsigned kHalved3 = 9;  // added to the bit of an array
constexpr unsigned kCompressed4 = 29;
constexpr unsigned kPositionsApart4 = 35;

enum class Packing { Float, Half, Share };

struct Stream {
  float read(std::size_t vertex, std::size_t part) const {
    const std::size_t at = offset + vertex * stride + part * (packing == Packing::Float ? 4 : 2);
    const auto word = number_at<std::uint16_t>(bytes, at);
    const float number = packing == Packing::Float  ? number_at<float>(bytes, at)
                         : packing == Packing::Half ? from_half(word)
                                                    : static_cast<float>(word) / 65535;
    return std::abs(number) < 1e5f ? number : 0;
  }

  Bytes bytes;
  std::size_t stride = 0;
  std::size_t offset = 0;
  Packing packing = Packing::Float;
};

class PackedSurface {
 public:
  PackedSurface(Value surface, bool is_old)
      : surface_(surface),
        format_(static_cast<std::uint64_t>(std::clamp(surface["format"].number_or(0), 0.0, 1e15))),
        positions_{bytes_of(surface[is_old ? "array_data" : "vertex_data"])},
        count_(static_cast<std::size_t>(
            std::clamp<double>(surface["vertex_count"].number_or(0), 0,
                               std::min(static_cast<double>(positions_.bytes.size()) / 8, 1e6)))) {
    if (count_ > 0) {
      positions_.stride = positions_.bytes.size() / count_;
      is_old ? lay_out_old() : lay_out_new();
    }
  }

  void add_to(MeshDraft& draft) const {
    const auto first = static_cast<std::uint32_t>(draft.positions.size());
    std::vector<double> box = surface_["aabb"].numbers();
    box.resize(6);
    const Vec3 uv_scale = vector_of(surface_["uv_scale"]);
    for (std::size_t vertex = 0; vertex < count_; ++vertex) {
      const auto place = [&](std::size_t axis) {
        const float number = positions_.read(vertex, axis);
        return positions_.packing == Packing::Share
                   ? static_cast<float>(std::clamp(box[axis] + box[3 + axis] * number, -1e5, 1e5))
                   : number;
      };
      const auto uv = [&](std::size_t axis, float scale) {
        const float number = uvs_.read(vertex, axis);
        return uvs_.packing == Packing::Share && scale != 0 ? (number - 0.5f) * scale : number;
      };
      draft.positions.push_back({place(0), place(1), place(2)});
      draft.uvs.push_back({uv(0, uv_scale.x), uv(1, uv_scale.y)});
    }
    const Bytes indices = bytes_of(surface_["index_data"].otherwise(surface_["array_index_data"]));
    const std::size_t width = count_ > 65536 ? 4 : 2;
    const std::size_t corners = indices.empty() ? count_ : indices.size() / width;
    const auto corner = [&](std::size_t at) -> std::uint32_t {
      return indices.empty() ? static_cast<std::uint32_t>(at)
             : width == 2    ? number_at<std::uint16_t>(indices, 2 * at)
                             : number_at<std::uint32_t>(indices, 4 * at);
    };
    for (std::size_t at = 0; at + 3 <= corners; at += 3) {
      if (std::max({corner(at), corner(at + 1), corner(at + 2)}) < count_) {
        // Godot's front faces run clockwise.
        draft.indices.insert(draft.indices.end(),
                             {first + corner(at), first + corner(at + 2), first + corner(at + 1)});
      }
    }
  }

 private:
  bool has(unsigned bit) const { return ((format_ >> bit) & 1U) != 0; }

  // All of a vertex lies together, and its texture coordinates come last.
  void lay_out_old() {
    positions_.packing = has(kHalved3) ? Packing::Half : Packing::Float;
    const auto size_of_uv = [&](unsigned bit) -> std::size_t {
      return !has(bit) ? 0 : has(bit + kHalved3) ? 4 : 8;
    };
    if (has(kHasUv) && !has(kHasBones3)) {
      uvs_ = {positions_.bytes, positions_.stride,
              positions_.stride - size_of_uv(kHasUv) - size_of_uv(kHasSecondUv),
              has(kHasUv + kHalved3) ? Packing::Half : Packing::Float};
    }
  }

  void lay_out_new() {
    const Packing packing = has(kCompressed4) ? Packing::Share : Packing::Float;
    positions_.packing = packing;
    if (has(kPositionsApart4)) {
      positions_.stride = has(kCompressed4) ? 8 : 12;
    }
    if (has(kHasUv)) {
      uvs_ = {bytes_of(surface_["attribute_data"]), 0, has(kHasColor) ? 4U : 0U, packing};
      uvs_.stride = uvs_.bytes.size() / count_;
    }
  }

  Value surface_;
  std::uint64_t format_;
  Stream positions_;
  Stream uvs_;
  std::size_t count_;
};

}  // namespace

Body read_array_mesh(const Emitter& emitter, Object& mesh) {
  Body body;
  MeshDraft draft;
  const auto add = [&](std::string_view key, Value surface) {
    if (surface["primitive"].number() != (emitter.is_old ? kTriangles3 : kTriangles4)) {
      mesh.unsupported(key, "only a list of triangles is read");
      return;
    }
    PackedSurface(surface, emitter.is_old).add_to(draft);
    mesh.approximate(key, "it is shaded flat, with the first surface's material");
    if (body.material == nullptr) {
      body.material = &mesh.follow(key, surface["material"]);
    }
  };
  for (const std::string_view key : mesh.keys("surfaces/")) {
    add(key, mesh.peek(key));
  }
  for (const Value surface : mesh.peek("_surfaces")) {
    add("_surfaces", surface);
  }
  mesh.structure("shadow_mesh");
  if (const auto name = emitter.project.job.assets.add_mesh(emitter.place.name, draft)) {
    body.form = Body::Form::Solid;
    body.mesh = *name;
  }
  return body;
}

}  // namespace mote::importer::godot
