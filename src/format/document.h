// A YAML or JSON file as a tree, with aliases and merges written out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "format/source_text.h"
#include "mote/result.h"

namespace mote::format {

struct Member;

struct Node {
  enum class Kind : std::uint8_t { Null, Scalar, List, Map };

  Kind kind = Kind::Null;
  bool plain = false;  // a scalar with no quotes
  Mark start;
  Mark end;
  std::string text;
  std::vector<Node> items;
  std::vector<Member> members;  // a repeated key is here each time

  bool is_scalar() const { return kind == Kind::Scalar; }
  bool is_list() const { return kind == Kind::List; }
  bool is_map() const { return kind == Kind::Map; }

  // The first member with this key, or null.
  const Member* find(std::string_view key) const;
};

struct Member {
  Node key;  // never a list or a map
  Node value;
};

struct SyntaxError {
  Mark mark;
  std::string message;
};

// An empty file gives a null node.
Result<Node, SyntaxError> parse_document(const SourceText& source);

}  // namespace mote::format
