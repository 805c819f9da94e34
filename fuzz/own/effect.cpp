// An input is an effect file.
#include <set>

#include "fuzz/harness/files.h"
#include "fuzz/harness/play.h"
#include "mote/internal/keys.h"

namespace mote::fuzz {
namespace {

void run_effect(std::string_view input) {
  const std::string file = (scratch_folder() / "input.yaml").string();
  Library library;
  if (!load_and_play(library, input, file) || library.names().empty()) {
    return;
  }
  const std::string written = library.to_yaml(library.names().front());
  const LoadResult again = Library().validate_text(written, file);
  require(static_cast<bool>(again),
          again ? "" : "what was written does not load: " + again.error().message);
}

// Each key alone, so that the fuzzer can cross it with the others.
void add_key_words(std::span<const KeyInfo> keys, std::set<std::string>& words) {
  for (const KeyInfo& key : keys) {
    const std::string name(key.name);
    words.insert({name, ", " + name + ": 1"});
    for (const std::string_view word : key.words) {
      words.emplace(word);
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
  Strings samples = manual_snippets("yaml");
  for (const std::string& file : project_files("effects", ".yaml")) {
    samples.push_back(file);
  }
  return samples;
}

}  // namespace

Target effect_target() {
  return {run_effect, effect_samples, effect_words};
}

}  // namespace mote::fuzz
