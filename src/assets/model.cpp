#include "assets/model.h"

#include <fmt/core.h>

#include <algorithm>

#include "assets/limits.h"
#include "assets/texels.h"
#include "base/geometry.h"
#include "ir/limits.h"

namespace mote::assets {
namespace {

bool has_area(const Model& mesh) {
  const auto corner = [&mesh](std::size_t i) { return mesh.positions[mesh.indices[i]]; };
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    if (length(cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i))) > 0) {
      return true;
    }
  }
  return false;
}

float share(float value) {
  return std::clamp(within_half(value), 0.0f, 1.0f);
}

Rgba in_range(Rgba color) {
  return {share(color.r), share(color.g), share(color.b), share(color.a)};
}

}  // namespace

float gloss_of(float roughness, float metallic) {
  return (1 - share(roughness)) * (1 + share(metallic)) / 2;
}

void end_part(Model& model, ModelPart part) {
  ModelPart* last = model.parts.empty() ? nullptr : &model.parts.back();
  part.first_index = last != nullptr ? last->first_index + last->index_count : 0;
  part.index_count = static_cast<std::uint32_t>(model.indices.size()) - part.first_index;
  if (last != nullptr && last->color == part.color && last->emission == part.emission &&
      last->gloss == part.gloss && last->texture == part.texture) {
    last->index_count += part.index_count;
  } else if (part.index_count > 0) {
    model.parts.push_back(std::move(part));
  }
}

Result<Model> finished(Model model) {
  const auto is_near = [](Vec3 point) { return length(point) <= ir::kMaxMagnitude; };
  if (!std::ranges::all_of(model.positions, is_near)) {
    return Error{fmt::format("a vertex is not finite, or is more than {} m from the origin",
                             ir::kMaxMagnitude)};
  }
  if (!has_area(model)) {
    return Error{"it has no triangle with any area; export a mesh with faces"};
  }
  for (std::size_t i = 0; i < model.positions.size(); ++i) {
    model.normals[i] = is_finite(model.normals[i]) ? direction_or(model.normals[i], {}) : Vec3{};
    model.uvs[i] = {within_half(model.uvs[i].x), within_half(model.uvs[i].y)};
    model.colors[i] = in_range(model.colors[i]);
  }
  for (ModelPart& part : model.parts) {
    part.color = in_range(part.color);
  }
  return model;
}

Error too_many_triangles() {
  return {fmt::format("it has more than {} triangles or {} vertices; export a simpler mesh",
                      kMaxTriangles, kMaxVertices)};
}

}  // namespace mote::assets
