// The keys of effect files, for tools that edit them. Link `mote::author`.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

struct KindInfo {
  std::string_view name;
  bool lists_are_srgb = false;  // else a colour that is written as a list is linear light
};

// What docs/keys.md says of a key.
struct KeyInfo {
  enum class Type : std::uint8_t {
    Flag,
    Text,
    Word,
    Number,
    Vector,
    NumberOrVector,
    Pair,
    Box,
    Color,
    Colors,
    Curve,
    ColorCurve,
    Mesh,
    Image,
    Field,
    Map,
    Maps,
    Layers,
    Parameters,
    Formulas,  // names, each with an expression
  };

  std::string_view name;
  std::string_view group;  // of a layer's own keys, such as "Motion"
  Type type = Type::Flag;
  std::string_view unit;
  std::string_view help;
  bool required = false;

  // Of each number in its value. A key with no limit of its own has an infinite one here.
  double min = 0;
  double max = 0;
  bool above_min = false;  // `min` itself is refused
  bool whole = false;
  bool plain = false;  // it takes no range and no expression

  // A word's choices, a curve's eases, or the images or meshes that need no file.
  std::span<const std::string_view> words;
  std::vector<KeyInfo> keys;  // of a map, or of each in a list

  // What may be written in place of a map or a pair.
  bool takes_flag = false;         // true for its defaults, and false for none
  bool takes_first_key = false;    // the value of that key alone
  bool takes_one_for_all = false;  // one value for every part

  // As YAML, for each of `layer_kinds`. Empty where it has none.
  std::vector<std::string> defaults;
};

// The first is the default.
std::span<const KindInfo> layer_kinds();

std::span<const KeyInfo> keys_of_effects();
std::span<const KeyInfo> keys_of_layers();

}  // namespace mote
