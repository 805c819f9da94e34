#include "foreign/tree.h"

#include <algorithm>
#include <cmath>

#include "foreign/allowance.h"
#include "format/number_text.h"

namespace mote::foreign {
namespace {

std::optional<double> number_in(std::string_view text) {
  spend(40 + 2 * text.size());
  text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
  text = text.substr(0, text.find_last_not_of(" \n") + 1);
  const std::optional<double> number = format::parse_number(text);
  if (!number || std::isnan(*number)) {
    return std::nullopt;
  }
  return text.starts_with('-') ? -std::abs(*number) : *number;  // an infinity has lost its sign
}

}  // namespace

Value Value::operator[](std::string_view key) const {
  spend(4);
  for (const Value child : *this) {
    spend(key.size() / 16);
    if (child.key() == key) {
      return child;
    }
  }
  return {};
}

std::optional<double> Value::number() const {
  return kind() == Kind::Scalar ? number_in(text()) : std::nullopt;
}

bool Value::flag_or(bool usual) const {
  if (text() == "true" || text() == "false") {
    return text() == "true";
  }
  return number_or(usual ? 1 : 0) != 0;
}

std::vector<double> Value::numbers() const {
  std::vector<double> all;
  for (const Node* node = node_; node != node_ + node_->extent; ++node) {
    spend(2);
    std::string_view rest = node->kind == Kind::Scalar ? node->text : "";
    while (!rest.empty()) {
      const std::string_view item = rest.substr(0, rest.find(','));
      if (const std::optional<double> number = number_in(item)) {
        all.push_back(*number);
      }
      rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    }
  }
  return all;
}

}  // namespace mote::foreign
