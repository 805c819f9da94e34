// Numbers that are each within their limit, and whose product is not.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "format/reading.h"
#include "mote/library.h"

namespace mote::format {
namespace {

using testing::HasSubstr;

std::string list_of(std::string_view item, int count, std::string_view between = ", ") {
  std::string text(item);
  for (int i = 1; i < count; ++i) {
    text.append(between).append(item);
  }
  return text;
}

// `count` effects that are all the same.
std::string copies_of(const std::string& layers, int count) {
  std::string text = "e0: &e {layers: [" + layers + "]}\n";
  for (int i = 1; i < count; ++i) {
    text += fmt::format("e{}: *e\n", i);
  }
  return text;
}

TEST(Products, AFileHoldsAtMost8192Layers) {
  EXPECT_TRUE(fails_at(copies_of(list_of("{count: 1}", 64), 129), "129:1", "at most 8192 layers"));
  const std::string event = "{count: 1, onDeath: {layers: [" + list_of("{count: 1}", 63) + "]}}";
  EXPECT_TRUE(fails_at(copies_of(event, 129), "129:1", "at most 8192 layers"));
}

// Each has 500 names and 499 operators.
TEST(Products, AFilesExpressionsHoldAtMostHalfAMillionTerms) {
  const std::string layer = "{count: 1, opacity: " + list_of("t", 500, "+") + "}";
  EXPECT_THAT(errors_in(copies_of(layer, 501)),
              HasSubstr("effect 'e500', layer 0: the file's expressions pass the limit of 500000"));
}

// Each name lies 10 terms deeper than the one before, in `chain`, or is 499 terms wide.
TEST(Products, LetIsBoundedInDepthAndSize) {
  const auto let = [](int names, const std::string& formula) {
    std::string keys = "opacity: v" + std::to_string(names) + "\nlet:\n  v0: t";
    for (int i = 1; i <= names; ++i) {
      keys += fmt::format("\n  v{}: {}", i, fmt::format(fmt::runtime(formula), i - 1));
    }
    return file_with(keys);
  };
  const std::string chain = "noise(noise(noise(noise(noise(noise(noise(noise(noise(v{})))))))))";
  EXPECT_TRUE(Library().load_text(let(99, chain)));
  EXPECT_THAT(errors_in(let(100, chain)), HasSubstr("with 'v100', 'let' passes the limit"));
  EXPECT_THAT(errors_in(let(33, list_of("t", 250, "+"))), HasSubstr("with 'v33', 'let' passes"));
}

// 40 + 40^2 + 40^3 is 65,640, and 39 + 39^2 + 39^3 is 60,879.
TEST(Products, AnEffectNestsAtMost65536Layers) {
  const auto tree = [](int branches) {
    return fmt::format(
        "top: {{layers: [{{play: a}}]}}\na: {{layers: [{}]}}\nb: {{layers: [{}]}}\nc: {{layers: "
        "[{}]}}",
        list_of("{play: b}", branches), list_of("{play: c}", branches),
        list_of("{count: 1}", branches));
  };
  EXPECT_EQ(errors_in(tree(39)), "");
  EXPECT_TRUE(fails_at(tree(40), "2:21", "nests more than 65536 layers"));
}

TEST(Products, APrewarmTimesItsParticlesIsAtMostFiftyMillion) {
  const auto warmed = [](int seconds, std::string_view layer) {
    return fmt::format(
        "fx: {{prewarm: {}, layers: [{{{}}}]}}\nb: {{layers: [{{count: 99, life: 9}}]}}", seconds,
        layer);
  };
  for (const char* layer :
       {"rate: 100000, life: 5", "count: 500000", "rate: 50000 * (1 + sin(time)), life: [1, 5]",
        "rate: exp(time), capacity: 500000", "rate: 500, life: 0.9, onDeath: b"}) {
    EXPECT_EQ(errors_in(warmed(100, layer)), "") << layer;
    EXPECT_TRUE(fails_at(warmed(102, layer), "1:15", "shorten it to 100 s")) << layer;
  }
  EXPECT_TRUE(fails_at(warmed(12, "rate: exp(time)"), "1:15", "shorten it to 11 s"));
  EXPECT_EQ(errors_in(warmed(3600, "rate: 5000, life: 2")), "");
}

TEST(Slips, TwoNumbersJoinedByADashAreRefusedWithBothSpellings) {
  EXPECT_TRUE(fails_at(file_with("speed: 1-2"), "5:14",
                       "write [1, 2] or random(1, 2) for the range, or 1 - 2 to subtract"));
  for (const char* keys :
       {"speed: 0.5–2", "rise: -1-1", "offset: [0, 1-2, 0]", "box: 1-2", "let: {a: 1-2}"}) {
    EXPECT_THAT(errors_in(file_with(keys)), HasSubstr("could be a range or a subtraction")) << keys;
  }
  for (const char* keys : {"speed: 2 - 1", "speed: 1e-2", "speed: 2-heat", "speed: (2-1)"}) {
    EXPECT_EQ(errors_in(file_with(keys)), "") << keys;
  }
}

TEST(Slips, ADecimalCommaIsNamedWhereverItCouldBeMeant) {
  for (const char* keys : {"life: [1,5,2,5]", "life: [0,5; 1,5]", "gravity: [0,5, 1]",
                           "from: {shape: sphere, size: [1,5, 2]}", "let:\n        a: 1,5"}) {
    EXPECT_THAT(errors_in(file_with(keys)), HasSubstr("decimal comma")) << keys;
  }
  EXPECT_EQ(errors_in(file_with("gravity: [0,5,1]")), "");
}

TEST(Slips, AHexColourInAnExpressionIsToldWhereItBelongs) {
  for (const char* keys : {"shade: '#ff0000'", R"(color: mix("#ff0000", 1, t))"}) {
    EXPECT_THAT(errors_in(file_with(keys)), HasSubstr("an expression has no hex colours")) << keys;
  }
}

}  // namespace
}  // namespace mote::format
