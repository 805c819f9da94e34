#include <numbers>

#include "format/expression_parser.h"
#include "format/reading.h"

namespace mote::format {
namespace {

using namespace description;

ExpressionNode tree(std::string_view text) {
  const Parameter parameters[] = {{"a"}, {"b"}, {"c"}, {"v", ValueType::Vector}};
  const auto expression = parse_expression(text, parameters);
  if (!expression) {
    ADD_FAILURE() << text << ": " << expression.error().message;
    return {};
  }
  return expression->root;
}

// The expression starts at column 13.
testing::AssertionResult rise_fails_at(const std::string& text, std::string_view place,
                                       std::string_view words) {
  return fails_at(file_with("rise: " + text), place, words);
}

TEST(Expression, ACallHoldsItsFunctionAndArgumentsInOrder) {
  const ExpressionNode root = tree("age - 1.5e1");
  EXPECT_EQ(root.function, Function::Subtract);
  const std::vector<ExpressionNode> arguments = {
      {.kind = ExpressionNode::Kind::Variable, .variable = Variable::Age}, {.literal = 15}};
  EXPECT_EQ(root.arguments, arguments);
  EXPECT_EQ(tree("tau").literal, 2 * std::numbers::pi);
  EXPECT_EQ(tree("true"), tree("1"));
}

TEST(Expression, OperatorsBindAsInMathematics) {
  EXPECT_EQ(tree("a + b * c"), tree("a + (b * c)"));
  EXPECT_NE(tree("a + b * c"), tree("(a + b) * c"));
  EXPECT_EQ(tree("a - b - c"), tree("(a - b) - c"));
  EXPECT_EQ(tree("a / b % c"), tree("mod(a / b, c)"));
  EXPECT_EQ(tree("-a ^ b ^ -c"), tree("-pow(a, pow(b, -c))"));
  EXPECT_EQ(tree("-v.y ^ 2"), tree("-((v.y) ^ 2)"));
  EXPECT_EQ(tree("a || !b && c == a < b + 1"), tree("a || ((!b) && (c == (a < (b + 1))))"));
  EXPECT_EQ(tree("a ? 1 : b ? 2 : 3"), tree("select(a, 1, select(b, 2, 3))"));
  EXPECT_EQ(tree("[a, b, c]"), tree("vec3(a, b, c)"));
}

TEST(Expression, TypesFollowFromTheArguments) {
  for (const char* text :
       {"2 * v", "sin(v)", "mix(0, v, t)", "a ? 0 : v", "curl(position)", "cross(v, velocity)"}) {
    EXPECT_EQ(tree(text).type, ValueType::Vector) << text;
  }
  for (const char* text :
       {"v.z", "length(v)", "dot(v, v)", "noise(v)", "noise(a)", "random(1, 2)"}) {
    EXPECT_EQ(tree(text).type, ValueType::Number) << text;
  }
}

TEST(Expression, AnErrorPointsAtItsColumnAndSuggestsAName) {
  EXPECT_TRUE(rise_fails_at("2 * haet", "5:17", "unknown name 'haet'; did you mean 'heat'?"));
  EXPECT_TRUE(rise_fails_at("1 + sine(t)", "5:17", "did you mean 'sin'?"));
  EXPECT_TRUE(rise_fails_at("random * 2", "5:13", "call it as random()"));
  EXPECT_TRUE(rise_fails_at("random(1)", "5:13", "takes 0 or 2 arguments, not 1"));
  EXPECT_TRUE(rise_fails_at("1 < 2 * lean", "5:17", "'<' needs a number here"));
  EXPECT_TRUE(rise_fails_at("length(heat)", "5:20", "needs a vector here"));
  EXPECT_TRUE(rise_fails_at("lean.w", "5:18", "expected x, y or z"));
  EXPECT_TRUE(rise_fails_at("(1 + t", "5:19", "expected ')'"));
  EXPECT_TRUE(rise_fails_at("t × 2", "5:15", "not '×'"));
  EXPECT_TRUE(rise_fails_at("2m", "5:13", "no unit"));
  EXPECT_TRUE(rise_fails_at("t * 0,5", "5:18", "decimals take a point"));
  EXPECT_TRUE(rise_fails_at("t * 1e39", "5:17", "too large"));
}

TEST(Expression, AnErrorIsFoundInsideQuotesAndFoldedLines) {
  EXPECT_TRUE(rise_fails_at("\"2 * oops\"", "5:18", "'oops'"));
  EXPECT_TRUE(rise_fails_at("1 +\n  2 * oops", "6:13", "'oops'"));
  EXPECT_TRUE(rise_fails_at(">-\n  t > 1 &&\n  oops", "7:9", "'oops'"));
}

TEST(Expression, LengthAndNestingAreLimited) {
  EXPECT_TRUE(rise_fails_at(std::string(1001, 't'), "5:13", "at most 1000 characters"));
  EXPECT_TRUE(rise_fails_at(std::string(900, '('), "5:46", "nested more than 32 deep"));
  EXPECT_TRUE(rise_fails_at(std::string(900, '-') + "t", "5:46", "nested more than 32 deep"));
}

TEST(Expression, AKeyReadsOnlyWhatIsKnownWhenItIsWorkedOut) {
  for (const char* keys :
       {"delay: heat * random()", "rate: time", "jitter: id + time", "speed: position.x",
        "life: velocity.y", "radius: life", "rotation: radius", "growth: radius * t"}) {
    EXPECT_EQ(errors_in(file_with(keys)), "");
  }
  EXPECT_TRUE(fails_at(file_with("delay: time"), "5:14", "worked out once"));
  EXPECT_TRUE(fails_at(file_with("rate: 2 * id"), "5:17", "per instance"));
  EXPECT_TRUE(fails_at(file_with("offset: position"), "5:15", "before that is known"));
  EXPECT_TRUE(fails_at(file_with("speed: velocity.x"), "5:14", "it can read id, position, time"));
  EXPECT_TRUE(fails_at(file_with("radius: radius"), "5:15", "cannot read 'radius'"));
}

TEST(Expression, AgeInAKeyFixedAtBirthNamesTheKeyToUse) {
  EXPECT_TRUE(fails_at(file_with("radius: 1 - t"), "5:19", "fixed at birth; use 'sizeOverLife'"));
  EXPECT_TRUE(fails_at(file_with("color: [1, age, 0]"), "5:18", "use 'colorOverLife'"));
  EXPECT_TRUE(fails_at(file_with("rotation: age"), "5:17", "use 'spin'"));
}

}  // namespace
}  // namespace mote::format
