// A ParticleSystem and its renderer, from Unity 5.3 on. A field that is absent has its default.
#include "critic/formats/unity_particles.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "foreign/allowance.h"
#include "foreign/unity_file.h"

namespace mote::critic {
namespace {

using foreign::unity_range;
using foreign::UnityRange;
using foreign::Value;

constexpr double kMeshMode = 4;  // of a renderer. The one after it draws nothing

// Absent if it is off.
Value module_of(Value system, std::string_view name) {
  return system[name]["enabled"].flag_or(false) ? system[name] : Value();
}

// For a field that an old version lacks, the system's own line.
Setting field_of(Value system, int line, std::string key) {
  return {line > 0 ? line : system.line(), std::move(key)};
}

Setting switch_of(Value system, std::string_view name, std::string key) {
  return field_of(system, system[name]["enabled"].line(), std::move(key));
}

double magnitude_of(Value curve, double usual = 0) {
  const UnityRange range = unity_range(curve, usual);
  return std::max(range.most, -range.least);
}

// Gives about how many of their particles are alive at once.
double read_bursts(Value emission, double life, Births& births) {
  double alive = 0;
  const auto add = [&](Value count, double cycles, double interval) {
    const UnityRange range = unity_range(count, 0);
    const double overlapping = std::ceil(life / std::max(interval, 0.001));
    alive += range.most * (cycles > 0 ? std::min(cycles, overlapping) : overlapping);
    births.burst = std::max(births.burst, range.most);
    if (range.is_constant) {
      births.written.push_back({range.most, {range.line, "Bursts"}});
    }
  };
  for (const Value burst : emission["m_Bursts"]) {
    add(burst["countCurve"].otherwise(burst["maxCount"]), burst["cycleCount"].number_or(1),
        burst["repeatInterval"].number_or(0.01));
  }
  for (int i = 0; i < std::min(emission["m_BurstCount"].number_or(0), 4.0); ++i) {
    add(emission[fmt::format("cnt{}", i)], 1, life);
  }
  return alive;
}

Births read_unity_births(Value system, double life) {
  const Value emission = system["EmissionModule"];
  const double length = std::max(system["lengthInSec"].number_or(5), 0.001);
  Births births{.repeats = system["looping"].flag_or(true),
                .at_load = system["playOnAwake"].flag_or(true) &&
                           unity_range(system["startDelay"], 0).most == 0,
                .no_prewarm = flag_if(!system["prewarm"].flag_or(false),
                                      field_of(system, system["prewarm"].line(), "Prewarm"))};
  births.duration = births.repeats ? kEndless : length;

  // Before Unity 5.5 there is one rate, and a type that says what it is per.
  const bool old_by_distance = emission["m_Type"].flag_or(false);
  const UnityRange rate =
      unity_range(emission["rateOverTime"].otherwise(emission["rate"]), emission ? 0 : 10);
  const double per_metre =
      old_by_distance ? rate.most : unity_range(emission["rateOverDistance"], 0).most;
  if (rate.most > 0 && !old_by_distance) {
    births.rate = Amount{rate.most, field_of(system, rate.line, "Rate over Time")};
    births.written.assign(rate.is_constant ? 1 : 0, *births.rate);
  }
  births.by_distance = per_metre > 0;

  // The file does not say how fast the emitter goes, so it is taken to go a metre a second.
  const double stream = (births.rate ? births.rate->value : 0) + per_metre;
  const double population =
      stream * std::min(life, births.duration) +
      read_bursts(emission, life, births) * (births.repeats ? std::ceil(life / length) : 1);
  const Value cap = system["InitialModule"]["maxNumParticles"];
  births.capacity = Amount{cap.number_or(1000), field_of(system, cap.line(), "Max Particles")};
  const double most = births.capacity->value > 0 ? births.capacity->value : kEndless;
  births.population = std::min(population, most);
  births.burst = std::min(births.burst, most);
  return births;
}

void read_unity_forces(Value system, Motion& motion) {
  const Value main = system["InitialModule"];
  const UnityRange gravity = unity_range(main["gravityModifier"], 0);
  motion.fall = Amount{gravity.most, field_of(system, gravity.line, "Gravity Modifier")};
  const Value force = module_of(system, "ForceModule");
  const UnityRange lift = unity_range(force["y"], 0);
  if (lift.is_constant && lift.most < 0 && gravity.most == 0) {
    motion.own_fall = Amount{-lift.most, {lift.line, "Force over Lifetime"}};
  }
  const Value noise = module_of(system, "NoiseModule");
  const bool is_stirred = (noise && magnitude_of(noise["strength"], 1) > 0) ||
                          force["randomizePerFrame"].flag_or(false) ||
                          module_of(system, "ExternalForcesModule");
  motion.no_noise = flag_if(!is_stirred, switch_of(system, "NoiseModule", "the Noise module"));
  motion.collides = static_cast<bool>(module_of(system, "CollisionModule"));
  motion.launches = magnitude_of(main["startSpeed"], 5) > 0;
  motion.travels = motion.launches || magnitude_of(main["gravityModifier"]) > 0 || force ||
                   module_of(system, "VelocityModule");
}

Motion read_unity_motion(Value system) {
  const UnityRange life = unity_range(system["InitialModule"]["startLifetime"], 5);
  const Value unscaled = system["useUnscaledTime"];
  const bool is_ribbon = module_of(system, "TrailModule")["mode"].flag_or(false);
  Motion motion{
      .life = life.most,
      .fixed_life = flag_if(life.is_constant && !is_ribbon && life.most < 1000,  // else for ever
                            field_of(system, life.line, "Start Lifetime")),
      .real_time = flag_if(unscaled.flag_or(false), {unscaled.line(), "Delta Time"})};

  // The field was a flag for local space until version 5 made it the space's number.
  const Value space = system["moveWithTransform"];
  const double world = system["serializedVersion"].number_or(5) < 5 ? 0 : 1;
  motion.world_space = flag_if(space.number() == world, {space.line(), "Simulation Space"});
  const bool inherits = magnitude_of(module_of(system, "InheritVelocityModule")["m_Curve"]) > 0 ||
                        system["InitialModule"]["inheritVelocity"].flag_or(false);
  motion.no_inheritance =
      flag_if(!inherits, switch_of(system, "InheritVelocityModule", "the Inherit Velocity module"));
  read_unity_forces(system, motion);
  return motion;
}

bool gradient_varies(Value gradient) {
  // Old versions pack a key into one number, with red in its lowest byte.
  const auto channels = [gradient](int index) {
    std::vector<double> rgba = gradient[fmt::format("key{}", index)].numbers();
    if (gradient[fmt::format("key{}", index)]["rgba"] && !rgba.empty()) {
      rgba = {std::fmod(rgba.back(), 1 << 24), 0, 0, std::floor(rgba.back() / (1 << 24))};
    }
    rgba.resize(4);
    return rgba;
  };
  const std::vector<double> first = channels(0);
  for (int i = 1; i < 8; ++i) {
    const std::vector<double> key = channels(i);
    if ((i < gradient["m_NumColorKeys"].number_or(2) &&
         !std::equal(key.begin(), key.end() - 1, first.begin())) ||
        (i < gradient["m_NumAlphaKeys"].number_or(2) && key[3] != first[3])) {
      return true;
    }
  }
  return !gradient["key0"];
}

bool color_varies(Value system) {
  const Value colors = module_of(system, "ColorModule");
  const Value gradient = colors["gradient"];
  const double state = gradient["minMaxState"].number_or(1);  // 1 and 3 have gradients
  return (colors && (state == 1 || state == 3) && gradient_varies(gradient["maxGradient"])) ||
         (state == 3 && gradient_varies(gradient["minGradient"])) ||
         module_of(system, "ColorBySpeedModule") || module_of(system, "CustomDataModule");
}

// Sheets in a life, over the part of it in which the frame changes.
double sheet_pace(Value curve) {
  double sheets = 0;
  double lives = 0;
  Value before;
  for (const Value key : curve["m_Curve"]) {
    const double change = std::abs(key["value"].number_or(0) - before["value"].number_or(0));
    if (before && change > 0) {
      sheets += change;
      lives += key["time"].number_or(0) - before["time"].number_or(0);
    }
    before = key;
  }
  return !before ? 1 : lives > 0 ? sheets / lives : 0;
}

std::optional<Flipbook> read_sheet(const UnityParticles& particles, double life) {
  const Value sheet = module_of(particles.system, "UVModule");
  if (!sheet || sheet["mode"].flag_or(false)) {  // it may list sprites, and have no grid
    return std::nullopt;
  }
  Flipbook book{sheet["tilesX"].number_or(1), sheet["tilesY"].number_or(1)};
  const double frames = book.columns * (sheet["animationType"].flag_or(false) ? 1 : book.rows);
  const double state = sheet["frameOverTime"]["minMaxState"].number_or(1);  // 1 and 2 are curves
  if (sheet["timeMode"].number() == 2.0) {
    book.fps = sheet["fps"].number_or(30);
  } else if ((state == 1 || state == 2) && frames > 1) {
    book.fps = frames * sheet_pace(sheet["frameOverTime"]["maxCurve"]) *
               sheet["cycles"].number_or(1) / std::max(life, 0.001);
  }
  // Any shader needs the AnimBlend vertex stream for it, whose number is 8.
  const std::string_view streams = particles.renderer["m_VertexStreams"].text();
  bool blends = particles.material != nullptr && particles.material->blends_frames;
  if (particles.renderer["m_UseCustomVertexStreams"].flag_or(false)) {
    blends = blends || streams.empty();
    foreign::spend(streams.size());
    for (std::size_t at = 0; at < streams.size(); at += 2) {
      blends = blends || streams.substr(at, 2) == "08";
    }
  }
  book.no_blend =
      flag_if(!blends, switch_of(particles.system, "UVModule", "the material's flipbook blending"));
  return book;
}

Amount unity_width(const UnityParticles& particles) {
  const Value system = particles.system;
  const Value main = system["InitialModule"];
  const UnityRange size = unity_range(main["startSize"], 1);
  const double mode = system["scalingMode"].number_or(1);  // hierarchy, local or shape only
  const double scale = mode == 0 ? particles.holder.scale : mode == 1 ? particles.own_scale : 1;
  // The shorter side, since a long thin streak covers little.
  const double side = main["size3D"].flag_or(false)
                          ? std::min(size.most, unity_range(main["startSizeY"], 1).most)
                          : size.most;
  return {side * scale * unity_range(module_of(system, "SizeModule")["curve"], 1).most,
          field_of(system, size.line, "Start Size")};
}

// Packages that draw particles on a canvas turn the renderer off, and draw in its place.
bool is_drawn(const UnityParticles& particles) {
  return particles.renderer["m_RenderMode"].number_or(0) <= kMeshMode &&
         (particles.renderer["m_Enabled"].flag_or(true) || particles.holder.is_ui);
}

Look read_unity_look(const UnityParticles& particles, double life) {
  const Value renderer = particles.renderer;

  const Look paint =
      particles.material != nullptr ? particles.material->look : Look{.is_translucent = true};
  const Value sort = renderer["m_SortMode"];
  Look look{
      .is_sprite = renderer["m_RenderMode"].number() != kMeshMode,
      .is_translucent = paint.is_translucent,
      .is_streak = renderer["m_RenderMode"].number() == 1.0,
      .width = unity_width(particles),
      .additive =
          flag_if(paint.additive.has_value(), {renderer["m_Materials"].line(), "its material"}),
      .sorted = flag_if(sort.flag_or(false), {sort.line(), "Sort Mode"}),
      .constant_color = flag_if(!color_varies(particles.system),
                                switch_of(particles.system, "ColorModule", "Color over Lifetime")),
      .flipbook = read_sheet(particles, life)};
  if (paint.texture) {
    look.texture =
        Texture{paint.texture->size,
                {particles.system["UVModule"]["tilesX"].line(), "the material's texture"}};
  }
  return look;
}

}  // namespace

std::optional<Emitter> outline_unity_particles(const UnityParticles& particles) {
  Emitter emitter{.line = particles.system.line(), .motion = read_unity_motion(particles.system)};
  emitter.births = read_unity_births(particles.system, emitter.motion.life);
  if (!particles.system["EmissionModule"]["enabled"].flag_or(true)) {
    return std::nullopt;
  }
  emitter.motion.carried = emitter.births.by_distance;
  if (is_drawn(particles)) {
    emitter.look = read_unity_look(particles, emitter.motion.life);
  } else if (!module_of(particles.system, "TrailModule")) {
    emitter.motion = {.real_time = emitter.motion.real_time};  // no one sees how they move
  }
  emitter.has_lod = particles.renderer["m_MaxParticleSize"].number_or(0.5) <= 0.25;
  return emitter;
}

}  // namespace mote::critic
