#include "import/item.h"

#include <algorithm>
#include <utility>
#include "foreign/allowance.h"

namespace mote::importer {

Item::Item(double number) : Item(number_text(number)) {}
Item::Item(const char* text) : Item(std::string(text)) {}
Item::Item(std::string_view text) : Item(std::string(text)) {}
Item::Item(std::string text) : form_(Form::Scalar), text_(std::move(text)) {}

Item::Item(const Expr& number) {
  const auto range = number.range();
  *this = range && !number.constant() ? list({(*range)[0], (*range)[1]}) : Item(number.text());
}

Item::Item(const Expr3& vector) : form_(Form::List), items_(vector.begin(), vector.end()) {}

Item::Item(const Item& other)
    : form_(other.form_), key_(other.key_), text_(other.text_), items_(other.items_) {
  foreign::spend(150 + text_.size());
}

Item& Item::operator=(Item other) {
  form_ = other.form_;
  text_ = std::move(other.text_);
  items_ = std::move(other.items_);
  return *this;
}

Item Item::list(const std::vector<Item>& items) {
  Item made;
  made.form_ = Form::List;
  made.items_.assign(items.begin(), items.end());
  return made;
}

void Item::become(Form form) {
  if (form_ != form) {
    *this = Item();
    form_ = form;
  }
}

Item& Item::operator[](std::string_view key) {
  become(Form::Map);
  foreign::spend(50 + 4 * items_.size());
  if (const auto found = std::ranges::find(items_, key, &Item::key_); found != items_.end()) {
    return *found;
  }
  items_.emplace_back().key_ = key;
  return items_.back();
}

Item& Item::add(Item item) {
  become(Form::List);
  return items_.emplace_back() = std::move(item);
}

const Item* Item::find(std::string_view key) const {
  const auto found = std::ranges::find(items_, key, &Item::key_);
  return form_ == Form::Map && found != items_.end() && *found ? &*found : nullptr;
}

}  // namespace mote::importer
