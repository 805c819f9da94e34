// Unreal saves a property only where it differs from its class's default, so a name in the table
// says that something was turned on, though not to what value.
#include <algorithm>

#include "critic/formats/survey.h"
#include "critic/topics.h"
#include "foreign/files.h"
#include "foreign/unreal_names.h"

namespace mote::critic {
namespace {

struct NameTable {
  std::vector<std::string> names;

  bool has(std::initializer_list<std::string_view> wanted) const {
    return std::ranges::find_first_of(names, wanted) != names.end();
  }

  // Among the modules and dynamic inputs that it uses.
  bool uses(std::string_view words) const {
    return std::ranges::any_of(names, [words](std::string_view name) {
      return name.starts_with('/') && mentions(name.substr(name.rfind('/')), words);
    });
  }
};

Outline outline_niagara(const NameTable& table, const std::string& name) {
  const bool is_system = table.has({"EmitterHandles"});
  Outline outline = outline_of_look(is_system ? "system" : "emitter", name, 1, {});
  Motion& motion = outline.emitters.front().motion;
  motion.travels = table.uses("velocity force");
  motion.no_noise = flag_if(!table.uses("noise curl turbulence jitter field wind"),
                            {1, "the Curl Noise Force module"});
  const bool on_gpu = table.has({"ENiagaraSimTarget::GPUComputeSim"});
  const bool has_bounds = table.has({"bFixedBounds", "ENiagaraEmitterCalculateBoundMode::Fixed",
                                     "ENiagaraEmitterCalculateBoundMode::Programmable"});
  const bool scales = table.has(
      {"NiagaraEffectType", "bOverrideScalabilitySettings", "bScaleSpawnCount", "bCullByDistance"});
  outline.no_bounds = flag_if(on_gpu && !has_bounds, {1, "Fixed Bounds"});
  outline.no_tiers = flag_if(is_system && !scales, {1, "Effect Type"});
  outline.needs_compute = flag_if(on_gpu && !scales, {1, "Sim Target"});
  return outline;
}

Outline outline_unreal_material(const NameTable& table, const Candidate& file) {
  const bool is_effect = table.has({"bUsedWithNiagaraSprites", "bUsedWithParticleSprites",
                                    "bUsedWithNiagaraRibbons", "MaterialExpressionParticleColor"});
  Outline outline = outline_of_look(
      "material", stem_of(file), 1,
      {.additive = flag_if(table.has({"BLEND_Additive"}), {1, "Blend Mode"}),
       .soft = flag_if(is_effect && table.has({"MaterialExpressionDepthFade"}), {1, "Depth Fade"}),
       .distortion = flag_if(table.has({"MaterialExpressionSceneColor"}), {1, "Scene Color"})});
  Emitter& material = outline.emitters.front();
  material.motion.real_time =
      flag_if(is_effect && table.has({"bIgnorePause"}), {1, "Ignore Pause"});
  material.spares_phones =
      table.has({"MaterialExpressionQualitySwitch", "MaterialExpressionFeatureLevelSwitch",
                 "MaterialExpressionShadingPathSwitch"});
  return outline;
}

}  // namespace

Outlines outline_uasset(const Candidate& file, const assets::FileAccess& access) {
  foreign::Read<std::ifstream> stream = foreign::open_file(file.path, access);
  auto names = stream ? foreign::read_unreal_names(*stream) : stream.error();
  if (!names) {
    return names.error();
  }
  const NameTable table{std::move(*names)};
  if (table.has({"NiagaraEmitter"}) && table.has({"RendererProperties", "EmitterHandles"})) {
    return std::vector{outline_niagara(table, stem_of(file))};
  }
  if (table.has({"Material"}) && table.has({"BlendMode"})) {
    return std::vector{outline_unreal_material(table, file)};
  }
  return std::vector<Outline>();
}

}  // namespace mote::critic
