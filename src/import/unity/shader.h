// What a shader does with a particle, from a table of Unity's own or from its source.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "import/unity/project.h"

namespace mote::importer::unity {

// Unity's BlendMode.
enum class Factor {
  Zero,
  One,
  DstColor,
  SrcColor,
  OneMinusDstColor,
  SrcAlpha,
  OneMinusSrcColor,
  DstAlpha,
  OneMinusDstAlpha,
  SrcAlphaSaturate,
  OneMinusSrcAlpha
};

struct Shader {
  enum class Family {
    Fixed,     // it has one blend, a texture and at most a colour
    Standard,  // the built-in and the Universal pipelines', which their materials set up
    Custom,
  };

  Family family = Family::Custom;
  std::string_view blend{};  // empty if its material says
  std::string_view color{};  // its property, if it is of the fixed family
  bool is_lit = false;
  bool is_universal = false;
  std::string_view loss{};
  // From the source of a custom one.
  std::string source_property{};
  std::string destination_property{};
  std::optional<std::set<std::string, std::less<>>> words{};  // all that it mentions
};

const Shader& read_shader(Project& project, const Field& reference);

// Empty if Mote has none like it.
std::string_view blend_of(Factor source, Factor destination);

}  // namespace mote::importer::unity
