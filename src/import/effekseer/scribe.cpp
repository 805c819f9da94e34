#include "import/effekseer/scribe.h"
#include "foreign/allowance.h"

namespace mote::importer::effekseer {
namespace {

// A longer part gets a name. That keeps lines readable, and an expression within its limit.
constexpr std::size_t kLongestPart = 90;

bool can_be_named(const Term& term) {
  const bool is_compound = term->form == Term::Form::Call || term->form == Term::Form::Draw;
  return is_compound && !term.triple() && !term.has(Term::kOfSurface);
}

}  // namespace

void Scribe::number(Item& key, const Term& value, When when) {
  orders_.push_back({&key, value, when});
  count_uses(value, when);
}

void Scribe::vector(Item& key, const Term& value, When when) {
  number(key, as_vector(value), when);
}

void Scribe::formula(Item& key, const Term& value, When when) {
  number(key, value, when);
  orders_.back().is_formula = true;
}

void Scribe::finish() {
  for (const auto& [key, value, when, is_formula] : orders_) {
    const bool is_shared = uses_[identify(value, when)] > 1 && can_be_named(value);
    if (is_formula) {
      *key = write(value, when).text();
    } else if (value->text == "vec" && !is_shared) {
      *key = Expr3{write(value[0], when), write(value[1], when), write(value[2], when)};
    } else {
      *key = is_shared ? write(value, when) : spell(value, when);
    }
  }
}

Scribe::Identity Scribe::identify(const Term& term, When when) {
  return {term->identity, term.has(Term::kOfBirth) ? when : When::Birth};
}

void Scribe::count_uses(const Term& term, When when) {
  foreign::spend(100);
  if (++uses_[identify(term, when)] == 1 || !can_be_named(term)) {
    for (const Term& argument : term->arguments) {
      count_uses(argument, when);
    }
  }
}

Expr Scribe::write(const Term& term, When when) {
  foreign::spend(200);
  const Identity identity = identify(term, when);
  if (const auto named = names_.find(identity); named != names_.end()) {
    return Expr::name(named->second);
  }
  Expr spelt = spell(term, when);
  const std::string text = spelt.text();
  if (!can_be_named(term) || (uses_[identity] == 1 && text.size() <= kLongestPart)) {
    return spelt;
  }
  const std::string_view hint = term->hint.empty() ? "part" : term->hint;
  const std::string name = std::string(hint) + std::to_string(++hints_[hint]);
  layer_["let"][name] = text;
  return Expr::name(names_[identity] = name);
}

Expr Scribe::spell(const Term& term, When when) {
  const std::string& text = term->text;
  switch (term->form) {
    case Term::Form::Number:
    case Term::Form::Draw:
      return Expr::between(term.span().low, term.span().high);
    case Term::Form::Birth:
      return when == When::Birth ? Expr::name("time") : Expr::name("time") - Expr::name("age");
    case Term::Form::Name:
      names_read_.insert(text);
      return Expr::name(text);
    case Term::Form::Call:
      break;
  }
  std::vector<Expr> parts;
  std::string list;
  for (const Term& argument : term->arguments) {
    parts.push_back(write(argument, when));
    list += (list.empty() ? "" : ", ") + parts.back().text();
  }
  switch (text.front()) {
    case '+':
      return parts[0] + parts[1];
    case '-':
      return parts[0] - parts[1];
    case '*':
      return parts[0] * parts[1];
    case '/':
      return parts[0] / parts[1];
    case '.':
      return parts[0].member(text[1]);
    default:
      return Expr::name(text + "(" + list + ")");
  }
}

}  // namespace mote::importer::effekseer
