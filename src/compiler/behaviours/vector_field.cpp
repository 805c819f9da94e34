#include <array>
#include <span>

#include "assets/limits.h"
#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

// The two cells that a place lies between along one axis, as offsets into the table.
struct Between {
  Float lower;
  Float upper;
  Float share;
};

// Each vector stands at the middle of its cell, and the outermost hold as far as the box's faces.
Between locate(const Float& across, std::uint32_t cells, std::uint32_t stride) {
  const Float last = cells - 1;
  const Float at = clamp(across * cells - 0.5, 0, last);
  const Float lower = floor(at);
  return {lower * stride, min(lower + 1, last) * stride, at - lower};
}

static_assert(assets::kMaxFieldVectors <= ir::kMaxTableSize);

Float3 blend(const ir::VectorTable& table, std::span<const Between> axes, const Float& index) {
  if (axes.empty()) {
    return fetch(table, index);
  }
  const Between& axis = axes.front();
  return mix(blend(table, axes.subspan(1), index + axis.lower),
             blend(table, axes.subspan(1), index + axis.upper), axis.share);
}

}  // namespace

Float3 vector_field(const Scope& now, const description::Field& field) {
  const assets::VectorField& grid = *field.file->data;
  const Float3 in_frame = now.unturned(now.position - now.spot()) * (1 / now.scale);
  const Float3 low{grid.min.x, grid.min.y, grid.min.z};
  const Float3 high{grid.max.x, grid.max.y, grid.max.z};
  const Float3 across = ir::each_axis(
      [&](std::size_t axis) { return (in_frame - low)[axis] * (1 / (high - low)[axis]); });
  const Mask is_inside =
      (min(across.x, min(across.y, across.z)) >= 0) & (max(across.x, max(across.y, across.z)) <= 1);

  const auto [width, height, depth] = grid.size;
  const std::array axes{locate(across.x, width, 1), locate(across.y, height, width),
                        locate(across.z, depth, width * height)};
  const Float strength = now.number(*field.strength, "field.strength");
  return now.turned(blend(ir::make_table(grid.vectors), axes, 0)) *
         select(is_inside, strength * now.scale, 0);
}

}  // namespace mote::compiler
