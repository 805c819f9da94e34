#include "format/writer.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "description/effect_rules.h"
#include "description/keys.h"
#include "description/layer_rules.h"
#include "format/expression_parser.h"
#include "format/reading.h"

namespace mote::format {
namespace {

using namespace description;
using description::Effect;

std::string written(const Effect& effect) {
  const Effect* const effects[] = {&effect};
  return write_effects(effects);
}

// Makes valid effects from the table of keys, so it covers a key as soon as it has a row. It leaves
// out the keys that name files.
class RandomEffects {
 public:
  Effect effect() {
    Effect result{.name = "x" + text(), .parameters = parameters_};
    std::erase_if(result.name, [](char byte) { return byte == '#' || (byte >= 0 && byte < ' '); });
    const Effect bare = result;
    do {
      result = bare;
      store_record(record(effect_keys()), &result);
      // A longer one is refused with so many particles.
      if (result.prewarm) {
        result.prewarm = std::min(*result.prewarm, 11.0);
      }
    } while (!find_conflicts(result).empty());
    return result;
  }

 private:
  Layer layer() {
    while (true) {
      Layer result;
      store_record(record(layer_keys()), &result);
      result.name.reset();
      result.play.reset();
      result.count = plain(1);
      for (const NamedEvent& named : kNamedEvents) {
        if (std::optional<Event>& event = result.*named.member; event && event->play) {
          event->play = "other";
        }
      }
      if (find_conflicts(result).empty()) {
        return result;
      }
    }
  }

  std::vector<Layer> layers() {
    ++depth_;
    std::vector<Layer> result(1 + below(depth_ == 1 ? 3 : 1));
    std::ranges::generate(result, [this] { return layer(); });
    --depth_;
    return result;
  }

  std::size_t below(std::size_t limit) { return engine_() % limit; }

  std::string_view pick(std::initializer_list<std::string_view> choices) {
    return choices.begin()[below(choices.size())];
  }

  std::string text() {
    std::string result;
    for (std::size_t pieces = below(4); pieces > 0; --pieces) {
      result += pick({"a",  " ",  ": ",     " #",     "'",      "\"",   "\\", "\n",   "\t",
                      "é",  "🔥", "\u2028", "\u0085", "\uFEFF", "null", "~",  "true", "1.5",
                      "- ", "[",  "}",      ",",      "*",      "&",    "%",  "---",  "<<"});
    }
    return result;
  }

  double constant(Bounds bounds) {
    const double share = std::pow(static_cast<double>(1 + below(1000)) / 1001, 1 + below(8));
    const double value = bounds.min + (bounds.max - bounds.min) * share;
    return bounds.whole ? std::floor(value) : value;
  }

  Expression expression(std::initializer_list<std::string_view> texts) {
    return *parse_expression(pick(texts), parameters_);
  }

  Number number(Bounds bounds) {
    const double a = constant(bounds);
    if (is_plain_) {
      return plain(a);
    }
    const double b = below(2) == 0 ? a : constant(bounds);
    if (below(4) == 0) {
      return expression({"on", "-on", "!on", "min(on, 2)", "on ? 1 : 0", " on\n+ 1", "lean.x"});
    }
    return Range{std::min(a, b), std::max(a, b)};
  }

  Vector vector(Bounds bounds) {
    if (!is_plain_ && below(4) == 0) {
      return expression({"lean", "[1, on, 3] * 2", "-lean"});
    }
    return Components{number(bounds), number(bounds), number(bounds)};
  }

  Color color(Bounds bounds) {
    const auto byte = [this] { return static_cast<double>(below(256)) / 255; };
    if (below(3) == 0) {
      return {triple(byte(), byte(), byte()), plain(below(2) == 0 ? 1 : byte()), true};
    }
    Color result{vector(bounds)};
    if (std::holds_alternative<Components>(result.rgb) && below(2) == 0) {
      result.alpha = number({.min = 0, .max = 1});
    }
    return result;
  }

  template <class T>
  Curve<T> curve(T (RandomEffects::*make)(Bounds), Bounds bounds) {
    Curve<T> result{.even = below(2) == 0};
    const std::size_t last = below(5);
    for (std::size_t i = 0; i <= last; ++i) {
      const double even_at = i == 0 ? 0 : static_cast<double>(i) / static_cast<double>(last);
      result.keys.push_back({result.even ? even_at : even_at * 0.9, (this->*make)(bounds),
                             static_cast<Ease>(result.even ? 0 : below(kEaseWords.size()))});
    }
    return result;
  }

  Value value(const Key& key) {
    is_plain_ = key.plain;
    switch (key.field.type) {
      case KeyType::Flag:
        return below(2) == 0;
      case KeyType::Text:
        return text();
      case KeyType::Word:
        return Word{below(key.words.size())};
      case KeyType::Constant:
        return constant(key.bounds);
      case KeyType::AnyNumber:
        return number(key.bounds);
      case KeyType::AnyVector:
        return vector(key.bounds);
      case KeyType::NumberOrVector:
        return below(2) == 0 ? Value(number(key.bounds)) : Value(vector(key.bounds));
      case KeyType::Color:
        return color(key.bounds);
      case KeyType::Colors:
        return std::vector<Color>(1 + below(4), color(key.bounds));
      case KeyType::NumberCurve:
        return curve(&RandomEffects::number, key.bounds);
      case KeyType::ColorCurve:
        return curve(&RandomEffects::color, key.bounds);
      case KeyType::Pair:
        return std::array{constant(key.bounds), constant(key.bounds)};
      case KeyType::Box:
        return Bounds3{{-1, constant({.max = 0}), 0}, {1, constant({.min = 0}), 0}};
      case KeyType::Maps:
        return std::vector<Record>(1 + below(4), record(key.keys));
      case KeyType::Layers:
        return layers();
      default:
        return key.is_switch() && below(4) == 0 ? Record{.enabled = false} : record(key.keys);
    }
  }

  Record record(KeyTable keys) {
    Record result;
    for (const Key& key : keys) {
      const KeyType type = key.field.type;
      const bool is_left_out = key.field.set == nullptr || key.name == "field" ||
                               type == KeyType::Formulas || type == KeyType::MeshPath ||
                               type == KeyType::ImagePath || key.name == "sixWay" ||
                               (type == KeyType::Layers && depth_ == 2);
      // Many keys of how a layer is drawn rule each other out.
      const std::size_t odds = key.group == Group::Form || key.group == Group::Paint ? 24 : 6;
      if (!is_left_out && (key.required || below(odds) == 0)) {
        result.entries.push_back({&key, value(key)});
      }
    }
    return result;
  }

  bool is_plain_ = false;  // the key in hand is
  std::size_t depth_ = 0;  // of layers within events
  std::mt19937 engine_{2024};
  std::vector<Parameter> parameters_ = {{"on", ValueType::Number, {0.1, 0, 0}},
                                        {"lean", ValueType::Vector, {1e-9, -2, 3}}};
};

TEST(Writer, WhatItWritesReadsBackTheSame) {
  RandomEffects random;
  for (int i = 0; i < 300; ++i) {
    const Effect effect = random.effect();
    const std::string text = written(effect) + "other: {layers: [{count: 1}]}\n";
    ASSERT_TRUE(effects_in(text)[0] == effect) << text;
  }
}

TEST(Writer, ATidyFileComesBackAsItWas) {
  constexpr std::string_view kTidy = R"yaml(blue flare:
  description: "Careful: hot"
  loop: 0.1
  parameters: {heat: 1, lean: [0, 0.5, 0]}
  layers:
    - kind: spark
      name: "7"
      rate: max(heat, 1) * 40
      from: sphere
      velocity: [0, "min(heat, 2)", 0]
      life: [0.3, 1000000]
      collide: {bounce: 0.25}
      colors: ["#0a1b2c", "#ffffff80", [4, 2, 1]]
      sizeOverLife:
        - {at: 0, value: 0.125, ease: smooth}
        - {at: 0.25, value: [1.5, 2.5], ease: inOut}
        - {at: 1, value: 0}
)yaml";
  EXPECT_EQ(written(effects_in(kTidy)[0]), kTidy);
}

TEST(Writer, NamesThatYamlWouldMisreadAreQuoted) {
  for (const char* name : {"<<", "null", "~", "007", "- a", "a: b", "*a", " a ", "---", "no"}) {
    const Effect effect{.name = name, .layers = {{.name = name, .count = plain(1)}}};
    EXPECT_EQ(effects_in(written(effect))[0], effect) << name;
  }
}

// The patterns of int, float, bool and timestamp in YAML 1.1's repository of types.
TEST(Writer, OlderYamlReadsTheSameTypes) {
  for (const std::string name :
       {"0x1F", "0o17", "0b1", "1_000", "-0x1", "1.2.3", "2001-12-14", "y", "N"}) {
    EXPECT_TRUE(written({.name = name}).starts_with('"' + name + "\":")) << name;
  }
  EXPECT_EQ(written(effects_in("2d_jet: {parameters: {a: 2e-9}, layers: [{rate: [1e-5, 1]}]}")[0]),
            "2d_jet:\n  parameters: {a: 2.0e-09}\n  layers:\n    - rate: [1.0e-05, 1]\n");
}

}  // namespace
}  // namespace mote::format
