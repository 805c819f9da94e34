#include "format/limits.h"
#include "format/reading.h"

namespace mote::format {
namespace {

constexpr std::string_view kClean = "é🔥:\n  layers:\n    - count: 3\n";

std::string as_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

TEST(Document, ByteOrderMarksAndLineEndingsChangeNothing) {
  EXPECT_EQ(effects_in("\uFEFFé🔥:\r\n  layers:\r\n    - count: 3\r\n"), effects_in(kClean));
  EXPECT_EQ(effects_in("é🔥:\r  layers:\r    - count: 3"), effects_in(kClean));
  EXPECT_TRUE(fails_at("\uFEFFé🔥: {layers: [{count: x}]}\r\n", "1:23", "unknown name 'x'"));
}

TEST(Document, Utf16LoadsInEitherOrderWithOrWithoutAMark) {
  constexpr std::u16string_view kMarked = u"\uFEFFé🔥:\r\n  layers:\r\n    - count: 3\r\n";
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(effects_in(as_bytes(kMarked, big_endian)), effects_in(kClean));
    EXPECT_EQ(effects_in(as_bytes(kMarked.substr(1), big_endian)), effects_in(kClean));
  }
}

TEST(Document, OtherEncodingsAndBinaryDataAreNamed) {
  EXPECT_TRUE(fails_at("a:\n  description: caf\xE9 noir\n", "2:20", "save the file as UTF-8"));
  EXPECT_TRUE(fails_at("abc\x01", "1:4", "control character"));
}

TEST(Document, JsonMayHaveTabsAndSurrogatePairs) {
  EXPECT_EQ(
      effects_in("\t{\n\t\"\\u00e9\\ud83d\\udd25\":\t{\n\t\t\"layers\":[{\"count\":3}]}\n}\n\t\n"),
      effects_in(kClean));
  EXPECT_EQ(effects_in(R"({"a\\ud83d\\udd25\/": {"layers": [{"count": 1}]}})")[0].name,
            R"(a\ud83d\udd25/)");
  EXPECT_TRUE(fails_at(R"({"\ud83d\udd25": {"layers": 1}})", "1:29", "'layers' takes a list"));
}

// RFC 8259, section 2.
TEST(Document, JsonMayBreakALineBeforeAColon) {
  EXPECT_EQ(effects_in("{\"é🔥\"\n\t: {\"layers\" \n\n:[{\"count\" : 3}]}}"), effects_in(kClean));
  EXPECT_TRUE(fails_at("{\"a\": {\"layers\"\n : 1}}", "2:4", "'layers' takes a list"));
}

// YAML 1.2, section 5.4.
TEST(Document, OnlyLineFeedsAndReturnsEndALine) {
  for (const std::string mark : {"\xC2\x85", "\u2028", "\u2029"}) {
    const std::string text = "x " + mark + " y";
    for (const std::string& value : {text, '"' + text + '"'}) {
      const std::string file = "a:\n  description: " + value + "\n  layers: [{count: 1}]";
      EXPECT_EQ(effects_in(file).at(0).description, text);
    }
    EXPECT_TRUE(fails_at("# " + mark + "b: 1\na: {layers: 1}", "2:13", "'layers' takes a list"));
  }
}

// YAML 1.2, section 10.3.2.
TEST(Document, NumbersAreThoseOfTheCoreSchema) {
  for (const std::string twelve :
       {"12", "+12", "012", "0o14", "0xC", "0x0c", "12.", ".12e2", "1.2E+1", "120e-1"}) {
    EXPECT_EQ(layer_with("speed: " + twelve).speed, plain(12)) << twelve;
  }
  for (const std::string other : {"0x", "0o8", "0x-1", "1_2", "0b1100", ".inf", "-.INF", ".NaN"}) {
    EXPECT_NE(errors_in(file_with("speed: " + other)), "") << other;
  }
}

TEST(Document, ATagMustBeOfTheCoreSchemaAndFitItsValue) {
  EXPECT_EQ(effects_in("%YAML 1.2\n--- !!map\n!!str é🔥: {layers: !!seq [{count: !!int '3'}]}"),
            effects_in(kClean));
  EXPECT_TRUE(fails_at("a: {layers: [{count: 1}], loop: !!null ''}", "1:33", "has no value"));
  for (const std::string value :
       {"!!binary aGk=", "!!set {x}", "!!omap [x: 1]", "!!int 1.5", "!!null 1", "!!str [1]"}) {
    EXPECT_TRUE(fails_at("a: " + value, "1:4", "remove that tag")) << value;
  }
}

TEST(Document, AnAnchorsNameIsNeverTakenForItsValue) {
  EXPECT_TRUE(fails_at("a: &b:c d", "1:4", "an anchor's name"));
}

TEST(Document, BadSyntaxIsExplained) {
  EXPECT_TRUE(fails_at("speed: [2, 4] * 2\n", "1:16", "random(2, 4) * 2"));
  EXPECT_TRUE(fails_at("a:\n\tlayers: []\n", "2:1", "cannot be indented with tabs"));
  EXPECT_TRUE(fails_at("a:\n  loop: 1\n\tlayers: []\n", "3:1", "cannot be indented with tabs"));
  EXPECT_TRUE(fails_at("a:\n  layers: [{count: 1}\nb: 1\n", "3:1", "starts on line 2"));
  EXPECT_TRUE(fails_at("{\n  // note\n  \"a\": {}\n}", "2:3", "JSON has no comments"));
  EXPECT_TRUE(fails_at("// note\n{\n  \"a\": {}\n}", "1:1", "JSON has no comments"));
  EXPECT_TRUE(fails_at("```yaml\na: {}\n```", "1:1", "Markdown code fence"));
  EXPECT_TRUE(fails_at("a:\n  loop:\u00A01\n  layers: []", "2:8", "no-break space"));
  EXPECT_TRUE(fails_at("[a]: 1", "1:1", "a key must be a word"));
}

TEST(Document, AFileHoldsOneDocument) {
  const std::string clean(kClean);
  EXPECT_EQ(effects_in("---\n" + clean + "---\n"), effects_in(kClean));
  EXPECT_TRUE(fails_at(clean + "---\n" + clean, "4:1", "a second YAML document"));
}

TEST(Document, AMapsOwnKeysWinOverMergedOnesAndEarlierSourcesOverLater) {
  const auto layers = effects_in(R"(a:
  layers:
    - &first {count: 1, life: &span [1, 2]}
    - &second {count: 2, drag: 2, rise: 2}
    - {rise: *span, <<: [*first, *second]}
    - {count: 1, life: [1, 2], drag: 2, rise: [1, 2]}
)")[0]
                          .layers;
  ASSERT_EQ(layers.size(), 4U);
  EXPECT_EQ(layers[2], layers[3]);
}

TEST(Document, AnAliasNeedsAFinishedAnchorAndAMergeNeedsAMap) {
  EXPECT_TRUE(fails_at("a: *b", "1:4", "has no anchor '&b'"));
  EXPECT_TRUE(fails_at("a: &b [*b]", "1:8", "has no anchor '&b'"));
  EXPECT_TRUE(fails_at("a: {<<: 1}", "1:9", "'<<' merges a map"));
}

TEST(Document, SizeAndNestingAreLimited) {
  EXPECT_TRUE(fails_at(std::string(kMaxFileBytes + 1, ' '), "1:1", "larger than 4 MiB"));
  EXPECT_TRUE(fails_at(std::string(100'000, '['), "1:34", "nested more than 32 deep"));
  const std::string deep = std::string(20, '[') + "*a" + std::string(20, ']');
  const std::string anchored = "a: &a " + std::string(20, '[') + std::string(20, ']');
  EXPECT_TRUE(fails_at(anchored + "\nb: " + deep, "2:24", "nested more than 32 deep"));
}

TEST(Document, AliasesCannotMultiplyWithoutEnd) {
  std::string text = "a: &a [1, 1]\n";
  for (int i = 0; i < 25; ++i) {
    text += "a: &a [*a, *a, *a, *a]\n";
  }
  EXPECT_NE(errors_in(text).find("with its aliases written out"), std::string::npos);

  text = "a: &a " + std::string(1'000'000, 'x') + "\nb: [*a, *a, *a, *a, *a, *a, *a, *a, *a]";
  EXPECT_NE(errors_in(text).find("with its aliases written out"), std::string::npos);
}

}  // namespace
}  // namespace mote::format
