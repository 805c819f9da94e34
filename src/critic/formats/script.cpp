// C#, GDScript and C++: settings that are given a literal, by assignment or by name in a call.
#include <algorithm>
#include <limits>
#include <utility>

#include "critic/formats/code.h"
#include "critic/formats/survey.h"
#include "critic/topics.h"
#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "format/number_text.h"

namespace mote::critic {
namespace {

using foreign::Token;

struct Script {
  Code code;
  std::string name;
  bool is_of_effects = false;
  bool is_ui = false;
  bool moves_a_body = false;  // so its gravity may be the game's own
  bool tests_platform = false;
};

bool is_of_effects(const Code& code, const std::string& place) {
  return names_an_effect(place) || std::ranges::any_of(code.tokens, [](const Token& token) {
           const auto has = [&token](std::string_view part) {
             return token.text.find(part) != std::string_view::npos;
           };
           return token.kind == Token::Kind::Word &&
                  (has("Particle") || has("particle") || has("Niagara") || has("VisualEffect"));
         });
}

Script describe_script(Code code, const Candidate& file) {
  Script script{.name = stem_of(file), .is_of_effects = is_of_effects(code, place_of(file))};
  script.is_ui = names_an_interface(place_of(file)) ||
                 code.has_any({"RectTransform", "CanvasGroup", "UUserWidget", "Control",
                               "CanvasLayer", "EditorWindow", "CustomEditor", "EditorPlugin"});
  script.moves_a_body =
      code.has_any({"CharacterController", "Rigidbody", "Rigidbody2D", "move_and_slide",
                    "MoveAndSlide", "move_and_collide", "RigidBody", "RigidBody2D", "RigidBody3D",
                    "ACharacter", "GetCharacterMovement"});
  script.tests_platform =
      code.has_any({"isMobilePlatform", "UNITY_ANDROID", "UNITY_IOS", "PLATFORM_ANDROID",
                    "PLATFORM_IOS", "has_feature", "GetQualityLevel"});
  script.code = std::move(code);
  return script;
}

std::optional<double> literal_at(const Code& code, std::size_t at) {
  if (code.is_any(at, {"MaxValue", "INT_MAX", "MAX_int32", "INT32_MAX"})) {
    return std::numeric_limits<int>::max();
  }
  if (code[at].kind != Token::Kind::Number) {
    return std::nullopt;
  }
  std::string digits(code[at].text);
  std::erase_if(digits, [](char byte) { return byte == '_' || byte == '\''; });
  digits.erase(digits.find_last_not_of("fFdDuUlL") + 1);
  return format::parse_number(digits);
}

// The numbers of a value that holds nothing else, but for a vector's or a curve's constructor.
std::vector<double> literals_from(const Code& code, std::size_t at) {
  constexpr std::size_t kLongestValue = 32;
  std::vector<double> numbers;
  int depth = 0;
  for (const std::size_t end = at + kLongestValue; at < end; ++at) {
    const bool is_next_statement = !numbers.empty() && code[at].line != code[at - 1].line &&
                                   code[at].kind != Token::Kind::Sign;
    if (at >= code.tokens.size() ||
        (depth == 0 && (is_next_statement || code.is_any(at, {";", ",", ")", "}", "@"})))) {
      return numbers;
    }
    depth += code[at].is("(") ? 1 : code[at].is(")") ? -1 : 0;
    if (const std::optional<double> number = literal_at(code, at)) {
      numbers.push_back(code[at - 1].is("-") ? -*number : *number);
    } else if (!code.is_any(at, {"(", ")", ",", ".", "-", "new", "int", "ParticleSystem",
                                 "MinMaxCurve", "Vector2", "Vector3", "FVector", "FVector3f"})) {
      return {};
    }
  }
  return {};
}

// Where the value starts, after `name =`, `name: type =`, `set_name(` or `SetFloat("name",`.
std::optional<std::size_t> value_start(const Code& code, std::size_t at) {
  if (code[at].kind == Token::Kind::String) {
    const std::size_t opening = at - (code.is_any(at - 2, {"TEXT", "FName"}) ? 2 : 0);
    const bool is_nested = opening != at && code.is_any(opening - 2, {"FName"});
    const std::string_view callee = code[opening - (is_nested ? 4 : 2)].text;
    const std::size_t comma = at + 1 + (opening != at ? 1 : 0) + (is_nested ? 1 : 0);
    const bool sets = callee.starts_with("Set") || callee.starts_with("set");
    return sets && code[comma].is(",") ? std::optional(comma + 1) : std::nullopt;
  }
  if (code[at].text.starts_with("set_") && code[at + 1].is("(")) {
    return at + 2;
  }
  std::size_t sign = at + 1;
  if (code[sign].is(":")) {
    sign += code[sign + 1].kind == Token::Kind::Word ? 2 : 1;
  }
  return code[sign].is("=") && !code[sign + 1].is("=") ? std::optional(sign + 1) : std::nullopt;
}

// "User.SpawnRate", "m_SpawnRate" and "SPAWN_RATE" are all "spawnrate".
std::string plain_name(std::string_view written) {
  written.remove_prefix(written.rfind('.') + 1);
  written.remove_prefix(written.starts_with("m_") ? 2 : written.starts_with("set_") ? 4 : 0);
  std::string name = description::lower_case(written);
  std::erase_if(name, [](char byte) { return byte == '_' || byte == ' '; });
  return name;
}

// Names that only a particle system has need no other sign that the script is about effects.
bool read_setting(const Script& script, std::size_t at, const std::vector<double>& numbers,
                  const Setting& setting, Emitter& emitter) {
  const std::string name = plain_name(script.code[at].text);
  const auto is = [&name](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
  };
  const bool in_context = script.is_of_effects;
  const bool is_member = script.code[at - 1].is(".") && !script.code[at - 2].is("self");
  const Amount amount{std::ranges::max(numbers), setting};
  Births& births = emitter.births;
  if (is({"rateovertime", "rateovertimemultiplier", "emissionrate"}) ||
      (in_context && is({"spawnrate", "particlerate", "particlespawnrate"}))) {
    births.rate = amount;
    births.written = {amount};
  } else if (is({"maxparticles", "maxnumparticles", "maxparticlecount"}) ||
             (in_context && is({"amount"}) && is_member)) {
    births.capacity = amount;
    births.population = amount.value;
  } else if (in_context && is({"burstcount", "spawncount"})) {
    births.written = {amount};
  } else if (is({"startlifetime"}) && std::ranges::min(numbers) == amount.value) {
    emitter.motion = {.life = amount.value, .fixed_life = setting, .travels = true};
  } else if (is({"gravitymodifier", "gravitymodifiermultiplier"})) {
    emitter.motion.fall = amount;
  } else if (in_context && !script.moves_a_body &&
             is({"gravity", "gravityforce", "particlegravity"})) {
    const double pull = std::max(amount.value, -std::ranges::min(numbers));
    emitter.motion.own_fall = pull > 0 ? std::optional(Amount{pull, setting}) : std::nullopt;
  } else {
    return false;
  }
  return true;
}

bool reads_real_time(const Script& script, std::size_t at) {
  const Code& code = script.code;
  if (code[at].is("useUnscaledTime")) {
    return script.is_of_effects && code[at + 1].is("=") && code[at + 2].is("true");
  }
  return script.is_of_effects &&
         (code.is_any(at, {"unscaledTime", "unscaledDeltaTime", "unscaledTimeAsDouble",
                           "fixedUnscaledDeltaTime", "realtimeSinceStartup", "GetRealTimeSeconds",
                           "get_ticks_msec", "get_ticks_usec", "GetTicksMsec"}) ||
          (code[at].is("GetDeltaTime") && code[at - 3].is("FApp")));
}

}  // namespace

Outlines outline_script(const Candidate& file, std::string_view text) {
  const bool is_gdscript = foreign::extension_of(file.path) == ".gd";
  auto tokens =
      foreign::read_tokens(text, is_gdscript ? foreign::Syntax::GdScript : foreign::Syntax::Braces);
  if (!tokens) {
    return tokens.error();
  }
  foreign::spend(100 * tokens->size());
  const Script script = describe_script({std::move(*tokens)}, file);
  std::vector<Outline> outlines;
  for (std::size_t at = 0; at < script.code.tokens.size(); ++at) {
    const Token token = script.code[at];
    if (token.kind != Token::Kind::Word && token.kind != Token::Kind::String) {
      continue;
    }
    const std::optional<std::size_t> start = value_start(script.code, at);
    const std::vector<double> numbers =
        start ? literals_from(script.code, *start) : std::vector<double>();
    const bool is_real_time = reads_real_time(script, at);
    if (!is_real_time && numbers.empty()) {
      continue;
    }
    Emitter emitter{.label = "the effect at " + description::quote(token.text),
                    .topic = script.name,
                    .line = token.line,
                    .motion = {.real_time = flag_if(is_real_time, {token.line})},
                    .is_ui = script.is_ui,
                    .spares_phones = script.tests_platform};
    if (is_real_time || read_setting(script, at, numbers, {token.line}, emitter)) {
      outlines.push_back(outline_of(emitter));
    }
  }
  return outlines;
}

}  // namespace mote::critic
