// A material as the keys that paint a layer.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "import/unity/shader.h"
#include "import/unity/system.h"
#include "import/unity/texture.h"

namespace mote::importer::unity {

struct Surface {
  Item keys;
  Color gain;  // multiplies the particle's colour
  bool adds_light = false;
  bool is_solid = false;
  bool is_opaque = false;  // so that no alpha shows
  bool is_lit = false;
  bool blends_frames = false;
  bool is_of_linear_pipeline = false;
};

// `slot` is the renderer's field that names the material.
Surface read_surface(System& system, std::string_view slot);

// A material keeps the properties of every shader that it has had. So only those that its present
// one reads are settings, and each is entered when it is judged.
struct Paint {
  Paint(System& of_system, foreign::Value fields);

  double number(std::string_view name, double usual = 0) const {
    return numbers[name].number(usual);
  }
  bool has_keyword(std::string_view word) const { return keywords.contains(word); }
  const Field& image(std::string_view name) const { return textures[name]["m_Texture"]; }
  Color light_of(std::string_view name, double factor = 1) const;

  void carry(std::string_view setting, std::string_view how = "");
  void drop(std::string_view setting, std::string_view why);

  // It is white if there is none, and nothing if it cannot be read.
  std::optional<Texture> open_texture(std::string_view name, std::string_view setting);

  // Where a texture is read for a pixel: its tiling and its offset, and then `shift`.
  Expr place_in(std::string_view name, const Texture& texture, const Expr3& shift,
                bool is_tiled_by_key) const;
  void lay_texture(std::string_view name, const std::optional<Texture>& texture,
                   const Expr3& shift = {});

  System& system;
  std::string title;
  Field textures;
  Field numbers;
  Field colors;
  std::set<std::string, std::less<>> keywords;
  Settings settings;
  Surface surface;
  Expr color = Expr::name("paint");  // for `shade`
  Expr alpha = Expr::name("alpha");
};

// nova.cpp: CyberAgent's NOVA shaders.
bool is_nova(const Paint& paint);
void read_nova(Paint& paint);

}  // namespace mote::importer::unity
