#include "import/expr.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include "foreign/allowance.h"

namespace mote::importer {

std::string number_text(double number) {
  constexpr double kLeast = 5e-7;
  constexpr double kMost = 1e8;
  foreign::spend(100);
  if (!(std::abs(number) >= kLeast)) {
    return "0";
  }
  number = std::clamp(number, -kMost, kMost);
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(number))));
  std::string text = fmt::format("{:.{}f}", number, std::clamp(4 - magnitude, 1, 7));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') {
    text.pop_back();
  }
  return text;
}

Expr Expr::between(double a, double b) {
  Expr range(std::min(a, b));
  if (number_text(a) != number_text(b)) {
    range.high_ = std::max(a, b);
  }
  return range;
}

Expr Expr::name(std::string_view text) {
  foreign::spend(100 + 4 * text.size());
  Expr named;
  named.text_ = text;
  return named;
}

Expr Expr::call(std::string_view function, std::initializer_list<Expr> arguments) {
  std::string text;
  for (const Expr& argument : arguments) {
    text += (text.empty() ? "" : ", ") + argument.text();
  }
  return name(fmt::format("{}({})", function, text));
}

std::optional<double> Expr::constant() const {
  return text_.empty() && !(low_ < high_) ? std::optional(low_) : std::nullopt;
}

std::optional<std::array<double, 2>> Expr::range() const {
  return text_.empty() ? std::optional(std::array{low_, high_}) : std::nullopt;
}

std::string Expr::text() const {
  if (!text_.empty()) {
    return text_;
  }
  if (constant()) {
    return number_text(low_);
  }
  return low_ == 0 && high_ == 1
             ? "random()"
             : fmt::format("random({}, {})", number_text(low_), number_text(high_));
}

Expr Expr::member(char axis) const {
  return name((binding() == Binding::Whole ? text() : "(" + text() + ")") + '.' + axis);
}

Expr::Binding Expr::binding() const {
  return constant() && low_ < 0 ? Binding::Sign : binding_;
}

Expr Expr::join(const Expr& a, std::string_view symbol, const Expr& b, Binding binding) {
  const auto operand = [binding](const Expr& side, bool may_be_equal) {
    const bool is_bare = side.binding() > binding || (side.binding() == binding && may_be_equal);
    return is_bare ? side.text() : "(" + side.text() + ")";
  };
  Expr joined = name(fmt::format("{} {} {}", operand(a, binding != Binding::Comparison), symbol,
                                 operand(b, symbol == "+" || symbol == "*")));
  joined.binding_ = binding;
  return joined;
}

namespace {

// Whether it would be written as that number.
bool reads_as(const Expr& value, std::string_view number) {
  return value.constant() && value.text() == number;
}

bool can_fold(const Expr& a, const Expr& b) {
  return a.range() && b.range() && (a.constant() || b.constant());
}

}  // namespace

Expr operator+(const Expr& a, const Expr& b) {
  if (can_fold(a, b)) {
    return Expr::between(a.low_ + b.low_, a.high_ + b.high_);
  }
  if (reads_as(a, "0") || reads_as(b, "0")) {
    return a.constant() ? b : a;
  }
  Expr sum = Expr::join(a, "+", b, Expr::Binding::Sum);
  // Adding what starts with a sign is taking away the rest of it.
  if (const std::string right = b.text(); right[0] == '-' && sum.text_.ends_with(right)) {
    sum.text_.replace(sum.text_.size() - right.size() - 2, 3, "- ");
  }
  return sum;
}

Expr operator-(const Expr& a, const Expr& b) {
  return b.constant() || can_fold(a, b) || a.is(0) ? a + -b
                                                   : Expr::join(a, "-", b, Expr::Binding::Sum);
}

Expr operator*(const Expr& a, const Expr& b) {
  if (can_fold(a, b)) {
    return Expr::between(a.low_ * b.low_, a.high_ * b.high_);
  }
  const Expr& factor = a.constant() ? a : b;
  const Expr& other = a.constant() ? b : a;
  if (reads_as(factor, "0")) {
    return 0;
  }
  if (reads_as(factor, "1") || reads_as(factor, "-1")) {
    return factor.low_ > 0 ? other : -other;
  }
  return Expr::join(a, "*", b, Expr::Binding::Product);
}

Expr operator/(const Expr& a, const Expr& b) {
  if (a.is(0) || (b.constant() && (a.range() || reads_as(b, "1")))) {
    return a * (b.low_ != 0 ? 1 / b.low_ : 0);
  }
  return Expr::join(a, "/", b, Expr::Binding::Product);
}

Expr operator-(const Expr& a) {
  if (a.range()) {
    return Expr::between(-a.low_, -a.high_);
  }
  Expr negated = a;
  if (a.binding_ < Expr::Binding::Product) {
    negated.text_ = "-(" + a.text_ + ")";
  } else {
    negated.text_ = a.text_[0] == '-' ? a.text_.substr(1) : "-" + a.text_;
  }
  negated.binding_ = a.binding_ == Expr::Binding::Product ? a.binding_ : Expr::Binding::Sign;
  return negated;
}

Expr operator<(const Expr& a, const Expr& b) {
  if (a.constant() && b.constant()) {
    return a.low_ < b.low_ ? 1 : 0;
  }
  return Expr::join(a, "<", b, Expr::Binding::Comparison);
}

Expr vec(const Expr3& components) {
  return Expr::call("vec", {components[0], components[1], components[2]});
}

Expr mix(const Expr& a, const Expr& b, const Expr& share) {
  if (a.constant() && a.text() == b.text()) {
    return a;
  }
  if (share.is(0) || share.is(1)) {
    return share.is(0) ? a : b;
  }
  if (a.constant() && b.constant() && (share.range() || a.is(0))) {
    return a + (b - a) * share;
  }
  return Expr::call("mix", {a, b, share});
}

Expr select(const Expr& condition, const Expr& a, const Expr& b) {
  if (condition.constant()) {
    return condition.is(0) ? b : a;
  }
  return a.text() == b.text() ? a : Expr::call("select", {condition, a, b});
}

}  // namespace mote::importer
