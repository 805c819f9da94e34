#include "import/unity/shader.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/tokens.h"

namespace mote::importer::unity {
namespace {

using Family = Shader::Family;

struct BuiltInShader {
  int id;
  std::string_view blend;
  std::string_view color;
  std::string_view loss{};
  bool is_lit = false;
};

constexpr std::string_view kMotesLight = "it is lit in Mote's way";

constexpr BuiltInShader kBuiltInShaders[] = {
    {200, "additive", "_TintColor"},
    {201, "additive", "_TintColor", "it does not darken what is behind it"},
    {202, "softAdditive", ""},
    {203, "alpha", "_TintColor"},
    {205, "multiply", ""},
    {206, "multiply", "", "it multiplies once, and so cannot brighten"},
    {207, "premultiplied", ""},
    {208, "alpha", "", kMotesLight, true},
    {209, "alpha", "_TintColor"},
    {10720, "additive", ""},
    {10721, "alpha", ""},
    {10722, "alpha", "", kMotesLight, true},
    {10723, "multiply", ""},
    {10750, "alpha", "", "it takes the particle's colour, which Unity's ignores"},
    {10751, "masked", "", "it takes the particle's colour, which Unity's ignores"},
    {10752, "opaque", "", "it takes the particle's colour, which Unity's ignores"},
    {10755, "opaque", "_Color", "it takes the particle's colour, which Unity's ignores"},
    {10753, "alpha", "_Color"},
    {10770, "alpha", "_Color"},
    {7, "opaque", "_Color", kMotesLight, true},
    {30, "alpha", "_Color", kMotesLight, true},
    {45, "", "", kMotesLight, true},
    {46, "", "", kMotesLight, true},
    {210, "", "", kMotesLight, true},
    {211, "", ""}};

// The Universal pipeline's: three for particles, and three for surfaces.
constexpr std::pair<std::string_view, bool> kUniversalShaders[] = {
    {"0406db5a14f94604a8c57ccfbc9f3b46", false}, {"b7839dad95683814aa64166edc107ae2", true},
    {"8516d7a69675844a7a0b7095af7c46af", true},  {"650dd9526735d5b46b79224bc6e94025", false},
    {"933532a4fcc9baf4fa0491de14d08ed7", true},  {"8d2bb70cbf9db8d4da26e15b26e74248", true}};

std::optional<Factor> factor_named(std::string_view word) {
  constexpr std::array<std::string_view, 11> kNames{"zero",
                                                    "one",
                                                    "dstcolor",
                                                    "srccolor",
                                                    "oneminusdstcolor",
                                                    "srcalpha",
                                                    "oneminussrccolor",
                                                    "dstalpha",
                                                    "oneminusdstalpha",
                                                    "srcalphasaturate",
                                                    "oneminussrcalpha"};
  const auto* const found = std::ranges::find(kNames, description::lower_case(word));
  return found == kNames.end() ? std::nullopt
                               : std::optional(static_cast<Factor>(found - kNames.begin()));
}

// The first `Blend SrcAlpha One` or `Blend [_Src] [_Dst]`, or a Shader Graph's `m_AlphaMode`.
void read_source(std::span<const foreign::Token> tokens, Shader& shader) {
  const auto word = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  foreign::spend(100 * tokens.size());
  shader.words.emplace();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    shader.words->emplace(word(at));
    if (!shader.blend.empty() || !shader.destination_property.empty()) {
      continue;
    }
    if (word(at) == "m_AlphaMode") {
      const std::string_view mode = word(at + 2);
      shader.blend = mode == "1"   ? "premultiplied"
                     : mode == "2" ? "additive"
                     : mode == "3" ? "multiply"
                                   : "alpha";
    } else if (word(at) == "Blend" || word(at) == "blend") {
      const std::size_t second = at + (word(at + 1) == "[" ? 4 : 2);
      shader.source_property = word(at + 1) == "[" ? word(at + 2) : "";
      const std::optional<Factor> source =
          shader.source_property.empty() ? factor_named(word(at + 1)) : Factor::SrcAlpha;
      if (const std::optional<Factor> destination = factor_named(word(second));
          source && destination) {
        shader.blend = blend_of(*source, *destination);
      } else if (source && word(second) == "[") {
        shader.destination_property = word(second + 1);
      }
    }
  }
}

Shader shader_named(Project& project, const Field& reference) {
  for (const BuiltInShader& known : kBuiltInShaders) {
    if (is_built_in(reference) && known.id == reference["fileID"].whole()) {
      return {known.blend.empty() ? Family::Standard : Family::Fixed,
              known.blend,
              known.color,
              known.is_lit,
              false,
              known.loss};
    }
  }
  for (const auto& [guid, is_lit] : kUniversalShaders) {
    if (description::lower_case(reference["guid"].text) == guid) {
      return {Family::Standard, "", "", is_lit, true, is_lit ? kMotesLight : ""};
    }
  }
  Shader shader;
  const std::filesystem::path* path = project.path_of(reference);
  if (Read<std::string> bytes = path != nullptr ? project.assets.read(*path) : Fault{}) {
    const std::string text = foreign::clean_text(std::move(*bytes));
    if (const auto tokens = foreign::read_tokens(text, foreign::Syntax::Braces)) {
      read_source(*tokens, shader);
    }
  }
  return shader;
}

}  // namespace

std::string_view blend_of(Factor source, Factor destination) {
  using enum Factor;
  if (source == DstColor || (source == Zero && destination == SrcColor)) {
    return "multiply";
  }
  if (source == OneMinusDstColor || destination == OneMinusSrcColor) {
    return "softAdditive";
  }
  if (destination == OneMinusSrcAlpha) {
    return source == One ? "premultiplied" : "alpha";
  }
  return destination == One ? "additive" : destination == Zero ? "opaque" : "";
}

const Shader& read_shader(Project& project, const Field& reference) {
  auto& known = project.shaders[{reference["guid"].text, reference["fileID"].text}];
  if (known == nullptr) {
    known = std::make_shared<const Shader>(shader_named(project, reference));
  }
  return *known;
}

}  // namespace mote::importer::unity
