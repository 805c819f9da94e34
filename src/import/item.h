// The value of a key in the file that is being written.
#pragma once

#include <concepts>
#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "import/expr.h"

namespace mote::importer {

// As in `layer["life"] = Expr::between(1, 2)` and `layer["from"]["shape"] = "sphere"`. Keys are
// put in the manual's order when it is written, and those that have their default are left out.
class Item {
 public:
  enum class Form : std::uint8_t { None, Scalar, List, Map };

  // No value. A key that has none is not written.
  Item() = default;

  template <std::integral Whole>
  Item(Whole number) : Item(std::to_string(number)) {
    if constexpr (std::same_as<Whole, bool>) {
      text_ = number ? "true" : "false";
    }
  }
  Item(double number);
  Item(const char* text);
  Item(std::string_view text);
  Item(std::string text);
  Item(const Expr& number);
  Item(const Expr3& vector);

  // An item's key belongs to its place, so an assignment leaves it.
  Item(const Item& other);
  Item(Item&&) = default;
  Item& operator=(Item other);

  static Item list(const std::vector<Item>& items);

  // These make it a map or a list if it is not one. References last as long as this item.
  Item& operator[](std::string_view key);
  Item& add(Item item);
  Item& add() { return add(Item()); }

  explicit operator bool() const { return form_ != Form::None; }
  const Item* find(std::string_view key) const;  // null if the key has no value

  Form form() const { return form_; }
  const std::string& key() const { return key_; }  // in the map that holds it
  const std::string& text() const { return text_; }
  const std::list<Item>& items() const { return items_; }

 private:
  void become(Form form);

  Form form_ = Form::None;
  std::string key_;
  std::string text_;
  std::list<Item> items_;
};

}  // namespace mote::importer
