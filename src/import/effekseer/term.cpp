#include "import/effekseer/term.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>
#include "foreign/allowance.h"

namespace mote::importer::effekseer {
namespace {

using Form = Term::Form;

// What is left of a right angle's cosine.
constexpr double kNoise = 1e-7;

std::uint64_t joined(std::uint64_t a, std::uint64_t b) {
  const std::uint64_t mixed = (std::rotl(a, 23) ^ b) * 0x9E3779B97F4A7C15U;
  return (mixed ^ (mixed >> 29U)) + 1;
}

std::uint64_t identity_of(std::string_view text) {
  return std::hash<std::string_view>()(text);
}

bool is_list(const Term& term) {
  return term->form == Form::Call && term->text == "vec";
}

Span hull(const std::vector<Term>& terms) {
  Span all = terms.front().span();
  for (const Term& term : terms) {
    all = {std::min(all.low, term.span().low), std::max(all.high, term.span().high)};
  }
  return all;
}

double evaluate(std::string_view function, double a, double b) {
  using Rule = std::pair<std::string_view, double (*)(double, double)>;
  static constexpr Rule kRules[] = {
      {"+", [](double x, double y) { return x + y; }},
      {"-", [](double x, double y) { return x - y; }},
      {"*", [](double x, double y) { return x * y; }},
      {"/", [](double x, double y) { return x / y; }},
      {"abs", [](double x, double) { return std::abs(x); }},
      {"atan2", [](double y, double x) { return std::atan2(y, x); }},
      {"exp", [](double x, double) { return std::exp(x); }},
      {"floor", [](double x, double) { return std::floor(x); }},
      {"max", [](double x, double y) { return std::max(x, y); }},
      {"min", [](double x, double y) { return std::min(x, y); }},
      {"mod", [](double x, double y) { return x - y * std::floor(x / y); }},
      {"pow", [](double x, double y) { return std::pow(x, y); }},
      {"step", [](double edge, double x) { return x >= edge ? 1.0 : 0.0; }},
  };
  return std::ranges::find(kRules, function, &Rule::first)->second(a, b);
}

Span span_of(std::string_view function, Span a, Span b) {
  if (function == "mod" || function == "atan2") {
    return function == "mod" ? Span{0, b.high} : Span{-4, 4};
  }
  if (function == "/" && b.low <= 0 && b.high >= 0) {
    return {-kEndless, kEndless};
  }
  // The others are least and greatest at the corners, or at 0.
  Span all{kEndless, -kEndless};
  for (const double x : {a.low, a.high, std::clamp(0.0, a.low, a.high)}) {
    for (const double y : {b.low, b.high}) {
      const double corner = std::clamp(evaluate(function, x, y), -kEndless, kEndless);
      all = {std::min(all.low, corner), std::max(all.high, corner)};
    }
  }
  return all.low <= all.high ? all : Span{-kEndless, kEndless};
}

// Vectors that are written out stay so, where that repeats nothing.
Term combine(std::string_view function, const std::vector<Term>& arguments) {
  const Term& a = arguments.front();
  const Term& b = arguments.back();
  if (a->form == Form::Number && b->form == Form::Number) {
    return evaluate(function, a.span().low, b.span().low);
  }
  const auto splits = [](const Term& term) { return is_list(term) || term->form == Form::Number; };
  if (!splits(a) || !splits(b)) {
    return Term::call(function, arguments, span_of(function, a.span(), b.span()),
                      a->is_vector || b->is_vector);
  }
  const auto along = [&](std::size_t axis) {
    std::vector<Term> parts = arguments;
    std::ranges::transform(arguments, parts.begin(), [&](const Term& term) { return term[axis]; });
    return calculate(function, parts);
  };
  return vec(along(0), along(1), along(2));
}

struct Spinor {
  Triple axis{};
  double w = 1;
};

Spinor spinor_of(const Triple& turn) {
  const double angle = std::hypot(turn[0], turn[1], turn[2]);
  const double share = angle > 0 ? std::sin(angle / 2) / angle : 0;
  return {{turn[0] * share, turn[1] * share, turn[2] * share}, std::cos(angle / 2)};
}

Spinor operator*(const Spinor& a, const Spinor& b) {
  Spinor product{.w = a.w * b.w};
  for (std::size_t x = 0; x < 3; ++x) {
    const std::size_t y = (x + 1) % 3;
    const std::size_t z = (x + 2) % 3;
    product.w -= a.axis[x] * b.axis[x];
    product.axis[x] =
        a.w * b.axis[x] + b.w * a.axis[x] + a.axis[y] * b.axis[z] - a.axis[z] * b.axis[y];
  }
  return product;
}

Term without_noise(Triple v) {
  const double least = kNoise * std::max(std::hypot(v[0], v[1], v[2]), 1.0);
  std::ranges::replace_if(
      v, [&](double x) { return std::abs(x) < least; }, 0);
  return vec(v);
}

// The one axis along which it is not zero.
std::optional<std::size_t> only_axis(const Term& v) {
  for (std::size_t axis = 0; is_list(v) && axis < 3; ++axis) {
    if (v[(axis + 1) % 3].is(0) && v[(axis + 2) % 3].is(0)) {
      return axis;
    }
  }
  return std::nullopt;
}

}  // namespace

Term::Term(double number) {
  foreign::spend(40);
  number = std::isnan(number) ? 0 : std::clamp(number, -kEndless, kEndless) + 0.0;
  part_ = std::make_shared<const Part>(
      Part{.span = {number, number}, .identity = joined(0, std::bit_cast<std::uint64_t>(number))});
}

Term Term::name(std::string text, Span span, unsigned traits, bool is_vector) {
  const std::uint64_t identity = identity_of(text);
  return Term(Part{Form::Name, std::move(text), {}, span, traits, is_vector, identity});
}

Term Term::draw(std::string_view tag, Span span) {
  return Term(Part{Form::Draw, "", {}, span, kRandom, false, joined(1, identity_of(tag)), "draw"});
}

Term Term::now() {
  return name("time", {0, kEndless}, kVaries);
}

Term Term::birth() {
  return Term(Part{Form::Birth, "", {}, {0, kEndless}, kOfBirth, false, joined(2, 0)});
}

Term Term::age() {
  return name("age", {0, kEndless}, kVaries | kOfAge);
}

Term Term::call(std::string_view function, std::vector<Term> arguments, Span span, bool is_vector) {
  Part part{Form::Call, std::string(function), {}, span, 0, is_vector, identity_of(function)};
  for (const Term& argument : arguments) {
    part.traits |= argument->traits;
    part.identity = joined(part.identity, argument->identity);
  }
  foreign::spend(300 + 30 * arguments.size());
  part.arguments = std::move(arguments);
  return Term(std::move(part));
}

Term Term::called(std::string_view hint) const {
  foreign::spend(150 + 30 * part_->arguments.size());
  Part part = *part_;
  part.hint = hint;
  return Term(std::move(part));
}

Term Term::within(Span span) const {
  span.high = std::max(span.low, span.high);
  foreign::spend(150 + 30 * part_->arguments.size());
  Part part = *part_;
  if (part.form != Form::Number && part.form != Form::Draw) {
    part.span = {std::clamp(part.span.low, span.low, span.high),
                 std::clamp(part.span.high, span.low, span.high)};
  }
  return Term(std::move(part));
}

std::optional<Triple> Term::triple() const {
  Triple numbers{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Term& part = is_list(*this) ? part_->arguments[axis] : *this;
    if (part->form != Form::Number) {
      return std::nullopt;
    }
    numbers[axis] = part.span().low;
  }
  return numbers;
}

double Term::largest() const {
  return std::max(-span().low, span().high);
}

Term Term::operator[](std::size_t axis) const {
  if (!part_->is_vector || is_list(*this)) {
    return part_->is_vector ? part_->arguments[axis] : *this;
  }
  // Only through the top of a value, and not through what has a name, which may be shared.
  if (part_->text.size() == 1 && part_->form == Form::Call && part_->hint.empty()) {
    return calculate(part_->text, {part_->arguments[0][axis], part_->arguments[1][axis]})
        .within(span());
  }
  return call(std::string{'.', "xyz"[axis]}, {*this}, span(), false);
}

Term operator+(const Term& a, const Term& b) {
  if (a.is(0) || b.is(0)) {
    return a.is(0) ? b : a;
  }
  return b->form == Form::Number && b.span().low < 0 ? a - -b.span().low : combine("+", {a, b});
}

Term operator-(const Term& a, const Term& b) {
  if (a == b || b.is(0)) {
    return a == b ? 0 : a;
  }
  if (b->form == Form::Number && b.span().low < 0) {
    return a + -b.span().low;
  }
  if (b->text == "-" && b->arguments[0] == a) {
    return b->arguments[1];
  }
  return a == Term::now() && b == Term::birth() ? Term::age() : combine("-", {a, b});
}

Term operator*(const Term& a, const Term& b) {
  if (a.is(0) || b.is(1)) {
    return a;
  }
  if (b.is(0) || a.is(1)) {
    return b;
  }
  if (a->form == Form::Number && b->form != Form::Number) {
    return b * a;
  }
  const bool is_scaled = a->text == "*" && a->arguments[1]->form == Form::Number;
  return is_scaled && b->form == Form::Number ? a->arguments[0] * (a->arguments[1] * b)
                                              : combine("*", {a, b});
}

Term operator/(const Term& a, const Term& b) {
  return a.is(0) || b.is(1) ? a : combine("/", {a, b});
}

Term vec(const Term& x, const Term& y, const Term& z) {
  return x == y && y == z ? x : Term::call("vec", {x, y, z}, hull({x, y, z}), true);
}

Term vec(const Triple& components) {
  return vec(components[0], components[1], components[2]);
}

Term as_vector(const Term& term) {
  return term->is_vector ? term : Term::call("vec", {term, term, term}, term.span(), true);
}

Term calculate(std::string_view function, const std::vector<Term>& arguments) {
  const Term& a = arguments.front();
  const Term& b = arguments.back();
  if (function.size() == 1) {
    return function == "+" ? a + b : function == "-" ? a - b : function == "*" ? a * b : a / b;
  }
  if (function == "min" || function == "max") {
    const bool is_below = a.span().high <= b.span().low;
    if (is_below || b.span().high <= a.span().low) {
      return is_below == (function == "min") ? a : b;
    }
  }
  const Term result = function == "abs" && a.span().low >= 0 ? a : combine(function, arguments);
  return result.span().low == result.span().high ? result.span().low : result;
}

Term mix(const Term& a, const Term& b, const Term& share) {
  if (a == b || share.is(0)) {
    return a;
  }
  if (a.is(0) || share.triple()) {
    return a + (b - a) * share;
  }
  const Span reach = share.span();
  const Span span = reach.low >= 0 && reach.high <= 1 ? hull({a, b}) : (a + (b - a) * share).span();
  return Term::call("mix", {a, b, share}, span, a->is_vector || b->is_vector || share->is_vector);
}

Term saturate(const Term& x) {
  const Term held = calculate("min", {calculate("max", {x, 0}), 1});
  return held == x || held.triple() ? held : Term::call("saturate", {x}, held.span(), x->is_vector);
}

Term length(const Term& v) {
  if (const std::optional<Triple> known = v.triple()) {
    return std::hypot((*known)[0], (*known)[1], (*known)[2]);
  }
  return Term::call("length", {as_vector(v)}, {0, v.largest() * std::sqrt(3)}, false);
}

Term normalize(const Term& v) {
  return v.triple() ? v / length(v) : Term::call("normalize", {as_vector(v)}, {-1, 1}, true);
}

Term rotate(const Term& v, const Term& turn) {
  if (v.is(0) || turn.is(0) || (only_axis(v) && only_axis(v) == only_axis(turn))) {
    return v;
  }
  if (v.triple() && turn.triple()) {
    const Spinor spinor = spinor_of(*turn.triple());
    // The conjugate is the negative of this.
    const Spinor back{spinor.axis, -spinor.w};
    return without_noise((spinor * Spinor{*v.triple(), 0} * back).axis) * -1;
  }
  const double reach = length(v).span().high;
  return Term::call("rotate", {as_vector(v), as_vector(turn)}, {-reach, reach}, true);
}

Term turns(const Term& a, const Term& b) {
  if (a.is(0) || b.is(0) || (only_axis(a) && only_axis(a) == only_axis(b))) {
    return a + b;
  }
  if (a.triple() && b.triple()) {
    const auto [axis, w] = spinor_of(*a.triple()) * spinor_of(*b.triple());
    const double sine = std::hypot(axis[0], axis[1], axis[2]);
    const double angle = std::copysign(2 * std::atan2(sine, std::abs(w)), w);
    return without_noise(*(vec(axis) * (sine > 0 ? angle / sine : 0)).triple());
  }
  return Term::call("turns", {as_vector(a), as_vector(b)}, {-4, 4}, true);
}

Term curve(const Term& x, const std::vector<Knot>& knots) {
  std::vector<Term> values;
  std::vector<Term> arguments{x};
  bool is_vector = false;
  for (const Knot& knot : knots) {
    values.push_back(knot.value);
    arguments.insert(arguments.end(), {knot.at, knot.value});
    is_vector = is_vector || knot.value->is_vector;
  }
  if (std::ranges::count(values, values.front()) == std::ssize(values)) {
    return values.front();
  }
  if (x->form != Form::Number) {
    return Term::call("curve", std::move(arguments), hull(values), is_vector);
  }
  const double at = x.span().low;
  const auto next = std::ranges::find_if(knots, [&](const Knot& knot) { return knot.at > at; });
  if (next == knots.begin() || next == knots.end()) {
    return next == knots.begin() ? values.front() : values.back();
  }
  return mix(next[-1].value, next->value, (at - next[-1].at) / (next->at - next[-1].at));
}

}  // namespace mote::importer::effekseer
