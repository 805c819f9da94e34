#include <gmock/gmock.h>

#include <limits>

#include "mote/library.h"

namespace mote {
namespace {

using testing::HasSubstr;
using testing::Not;

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "" : result.error().message;
}

// The effect `fx`, with one layer, `jet`.
Library with_jet() {
  Library library;
  EXPECT_TRUE(
      library.load_text("fx: {parameters: {heat: 1}, layers: [{name: jet, rate: 5, from: cone, "
                        "velocity: [0, 1, 0], color: '#ff8000', bursts: [{count: 2}]}]}"));
  return library;
}

TEST(Builder, GivesTheEffectThatTheSameFileWould) {
  EffectBuilder builder("fx");
  builder.set("parameters.heat", 2).set("parameters.lean", Vec3{0, 0.1F, 0}).set("budget", "hero");
  LayerBuilder& first = builder.add_layer();
  builder.add_layer().set("count", 3U).set("color", Rgb{1, 0.5F, 0});
  first.set("kind", "spark")
      .set("rate", "40 * heat")
      .set("life", 9)
      .set("life", {0.5, 1})
      .set("up", true)
      .set("offset", {0, {1, 2}, "min(heat, 3)"})
      .set("bursts", {KeyMap{{"at", 0}, {"count", {4, 6}}}})
      .set("from", "sphere")
      .set("from.size", 0.25)
      .set("sizeOverLife", {{1, 2}})
      .set("colorOverLife", {{8, 2, 1}, "#300000"})
      .set("onDeath.layers", {KeyMap{{"count", 1}}});
  Library built;
  const Result<Effect> effect = built.define(builder);
  ASSERT_EQ(error_of(effect), "");
  EXPECT_EQ(effect->name(), "fx");

  Library loaded;
  ASSERT_TRUE(loaded.load_text(R"yaml(fx:
    parameters: {heat: 2, lean: [0, 0.1, 0]}
    budget: hero
    layers:
      - {kind: spark, rate: 40 * heat, life: [0.5, 1], up: true,
         offset: [0, [1, 2], "min(heat, 3)"], bursts: [{at: 0, count: [4, 6]}],
         from: {shape: sphere, size: 0.25}, sizeOverLife: [[1, 2]],
         colorOverLife: [[8, 2, 1], "#300000"], onDeath: {layers: [{count: 1}]}}
      - {count: 3, color: [1, 0.5, 0]}
)yaml"));
  EXPECT_EQ(built.to_yaml("fx"), loaded.to_yaml("fx"));
}

TEST(Builder, GivesAllItsErrorsAtOnceAndAddsNothing) {
  EffectBuilder builder("fx");
  Library library;
  EXPECT_EQ(error_of(library.define(builder)), "effect 'fx': 'layers' is missing; add it");
  builder.add_layer().set("count", 1).set("raduis", 1).set("life", 0);
  EXPECT_EQ(error_of(library.define(builder)),
            "effect 'fx', layer 0: unknown key 'raduis'; did you mean 'radius'?\n"
            "effect 'fx', layer 0: 'life' must be more than 0, not 0");
  EXPECT_TRUE(library.names().empty());
}

TEST(Builder, TextStaysOneValueWhateverItHolds) {
  for (const std::string text : {R"(a", "loop": "2)", "}]}, more: {layers: [{count: 1", "*x &y",
                                 "null", "\\", "<<", "é: ü"}) {
    EffectBuilder builder(text);
    builder.set("description", text + "\n---\nmore: 1")
        .add_layer()
        .set("count", 1)
        .set("name", text);
    Library library;
    ASSERT_EQ(error_of(library.define(builder)), "") << text;
    EXPECT_EQ(error_of(library.set(text, text, "count", 2)), "");
    EXPECT_EQ(library.names(), std::vector{text});
    EXPECT_EQ(library.description(text), text + "\n---\nmore: 1");
    EXPECT_THAT(error_of(library.set(text, text, text, 2)), HasSubstr("unknown key"));
  }
  EXPECT_THAT(error_of(with_jet().set("fx", "description", "caf\xE9")), HasSubstr("UTF-8"));
}

TEST(Set, ReachesIntoMapsListsAndShortForms) {
  Library library = with_jet();
  EXPECT_TRUE(library.set("fx", "jet", "from.angle", 20));
  EXPECT_TRUE(library.set("fx", "jet", "velocity.max.1", 4));
  EXPECT_TRUE(library.set("fx", "0", "collide.bounce", 0.5));
  EXPECT_TRUE(library.set("fx", "jet", "bursts.0.count", 7));
  EXPECT_TRUE(library.set("fx", "parameters.heat", 3));
  EXPECT_TRUE(library.set("fx", "loop", 2));
  for (const char* line :
       {"from: {shape: cone, angle: 20}", "velocity: {min: [0, 1, 0], max: [0, 4, 0]}",
        "collide: {bounce: 0.5}", "bursts: [{count: 7}]", "parameters: {heat: 3}", "loop: 2"}) {
    EXPECT_THAT(library.to_yaml("fx"), HasSubstr(line));
  }
}

TEST(Set, NoValueRemovesAKeyAndSwitchesNothingOn) {
  Library library = with_jet();
  EXPECT_TRUE(library.set("fx", "jet", "color", {}));
  EXPECT_TRUE(library.set("fx", "jet", "colors", {"#ff0000", "#00ff00"}));
  EXPECT_TRUE(library.set("fx", "jet", "collide.bounce", {}));
  EXPECT_THAT(library.to_yaml("fx"), Not(HasSubstr("collide")));
  EXPECT_THAT(error_of(library.set("fx", "jet", "colour", {})), HasSubstr("unknown key"));
}

TEST(Set, ABadValueSaysWhyAndChangesNothing) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  struct Case {
    const char* key;
    KeyValue value;
    const char* words;
  };
  const Case cases[] = {
      {"rate", -1, "at least 0"},
      {"rate", kInfinity, "finite"},
      {"duration", -0.5, "at least 0"},
      {"drag", -2, "at least 0"},
      {"drag", std::numeric_limits<float>::quiet_NaN(), "NaN"},
      {"from.size", {1, -1, 1}, "at least 0"},
      {"life", 0, "more than 0"},
      {"life", {4, 2}, "reversed range"},
      {"radius", {0, kInfinity}, "finite"},
      {"velocity.min", {0, 2, 0}, "reversed range in y"},
      {"from.angle", 90, "at most 89"},
      {"from.angle", -1, "at least 0"},
      {"capacity", 0, "at least 1"},
      {"capacity", 2.5, "whole number"},
      {"from.shape", "pyramid", "unknown from.shape"},
      {"kind", 7, "unknown kind"},
      {"rate", "2 * haet", "did you mean 'heat'?"},
      {"colors", {"#ff0000"}, "keep one"},
      {"onDeath", "fx", "loops forever"},
      {"rate.max", 1, "set it as a whole"},
      {"bursts.1.count", 1, "an index below 1"},
      {"", 1, "unknown key"},
  };
  Library library = with_jet();
  const std::string before = library.to_yaml("fx");
  for (const auto& [key, value, words] : cases) {
    EXPECT_THAT(error_of(library.set("fx", "jet", key, value)), HasSubstr(words)) << key;
  }
  EXPECT_THAT(error_of(library.set("fx", "jte", "rate", 1)), HasSubstr("did you mean 'jet'?"));
  EXPECT_THAT(error_of(library.set("gone", "loop", 1)), HasSubstr("no effect is named 'gone'"));
  EXPECT_THAT(error_of(library.set("fx", std::string(99, '.'), 1)), HasSubstr("at most 32 parts"));
  EXPECT_EQ(library.to_yaml("fx"), before);
}

TEST(Set, LeavesTheRestOfEveryBuiltInAsItWas) {
  Library library = Library::builtin();
  for (const std::string& name : library.names()) {
    const std::string before = library.to_yaml(name);
    ASSERT_EQ(error_of(library.set(name, "description", library.description(name))), "");
    EXPECT_EQ(library.to_yaml(name), before);
  }
}

}  // namespace
}  // namespace mote
