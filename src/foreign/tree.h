// A text file of another engine, parsed. Values lie in one array, in the file's order, and point
// into its text, since a Unity scene can hold millions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "foreign/allowance.h"

namespace mote::foreign {

// A call is Godot's `Vector3(1, 2, 3)`: its text is the name, and its children the arguments.
enum class Kind : std::uint8_t { Absent, Scalar, List, Map, Call };

struct Node {
  std::string_view key;  // in its parent, if that is a map
  std::string_view text;
  int line = 0;              // from 1
  std::uint32_t extent = 1;  // itself and all that it holds
  Kind kind = Kind::Absent;
};

// A part of a tree, valid as long as the tree, or the absence of one. Anything may be asked of an
// absent value, so lookups can be chained.
class Value {
 public:
  class Iterator {
   public:
    explicit Iterator(const Node* node) : node_(node) {}
    Value operator*() const { return Value(node_); }
    void operator++() {
      spend(2);
      node_ += node_->extent;
    }
    friend bool operator==(Iterator, Iterator) = default;

   private:
    const Node* node_;
  };

  Value() = default;
  explicit Value(const Node* node) : node_(node) {}

  explicit operator bool() const { return node_->kind != Kind::Absent; }
  Kind kind() const { return node_->kind; }
  std::string_view key() const { return node_->key; }
  std::string_view text() const { return node_->text; }
  int line() const { return node_->line; }  // 0 if it is absent

  // Its children.
  Iterator begin() const { return Iterator(node_ + 1); }
  Iterator end() const { return Iterator(node_ + node_->extent); }
  bool empty() const { return node_->extent == 1; }
  Value first() const { return empty() ? Value() : *begin(); }
  Value operator[](std::string_view key) const;  // the first with this key

  Value otherwise(Value other) const { return *this ? *this : other; }

  std::optional<double> number() const;  // never NaN
  double number_or(double usual) const { return number().value_or(usual); }
  bool flag_or(bool usual) const;  // true, false or a number

  // All that it holds, at any depth: the parts of a vector, or the items of a packed array.
  std::vector<double> numbers() const;

 private:
  static constexpr Node kAbsent{};

  const Node* node_ = &kAbsent;
};

class Tree {
 public:
  Tree() = default;
  Tree(Tree&&) = default;
  Tree& operator=(Tree&&) = default;

  Value root() const { return nodes_.empty() ? Value() : Value(nodes_.data()); }

 private:
  friend class TreeParser;

  std::forward_list<std::string> strings_;  // the text, and values that had escapes
  std::vector<Node> nodes_;
};

}  // namespace mote::foreign
