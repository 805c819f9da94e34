// SPARK leaves drawing to its host, so each renderer saves its own things. FOnline's names a shader
// and Urho3D's a material. Those that come with SPARK save neither, nor their texture.
#include <algorithm>
#include <cmath>

#include "assets/file_bytes.h"
#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "import/find_file.h"
#include "import/spark/group.h"

namespace mote::importer::spark {
namespace {

// What a shader takes from its texture.
enum class Channels : std::uint8_t { All, Alpha, Color };

struct Shading {
  std::string_view blend = "alpha";
  Channels channels = Channels::All;
  std::string texture{};  // for a renderer that names none
};

bool mentions(std::string_view text, std::string_view word) {
  return description::lower_case(text).find(word) != std::string::npos;
}

std::string lower_stem(std::string_view path) {
  return description::lower_case(stem_in(path));
}

std::optional<std::string> read_named(Group& group, std::string_view noun, std::string_view path) {
  Assets& assets = group.job.assets;
  foreign::Read<std::string> bytes = assets.read(assets.search(group.job.file.parent_path(), path));
  if (!bytes) {
    assets.warn(noun, path, bytes.error().cause);
    return std::nullopt;
  }
  foreign::spend(10 * bytes->size());
  return description::lower_case(foreign::clean_text(std::move(*bytes)));
}

Shading guess_by_name(Part& renderer, std::string_view attribute) {
  renderer.approximate(attribute, "it cannot be read, so its blending is guessed from its name");
  return {mentions(lower_stem(renderer.peek(attribute).text), "add") ? "additive" : "alpha"};
}

// The words after `BlendFunc =` in a .fofx file.
std::string blend_function_in(std::string_view effect) {
  for (const std::string_view line : split_at(effect, "\n")) {
    const std::vector<std::string_view> words = split_at(line, " \t=");
    if (words.size() == 3 && words[0] == "blendfunc") {
      return std::string(words[1]) + " " + std::string(words[2]);
    }
  }
  return {};
}

Shading fonline_shading(Group& group, Part& renderer) {
  constexpr std::pair<std::string_view, std::pair<std::string_view, Channels>> kStock[] = {
      {"particles_coloradd", {"additive", Channels::All}},
      {"particles_colormul", {"alpha", Channels::All}},
      {"particles_alphaadd", {"additive", Channels::Alpha}},
      {"particles_alphamul", {"alpha", Channels::Alpha}}};
  const std::string& path = renderer.take("effect").text;
  for (const auto& [name, shading] : kStock) {
    if (lower_stem(path) == name || lower_stem(path) == std::string(name) + "atlas") {
      return {shading.first, shading.second};
    }
  }
  const std::optional<std::string> effect = read_named(group, "shader", path);
  if (!effect) {
    return guess_by_name(renderer, "effect");
  }
  renderer.approximate("effect", "its blending is kept, but its shader is not run");
  const std::string blend = blend_function_in(*effect);
  if (blend == "one one") {
    return {"additive", Channels::Color};
  }
  return {blend.ends_with(" one")      ? "additive"
          : blend == "one invsrcalpha" ? "premultiplied"
          : blend == "dstcolor zero"   ? "multiply"
                                       : "alpha"};
}

// The `name` of the first such element.
std::string name_of_element(std::string_view xml, std::string_view element) {
  const std::string_view tag = xml.substr(std::min(xml.find(element), xml.size()));
  const std::vector<std::string_view> words = split_at(tag.substr(0, tag.find('>')), "\"'");
  const auto label =
      std::ranges::find_if(words, [](std::string_view word) { return word.ends_with("name="); });
  return words.end() - label > 1 ? std::string(label[1]) : "";
}

Shading urho_shading(Group& group, Part& renderer) {
  const auto material = read_named(group, "material", renderer.take("material").text);
  if (!material) {
    return guess_by_name(renderer, "material");
  }
  const std::string technique = lower_stem(name_of_element(*material, "<technique"));
  Shading shading{.texture = name_of_element(*material, "<texture")};
  if (technique.ends_with("addalpha") || technique.ends_with("add")) {
    shading.blend = "additive";
    shading.channels = technique.ends_with("add") ? Channels::Color : Channels::All;
  }
  if (!mentions(technique, "unlit") ||
      !(technique.ends_with("add") || technique.ends_with("alpha"))) {
    renderer.approximate("material", "it is drawn unlit, and blended as its technique's name says");
  }
  return shading;
}

// Whether that changed the image.
bool keep_only(Channels channels, assets::Image& image) {
  bool changed = false;
  std::visit(
      [&]<class Sample>(std::vector<Sample>& samples) {
        constexpr auto kFull = std::is_floating_point_v<Sample> ? 1 : static_cast<Sample>(-1);
        for (std::size_t index = 0; index < samples.size(); ++index) {
          if ((index % 4 == 3) == (channels == Channels::Color)) {
            changed = changed || samples[index] != kFull;
            samples[index] = kFull;
          }
        }
      },
      image.samples);
  return changed;
}

Result<std::string> texture_for(Group& group, std::string_view written, Channels channels) {
  const std::filesystem::path file = group.job.assets.search(group.job.file.parent_path(), written);
  if (channels != Channels::All) {
    Result<assets::Image> image = group.job.assets.read_image(file);
    if (image && keep_only(channels, *image)) {
      return group.job.assets.add_image(assets::path_text(file.stem()), *image);
    }
  }
  return group.job.assets.texture(file);
}

// The angle about `look` from where Mote has a fixed quad's top to where SPARK has it.
double roll_toward(Vec3 look, Vec3 up) {
  const float swing = look.y > -0.999999F ? look.z / (1 + look.y) : 0;
  const Vec3 top =
      look.y > -0.999999F ? Vec3{look.x * swing, look.z, look.z * swing - 1} : Vec3{0, 0, 1};
  return std::atan2(dot(cross(top, up), look), dot(top, up));
}

double add_facing(Group& group, Part& renderer) {
  const std::string& look = renderer.take("look orientation").text;
  const std::string& up = renderer.take("up orientation").text;
  const bool locks_up = renderer.take("locked axis").text == "LOCK_UP";
  const Vec3 look_vector = unit_or(renderer.peek("locked look vector").vector(), {0, 0, 1});
  const Vec3 up_vector = unit_or(renderer.peek("locked up vector").vector());
  renderer.idle("locked look vector", "its orientation does not use it");
  renderer.idle("locked up vector", "its orientation does not use it");
  Item& facing = group.layer["facing"];
  if (look == "LOOK_AXIS") {
    const Vec3 side = unit_or(cross(up_vector, look_vector), {1, 0, 0});
    const Vec3 normal = locks_up && up == "UP_AXIS" ? cross(side, up_vector) : look_vector;
    facing["mode"] = "normal";
    facing["axis"] = components_of(normal);
    renderer.take("locked look vector");
    renderer.take("locked up vector");
    if (up != "UP_AXIS") {
      renderer.approximate("look orientation", "its top is fixed too");
    }
    return roll_toward(normal, up_vector);
  }
  if (look == "LOOK_POINT") {
    renderer.judge("look orientation", Fidelity::Unsupported, "it faces the camera");
    renderer.judge("locked look vector", Fidelity::Unsupported, "it faces the camera");
  } else if (look == "LOOK_CAMERA_POINT" && up != "UP_AXIS") {
    renderer.approximate("look orientation", "it faces the camera's plane");
  }
  if (up == "UP_DIRECTION") {
    facing["mode"] = "velocity";
    renderer.approximate("up orientation", "seen end-on, it is round and not a sliver");
  } else if (up == "UP_AXIS") {
    facing["mode"] = "axis";
    facing["axis"] = is_near(up_vector, {0, 1, 0}) ? Item() : components_of(up_vector);
    renderer.take("locked up vector");
  } else if (up == "UP_POINT") {
    renderer.judge("up orientation", Fidelity::Unsupported, "its top is the camera's");
    renderer.judge("locked up vector", Fidelity::Unsupported, "its top is the camera's");
  }
  if (!locks_up && facing) {
    renderer.approximate("locked axis", "its top is held, and not its face");
  }
  return 0;
}

void judge_options(Part& renderer) {
  renderer.take("depth write");
  renderer.idle("blend mode", "FOnline takes the blending from the effect");
  renderer.idle("draw size", "a sprite's frame is worked out from the bounds");
  renderer.approximate("draw in scene", "the game chooses between the scene and a sprite atlas");
  for (const std::string_view name : {"alpha test", "alpha threshold"}) {
    renderer.approximate(name, "faint pixels are blended, and not dropped");
  }
}

void add_stand_in(Group& group, Part& renderer) {
  renderer.accept("its texture and blending are set in code, so it is a soft spot");
  if (renderer.type.find("LineTrail") != std::string::npos) {
    group.layer["trail"] = true;
    group.layer["visible"] = false;
  } else if (renderer.type.find("Line") != std::string::npos) {
    group.layer["facing"]["mode"] = "velocity";
    group.layer["stretch"] = 0.1;
  }
}

}  // namespace

Paint add_paint(Group& group, Part& renderer) {
  judge_options(renderer);
  Shading shading;
  if (renderer.peek("effect").was_written) {
    shading = fonline_shading(group, renderer);
  } else if (renderer.peek("material").was_written) {
    shading = urho_shading(group, renderer);
  } else {
    add_stand_in(group, renderer);
  }
  group.layer["blend"] = shading.blend;
  const std::string& own = renderer.take("texture").text;
  if (const std::string& path = own.empty() ? shading.texture : own; !path.empty()) {
    if (const Result<std::string> texture = texture_for(group, path, shading.channels)) {
      group.layer["texture"] = *texture;
    } else {
      renderer.judge("texture", Fidelity::Unsupported, texture.error().message);
    }
  }
  const double roll = add_facing(group, renderer);
  const Item* mode = group.layer["facing"].find("mode");
  return {shading.channels != Channels::Color, mode != nullptr ? mode->text() : "", roll};
}

}  // namespace mote::importer::spark
