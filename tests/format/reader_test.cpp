#include "format/reading.h"

namespace mote::format {
namespace {

using namespace description;

TEST(Reader, KeepsEffectsInOrderAndLeavesUnwrittenKeysEmpty) {
  const auto effects = effects_in(R"(
mote: 1
$schema: effect.schema.json
zap:
  layers: [{kind: spark, count: 12}]
  loop: 0.5
  description: A short circuit
Étincelle bleue: {layers: [{rate: 0}]}
)");
  ASSERT_EQ(effects.size(), 2U);
  const description::Effect zap{.name = "zap",
                                .description = "A short circuit",
                                .loop = 0.5,
                                .layers = {{.kind = Kind::Spark, .count = plain(12)}}};
  EXPECT_EQ(effects[0], zap);
  EXPECT_EQ(effects[1].name, "Étincelle bleue");
}

TEST(Reader, ABlankDescriptionIsNone) {
  EXPECT_FALSE(
      effects_in(R"({"a": {"description": null, "layers": [{"count": 1}]}})")[0].description);
}

TEST(Reader, ANumberIsPlainARangeOrAnExpression) {
  for (const char* half : {"0.5", ".5", "+0.5", "5e-1", "0.05E+1", "'0.5'", "[0.5, 0.5]"}) {
    EXPECT_EQ(layer_with(std::string("life: ") + half).life, plain(0.5)) << half;
  }
  EXPECT_EQ(layer_with("speed: [-1,3]").speed, Number(Range{-1, 3}));
  EXPECT_EQ(std::get<Expression>(*layer_with("life: 2 * heat").life).text, "2 * heat");
}

TEST(Reader, ParametersMayBeDeclaredAfterTheirUse) {
  const auto effects = effects_in("a: {layers: [{rate: n}], parameters: {n: 4, v: [1, 2, 3]}}");
  const std::vector<Parameter> declared = {{"n", ValueType::Number, {4, 0, 0}},
                                           {"v", ValueType::Vector, {1, 2, 3}}};
  EXPECT_EQ(effects[0].parameters, declared);
}

TEST(Reader, WordsMatchTheirEnumerators) {
  EXPECT_EQ(layer_with("kind: sprite").kind, Kind::Sprite);
  EXPECT_EQ(layer_with("shape: shard").shape, Shape::Shard);
  EXPECT_EQ(layer_with("shape: flame").shape, Shape::Flame);
  EXPECT_EQ(layer_with("from: line").from, Source{Volume::Line});
  EXPECT_EQ(layer_with("capacity: 9\nwhenFull: drop").when_full, WhenFull::Drop);
  EXPECT_EQ(layer_with("up: Yes").up, true);
  EXPECT_EQ(layer_with("up: FALSE").up, false);
}

TEST(Reader, AShortFormMeansWhatItsMapDoes) {
  EXPECT_EQ(layer_with("from: sphere"), layer_with("from: {shape: sphere}"));
  EXPECT_EQ(layer_with("onDeath: other"), layer_with("onDeath: {play: other}"));
  EXPECT_EQ(layer_with("collide: true"), layer_with("collide: {}"));
  EXPECT_EQ(layer_with("collide: false").collide, Collide{.enabled = false});
  EXPECT_EQ(layer_with("velocity: [1, 2, 3]").velocity,
            (VelocityRange{triple(1, 2, 3), triple(1, 2, 3)}));
  EXPECT_EQ(layer_with("box: 2").box, triple(2, 2, 2));
}

TEST(Reader, ARangeOfSizesIsOneRandomNumberForAllAxes) {
  EXPECT_EQ(layer_with("from: {shape: sphere, size: [1, 2]}"),
            layer_with("from: {shape: sphere, size: 'random(1, 2)'}"));
}

TEST(Reader, GravityIsAShareOrAVectorByItsType) {
  EXPECT_EQ(layer_with("gravity: [0.5, 1]").gravity, Gravity(Number(Range{0.5, 1})));
  EXPECT_EQ(layer_with("gravity: [0, -2, 0]").gravity, Gravity(triple(0, -2, 0)));
  EXPECT_TRUE(std::holds_alternative<Number>(*layer_with("gravity: heat").gravity));
  EXPECT_TRUE(std::holds_alternative<Vector>(*layer_with("gravity: lean * heat").gravity));
}

TEST(Reader, AColourIsAListHexDigitsOrAVectorExpression) {
  EXPECT_EQ(layer_with("color: [6, 2, 1, 0.5]").color, (Color{triple(6, 2, 1), plain(0.5)}));
  EXPECT_EQ(layer_with("color: '#FF3300'").color, (Color{triple(1, 0.2, 0), plain(1), true}));
  EXPECT_EQ(layer_with("color: '#0000ff66'").color, (Color{triple(0, 0, 1), plain(0.4), true}));
  EXPECT_EQ(std::get<Expression>(layer_with("color: lean").color->rgb).text, "lean");
  EXPECT_EQ(layer_with("colors: [[1, 0, 0], '#00ff00', lean]").colors->size(), 3U);
}

TEST(Reader, AListOfCurveKeysIsEvenlySpaced) {
  EXPECT_EQ(layer_with("sizeOverLife: [1, [2, 3], 0]").size_over_life,
            (Curve<Number>{{{0, plain(1)}, {0.5, Range{2, 3}}, {1, plain(0)}}}));
  EXPECT_EQ(layer_with("sizeOverLife: 2"), layer_with("sizeOverLife: [2]"));
}

TEST(Reader, CurveKeysMayHaveTheirOwnTimesAndEases) {
  EXPECT_EQ(layer_with("sizeOverLife: [{at: 0.2, value: 1, ease: inOut}, {at: 0.2, value: 3}]")
                .size_over_life,
            (Curve<Number>{{{0.2, plain(1), Ease::InOut}, {0.2, plain(3)}}, false}));
}

TEST(Reader, TellsOneColourFromACurveOfThree) {
  EXPECT_EQ(layer_with("colorOverLife: [heat, 1, 0]").color_over_life->keys.size(), 1U);
  EXPECT_EQ(layer_with("colorOverLife: [lean, [1, 1, 1], '#000000']").color_over_life->keys.size(),
            3U);
}

TEST(Reader, AcceptsKeysThatAreMerelyIdle) {
  for (const char* keys : {"color: [1, 1, 1]\ncolorEnd: [0, 0, 0]\ncolorOverLife: [[1, 0, 0]]",
                           "duration: 2\nonce: true", "turbulenceSize: 3", "rate: 10",
                           "gpu: true\nonDeath: other\nsizeOverLife: [1, 2]",
                           "stretch: 0\nflip: 0\nflat: true", "kind: spark\nflat: true"}) {
    EXPECT_EQ(errors_in(file_with(keys)), "");
  }
}

}  // namespace
}  // namespace mote::format
