#include "critic/topics.h"

#include <algorithm>
#include <string>

#include "description/wording.h"
#include "foreign/allowance.h"

namespace mote::critic {
namespace {

bool is_capital(char byte) {
  return byte >= 'A' && byte <= 'Z';
}

bool is_small(char byte) {
  return byte >= 'a' && byte <= 'z';
}

// Takes the next word from the front, in lower case: "GPUParticles3D" gives gpu, particles and d.
std::string take_word(std::string_view& names) {
  while (!names.empty() && !is_capital(names[0]) && !is_small(names[0])) {
    names.remove_prefix(1);
  }
  const auto run = [names](std::size_t from, auto is_kind) {
    return static_cast<std::size_t>(std::find_if_not(names.begin() + from, names.end(), is_kind) -
                                    names.begin());
  };
  std::size_t length = run(0, is_capital);
  if (length <= 1) {
    length = run(length, is_small);
  } else if (length < names.size() && is_small(names[length])) {
    --length;
  }
  const std::string_view word = names.substr(0, length);
  names.remove_prefix(length);
  return description::lower_case(word);
}

bool is_listed(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view listed = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(listed.size() + 1, words.size()));
    if (listed.ends_with('*') ? word.starts_with(listed.substr(0, listed.size() - 1))
                              : word == listed || (word.ends_with('s') &&
                                                   word.substr(0, word.size() - 1) == listed)) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool mentions(std::string_view names, std::string_view words) {
  foreign::spend(names.size() * (10 + words.size() / 2));
  while (!names.empty()) {
    if (is_listed(take_word(names), words)) {
      return true;
    }
  }
  return false;
}

bool says_nothing(std::string_view name) {
  foreign::spend(50 * name.size());
  while (!name.empty()) {
    const std::string word = take_word(name);
    if (word.size() > 1 && !is_listed(word,
                                      "particle system gpu cpu emitter node spatial root "
                                      "game object effect vfx fx ps main")) {
      return false;
    }
  }
  return true;
}

bool names_an_effect(std::string_view names) {
  return mentions(names,
                  "particle* vfx fx eff effect flipbook niagara emitter explosion smoke flame "
                  "fireball spark sparkle");
}

bool names_an_interface(std::string_view names) {
  return mentions(names, "ui gui hud menu widget button cursor pause paused loading");
}

bool names_a_gas(std::string_view names) {
  return mentions(names, "fire campfire bonfire flame* smoke* steam fume") && !names_a_light(names);
}

bool names_a_light(std::string_view names) {
  return mentions(names,
                  "glow* light lit flash flare spark* ember glint glitter* shine star stardust "
                  "magic* fairy pixie energy plasma nebula aura halo beam ray");
}

}  // namespace mote::critic
