#include "compiler/shading.h"

#include <algorithm>

#include "compiler/slots.h"
#include "ir/graph.h"

namespace mote::compiler {
namespace {

namespace surface = ir::surface;

// The program stores `values` in the columns from `first` on.
bool fill(ir::Program& program, std::uint32_t first, std::span<const ir::Value> values) {
  const ir::Graph graph = simplify(ir::flatten(values));
  return std::ranges::all_of(graph.roots,
                             [&](ir::ValueId root) {
                               return program.stores.push({first++, root});
                             }) &&
         extract(graph, {}, program);
}

bool build_shade(const Scope& pixel, const description::Shade& shade, ir::Program& program) {
  std::vector<ir::Value> values;
  if (shade.color) {
    const Float3 color = pixel.vector(*shade.color, "shade.color", {0, ir::kMaxLight});
    values = {color.x.value, color.y.value, color.z.value};
  }
  if (shade.alpha) {
    values.push_back(pixel.number(*shade.alpha, "shade.alpha", kShare).value);
  }
  return fill(program, shade.color ? surface::kPaint : surface::kAlpha, values);
}

bool build_displace(const Scope& vertex, const description::Displace& displace,
                    CustomShader& custom) {
  custom.reach = static_cast<float>(*displace.reach);
  const Float3 wanted = vertex.vector(*displace.offset, "displace");
  const Float share = min(custom.reach / max(length(wanted), ir::kTiny), 1);
  const Float3 offset = wanted * (share * vertex.slots->scale());
  return fill(custom.displace, surface::kOffset,
              std::array{offset.x.value, offset.y.value, offset.z.value});
}

}  // namespace

bool build_shading(const Scope& now, ir::LayerProgram& program, Recipe& recipe) {
  const description::Layer& layer = now.layer;
  Slots slots(layer, now.scale);
  bool fits = true;
  if (layer.shade || layer.displace) {
    Scope scope = now;
    scope.slots = &slots;
    // A ribbon's particles come and go, so its random numbers are its instance's.
    if (layer.ribbon->enabled) {
      scope.seed = ir::input<Int>(Input::Seed);
    }
    ir::Appearance& appearance = *program.appearance;
    CustomShader& custom = appearance.custom.emplace(appearance.allocator());
    fits = (!layer.shade || build_shade(scope, *layer.shade, custom.shade)) &&
           (!layer.displace || build_displace(scope, *layer.displace, custom));
    custom.id = custom.hash_of_programs();
    appearance.body.material.custom = &custom;
  }
  for (std::size_t slot = 0; slot < ir::kCustomValues; ++slot) {
    const Float value = slot < slots.values().size() ? slots.values()[slot] : 0;
    recipe.output(program.extra, ir::Output::Custom + slot, value.value);
  }
  return fits;
}

}  // namespace mote::compiler
