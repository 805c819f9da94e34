#include "import/ledger.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "import/expr.h"
#include "import/names.h"

namespace mote::importer {
namespace {

using foreign::Kind;
using foreign::Value;

constexpr std::size_t kLongestValue = 60;

bool is_same_value(Value a, Value b) {
  if (const auto x = a.number(), y = b.number(); x && y) {
    return *x == *y || std::abs(*x - *y) <= 1e-6 * std::min(std::abs(*x), std::abs(*y));
  }
  if (a.kind() != b.kind() || a.text() != b.text()) {
    return false;
  }
  Value::Iterator other = b.begin();
  for (const Value child : a) {
    if (other == b.end() ||
        !is_same_value(child, a.kind() == Kind::Map ? b[child.key()] : *other)) {
      return false;
    }
    ++other;
  }
  return other == b.end();
}

// It stops soon after the text is too long to show.
void spell_value(Value value, std::string& text) {
  if (value.kind() == Kind::Scalar) {
    const std::optional<double> number = value.number();
    text += number && std::abs(*number) < 1e6
                ? number_text(*number)
                : std::string(value.text().substr(0, 2 * kLongestValue));
    return;
  }
  const std::string_view brackets = value.kind() == Kind::Map    ? "{}"
                                    : value.kind() == Kind::List ? "[]"
                                                                 : "()";
  text.append(value.text()) += brackets[0];
  std::string_view separator;
  for (const Value child : value) {
    if (text.size() > kLongestValue) {
      break;
    }
    text.append(std::exchange(separator, ", "));
    text.append(child.key()).append(child.key().empty() ? "" : ": ");
    spell_value(child, text);
  }
  text += brackets[1];
}

std::string shortened(std::string text) {
  if (text.size() <= kLongestValue) {
    return text;
  }
  std::size_t end = kLongestValue - 3;
  while (!description::starts_character(text[end])) {
    --end;
  }
  return text.substr(0, end) + "...";
}

bool names_key(std::string_view pattern, std::string_view key) {
  return pattern.ends_with('*') ? key.starts_with(pattern.substr(0, pattern.size() - 1))
                                : key == pattern;
}

}  // namespace

std::vector<ImportedSetting> Ledger::settings() const {
  std::vector<ImportedSetting> listed;
  for (const auto& [setting, judged, is_structure] : entries_) {
    if (!is_structure) {
      listed.push_back({tidy_text(setting.owner), tidy_text(setting.name),
                        shortened(tidy_text(setting.value)), setting.line, setting.fidelity,
                        judged ? tidy_text(setting.note) : "Mote has no counterpart"});
    }
  }
  return listed;
}

Settings::Settings(Ledger& ledger, std::string owner, std::string prefix)
    : ledger_(&ledger), owner_(std::move(owner)), prefix_(std::move(prefix)) {
  foreign::spend(200 + 2 * (owner_.size() + prefix_.size()));
}

Settings::Settings(Ledger& ledger, std::string owner, std::string prefix, Value fields,
                   Value defaults)
    : Settings(ledger, std::move(owner), std::move(prefix)) {
  fields_ = fields;
  defaults_ = defaults;
  for (const Value field : fields) {
    if (!is_same_value(field, defaults[field.key()])) {
      std::string text;
      spell_value(field, text);
      enter(field.key(), std::move(text), field.line());
    }
  }
}

void Settings::enter(std::string_view key, std::string value, int line) {
  foreign::spend(600 + 4 * (owner_.size() + prefix_.size() + key.size() + value.size()));
  places_.push_back({std::string(key), ledger_->entries_.size()});
  ledger_->entries_.push_back({{owner_, prefix_ + std::string(key), std::move(value), line}});
}

Value Settings::judge(std::string_view key, Fidelity fidelity, std::string_view note) {
  foreign::spend(4 * places_.size());
  for (const Place& place : places_) {
    Ledger::Entry& entry = ledger_->entries_[place.entry];
    if (names_key(key, place.key) && (!entry.judged || fidelity > entry.setting.fidelity)) {
      foreign::spend(2 * note.size());
      entry.judged = true;
      entry.setting.fidelity = fidelity;
      entry.setting.note = note;
    }
  }
  return peek(key);
}

Value Settings::exact(std::string_view key) {
  return judge(key, Fidelity::Exact, {});
}

Value Settings::approximate(std::string_view key, std::string_view how) {
  return judge(key, Fidelity::Approximated, how);
}

Value Settings::unsupported(std::string_view key, std::string_view why) {
  return judge(key, Fidelity::Unsupported, why);
}

Value Settings::idle(std::string_view key, std::string_view why) {
  return judge(key, Fidelity::Idle, why);
}

Value Settings::carry(std::string_view key, std::string_view how) {
  return how.empty() ? exact(key) : approximate(key, how);
}

Value Settings::structure(std::string_view key) {
  foreign::spend(4 * places_.size());
  for (const Place& place : places_) {
    if (names_key(key, place.key)) {
      ledger_->entries_[place.entry].is_structure = true;
    }
  }
  return peek(key);
}

Value Settings::peek(std::string_view key) const {
  return fields_[key].otherwise(defaults_[key]);
}

bool Settings::is_set(std::string_view key) const {
  foreign::spend(4 * places_.size());
  return std::ranges::any_of(places_,
                             [&](const Place& place) { return names_key(key, place.key); });
}

}  // namespace mote::importer
