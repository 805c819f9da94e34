// The Trails and Lights modules.
#include <algorithm>
#include <cmath>

#include "import/unity/look.h"

namespace mote::importer::unity {
namespace {

Channels mean_of(const MinMaxGradient& gradient, double x) {
  Channels mean = gradient.high(x);
  const Channels low = gradient.low(x);
  std::ranges::transform(mean, low, mean.begin(), [](double a, double b) { return (a + b) / 2; });
  return mean;
}

// A strip's colour multiplies its particle's, which has the body's material in it.
void read_strip_color(System& system, const Surface& body, const Surface& own, Item& strip) {
  Module& module = system.trail;
  const MinMaxGradient along(module.peek("colorOverTrail"));
  const MinMaxGradient through(module.peek("colorOverLifetime"));
  const auto ratio = [](double a, double b) { return a / std::max(b, 1e-3); };
  const Color gain = Color{ratio(own.gain.r, body.gain.r), ratio(own.gain.g, body.gain.g),
                           ratio(own.gain.b, body.gain.b), ratio(own.gain.a, body.gain.a)} *
                     decoded(system, own, mean_of(through, 0.5));
  const auto color = [&](double x) { return decoded(system, own, mean_of(along, x)) * gain; };
  const Fit<Item> colors = fit_gradient(
      [&](double x) {
        return Color{color(x).r, color(x).g, color(x).b, 1};
      },
      along.corners());
  strip["color"] = colors.value;
  strip["opacity"] =
      fit_curve([&](double x) { return std::min(color(x).a, 1.0); }, along.corners()).value;
  const bool is_random = along.has_random_color() || along.has_random_alpha();
  module.carry("colorOverTrail", is_random ? "it is the mean of its two" : colors.loss);
  module.carry("colorOverLifetime", "it has the colour of the middle of its life");
  module.unsupported({"inheritParticleColor"}, "a strip always takes its particle's colour");
}

void read_strip_width(System& system, const Body& body, Item& strip) {
  Module& module = system.trail;
  const double size = std::max(system.initial.curve("startSize").mean(), 1e-6);
  const bool by_size =
      module.carry("sizeAffectsWidth", "it has this width at the mean size").flag();
  const MinMaxCurve width =
      module.curve("widthOverTrail", 0.5 / body.unit[0] / (by_size ? 1 : size));
  const Fit<Item> fit = fit_curve(
      [&](double x) { return std::max((width.low(x) + width.high(x)) / 2, 0.0); }, width.corners);
  strip["width"] = fit.value;
  module.carry("widthOverTrail", width.is_random ? "it is the mean of its random range" : fit.loss);
  if (module.peek("textureMode").whole() == 1) {
    strip["tile"] = 1 / std::max(std::abs(module.peek("textureScale")["x"].number(1)), 1e-3);
    module.carry({"textureMode", "textureScale"},
                 "the texture repeats by the metre, and travels with the head");
  } else {
    module.carry("textureMode", "one texture is stretched over it");
  }
}

void add_ribbon(System& system, const Body& body, const Surface& own, Item strip,
                EffectDraft& effect) {
  Module& module = system.trail;
  Item* layer = system.layer;
  if (body.mode != RenderMode::None) {
    layer = &effect.add_layer(system.emitter.name + " ribbon");
    for (const Item& key : system.layer->items()) {
      if (key.key() != "name") {
        (*layer)[key.key()] = key;
      }
    }
  }
  strip["strands"] = std::clamp(module.exact("ribbonCount").whole(), 1, 64);
  (*layer)["ribbon"] = strip;
  for (const char* key : {"texture", "shape", "blend"}) {
    (*layer)[key] = own.keys.find(key) != nullptr ? *own.keys.find(key) : Item();
  }
  module.carry({"enabled", "mode"}, layer == system.layer
                                        ? "its bends are smoothed"
                                        : "it is a layer of its own, whose random values differ");
  module.idle({"ratio", "lifetime", "minVertexDistance", "worldSpace", "dieWithParticles",
               "sizeAffectsLifetime"},
              "a ribbon does not use it");
}

}  // namespace

void read_trail(System& system, const Body& body, const Surface& surface, EffectDraft& effect) {
  Module& module = system.trail;
  const Surface own = read_surface(system, "m_TrailMaterial");
  Item strip;
  read_strip_color(system, surface, own, strip);
  read_strip_width(system, body, strip);
  if (!own.is_lit) {
    module.idle({"generateLightingData", "shadowBias"}, "its shader takes no light");
  }
  if (module.peek("mode").flag()) {
    add_ribbon(system, body, own, strip, effect);
    return;
  }
  const MinMaxCurve life = system.initial.curve("startLifetime", 1 / system.pace);
  const double by_size =
      module.peek("sizeAffectsLifetime").flag() ? system.initial.curve("startSize").mean() : 1;
  const double seconds =
      std::clamp(module.curve("lifetime").mean() * life.mean() * by_size, 0.01, 600.0);
  strip["length"] = seconds;
  strip["segments"] = static_cast<int>(std::clamp(seconds * 30, 10.0, 32.0));
  for (const char* key : {"texture", "shape", "blend"}) {
    strip[key] = own.keys.find(key) != nullptr ? *own.keys.find(key) : Item();
  }
  (*system.layer)["trail"] = strip;
  module.carry({"enabled", "lifetime", "sizeAffectsLifetime", "minVertexDistance"},
               "all trails last the mean time, in even steps of it");
  module.carry("worldSpace", "it is in its particle's space");
  module.idle({"ribbonCount", "splitSubEmitterRibbons", "attachRibbonsToTransform"},
              "it is not a ribbon");
}

void read_lights(System& system, const Surface& surface) {
  Module& module = system.lights;
  Field light = system.prefab.follow(module.peek("light")).copy();
  if (module.peek("light")["guid"]) {
    if (const auto file = system.project.open("light", module.peek("light"))) {
      for (const auto& [id, fields] : (*file)->objects()) {
        if (id == module.peek("light")["fileID"].text) {
          light = Field::copy_of(fields);
        }
      }
    }
  }
  if (!light["m_Range"]) {
    module.unsupported({"*"}, "its light is not there");
    return;
  }
  constexpr std::string_view kHow =
      "each is a point light of its particle's colour and alpha, with Mote's falloff";
  const Expr t = Expr::name("t");
  const double share = std::min(module.peek("ratio").number(),
                                module.peek("maxLights").number() / std::max(system.peak, 1.0));
  const double gain = std::max({surface.gain.r, surface.gain.g, surface.gain.b, 1e-3});
  const double size = module.peek("range").flag() ? system.initial.curve("startSize").mean() : 1;
  Item& written = (*system.layer)["light"];
  written["intensity"] =
      module.number("intensityCurve", t, light["m_Intensity"].number(1) / gain, kHow) *
      (share >= 1 ? 1 : Expr::name("fract(id * 0.618)") < share);
  written["range"] =
      module.number("rangeCurve", t, light["m_Range"].number() * size * system.mean_scale, kHow);
  module.carry({"*"}, kHow);
}

}  // namespace mote::importer::unity
