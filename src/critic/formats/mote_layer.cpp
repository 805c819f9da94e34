#include "critic/formats/mote_layer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "critic/rules/checks.h"
#include "description/defaults.h"
#include "description/estimate.h"
#include "ir/appearance.h"

namespace mote::critic {
namespace {

using description::is_nonzero;
using description::is_on;
using description::Number;
using description::Range;

struct MoteLayer {
  const description::Effect& effect;
  const description::Layer& written;
  description::Layer full;
  const format::Node& node;

  Setting at(std::string_view key) const { return mote_setting(node, key); }

  // 0 if it is absent, or nothing bounds it.
  double most(const std::optional<Number>& number) const {
    return number ? estimate(*number, effect.parameters).value_or(Range{}).max : 0;
  }
};

std::optional<double> plain_number(const std::optional<Number>& number) {
  const Range* range = number ? std::get_if<Range>(&*number) : nullptr;
  return range != nullptr && range->min == range->max ? std::optional(range->min) : std::nullopt;
}

bool is_formula(const Number& number) {
  return std::holds_alternative<description::Expression>(number);
}

bool is_formula(const description::Vector& vector) {
  const auto* parts = std::get_if<description::Components>(&vector);
  return parts == nullptr ||
         std::ranges::any_of(*parts, [](const Number& part) { return is_formula(part); });
}

bool is_formula(const description::Color& color) {
  return is_formula(color.rgb) || is_formula(color.alpha);
}

template <class T>
bool is_formula(const std::optional<T>& value) {
  return value && is_formula(*value);
}

// Gives about how many of their particles are alive at once.
double read_mote_bursts(const MoteLayer& layer, double life, Births& births) {
  double alive = layer.most(layer.full.count);
  births.burst = alive;
  for (const description::Burst& burst :
       layer.full.bursts.value_or(std::vector<description::Burst>())) {
    const double overlapping = std::ceil(life / std::max(layer.most(burst.every), 0.001));
    alive += layer.most(burst.count) * std::min(layer.most(burst.repeat), overlapping);
    births.burst = std::max(births.burst, layer.most(burst.count));
    if (const std::optional<double> count = plain_number(burst.count)) {
      births.written.push_back({*count, layer.at("bursts")});
    }
  }
  return alive * (layer.effect.loop ? std::ceil(life / *layer.effect.loop) : 1);
}

Births read_mote_births(const MoteLayer& layer, double life, bool lasts) {
  const description::Layer& full = layer.full;
  const bool streams = lasts && !*full.once && (full.rate || full.per_meter);
  Births births{.duration = streams ? kEndless : layer.most(full.duration),
                .repeats = streams || layer.effect.loop,
                .by_distance = is_nonzero(full.per_meter),
                .at_load = layer.effect.budget == Budget::Ambient && !is_nonzero(full.delay),
                .on_gpu = *full.gpu};
  if (layer.most(full.rate) > 0) {
    births.rate = Amount{layer.most(full.rate), layer.at("rate")};
  }
  for (const auto& [number, key] :
       {std::pair(&full.rate, "rate"), std::pair(&full.count, "count")}) {
    if (const std::optional<double> plain = plain_number(*number)) {
      births.written.push_back({*plain, layer.at(key)});
    }
  }
  const double stream = layer.most(full.rate) + layer.most(full.per_meter);
  births.population =
      stream * std::min(life, births.duration) + read_mote_bursts(layer, life, births);
  if (full.capacity) {
    births.capacity = Amount{static_cast<double>(*full.capacity), layer.at("capacity")};
    births.population = std::min(*births.population, births.capacity->value);
  }
  births.no_capacity = flag_if(!full.capacity && stream > 0, layer.at("capacity"));
  return births;
}

void read_mote_gravity(const MoteLayer& layer, Motion& motion) {
  const description::Layer& full = layer.full;
  const auto* share = std::get_if<Number>(&*full.gravity);
  const auto* vector = std::get_if<description::Vector>(&*full.gravity);
  const auto* parts = vector != nullptr ? std::get_if<description::Components>(vector) : nullptr;
  const double rise = plain_number(full.rise).value_or(0);
  if (share != nullptr && rise == 0) {
    motion.fall = Amount{layer.most(*share), layer.at("gravity")};
  }
  if (parts != nullptr && plain_number((*parts)[1]).value_or(0) < 0) {
    motion.own_fall = Amount{-*plain_number((*parts)[1]), layer.at("gravity")};
  } else if (rise <= -9) {
    motion.own_fall = Amount{-rise, layer.at("rise")};
  }
  motion.travels = motion.travels || share == nullptr || is_nonzero(*share);
}

Motion read_mote_motion(const MoteLayer& layer) {
  const description::Layer& full = layer.full;
  const bool is_quad_or_mesh = geometry_of(full) == Geometry::Quad || full.mesh;
  const bool is_stirred = is_nonzero(full.turbulence) || is_nonzero(full.flutter) ||
                          is_nonzero(full.vortex) || full.force || full.field || is_on(full.warp) ||
                          is_formula(full.drift);
  // A particle whose death is an event, or is where it lands, has its life for a reason.
  const bool is_timed = full.on_death || (is_on(full.collide) && *full.collide->die);
  Motion motion{
      .life = layer.most(full.life),
      .fixed_life =
          flag_if(plain_number(full.life) && is_quad_or_mesh && *full.visible && !is_timed,
                  layer.at("life")),
      .launches = is_nonzero(full.speed) || is_nonzero(full.outward) || full.velocity,
      .carried = is_nonzero(full.per_meter) || (layer.effect.preview && layer.effect.preview->move),
      .world_space = flag_if(full.space == description::Space::World, layer.at("space")),
      .no_inheritance = flag_if(!is_nonzero(full.inherit), layer.at("inherit")),
      .no_noise = flag_if(!is_stirred && *full.visible, layer.at("turbulence"))};
  motion.travels = motion.launches || is_nonzero(full.rise) || full.force || full.drift;
  read_mote_gravity(layer, motion);
  return motion;
}

template <class T>
bool curve_varies(const std::optional<description::Curve<T>>& curve) {
  return curve && std::ranges::any_of(curve->keys, [&curve](const auto& key) {
           return key.value != curve->keys.front().value;
         });
}

bool mote_color_varies(const description::Layer& full) {
  return full.color_end || is_formula(full.tint) || curve_varies(full.color_over_life) ||
         (full.color_over_life && is_formula(full.color_over_life->keys.front().value)) ||
         curve_varies(full.opacity_over_life) || is_formula(full.opacity) ||
         is_formula(full.opacity_over_life->keys.front().value) || full.heat_over_life ||
         is_on(full.dissolve) || full.shade;
}

Amount mote_width(const MoteLayer& layer, double life) {
  const description::Layer& full = layer.full;
  const double start = layer.most(full.radius);
  const double end =
      full.radius_end ? layer.most(full.radius_end) : start + layer.most(full.growth) * life;
  double widest = std::max(start, end);
  if (full.size_over_life) {
    widest = 0;
    for (const auto& key : full.size_over_life->keys) {
      widest = std::max(widest, std::lerp(start, end, key.at) * layer.most(key.value));
    }
  }
  return {2 * widest, layer.at(end <= start ? "radius" : full.radius_end ? "radiusEnd" : "growth")};
}

void read_mote_flipbook(const MoteLayer& layer, double life, Look& look) {
  const description::Layer& full = layer.full;
  if (!layer.written.flipbook || !full.flipbook->grid) {
    return;
  }
  const description::Flipbook& book = *full.flipbook;
  const double fps = book.fps ? layer.most(book.fps) : *book.frames / std::max(life, 0.001);
  look.flipbook = {(*book.grid)[0], (*book.grid)[1],
                   fps * (book.speed ? layer.most(book.speed) : 1),
                   flag_if(!*book.blend, layer.at("flipbook"))};
  if (full.texture && full.texture->data) {
    const assets::Image& image = *full.texture->data;
    look.texture = Texture{{image.width, image.height}, layer.at("texture")};
  }
}

Look read_mote_look(const MoteLayer& layer, double life, double population) {
  const description::Layer& full = layer.full;
  const bool adds = full.blend == Blend::Additive || full.blend == Blend::SoftAdditive;
  const bool is_translucent = !ir::is_solid(*full.blend) && *full.visible;
  // Every layer sorts unless it says not to, so that fire and smoke interleave.
  const bool sorts = layer.written.sort.value_or(population > kHeroParticles && !*full.gpu);
  Look look{.is_sprite = geometry_of(full) == Geometry::Quad && *full.visible,
            .is_translucent = is_translucent,
            .is_streak = is_nonzero(full.stretch),
            .is_smoke = layer.written.kind == description::Kind::Smoke,
            .width = mote_width(layer, life),
            .additive = flag_if(adds, layer.at("blend")),
            .sorted = flag_if(sorts && is_translucent, layer.at("sort")),
            .soft = flag_if(is_on(layer.written.soft), layer.at("soft")),
            .distortion = flag_if(is_on(full.distortion), layer.at("quality")),
            .constant_color = flag_if(!mote_color_varies(full), layer.at("opacityOverLife"))};
  read_mote_flipbook(layer, life, look);
  return look;
}

}  // namespace

Setting mote_setting(const format::Node& map, std::string_view key) {
  const format::Member* member = map.find(key);
  return {static_cast<int>((member != nullptr ? member->key : map).start.line + 1),
          fmt::format("`{}`", key)};
}

Emitter outline_mote_layer(const description::Effect& effect, const description::Layer& layer,
                           const format::Node& node, bool lasts) {
  const MoteLayer source{effect, layer, with_defaults(layer, 0), node};
  const description::Layer& full = source.full;
  Emitter emitter{.line = static_cast<int>(node.start.line + 1),
                  .motion = read_mote_motion(source),
                  .has_lod = effect.detail || full.fade_far,
                  .is_optional = full.quality > Quality::Potato || *full.fallback,
                  .spares_phones = full.quality > Quality::Low || *full.fallback};
  emitter.births = read_mote_births(source, emitter.motion.life, lasts);
  emitter.look = read_mote_look(source, emitter.motion.life, *emitter.births.population);
  return emitter;
}

}  // namespace mote::critic
