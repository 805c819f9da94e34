#include "import/godot/surface.h"

#include <algorithm>
#include <initializer_list>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "import/godot/images.h"
#include "ir/limits.h"

namespace mote::importer::godot {
namespace {

constexpr int kMostFramesAcross = 128;
constexpr int kMostFrames = ir::kMaxFrames;

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  foreign::spend(text.size() * words.size());
  return std::ranges::any_of(words,
                             [&](std::string_view word) { return text.find(word) != text.npos; });
}

// A canvas item and a 3D material number their modes alike.
void write_blend(Object& material, std::string_view key, Item& layer) {
  constexpr std::string_view kModes[] = {"alpha", "additive", "multiply", "multiply",
                                         "premultiplied"};
  const int mode = material.whole(key, 0, 4);
  material.carry(key, mode == 2 ? "it multiplies, where Godot subtracts" : "");
  layer["blend"] = kModes[mode];
}

void read_frames(Object& material, bool is_on, Surface& surface) {
  if (!is_on) {
    material.idle("particles_anim*", "the material does not animate particles");
    return;
  }
  material.exact("particles_anim*");
  surface.columns = material.whole("particles_anim_h_frames", 1, kMostFramesAcross);
  surface.rows = material.whole("particles_anim_v_frames", 1, kMostFramesAcross);
  surface.loops = material.flag("particles_anim_loop");
  if (surface.columns * surface.rows > kMostFrames) {
    material.unsupported("particles_anim*", "a flipbook has at most 1,024 frames");
    surface.columns = surface.rows = 1;
  }
}

// Gives its size in pixels.
Vec2 write_texture(const Emitter& emitter, Object& owner, std::string_view key, bool is_blocky,
                   Surface& surface, Item& layer) {
  if (!owner.has(key)) {
    layer["shape"] = surface.body.form == Body::Form::Quad ? Item("square") : Item();
    surface.columns = surface.rows = 1;
    return {1, 1};
  }
  const Picture picture = read_picture(emitter.project, owner, key, is_blocky);
  const Vec2 cell{picture.pixels.x / static_cast<float>(surface.columns),
                  picture.pixels.y / static_cast<float>(surface.rows)};
  surface.texture = picture.name;
  layer["texture"] = picture.name.empty() ? Item() : Item(picture.name);
  if (picture.name.empty() || cell.x < 1 || cell.y < 1) {
    surface.columns = surface.rows = 1;
  }
  return picture.name.empty() ? picture.pixels : cell;
}

void judge_filter(Object& owner, bool is_blocky) {
  owner.approximate("texture_filter", is_blocky ? "a small texture is enlarged, to keep its blocks"
                                                : "Mote always filters linearly, with mipmaps");
}

// A shader cannot be run, but its modes and its likeliest parameters say much.
std::string guess_from_shader(const Emitter& emitter, Object& material, Surface& surface,
                              Item& layer) {
  const Object& shader = material.follow("shader");
  std::string code(shader.peek("code").text());
  if (code.empty() && !shader.file.empty()) {
    const Read<std::string> text = emitter.project.job.assets.read(shader.file);
    code = text ? *text : "";
  }
  material.unsupported("shader", "shaders are not translated; only their modes are read");
  layer["blend"] = mentions(code, {"blend_add"})            ? "additive"
                   : mentions(code, {"blend_mul"})          ? "multiply"
                   : mentions(code, {"blend_premul_alpha"}) ? "premultiplied"
                                                            : "alpha";
  bool has_tint = false;
  for (const std::string_view key : material.keys("shader_param")) {
    const std::string name = description::lower_case(key.substr(key.find('/') + 1));
    const Value value = material.peek(key);
    if (value.text() == "Color" && !has_tint && mentions(name, {"albedo", "color", "tint"})) {
      has_tint = true;
      surface.tint = product(surface.tint, channels_of(value));
      material.approximate(key, "it is taken to multiply the colour");
    } else if (!emitter.is_2d && surface.texture.empty() && material.follow(key) &&
               !mentions(name, {"normal", "noise", "grad", "ramp", "curve", "mask"}) &&
               mentions(name, {"albedo", "main", "diffuse", "tex"})) {
      write_texture(emitter, material, key, false, surface, layer);
      material.approximate(key, "it is taken to be the texture");
    } else {
      material.unsupported(key, "shaders are not translated");
    }
  }
  return code;
}

Object& canvas_material(const Emitter& emitter) {
  const Node* holder = &emitter.place;
  while (holder->parent != nullptr && holder->object->flag("use_parent_material")) {
    holder = holder->parent;
  }
  emitter.node.exact("use_parent_material");
  return holder->object->follow("material");
}

void open_material(const Emitter& emitter, Object& material, std::string_view key) {
  material.account(emitter.place.name);
  if (material.error.empty()) {
    emitter.node.structure(key);
  } else {
    emitter.node.unsupported(key, material.error);
  }
}

// The node's filter, or the nearest above it that is set. The odd ones are nearest.
bool is_canvas_blocky(const Node& node) {
  const int filter = node.object->whole("texture_filter");
  return filter == 0 && node.parent != nullptr ? is_canvas_blocky(*node.parent) : filter % 2 == 1;
}

void write_cover(const Emitter& emitter, Object& material, Surface& surface, Item& layer) {
  const std::string_view blend = material.renamed("blend_mode", "params_blend_mode");
  write_blend(material, blend, layer);
  const int transparency = material.whole("transparency");
  material.carry("transparency", transparency == 3 ? "it is cut at one threshold" : "");
  const bool is_cut = material.exact("params_use_alpha_scissor").flag_or(false) ||
                      transparency == 2 || transparency == 3;
  const bool is_soft =
      material.exact(material.renamed("proximity_fade_enabled", "proximity_fade_enable"))
          .flag_or(false);
  const bool fades = material.whole("distance_fade_mode") != 0;
  surface.uses_alpha = material.exact("flags_transparent").flag_or(false) || transparency != 0 ||
                       is_cut || is_soft || fades;
  const std::string_view cutoff =
      emitter.is_old ? "params_alpha_scissor_threshold" : "alpha_scissor_threshold";
  if (material.whole(blend) == 0 && !is_soft && (is_cut || !surface.uses_alpha)) {
    layer["blend"] = is_cut ? "masked" : "opaque";
    layer["cutoff"] = is_cut ? Item(material.exact(cutoff).number_or(0.5)) : Item();
  }
  material.idle("proximity_fade_distance", "the fade is off");
  if (is_soft) {
    layer["soft"]["distance"] = material.exact("proximity_fade_distance").number_or(1);
  }
  material.idle("distance_fade_*", "the fade is off");
  if (fades) {
    material.approximate("distance_fade_*", "it fades by Mote's own curve, with no dither");
    const double gone = std::max(material.number("distance_fade_min_distance"), 0.0);
    const double whole = std::max(material.number("distance_fade_max_distance"), 0.0);
    layer[gone < whole ? "fadeNear" : "fadeFar"] =
        Item::list({std::min(gone, whole), std::max(gone, whole)});
  }
  if (material.flag("refraction_enabled")) {
    material.approximate("refraction_*", "Mote's own ripples bend the picture");
    layer["distortion"]["strength"] = material.number("refraction_scale") * 2;
  }
}

void write_lighting(Object& material, Surface& surface, Item& layer) {
  const bool is_lit = !material.exact("flags_unshaded").flag_or(false) &&
                      material.exact("shading_mode").number_or(1) != 0;
  if (!is_lit) {
    for (const std::string_view key :
         {"metallic*", "roughness*", "emission*", "normal_*", "rim*", "anisotropy*", "clearcoat*",
          "ao_*", "diffuse_mode", "specular_mode", "disable_ambient_light",
          "disable_receive_shadows", "flags_do_not_receive_shadows", "backlight*"}) {
      material.idle(key, "it is unshaded");
    }
    return;
  }
  const Channels glow = channels_of(material.peek("emission"), {0, 0, 0, 1});
  const double energy =
      material.number(material.renamed("emission_energy_multiplier", "emission_energy"));
  if (material.flag("emission_enabled") && std::max({glow[0], glow[1], glow[2]}) * energy > 0.3) {
    for (const std::string_view key : {"emission", "emission_en*"}) {
      material.approximate(key, "it is unlit, in its emission plus half of its albedo");
    }
    surface.emission = Color::from_srgb(glow[0], glow[1], glow[2]) * Color{energy, energy, energy};
    return;
  }
  layer["lit"] = true;
  constexpr std::string_view kHow = "roughness and metal make one `gloss`";
  const double roughness =
      std::clamp(material.approximate("roughness", kHow).number_or(1), 0.0, 1.0);
  const double metal = std::clamp(material.approximate("metallic", kHow).number_or(0), 0.0, 1.0);
  layer["gloss"] = (1 - roughness) * (1 + metal) / 2;
}

void write_standard(const Emitter& emitter, Object& material, Surface& surface, Item& layer) {
  const std::string_view billboard = material.renamed("billboard_mode", "params_billboard_mode");
  material.exact(billboard);
  surface.billboard = static_cast<Surface::Billboard>(material.whole(billboard, 0, 3));
  const bool is_particle = surface.billboard == Surface::Billboard::Particle;
  surface.keeps_scale =
      material.exact(material.renamed("billboard_keep_scale", "params_billboard_keep_scale"))
          .flag_or(false) ||
      surface.billboard == Surface::Billboard::None || (emitter.is_old && is_particle);
  read_frames(material, is_particle, surface);

  surface.uses_color = material.exact("vertex_color_use_as_albedo").flag_or(false);
  surface.color_is_srgb = material.exact("vertex_color_is_srgb").flag_or(false);
  surface.tint = channels_of(material.exact("albedo_color"));
  const bool is_blocky = material.whole("texture_filter") % 2 == 0;
  judge_filter(material, is_blocky);
  write_texture(emitter, material, "albedo_texture", is_blocky, surface, layer);
  if (const Vec3 tiles = vector_of(material.peek("uv1_scale")); !surface.texture.empty()) {
    material.exact("uv1_scale");
    layer["tiling"] = tiles.x == 1 && tiles.y == 1 ? Item() : Item::list({tiles.x, tiles.y});
  }
  material.approximate(material.renamed("cull_mode", "params_cull_mode"),
                       "Mote draws both sides of everything");
  material.carry("use_particle_trails", "the trail is a strip of Mote's own");
  write_cover(emitter, material, surface, layer);
  write_lighting(material, surface, layer);
}

}  // namespace

Surface write_canvas_surface(const Emitter& emitter, Item& layer) {
  Object& node = emitter.node;
  Surface surface{.body = {Body::Form::Quad}, .billboard = Surface::Billboard::Particle};
  surface.tint = channels_of(node.exact("self_modulate"));
  node.exact("modulate");
  for (const Node* above = &emitter.place; above != nullptr; above = above->parent) {
    surface.tint = product(surface.tint, channels_of(above->object->peek("modulate")));
  }
  if (surface.tint[3] <= 0) {
    surface.tint[3] = 1;
    for (const std::string_view key : {"modulate", "self_modulate"}) {
      node.approximate(key, "it is shown, where Godot has it clear until something fades it in");
    }
  }
  Object& material = canvas_material(emitter);
  open_material(emitter, material, "material");
  if (material.type == "ShaderMaterial") {
    guess_from_shader(emitter, material, surface, layer);
  } else {
    write_blend(material, "blend_mode", layer);
    read_frames(material, material.flag("particles_animation"), surface);
    material.approximate("light_mode", "2D particles are never lit");
  }
  const bool is_blocky = is_canvas_blocky(emitter.place);
  judge_filter(node, is_blocky);
  const Vec2 pixels = write_texture(emitter, node, "texture", is_blocky, surface, layer);
  surface.body.half_size = Vec3{pixels.x, pixels.y, 0} * static_cast<float>(emitter.unit / 2);
  return surface;
}

Surface write_spatial_surface(const Emitter& emitter, std::string_view mesh_key, Item& layer) {
  Surface surface{.body = read_body(emitter, mesh_key)};
  if (surface.body.form == Body::Form::None) {
    return surface;
  }
  const bool is_overridden = emitter.node.has("material_override");
  Object& named = is_overridden ? emitter.node.follow("material_override") : *surface.body.material;
  open_material(emitter, named, "material_override");
  constexpr std::string_view kByBias = "each step sorts it as 10 m nearer";
  layer["sortBias"] =
      named.approximate("render_priority", kByBias).number_or(0) * 10 +
      emitter.node.approximate("sorting_offset", "each particle is sorted by itself").number_or(0);
  if (named.type == "ShaderMaterial" || !named.error.empty()) {
    const std::string code = guess_from_shader(emitter, named, surface, layer);
    layer["lit"] = !code.empty() && !mentions(code, {"unshaded", "EMISSION"});
    if (surface.body.form == Body::Form::Quad &&
        (code.empty() || mentions(code, {"MODELVIEW_MATRIX ="}))) {
      surface.billboard = Surface::Billboard::Particle;
    }
    return surface;
  }
  write_standard(emitter, named ? named : emitter.project.make("StandardMaterial3D"), surface,
                 layer);
  return surface;
}

}  // namespace mote::importer::godot
