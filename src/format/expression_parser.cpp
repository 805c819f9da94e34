#include "format/expression_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "description/wording.h"
#include "format/expression_types.h"
#include "format/limits.h"

namespace mote::format {
namespace {

using namespace description;

struct Operator {
  std::string_view symbol;
  int precedence;
  Function function;
  Signature signature = Signature::NumbersToNumber;
};

constexpr Operator kOperators[] = {
    {"||", 1, Function::Or},
    {"&&", 2, Function::And},
    {"==", 3, Function::Equal},
    {"!=", 3, Function::NotEqual},
    {"<", 4, Function::Less},
    {"<=", 4, Function::LessEqual},
    {">", 4, Function::Greater},
    {">=", 4, Function::GreaterEqual},
    {"+", 5, Function::Add, Signature::ByComponent},
    {"-", 5, Function::Subtract, Signature::ByComponent},
    {"*", 6, Function::Multiply, Signature::ByComponent},
    {"/", 6, Function::Divide, Signature::ByComponent},
    {"%", 6, Function::Modulo, Signature::ByComponent},
};

// The call, or the first fault among its operands.
NodeResult combine(const Token& token, Function function, Signature signature,
                   std::initializer_list<NodeResult*> operands) {
  Arguments arguments;
  for (NodeResult* operand : operands) {
    if (!*operand) {
      return operand->error();
    }
    arguments.push_back(std::move(**operand));
  }
  return make_call(token, function, signature, std::move(arguments));
}

// Recursive descent, with a function for each level of precedence from the loosest down.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, std::span<const Parameter> parameters,
                   std::span<const Formula> let)
      : text_(text), parameters_(parameters), let_(let), token_(next_token(text, 0)) {}

  NodeResult whole() {
    NodeResult root = conditional();
    if (root && token_.kind != Token::Kind::End) {
      return unexpected("an operator");
    }
    return root;
  }

 private:
  Token take() {
    return std::exchange(token_, next_token(text_, token_.offset + token_.text.size()));
  }

  bool accept(std::string_view symbol) {
    if (token_.text != symbol) {
      return false;
    }
    take();
    return true;
  }

  ExpressionFault unexpected(std::string_view wanted) const {
    if (token_.kind == Token::Kind::End) {
      return {token_.offset, fmt::format("expected {}, but the expression ends", wanted)};
    }
    std::string_view advice;
    if (token_.text == ",") {
      advice = "; decimals take a point, and a range or a vector goes in [ ]";
    } else if (token_.text == "**") {
      advice = "; a power is written a ^ b";
    } else if (token_.text == "#" || text_.substr(token_.offset).starts_with("\"#")) {
      advice =
          "; an expression has no hex colours, so put one in 'color' or 'tint', or write linear "
          "light as vec(r, g, b)";
    } else if (token_.text == "=") {
      advice = "; compare with '=='";
    }
    return {token_.offset,
            fmt::format("expected {}, not {}{}", wanted, quote(token_.text), advice)};
  }

  // Every recursion passes through here.
  NodeResult nested(NodeResult (ExpressionParser::*level)()) {
    if (depth_ == kMaxExpressionNesting) {
      return ExpressionFault{
          token_.offset,
          fmt::format("the expression is nested more than {} deep", kMaxExpressionNesting)};
    }
    ++depth_;
    NodeResult result = (this->*level)();
    --depth_;
    return result;
  }

  NodeResult conditional() {
    NodeResult condition = binary(1);
    if (!condition || token_.text != "?") {
      return condition;
    }
    const Token mark = take();
    NodeResult yes = nested(&ExpressionParser::conditional);
    if (!yes) {
      return yes;
    }
    if (!accept(":")) {
      return unexpected("':'");
    }
    NodeResult no = nested(&ExpressionParser::conditional);
    return combine(mark, Function::Select, Signature::Selection, {&condition, &yes, &no});
  }

  NodeResult binary(int loosest) {
    NodeResult left = unary();
    while (left) {
      const Operator* found = std::ranges::find(kOperators, token_.text, &Operator::symbol);
      if (found == std::end(kOperators) || found->precedence < loosest) {
        break;
      }
      const Token symbol = take();
      NodeResult right = binary(found->precedence + 1);
      left = combine(symbol, found->function, found->signature, {&left, &right});
    }
    return left;
  }

  NodeResult unary() {
    if (token_.text != "-" && token_.text != "+" && token_.text != "!") {
      return power();
    }
    const Token sign = take();
    NodeResult operand = nested(&ExpressionParser::unary);
    if (sign.text == "-") {
      return combine(sign, Function::Negate, Signature::ByComponent, {&operand});
    }
    if (sign.text == "!") {
      return combine(sign, Function::Not, Signature::NumbersToNumber, {&operand});
    }
    return operand;
  }

  NodeResult power() {
    NodeResult base = component();
    if (!base || token_.text != "^") {
      return base;
    }
    const Token symbol = take();
    NodeResult exponent = nested(&ExpressionParser::unary);
    return combine(symbol, Function::Power, Signature::ByComponent, {&base, &exponent});
  }

  NodeResult component() {
    NodeResult value = primary();
    while (value && token_.text == ".") {
      const Token dot = take();
      if (token_.text != "x" && token_.text != "y" && token_.text != "z") {
        return unexpected("x, y or z");
      }
      const std::string_view axis = take().text;
      const Function function = axis == "x" ? Function::X : axis == "y" ? Function::Y : Function::Z;
      value = combine(dot, function, Signature::VectorsToNumber, {&value});
    }
    return value;
  }

  NodeResult primary() {
    if (token_.kind == Token::Kind::Number) {
      return resolve_number(take());
    }
    if (token_.kind == Token::Kind::Name) {
      const Token name = take();
      return accept("(") ? call(name, ")") : resolve_name(name, parameters_, let_);
    }
    if (token_.text == "[") {
      return call({Token::Kind::Name, "vec", take().offset}, "]");
    }
    if (!accept("(")) {
      return unexpected("a number, a name or '('");
    }
    NodeResult inner = nested(&ExpressionParser::conditional);
    if (inner && !accept(")")) {
      return unexpected("')'");
    }
    return inner;
  }

  NodeResult call(const Token& name, std::string_view closer) {
    Arguments arguments;
    while (!accept(closer)) {
      if (!arguments.empty() && !accept(",")) {
        return unexpected(fmt::format("',' or '{}'", closer));
      }
      NodeResult argument = nested(&ExpressionParser::conditional);
      if (!argument) {
        return argument;
      }
      arguments.push_back(std::move(*argument));
    }
    return resolve_call(name, std::move(arguments));
  }

  std::string_view text_;
  std::span<const Parameter> parameters_;
  std::span<const Formula> let_;
  Token token_;
  std::size_t depth_ = 0;
};

}  // namespace

Result<Expression, ExpressionFault> parse_expression(std::string_view text,
                                                     std::span<const Parameter> parameters,
                                                     std::span<const Formula> let) {
  if (text.size() > kMaxExpressionLength) {
    return ExpressionFault{
        0, fmt::format("an expression can be at most {} characters long", kMaxExpressionLength)};
  }
  NodeResult root = ExpressionParser(text, parameters, let).whole();
  if (!root) {
    return root.error();
  }
  return Expression{std::string(text), std::move(*root)};
}

}  // namespace mote::format
