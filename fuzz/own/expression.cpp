// An input's first byte picks a key, and the rest is an expression for it.
#include <array>

#include "description/vocabulary.h"
#include "fuzz/harness/play.h"
#include "fuzz/own/specimens.h"

namespace mote::fuzz {
namespace {

// Between them, they take numbers, vectors and colours, and are in each kind of program.
constexpr std::array<std::string_view, 16> kExpressionKeys{
    "radiusEnd", "force", "rate",    "offset",   "life",  "tint",    "drag",    "path",
    "count",     "speed", "opacity", "velocity", "shade", "gravity", "stretch", "displace"};

void run_expression(std::string_view input) {
  if (input.empty()) {
    return;
  }
  const std::string key(
      kExpressionKeys[static_cast<unsigned char>(input[0]) % kExpressionKeys.size()]);
  std::string text = "a:\n parameters: {k: 2, v: [1, 0, -1]}\n layers:\n - kind: sprite\n";
  text += key == "count" ? "" : "   count: 2\n";
  text += "   " + key + ": '";
  for (const char letter : input.substr(1)) {
    text.append(letter == '\'' ? 2 : 1, letter);
  }
  Library library;
  if (load_and_play(library, text + "'", "input.yaml")) {
    require_round_trip(library);
  }
}

Strings expression_samples() {
  Strings samples;
  for (const std::string_view expression :
       {"k * 3 - 1 / time", "t < 0.8 ? age ^ 2 : -life % 3", "curve(t, 0, 1, 0.5, 3, 1, 0)",
        "v + curl(position) * noise(velocity.x)", "rotate([1, id, random(1, 2)], v)"}) {
    for (char key = 0; key < 4; ++key) {
      samples.push_back(key + std::string(expression));
    }
  }
  return samples;
}

Strings expression_words() {
  Strings words{"<=", ">=", "==", "!=", "&&", "||", ".x", "curve(", "1e6", "1e-30", "pi", "true"};
  for (const description::NamedFunction& function : description::named_functions()) {
    std::string call = std::string(function.name) + "(";
    words.push_back(call);
    for (std::size_t argument = 0; argument < function.arguments; ++argument) {
      call += argument == 0 ? "k" : ",k";
    }
    words.push_back(call + ")");
  }
  for (const description::NamedVariable& variable : description::kVariables) {
    words.emplace_back(variable.name);
  }
  for (const description::NamedVariable& variable : description::kSurfaceVariables) {
    words.emplace_back(variable.name);
  }
  return words;
}

}  // namespace

Target expression_target() {
  return {run_expression, expression_samples, expression_words};
}

}  // namespace mote::fuzz
