// The NOVA shaders, whose materials switch features on by keywords. A property `_X` may have a
// `_XCoord`, which names a part of the system's Custom Data to add to it.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "foreign/allowance.h"
#include "import/unity/material.h"

namespace mote::importer::unity {
namespace {

constexpr std::string_view kByShade = "`shade` does it, which only Mote's own renderer runs";

class NovaReader {
 public:
  explicit NovaReader(Paint& paint)
      : paint_(paint), system_(paint.system), keys_(paint.surface.keys) {}

  void read() {
    paint_.carry("shader", "NOVA's features are rebuilt one by one");
    read_maps();
    read_tint_color();
    read_emission();
    read_transparency();
    if (paint_.has_keyword("_SOFT_PARTICLES_ENABLED") && !paint_.surface.is_solid) {
      keys_["soft"]["distance"] = paint_.number("_SoftParticlesIntensity", 1);
      paint_.carry("soft", "it fades over the same distance, along Mote's curve");
    }
    if (paint_.has_keyword("_FLOW_MAP_TARGET_BASE") && paint_.image("_FlowMap").is_link()) {
      keys_["warp"]["strength"] = std::min(std::abs(paint_.number("_FlowIntensity")), 0.3);
      paint_.carry("flowMap", "Mote's noise stands for the map");
    }
    for (const char* word :
         {"_BASE_MAP_ROTATION_ENABLED", "_VERTEX_DEFORMATION_ENABLED", "_PARALLAX_MAP_TARGET_BASE",
          "_DEPTH_FADE_ENABLED", "_GRADIENT_MAP_ENABLED", "_GREYSCALE_ENABLED", "_TINT_MAP_ENABLED",
          "_TINT_MAP_3D_ENABLED", "_NORMAL_MAP_ENABLED",
          "_ALPHA_TRANSITION_BLEND_SECOND_TEX_AVERAGE",
          "_ALPHA_TRANSITION_BLEND_SECOND_TEX_MULTIPLY"}) {
      if (paint_.has_keyword(word)) {
        paint_.drop(word, "this feature of NOVA is not rebuilt");
      }
    }
    judge_data();
  }

 private:
  // The field of Custom Data that a coordinate names; empty for none.
  std::string data_key(const Field& coordinate) const {
    const int stream = coordinate.whole() % 10 - 1;
    const bool is_sent = system_.custom.is_on() &&
                         system_.renderer.peek("m_UseCustomVertexStreams").flag() &&
                         system_.custom.peek(fmt::format("mode{}", stream)).whole() == 1;
    return is_sent ? fmt::format("vector{}_{}", stream, coordinate.whole() / 10) : "";
  }

  Expr value(const std::string& name, double usual = 0) {
    const std::string key = data_key(paint_.numbers[name + "Coord"]);
    if (!key.empty() && !data_.contains(key)) {
      system_.custom.carry({"enabled", "mode" + key.substr(6, 1)}, "");
      data_[key] =
          system_.name("custom" + key.substr(6), system_.custom.number(key, Expr::name("t")));
    }
    return (key.empty() ? 0 : data_[key]) + paint_.number(name, usual);
  }

  Expr3 shift_of(const std::string& map) {
    return {value(map + "OffsetX"), value(map + "OffsetY"), 0};
  }

  // A material keeps the coordinates of features that it no longer has.
  bool is_switched_off(std::string_view property) const {
    const auto has_any = [this](std::string_view start) {
      return std::ranges::any_of(
          paint_.keywords, [start](const std::string& word) { return word.starts_with(start); });
    };
    return (property.starts_with("_Flow") && !has_any("_FLOW_MAP_")) ||
           (property.starts_with("_EmissionMap") && !has_any("_EMISSION_AREA_MAP")) ||
           (property.starts_with("_AlphaTransition") && !has_any("_FADE_TRANSITION") &&
            !has_any("_DISSOLVE_TRANSITION"));
  }

  void judge_data() {
    Module& custom = system_.custom;
    for (const Field& number : paint_.numbers.members) {
      const std::string key = number.key.ends_with("Coord") ? data_key(number) : "";
      if (!key.empty() && !data_.contains(key) && !is_switched_off(number.key)) {
        custom.unsupported({key}, "it drives a feature of NOVA that is not rebuilt");
      }
    }
    custom.idle({"*"}, "its material does not read it");
    system_.renderer.idle({"m_UseCustomVertexStreams", "m_VertexStream*"},
                          "its material does not read them");
    if (!data_.empty()) {
      // Position, normal, colour, two uvs, and then all of the first stream and of the second.
      const bool reads_second = data_.rbegin()->first.starts_with("vector1");
      const bool is_in_order =
          system_.renderer.peek("m_VertexStreams")
              .text.starts_with(reads_second ? "00010304052226" : "000103040522");
      system_.renderer.carry(
          {"m_UseCustomVertexStreams", "m_VertexStream*"},
          is_in_order ? "" : "they are taken to be in the order that NOVA asks for");
    }
  }

  void read_maps() {
    const bool is_volume = paint_.has_keyword("_BASE_MAP_MODE_3D");
    const bool is_sheet = is_volume || paint_.has_keyword("_BASE_MAP_MODE_2D_ARRAY");
    const std::string name = is_volume ? "_BaseMap3D" : is_sheet ? "_BaseMap2DArray" : "_BaseMap";
    const std::optional<Texture> base = paint_.open_texture(name, "texture");
    const bool has_transition = (paint_.has_keyword("_FADE_TRANSITION_ENABLED") ||
                                 paint_.has_keyword("_DISSOLVE_TRANSITION_ENABLED")) &&
                                !(progress_ = value("_AlphaTransitionProgress") + faded()).is(0);
    const std::optional<Texture> map =
        has_transition ? paint_.open_texture("_AlphaTransitionMap", "transition") : std::nullopt;
    if (map && !is_sheet && !system_.sheet.is_on() && (!base || base->picture.is_grey())) {
      pack(base, *map);
      return;
    }
    paint_.lay_texture(name, base, base ? shift_of("_BaseMap") : Expr3{});
    if (is_sheet && keys_.find("texture") != nullptr) {
      keys_["flipbook"]["grid"] = Item::list({base->columns, base->rows});
      keys_["flipbook"]["speed"] = 0;
      keys_["flipbook"]["start"] = Expr::call("saturate", {value("_BaseMapProgress")}) *
                                   (base->columns * base->rows - (is_volume ? 1 : 0.01));
      keys_["flipbook"]["blend"] = is_volume;
    }
    if (has_transition) {
      paint_.alpha = paint_.alpha * through(map && !map->file.empty() ? mean_red(map->picture) : 1);
      paint_.carry("transition", "it fades evenly, and not by its map");
    }
  }

  // With this keyword the particle's alpha drives the transition. Here it does that and fades too.
  Expr faded() const {
    return paint_.has_keyword("_VERTEX_ALPHA_AS_TRANSITION_PROGRESS") && system_.color.is_on()
               ? 1 - MinMaxGradient(system_.color.peek("gradient"))
                         .high.alpha_along(Expr::name("t"))
               : 0;
  }

  static double mean_red(const Picture& picture) {
    double sum = 0;
    for (std::size_t red = 0; red < picture.bytes.size(); red += 4) {
      sum += picture.bytes[red];
    }
    return std::round(sum / 2.55 / picture.width / picture.height) / 100;
  }

  // What is left of a pixel whose place on the transition's map has this value.
  Expr through(const Expr& level) {
    if (paint_.has_keyword("_FADE_TRANSITION_ENABLED")) {
      const Expr left = level + (1 - progress_ * 2);
      return left.constant() ? std::clamp(*left.constant(), 0.0, 1.0)
                             : Expr::call("saturate", {left});
    }
    const double width =
        std::lerp(1.0, 0.01, std::clamp(paint_.number("_DissolveSharpness", 0.5), 0.0, 1.0));
    return Expr::call("smoothstep", {0, width, level - (progress_ * (1 + width) - width)});
  }

  // A layer has one texture. So a grey one goes in red, its alpha in green, and the map in blue.
  void pack(const std::optional<Texture>& base, const Texture& map) {
    const Texture plain;
    const Picture& ink = base ? base->picture : plain.picture;
    const auto channel = static_cast<std::size_t>(
        std::clamp(paint_.numbers["_AlphaTransitionMapChannelsX"].whole(), 0, 3));
    std::array<std::uint8_t, 256> encoded{};
    for (std::size_t byte = 0; byte < encoded.size(); ++byte) {
      encoded[byte] = static_cast<std::uint8_t>(
          std::lround(255 * srgb_from_linear(static_cast<double>(byte) / 255)));
    }
    Picture packed{
        std::max(ink.width, map.picture.width), std::max(ink.height, map.picture.height), {}};
    foreign::spend_pixels(std::size_t{packed.width} * packed.height / 4);
    packed.bytes.resize(std::size_t{4} * packed.width * packed.height, 255);
    for (std::uint32_t y = 0; y < packed.height; ++y) {
      for (std::uint32_t x = 0; x < packed.width; ++x) {
        const auto from = [&](const Picture& source) {
          return source.at(x * source.width / packed.width, y * source.height / packed.height);
        };
        std::uint8_t* pixel = packed.at(x, y);
        pixel[0] = from(ink)[0];
        pixel[1] = encoded[from(ink)[3]];
        pixel[2] = channel == 3 ? encoded[from(map.picture)[3]] : from(map.picture)[channel];
      }
    }
    keys_["texture"] = packed.keep(system_.project.assets, paint_.title + "_maps");
    const Expr left =
        through(Expr::call("texture", {paint_.place_in("_AlphaTransitionMap", map,
                                                       shift_of("_AlphaTransitionMap"), false)})
                    .member('z'));
    if (base) {
      const Expr texel =
          Expr::call("texture", {paint_.place_in("_BaseMap", *base, shift_of("_BaseMap"), false)});
      paint_.color = Expr::name("color") * texel.member('x');
      paint_.alpha = texel.member('y') * left;
    } else {
      keys_["shape"] = "soft";
      paint_.color = Expr::name("color");
      paint_.alpha = paint_.alpha * left;
    }
    paint_.carry("transition", kByShade);
  }

  // NOVA's soft threshold, for the properties that start with `stem`.
  Expr threshold(const std::string& stem, const std::string& inverse, Expr level) {
    level = paint_.number(inverse) >= 0.5 ? 1 - level : level;
    const Expr progress = value(stem + "Progress");
    const double width = std::max(1 - paint_.number(stem + "Sharpness"), 0.001);
    return Expr::call("smoothstep", {0, width, level - (progress * (1 + width) - width)});
  }

  static Expr facing() { return Expr::name("abs(dot(normal, view))"); }

  void read_tint_color() {
    const bool is_on_rim = paint_.has_keyword("_TINT_AREA_RIM");
    if (!paint_.has_keyword("_TINT_COLOR_ENABLED") ||
        !(is_on_rim || paint_.has_keyword("_TINT_AREA_ALL"))) {
      return;
    }
    const auto [r, g, b, a] = channels_of(paint_.colors["_TintColor"]);
    const Expr rate = value("_TintBlendRate", 1);
    if (rate.constant() && !is_on_rim) {
      const double share = std::clamp(*rate.constant(), 0.0, 1.0);
      paint_.surface.gain = {std::lerp(1.0, r, share), std::lerp(1.0, g, share),
                             std::lerp(1.0, b, share), std::lerp(1.0, a, share)};
      paint_.carry("color");
      return;
    }
    const Expr share = is_on_rim ? threshold("_TintRim", "_InverseTintRim", 1 - facing()) * rate
                                 : Expr::call("saturate", {rate});
    paint_.color = paint_.color * mix(1, vec({r, g, b}), share);
    paint_.carry("color", kByShade);
  }

  void read_emission() {
    const bool is_everywhere = paint_.has_keyword("_EMISSION_AREA_ALL");
    if (!is_everywhere || paint_.has_keyword("_EMISSION_COLOR_MAP")) {
      if (is_everywhere || paint_.has_keyword("_EMISSION_AREA_MAP") ||
          paint_.has_keyword("_EMISSION_AREA_ALPHA")) {
        paint_.drop("emission", "it needs another texture, or an edge");
      }
      return;
    }
    const auto [r, g, b, a] = channels_of(paint_.colors["_EmissionColor"]);
    const Expr intensity = value("_EmissionIntensity");
    paint_.color = paint_.has_keyword("_EMISSION_COLOR_BASECOLOR")
                       ? paint_.color * (intensity + 1)
                       : paint_.color + vec({r, g, b}) * intensity;
    paint_.carry("emission", kByShade);
  }

  void read_transparency() {
    if (paint_.has_keyword("_TRANSPARENCY_BY_RIM")) {
      paint_.alpha =
          paint_.alpha * threshold("_RimTransparency", "_InverseRimTransparency", facing());
      paint_.carry("rimTransparency", kByShade);
    }
    if (paint_.has_keyword("_TRANSPARENCY_BY_LUMINANCE")) {
      const Expr luminance = Expr::call("dot", {paint_.color, vec({0.3, 0.59, 0.11})});
      paint_.alpha = paint_.alpha * threshold("_LuminanceTransparency",
                                              "_InverseLuminanceTransparency", luminance);
      paint_.carry("luminanceTransparency", kByShade);
    }
  }

  Paint& paint_;
  System& system_;
  Item& keys_;
  Expr progress_;  // of its transition
  std::map<std::string, Expr> data_;
};

}  // namespace

bool is_nova(const Paint& paint) {
  return paint.numbers["_BaseMapMode"] && paint.numbers["_TintAreaMode"] &&
         std::ranges::any_of(paint.keywords, [](const std::string& word) {
           return word.starts_with("_BASE_MAP_MODE_");
         });
}

void read_nova(Paint& paint) {
  NovaReader(paint).read();
}

}  // namespace mote::importer::unity
