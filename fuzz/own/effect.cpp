// An input is an effect file.
#include <set>

#include "fuzz/harness/files.h"
#include "fuzz/harness/play.h"
#include "fuzz/own/specimens.h"
#include "mote/internal/keys.h"

namespace mote::fuzz {
namespace {

void run_effect(std::string_view input) {
  Library library;
  if (load_and_play(library, input, specimen_path())) {
    require_round_trip(library);
  }
}

void add_key_words(std::span<const KeyInfo> keys, std::set<std::string>& words) {
  for (const KeyInfo& key : keys) {
    const std::string name(key.name);
    words.insert({name, ", " + name + ": 1"});
    // The generated images take long to paint, and read no input.
    if (key.type != KeyInfo::Type::Image) {
      for (const std::string_view word : key.words) {
        words.emplace(word);
      }
    }
    add_key_words(key.keys, words);
  }
}

Strings effect_words() {
  std::set<std::string> words{"&a ", "*a", "<<: ", "---\n", "!!str ", "1e6", "-1e6", "1e-30"};
  add_key_words(keys_of_effects(), words);
  add_key_words(keys_of_layers(), words);
  return {words.begin(), words.end()};
}

Strings effect_samples() {
  Strings samples = specimens();
  samples.emplace_back(R"({"mote": 1, "a": {"layers": [{"count": 2, "life": [1, 2]}]}})");
  samples.emplace_back("a:\n  layers:\n    - &b\n      count: 1\n    - {<<: *b, kind: ring}\n");
  for (const std::string& snippet : manual_snippets("yaml")) {
    if (snippet.find("layers:") != std::string::npos) {
      samples.push_back(snippet);
    }
  }
  return samples;
}

}  // namespace

Target effect_target() {
  return {run_effect, effect_samples, effect_words};
}

}  // namespace mote::fuzz
