#include "vulkan/paint/gpu_material.h"

#include <algorithm>

#include "ir/appearance.h"
#include "vulkan/paint/features.h"
#include "vulkan/render/ranges.h"

namespace mote::vulkan {
namespace {

static_assert(static_cast<int>(Shape::None) == 10 && static_cast<int>(Blend::Opaque) == 6,
              "traits.glsl numbers the shapes and the blends");

constexpr std::uint32_t bit_if(bool on, std::uint32_t bit) {
  return on ? bit : 0;
}

bool is_light(Rgb color) {
  return all_within({color.r, color.g, color.b}, 0);
}

bool is_color(Rgba color) {
  return all_within({color.r, color.g, color.b}, 0) && all_within({color.a}, 0, 1);
}

bool is_additive(const Material& material) {
  return material.blend == Blend::Additive || material.blend == Blend::SoftAdditive;
}

bool has_six_way(const Material& material) {
  return material.six_way.positive != nullptr;
}

// A picture that turns to the camera stands for something with depth.
bool is_round(const Material& material) {
  const bool turns = material.facing == Facing::Camera || material.facing == Facing::Velocity ||
                     material.facing == Facing::Axis || material.facing == Facing::Volume;

  const bool pictured = material.texture != nullptr || has_six_way(material);
  return material.shape == Shape::None && pictured && !ir::is_solid(material.blend) &&
         (material.geometry == Geometry::Strip || (material.geometry == Geometry::Quad && turns));
}

bool repeats(float tiling, float scroll) {
  return tiling < 0 || tiling > 1 || scroll != 0;
}

// As traits.glsl unpacks them.
std::uint32_t traits_of(const Material& material, std::uint32_t slot) {
  const bool streaks = material.geometry == Geometry::Quad && material.facing == Facing::Velocity;
  const bool flags[] = {material.lit,
                        material.motion_blur,
                        material.graded,
                        material.texture != nullptr,
                        material.flipbook.blends,
                        material.flipbook.loops,
                        repeats(material.tiling.x, material.scroll.x),
                        repeats(material.tiling.y, material.scroll.y),
                        has_six_way(material),
                        material.dissolve.enabled,
                        material.dissolve.texture != nullptr,
                        !material.gradient.empty(),
                        is_round(material),
                        casts_shadow(material),
                        !streaks && material.distortion.strength == 0};
  std::uint32_t traits = static_cast<std::uint32_t>(material.shape) |
                         static_cast<std::uint32_t>(material.blend) << 4 | slot << 8;
  for (std::size_t index = 0; index < std::size(flags); ++index) {
    traits |= bit_if(flags[index], 1U << (10 + index));
  }
  return traits;
}

// A rough mean is enough for the glow. Most of a shape or a picture is at the dim end of a
// gradient.
Rgb shine_of(const Material& material) {
  if (!is_additive(material) || material.lit || material.geometry == Geometry::Decal ||
      material.distortion.strength != 0) {
    return {};
  }
  const Rgba color =
      material.gradient.empty() ? Rgba{1, 1, 1, 1} : material.gradient[kGradientSize / 2];
  const float share = color.a * (material.texture != nullptr ? 0.5f : 1.0f) *
                      (material.fresnel.power > 0 ? std::min(material.fresnel.face, 1.0f) : 1.0f);
  return {color.r * share, color.g * share, color.b * share};
}

// Where it starts and 1 over its length. One that is off lies at `unused`.
Vec2 packed(Fade fade, float near_plane, float unused) {
  if (fade.start == 0 && fade.end == 0) {
    return {unused, 1};
  }
  // Nothing is drawn before the near plane, so a fade that began earlier would show a cut.
  const float behind = std::min(near_plane, 0.0f);
  const float start = std::max(behind + fade.start, near_plane);
  return {start, 1 / std::max(behind + fade.end - start, 1e-6f)};
}

Result<> check_numbers(const Material& material) {
  const Fresnel& fresnel = material.fresnel;
  if (!all_within({material.gloss, material.cutoff, material.tiling.x, material.tiling.y,
                   material.scroll.x, material.scroll.y, material.flipbook.motion_scale,
                   material.warp.scale, material.warp.speed, material.distortion.strength,
                   material.distortion.scale, material.distortion.speed, material.dissolve.scale},
                  -kLargestNumber)) {
    return Error{"a material has a number that is not finite, or is beyond a billion"};
  }
  if (!all_within({material.soft, material.soft_radii, material.fade_near.start,
                   material.fade_near.end, material.fade_far.start, material.fade_far.end,
                   material.warp.strength, material.dissolve.edge, material.outline.pixels,
                   fresnel.power, fresnel.face, fresnel.edge, fresnel.contact},
                  0)) {
    return Error{
        "a material's soft edge, fades, warp, dissolve, outline or fresnel has a number that is "
        "negative or not finite"};
  }
  if (!is_light(material.dissolve.edge_light) || !is_light(fresnel.light) ||
      !is_color(material.outline.color) || !std::ranges::all_of(material.gradient, is_color)) {
    return Error{"a material has a colour that is negative or not finite, or an alpha above 1"};
  }
  return {};
}

}  // namespace

Result<> check_paint(const Material& material) {
  if (material.shape > Shape::None || material.blend > Blend::Opaque) {
    return Error{"a material has an unknown shape or blend"};
  }
  const Flipbook& flipbook = material.flipbook;
  if (flipbook.frames == 0 || flipbook.frames > std::uint32_t{flipbook.columns} * flipbook.rows) {
    return Error{"a flipbook's frames must be from 1 to its columns times its rows"};
  }
  if (!material.gradient.empty() && material.gradient.size() != kGradientSize) {
    return Error{"a material's gradient must have kGradientSize colours, or none"};
  }
  if ((material.six_way.positive == nullptr) != (material.six_way.negative == nullptr)) {
    return Error{"a material's six_way needs both of its textures"};
  }
  return check_numbers(material);
}

bool casts_shadow(const Material& material) {
  return material.lit && !is_additive(material) && material.geometry == Geometry::Quad &&
         material.distortion.strength == 0 && (material.shape == Shape::Puff || is_round(material));
}

std::uint32_t features_of(const Material& material) {
  const Shape shape = material.shape;
  const Flipbook& flipbook = material.flipbook;
  return bit_if(shape == Shape::Puff || shape == Shape::Flame || shape == Shape::Ring,
                kWithBillows) |
         bit_if(shape >= Shape::Square && shape <= Shape::Leaf, kWithCards) |
         bit_if(material.lit, kWithLighting) | bit_if(material.texture != nullptr, kWithTexture) |
         bit_if(flipbook.blends || flipbook.motion != nullptr, kWithNextFrame) |
         bit_if(has_six_way(material), kWithSixWay | kWithTexture) |
         bit_if(material.warp.strength > 0, kWithWarp) |
         bit_if(!material.gradient.empty(), kWithGradient) |
         bit_if(material.dissolve.enabled, kWithDissolve) |
         bit_if(material.outline.pixels > 0, kWithOutline) |
         bit_if(material.fresnel.power > 0 || material.fresnel.contact > 0, kWithFresnel);
}

GpuMaterial gpu_material(const Material& material, std::uint32_t slot, float near_plane,
                         std::vector<Rgba>& gradients) {
  const auto first_color = static_cast<std::uint32_t>(gradients.size());
  for (const Rgba color : material.gradient) {
    gradients.push_back({color.r * color.a, color.g * color.a, color.b * color.a, color.a});
  }
  const Flipbook& flipbook = material.flipbook;
  const Fresnel fresnel =
      (features_of(material) & kWithFresnel) != 0 ? material.fresnel : Fresnel{};
  return {.shine = shine_of(material),
          .traits = traits_of(material, slot),
          .gloss = std::clamp(material.gloss, 0.0f, 1.0f),
          .soft = material.soft,
          .soft_radii = material.soft_radii,
          .cutoff = material.blend == Blend::Opaque ? 0 : material.cutoff,
          .fade_near = packed(material.fade_near, near_plane, -1e30f),
          .fade_far = packed(material.fade_far, 0, 1e30f),
          .flipbook = {static_cast<float>(flipbook.columns), static_cast<float>(flipbook.rows),
                       static_cast<float>(flipbook.frames)},
          .motion_scale = flipbook.motion != nullptr ? flipbook.motion_scale : 0,
          .tiling = material.tiling,
          .scroll = material.scroll,
          .warp = material.warp,
          .first_gradient_color = first_color,
          .distortion = material.distortion,
          .dissolve_scale = material.dissolve.scale,
          .edge_light = material.dissolve.edge_light,
          .dissolve_edge = material.dissolve.edge,
          .outline_color = material.outline.color,
          .fresnel_light = fresnel.light,
          .outline_pixels = material.outline.pixels,
          .fresnel_power = fresnel.power,
          .fresnel_face = fresnel.face,
          .fresnel_edge = fresnel.edge,
          .fresnel_contact = fresnel.contact};
}

}  // namespace mote::vulkan
