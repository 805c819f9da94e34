#include "compiler/appearance.h"

#include <cmath>
#include <numbers>

#include "assets/meshes.h"
#include "assets/textures.h"
#include "compiler/behaviours/behaviours.h"
#include "compiler/plain.h"
#include "description/defaults.h"

namespace mote::compiler {
namespace {

using assets::TextureUse;
using description::is_on;

constexpr Rgba kDarkOutline{0, 0, 0, 0.7F};
// With one distance, a far fade begins at this share of it.
constexpr float kFarFadeStart = 0.8F;

float narrowed(const std::optional<double>& number) {
  return static_cast<float>(number.value_or(0));
}

Vec2 narrowed(const description::NumberPair& pair) {
  return {static_cast<float>(pair[0]), static_cast<float>(pair[1])};
}

Fade fade_of(const std::optional<description::NumberPair>& written, float start_share) {
  const auto [start, end] = narrowed(written.value_or(description::NumberPair{}));
  return {start == end ? end * start_share : start, end};
}

Ripple ripple_of(const description::Ripple& written) {
  return written.enabled
             ? Ripple{narrowed(written.strength), narrowed(written.scale), narrowed(written.speed)}
             : Ripple{};
}

Pass pass_of(const Material& material, bool wants_half_resolution) {
  if (material.geometry == Geometry::Decal) {
    return Pass::Decals;
  }
  if (ir::is_solid(material.blend)) {
    return material.blend == Blend::Opaque ? Pass::Opaque : Pass::Masked;
  }
  return wants_half_resolution ? Pass::HalfResolution : Pass::Translucent;
}

// Whether anything but a particle's record is needed to draw it.
bool reads_extras(const description::Layer& layer, const Material& material) {
  return material.geometry != Geometry::Quad || material.facing >= Facing::Fixed ||
         layer.flipbook || layer.proportions || layer.sag || material.scroll != Vec2{} ||
         material.warp.strength != 0 || material.dissolve.enabled ||
         material.distortion.strength != 0 || layer.shade || layer.displace;
}

class AppearanceBuilder {
 public:
  AppearanceBuilder(const description::Layer& layer, ir::Appearance& appearance)
      : layer_(layer), appearance_(appearance), material_(appearance.body.material) {}

  bool build() {
    set_shared();
    if (layer_.trail->enabled) {
      add_trail(*layer_.trail);
    }
    set_form();
    set_textures();
    set_treatments();
    material_.reads_extras = reads_extras(layer_, material_);
    appearance_.body.pass = pass_of(material_, *layer_.half_resolution);
    appearance_.is_visible = *layer_.visible;
    appearance_.casts_light = layer_.light->enabled;
    appearance_.is_sorted = *layer_.sort;
    appearance_.sort_bias = static_cast<float>(*layer_.sort_bias);
    if (fits_ && takes_cutouts()) {
      fits_ = appearance_.cutouts.assign(cutouts_of(
          *layer_.texture->data, use_for(material_.blend), grid(), material_.flipbook.frames,
          material_.blend == Blend::Additive && !layer_.gradient));
      material_.cutouts = appearance_.cutouts;
    }
    return fits_;
  }

 private:
  // What a trail has in common with its particle.
  void set_shared() {
    material_.blend = *layer_.blend;
    material_.cutoff = narrowed(layer_.cutoff);
    material_.lit = *layer_.lit;
    material_.gloss = narrowed(layer_.gloss);
    if (const description::Outline& outline = *layer_.outline; outline.enabled) {
      material_.outline = {narrowed(outline.pixels), outline.color
                                                         ? plain_color(*outline.color, *layer_.kind)
                                                         : kDarkOutline};
    }
    if (const description::Soft& soft = *layer_.soft; soft.enabled) {
      material_.soft = narrowed(soft.distance);
      material_.soft_radii =
          soft.distance || soft.radii ? narrowed(soft.radii) : traits_of(*layer_.kind).soft_radii;
    }
    material_.fade_near = fade_of(layer_.fade_near, 0);
    material_.fade_far = fade_of(layer_.fade_far, kFarFadeStart);
    material_.min_pixels = narrowed(layer_.min_pixels);
    material_.motion_blur = *layer_.motion_blur;
    material_.graded = *layer_.graded;
  }

  void add_trail(const description::Strip& written) {
    ir::Coat& trail = appearance_.trail.emplace(ir::Coat{material_});
    Material& material = trail.material;
    material.geometry = Geometry::Strip;
    material.shape = *written.shape;
    material.blend = *written.blend;
    material.lit &= material.blend != Blend::Additive;
    material.texture = keep(written.texture, use_for(material.blend), {});
    material.reads_extras = true;
    trail.pass =
        pass_of(material, *layer_.half_resolution && ir::shares_blend_state(material.blend));
    trail.strip = style_of(written);
  }

  void set_form() {
    material_.geometry = geometry_of(layer_);
    material_.shape = *layer_.shape;
    material_.facing = facing_of(layer_);
    material_.pivot = layer_.pivot ? plain_vector(*layer_.pivot) : Vec3{};
    material_.toward_camera = narrowed(layer_.toward_camera);
    if (layer_.mesh) {
      appearance_.mesh = mesh_of(*layer_.mesh->data);
      fits_ &= static_cast<bool>(appearance_.mesh);
      material_.mesh = appearance_.mesh ? &appearance_.mesh->view : nullptr;
    }
    if (layer_.decal->enabled) {
      material_.decal_cosine =
          static_cast<float>(std::cos(*layer_.decal->angle * std::numbers::pi / 180));
    }
    if (const description::Strip& ribbon = *layer_.ribbon; ribbon.enabled) {
      appearance_.ribbon = {*ribbon.strands, ribbon.tip.has_value(), birth_spacing()};
      appearance_.body.strip = style_of(ribbon);
    }
    if (const description::Strip& beam = *layer_.beam; beam.enabled) {
      appearance_.beam = {*beam.segments, *beam.branches, narrowed(beam.jag),
                          narrowed(beam.flicker), narrowed(beam.arc)};
      appearance_.body.strip = style_of(beam);
    }
    appearance_.lies_flat = material_.geometry == Geometry::Strip &&
                            (*layer_.flat || faces_of(layer_) == description::Faces::Normal);
  }

  void set_textures() {
    material_.texture = keep(layer_.texture, use_for(material_.blend), grid());
    if (layer_.flipbook) {
      const description::Flipbook& book = *layer_.flipbook;
      material_.flipbook = {static_cast<std::uint16_t>(grid().columns),
                            static_cast<std::uint16_t>(grid().rows),
                            static_cast<std::uint16_t>(*book.frames),
                            *book.blend,
                            *book.loop,
                            keep(book.motion, TextureUse::Data, grid()),
                            narrowed(book.motion_scale)};
    }
    if (layer_.six_way) {
      material_.six_way = {keep(layer_.six_way->positive, TextureUse::Data, grid()),
                           keep(layer_.six_way->negative, TextureUse::Data, grid())};
    }
    material_.tiling = narrowed(layer_.tiling.value_or(description::NumberPair{1, 1}));
    material_.scroll = narrowed(layer_.scroll.value_or(description::NumberPair{}));
  }

  void set_treatments() {
    material_.warp = ripple_of(*layer_.warp);
    material_.distortion = ripple_of(*layer_.distortion);
    for (std::size_t step = 0; layer_.gradient && step < kGradientSize; ++step) {
      const double at = static_cast<double>(step) / (kGradientSize - 1);
      fits_ &= appearance_.gradient.push(plain_color_at(*layer_.gradient, *layer_.kind, at));
    }
    material_.gradient = appearance_.gradient;
    if (const description::Dissolve& dissolve = *layer_.dissolve; dissolve.enabled) {
      material_.dissolve = {true, narrowed(dissolve.scale),
                            dissolve.color ? narrowed(dissolve.edge) : 0, light_of(dissolve.color),
                            keep(dissolve.texture, TextureUse::Data, {})};
    }
    if (const description::Fresnel& fresnel = *layer_.fresnel; fresnel.enabled) {
      material_.fresnel = {narrowed(fresnel.power), narrowed(fresnel.face), narrowed(fresnel.edge),
                           light_of(fresnel.color), narrowed(fresnel.contact)};
    }
  }

  ir::StripStyle style_of(const description::Strip& written) const {
    ir::StripStyle style{.tile = narrowed(written.tile)};
    for (std::size_t step = 0; step <= ir::StripStyle::kSteps; ++step) {
      const double at = static_cast<double>(step) / ir::StripStyle::kSteps;
      auto& [width, color] = style.samples[step];
      color = written.color ? plain_color_at(*written.color, *layer_.kind, at) : Rgba{1, 1, 1, 1};
      color.a *= plain_number_at(*written.opacity, at);
      width = plain_number_at(*written.width, at);
    }
    return style;
  }

  // Only a layer that is born at a fixed number to the metre, and in no other way, has one.
  float birth_spacing() const {
    const auto* range =
        layer_.per_meter ? std::get_if<description::Range>(&*layer_.per_meter) : nullptr;
    const bool is_even = range != nullptr && range->min == range->max && range->min > 1e-3 &&
                         !layer_.rate && !layer_.count && !layer_.bursts;
    return is_even ? static_cast<float>(1 / range->min) : 0;
  }

  // A polygon holds what a texture shows only while that stays in its place.
  bool takes_cutouts() const {
    return *layer_.cutout && !layer_.shade && !layer_.displace &&
           material_.geometry == Geometry::Quad && material_.texture != nullptr &&
           material_.tiling == Vec2{1, 1} && material_.scroll == Vec2{} &&
           material_.warp.strength == 0 && material_.flipbook.motion == nullptr &&
           material_.blend != Blend::Opaque;
  }

  assets::Grid grid() const {
    const Vec2 cells = layer_.flipbook ? narrowed(*layer_.flipbook->grid) : Vec2{1, 1};
    return {static_cast<std::uint32_t>(cells.x), static_cast<std::uint32_t>(cells.y)};
  }

  static TextureUse use_for(Blend blend) {
    return blend == Blend::Premultiplied ? TextureUse::Premultiplied : TextureUse::Color;
  }

  // A list is linear light on any kind, as it is on a glow.
  static Rgb light_of(const std::optional<description::Color>& written) {
    const Rgba color = written ? plain_color(*written, description::Kind::Glow) : Rgba{};
    return {color.r * color.a, color.g * color.a, color.b * color.a};
  }

  const Texture* keep(const std::optional<description::ImageFile>& file, TextureUse use,
                      assets::Grid cells) {
    if (!file) {
      return nullptr;
    }
    const Shared<ir::StoredTexture> texture = texture_of(*file->data, use, cells);
    fits_ = fits_ && texture && appearance_.textures.push(texture);
    return fits_ ? &texture->view : nullptr;
  }

  const description::Layer& layer_;
  ir::Appearance& appearance_;
  Material& material_;
  bool fits_ = true;
};

}  // namespace

Shared<ir::Appearance> appearance_of(const description::Layer& layer, Allocator& allocator) {
  Shared<ir::Appearance> appearance(create<ir::Appearance>(allocator));
  return appearance && AppearanceBuilder(layer, *appearance).build() ? appearance
                                                                     : Shared<ir::Appearance>();
}

}  // namespace mote::compiler
