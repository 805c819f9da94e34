#include "import/unity/material.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <tuple>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"

namespace mote::importer::unity {
namespace {

using Family = Shader::Family;

constexpr std::string_view kUniversalDefaultMaterial = "e823cd5b5d27c0f4b8256e7c12ee3e6d";
constexpr std::string_view kSoftSpot = "Mote's soft spot stands for Unity's own";

Field properties_in(foreign::Value group) {
  Field all;
  for (const auto& [name, value] : foreign::unity_properties(group)) {
    all.members.push_back(Field::copy_of(value));
    all.members.back().key = name;
  }
  return all;
}

// The first that the material has, and that its shader may read.
std::string_view first_of(const Field& group, const Shader& shader,
                          std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (group[name] && (!shader.words || shader.words->contains(name))) {
      return name;
    }
  }
  return "";
}

std::string_view main_texture_of(const Paint& paint, const Shader& shader) {
  if (shader.family != Family::Custom) {
    return shader.is_universal ? "_BaseMap" : "_MainTex";
  }
  const auto is_bound = [&](std::string_view name) {
    return paint.image(name).is_link() && (!shader.words || shader.words->contains(name));
  };
  for (const std::string_view name :
       {"_BaseMap", "_MainTex", "_BaseColorMap", "_UnlitColorMap", "_MainTexture", "_Texture"}) {
    if (is_bound(name)) {
      return name;
    }
  }
  for (const Field& texture : paint.textures.members) {
    const std::string name = description::lower_case(texture.key);
    const auto says = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    if (is_bound(texture.key) &&
        (says("main") || says("base") || says("albedo") || says("texture2d"))) {
      return texture.key;
    }
  }
  return "";
}

// Empty if nothing says.
std::string_view blend_in(const Paint& paint, const Shader& shader) {
  if (!shader.blend.empty()) {
    return shader.blend;
  }
  const auto property = [&](const std::string& named,
                            std::initializer_list<std::string_view> usual) {
    return named.empty() ? first_of(paint.numbers, shader, usual) : std::string_view(named);
  };
  const std::string_view source =
      property(shader.source_property, {"_BlendSrc", "_SrcBlend", "_BUILTIN_SrcBlend"});
  const std::string_view destination =
      property(shader.destination_property, {"_BlendDst", "_DstBlend", "_BUILTIN_DstBlend"});
  const std::string_view blend = blend_of(static_cast<Factor>(paint.numbers[source].whole(5)),
                                          static_cast<Factor>(paint.numbers[destination].whole()));
  // Every new material starts with the Standard shader's One and Zero.
  const bool is_stale =
      shader.family == Family::Custom && !is_nova(paint) && shader.destination_property.empty();
  if (blend == "opaque" && is_stale) {
    return "";
  }
  if (blend == "opaque" &&
      (paint.has_keyword("_ALPHATEST_ON") || paint.has_keyword("_ALPHATEST_ENABLED"))) {
    return "masked";
  }
  return blend == "premultiplied" && paint.has_keyword("_ALPHAPREMULTIPLY_ON") ? "alpha" : blend;
}

void read_blend(Paint& paint, const Shader& shader, const std::optional<Texture>& texture) {
  std::string_view blend = blend_in(paint, shader);
  if (blend.empty()) {
    const bool looks_added =
        description::lower_case(paint.title).find("add") != std::string::npos ||
        (texture && !texture->file.empty() && texture->picture.is_opaque());
    blend = looks_added ? "additive" : "alpha";
    paint.carry("blend", "its shader does not say, so it is guessed from its name and its texture");
  } else if (shader.family != Family::Fixed) {
    paint.carry("blend", paint.number("_BlendOp") != 0 && shader.family == Family::Standard
                             ? "it adds, where Unity subtracts"
                             : "");
  }
  Surface& surface = paint.surface;
  surface.keys["blend"] = blend;
  surface.adds_light = blend == "additive";
  surface.is_opaque = blend == "opaque";
  surface.is_solid = surface.is_opaque || blend == "masked";
  if (blend == "masked") {
    surface.keys["cutoff"] = std::clamp(paint.number("_Cutoff", 0.5), 0.0, 1.0);
  }
}

// The old particle shaders double their tint, so that grey changes nothing.
void read_tint(Paint& paint, const Shader& shader) {
  const std::string_view name =
      shader.family == Family::Fixed ? shader.color
      : shader.family == Family::Standard
          ? (shader.is_universal ? "_BaseColor" : "_Color")
          : first_of(paint.colors, shader, {"_TintColor", "_BaseColor", "_Color"});
  if (!paint.colors[name]) {
    return;
  }
  const double factor = name == "_TintColor" ? 2 : 1;
  Color& gain = paint.surface.gain = paint.light_of(name, factor);
  const Channels saved = channels_of(paint.colors[name]);
  if (std::ranges::any_of(saved, [factor](double x) { return std::abs(x * factor - 1) > 1e-3; })) {
    paint.carry("color", gain.a > 1.02 ? "alpha above 1 does not harden its texture's edge"
                         : std::max({gain.r, gain.g, gain.b}) > 1.1 &&
                                 !paint.system.project.is_linear.value_or(false)
                             ? "light above white is kept, where a gamma project cuts it off"
                             : "");
  }
}

void read_standard(Paint& paint) {
  Item& keys = paint.surface.keys;
  if (paint.number("_SoftParticlesEnabled") != 0 && !paint.surface.is_solid) {
    keys["soft"]["distance"] = paint.number("_SoftParticlesFarFadeDistance", 1);
    paint.carry("soft", "it fades over its far distance");
  }
  if (paint.number("_CameraFadingEnabled") != 0) {
    const double near = std::max(paint.number("_CameraNearFadeDistance", 1), 0.0);
    keys["fadeNear"] =
        Item::list({near, std::max(paint.number("_CameraFarFadeDistance", 2), near)});
    paint.carry("cameraFading", "it fades between the same distances, along Mote's curve");
  }
  if (paint.has_keyword("_FLIPBOOKBLENDING_ON") || paint.has_keyword("_REQUIRE_UV2")) {
    paint.surface.blends_frames = true;
    paint.carry("flipbookBlending");
  }
  if (paint.number("_DistortionEnabled") != 0) {
    keys["distortion"]["strength"] =
        std::clamp(paint.number("_DistortionStrengthScaled", 0.1), -1.0, 1.0);
    paint.surface.gain.a *= 1 - std::clamp(paint.number("_DistortionBlend", 0.5), 0.0, 1.0);
    paint.carry("distortion", "Mote's shimmer stands for its normal map");
  } else if (paint.has_keyword("_NORMALMAP")) {
    paint.drop("normalMap", "Mote has no normal maps");
  }
  if (const Color glow = paint.light_of("_EmissionColor");
      paint.has_keyword("_EMISSION") && glow.r + glow.g + glow.b > 0) {
    const bool is_mapped = paint.image("_EmissionMap").is_link();
    paint.color =
        paint.color +
        vec({glow.r, glow.g, glow.b}) *
            (is_mapped && keys.find("texture") != nullptr ? Expr::name("texture(uv)") : 1);
    paint.carry("emission", is_mapped              ? "its main texture stands for its emission map"
                            : paint.surface.is_lit ? "it is added before the light"
                                                   : "");
  }
  if (paint.has_keyword("_COLOROVERLAY_ON") || paint.has_keyword("_COLORCOLOR_ON") ||
      paint.has_keyword("_COLORADDSUBDIFF_ON")) {
    paint.carry("colorMode", "the particle's colour multiplies the texture");
  }
}

void judge_custom(Paint& paint, const Shader& shader, std::string_view main_texture) {
  paint.carry("shader",
              "it is the project's own, so only its blend, main texture and colour are read");
  for (const Field& texture : paint.textures.members) {
    if (texture.key != main_texture && id_of(texture["m_Texture"]) != 0 &&
        texture["m_Texture"]["guid"].text != paint.image(main_texture)["guid"].text &&
        (!shader.words || shader.words->contains(texture.key))) {
      paint.settings.enter("otherTexture", texture.key);
    }
  }
  paint.settings.unsupported("otherTexture", "only its own shader knows what to do with it");
}

void judge_custom_data(System& system, bool may_be_read) {
  constexpr std::string_view kWhy = "its shader does not read it";
  if (!may_be_read || !system.renderer.peek("m_UseCustomVertexStreams").flag()) {
    system.custom.idle({"*"}, kWhy);
    system.renderer.idle({"m_UseCustomVertexStreams", "m_VertexStream*"}, kWhy);
  }
}

void read_paint(Paint& paint, const Shader& shader) {
  Surface& surface = paint.surface;
  surface.is_lit = shader.is_lit;
  surface.is_of_linear_pipeline = shader.is_universal || is_nova(paint);
  if (is_nova(paint)) {
    read_blend(paint, shader, std::nullopt);
    read_nova(paint);
  } else {
    const std::string_view name = main_texture_of(paint, shader);
    const std::optional<Texture> texture = paint.open_texture(name, "texture");
    paint.lay_texture(name, texture);
    read_blend(paint, shader, texture);
    read_tint(paint, shader);
    if (shader.family == Family::Custom) {
      // It may draw a shape of its own.
      surface.keys["shape"] = Item();
      judge_custom(paint, shader, name);
    } else {
      paint.carry("shader", shader.loss);
    }
    judge_custom_data(paint.system, shader.family == Family::Custom);
  }
  if (shader.family == Family::Standard) {
    read_standard(paint);
  } else if (const double sharpness = paint.number("_InvFade", 1);
             shader.color == "_TintColor" && sharpness != 1) {
    surface.keys["soft"]["distance"] = 1 / std::max(sharpness, 0.01);
    paint.carry("soft", "it is soft whatever the project's quality settings");
  }
  surface.keys["lit"] = surface.is_lit;
  if (paint.color.text() != "paint") {
    surface.keys["shade"]["color"] = paint.color;
  }
  if (paint.alpha.text() != "alpha" && !surface.is_opaque) {
    surface.keys["shade"]["alpha"] = paint.alpha;
  }
}

}  // namespace

Paint::Paint(System& of_system, foreign::Value fields)
    : system(of_system),
      title(fields["m_Name"].text()),
      textures(properties_in(fields["m_SavedProperties"]["m_TexEnvs"])),
      numbers(properties_in(fields["m_SavedProperties"]["m_Floats"])),
      colors(properties_in(fields["m_SavedProperties"]["m_Colors"])),
      settings(system.ledger, title, "Material.") {
  foreign::spend(100 * fields["m_ShaderKeywords"].text().size());
  std::istringstream old_list{std::string(fields["m_ShaderKeywords"].text())};
  for (std::string word; old_list >> word;) {
    keywords.insert(word);
  }
  for (const foreign::Value list : {fields["m_ShaderKeywords"], fields["m_ValidKeywords"]}) {
    for (const foreign::Value word : list) {
      keywords.emplace(word.text());
    }
  }
}

// A colour above 1 is from an HDR picker, and is light already. A gamma project multiplies before
// it decodes, and with no settings to say which this is, the milder of the two is taken.
Color Paint::light_of(std::string_view name, double factor) const {
  const auto [r, g, b, a] = colors[name] ? channels_of(colors[name]) : Channels{};
  const std::optional<bool> is_linear = system.project.is_linear;
  const bool is_light = std::max({r, g, b}) > 1 && is_linear.value_or(true);
  const auto channel = [&](double saved) {
    const double in_linear = factor * (is_light ? saved : Color::from_srgb(saved, 0, 0).r);
    const double in_gamma = Color::from_srgb(saved * factor, 0, 0).r;
    return is_light || is_linear.value_or(false) ? in_linear
           : is_linear                           ? in_gamma
                                                 : std::min(in_gamma, std::max(in_linear, 1.0));
  };
  return {channel(r), channel(g), channel(b), a * factor};
}

void Paint::carry(std::string_view setting, std::string_view how) {
  if (!settings.is_set(setting)) {
    settings.enter(setting);
  }
  settings.carry(setting, how);
}

void Paint::drop(std::string_view setting, std::string_view why) {
  carry(setting);
  settings.unsupported(setting, why);
}

std::optional<Texture> Paint::open_texture(std::string_view name, std::string_view setting) {
  if (!image(name).is_link()) {
    return Texture{};
  }
  if (is_built_in(image(name))) {
    carry(setting, kSoftSpot);
    return std::nullopt;
  }
  Result<Texture> texture = read_texture(system.project, image(name));
  if (!texture) {
    drop(setting, texture.error().message);
    return std::nullopt;
  }
  carry(setting);
  return std::move(*texture);
}

// Unity's v runs up from the bottom, and Mote's down from the top.
Expr Paint::place_in(std::string_view name, const Texture& texture, const Expr3& shift,
                     bool is_tiled_by_key) const {
  const Vector scale = textures[name]["m_Scale"].vector(1);
  const Vector offset = textures[name]["m_Offset"].vector();
  Expr3 moved{shift[0] + offset[0], 1 - scale[1] - offset[1] - shift[1], 0};
  for (Expr& part : moved) {
    part =
        part.constant() && !texture.clamps ? *part.constant() - std::round(*part.constant()) : part;
  }
  const double across = scale[0] != 0 ? scale[0] : 1e-3;
  const double down = scale[1] != 0 ? scale[1] : 1e-3;
  const Expr size = scale[0] == 1 && scale[1] == 1 ? 1 : vec({across, down, 1});
  Expr uv = Expr::name("uv");
  if (is_zero(moved) && (size.is(1) || (is_tiled_by_key && !texture.clamps))) {
    return uv;
  }
  if (is_tiled_by_key && !texture.clamps) {
    return uv + vec({moved[0] / across, moved[1] / down, 0});
  }
  Expr place = uv * size + (is_zero(moved) ? 0 : vec(moved));
  place = texture.clamps ? Expr::call("clamp", {place, 0.002, 0.998}) : place;
  return is_tiled_by_key ? place / size : place;
}

void Paint::lay_texture(std::string_view name, const std::optional<Texture>& texture,
                        const Expr3& shift) {
  if (!texture) {
    return;
  }
  if (texture->file.empty()) {
    surface.keys["shape"] = "none";
    return;
  }
  const Result<std::string> kept = texture->keep(system.project.assets);
  if (!kept) {
    drop("texture", kept.error().message);
    return;
  }
  surface.keys["texture"] = *kept;
  const Vector scale = textures[name]["m_Scale"].vector(1);
  if (scale[0] != 1 || scale[1] != 1) {
    surface.keys["tiling"] = Item::list({scale[0], scale[1]});
    carry("tiling", system.sheet.is_on() ? "it tiles each frame, and not the whole sheet" : "");
  }
  if (const Expr place = place_in(name, *texture, shift, true); place.text() != "uv") {
    color = Expr::name("color") * Expr::call("texture", {place});
    alpha = Expr::call("textureAlpha", {place});
    carry("offset", "`shade` moves the texture, which only Mote's own renderer does");
  }
}

Surface read_surface(System& system, std::string_view slot) {
  constexpr int kSpritesDefault = 10754;
  constexpr int kDefaultLine = 10306;
  Module& renderer = system.renderer;
  const Field& reference = renderer.peek(slot);
  if (!reference.is_link() || is_built_in(reference) ||
      reference["guid"].text == kUniversalDefaultMaterial) {
    const int id = reference["fileID"].whole();
    Surface plain;
    plain.keys["shape"] = id == kSpritesDefault || id == kDefaultLine ? Item("none") : Item();
    renderer.carry(slot, kSoftSpot);
    judge_custom_data(system, false);
    return plain;
  }
  const Result<const foreign::UnityFile*> file = system.project.open("material", reference);
  for (const auto& [id, fields] :
       file ? (*file)->objects() : std::span<const foreign::UnityFile::Object>()) {
    foreign::spend(10);
    if (fields.key() == "Material" && id == reference["fileID"].text) {
      renderer.exact(slot);
      Paint paint(system, fields);
      read_paint(paint, read_shader(system.project, Field::copy_of(fields["m_Shader"])));
      return std::move(paint.surface);
    }
  }
  renderer.unsupported({slot}, file ? "its file holds no such material" : file.error().message);
  return {};
}

}  // namespace mote::importer::unity
