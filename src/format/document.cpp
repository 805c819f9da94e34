#include "format/document.h"

#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "description/wording.h"
#include "format/json_text.h"
#include "format/limits.h"
#include "format/syntax_advice.h"
#include "mote/internal/scalars.h"

namespace mote::format {
namespace {

using description::quote;

Mark to_mark(const yaml_mark_t& mark) {
  return {mark.line, mark.column};
}

std::string_view to_text(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool spells_null(std::string_view text) {
  return text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL";
}

constexpr std::string_view kTagPrefix = "tag:yaml.org,2002:";

// Whether the type is one of YAML's core schema, and the node is of it.
bool is_of_type(const Node& node, std::string_view type) {
  switch (node.kind) {
    case Node::Kind::Null:
      return type == "null";
    case Node::Kind::List:
      return type == "seq";
    case Node::Kind::Map:
      return type == "map";
    case Node::Kind::Scalar:
      break;
  }
  const std::optional<double> number = parse_number(node.text);
  return type == "str" || (type == "bool" && parse_flag(node.text)) ||
         (type == "float" && number) ||
         (type == "int" && number && std::trunc(*number) == *number) ||
         (type == "merge" && node.text == "<<");
}

// What a copy of a node costs.
struct Weight {
  std::size_t nodes = 1;
  std::size_t bytes = 0;
  std::size_t height = 0;
};

void add_weight(const Node& node, std::size_t depth, Weight& weight) {
  weight.nodes += node.items.size() + 2 * node.members.size();
  weight.bytes += node.text.size();
  weight.height = std::max(weight.height, depth);
  for (const Node& item : node.items) {
    add_weight(item, depth + 1, weight);
  }
  for (const Member& member : node.members) {
    add_weight(member.key, depth + 1, weight);
    add_weight(member.value, depth + 1, weight);
  }
}

// Builds the tree from libyaml's events. A function that returns false has set `error_`.
class Parser {
 public:
  explicit Parser(const SourceText& source)
      : source_(source), input_(hide_old_breaks(json_as_yaml(source.text()))) {
    ready_ = yaml_parser_initialize(&parser_) != 0;
    if (ready_) {
      yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
      yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(input_.data()),
                                   input_.size());
    }
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Result<Node, SyntaxError> parse() {
    if (!ready_) {
      return SyntaxError{{}, "out of memory"};
    }
    Node root;
    while (advance() && event_.type != YAML_STREAM_END_EVENT) {
      if (event_.type != YAML_DOCUMENT_START_EVENT) {
        continue;
      }
      const Mark start = to_mark(event_.start_mark);
      Node document;
      if (!advance() || !read_node(0, document)) {
        break;
      }
      if (root.kind == Node::Kind::Null) {
        root = std::move(document);
      } else if (document.kind != Node::Kind::Null) {
        return SyntaxError{
            start,
            "a second YAML document starts here, and a file holds only one; remove the '---'"};
      }
    }
    if (error_) {
      return *error_;
    }
    return root;
  }

 private:
  bool fail(Mark mark, std::string message) {
    error_ = {mark, std::move(message)};
    return false;
  }

  bool advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) != 0) {
      return true;
    }
    if (parser_.error == YAML_READER_ERROR) {
      error_ = explain_bad_byte(source_, parser_.problem_offset, parser_.problem);
    } else {
      error_ = explain_bad_syntax(
          source_, {.problem = parser_.problem != nullptr ? parser_.problem : "out of memory",
                    .problem_mark = to_mark(parser_.problem_mark),
                    .context = parser_.context != nullptr ? parser_.context : "",
                    .context_mark = to_mark(parser_.context_mark)});
    }
    return false;
  }

  bool afford(Mark mark, std::size_t depth, Weight weight) {
    nodes_ += weight.nodes;
    bytes_ += weight.bytes;
    if (depth + weight.height > kMaxNesting) {
      return fail(mark, fmt::format("lists and maps are nested more than {} deep", kMaxNesting));
    }
    if (nodes_ > kMaxNodes || bytes_ > 2 * kMaxFileBytes) {
      return fail(mark, fmt::format("with its aliases written out, the file holds more than {} "
                                    "values or {} MiB of text; split it",
                                    kMaxNodes, 2 * kMaxFileMebibytes));
    }
    return true;
  }

  // An anchor keeps a copy of its node, so it costs as much as an alias.
  bool afford_copy(Mark mark, std::size_t depth, const Node& node) {
    Weight weight;
    add_weight(node, 0, weight);
    return afford(mark, depth, weight);
  }

  // The current event is the node's first, and is its last on return.
  bool read_node(std::size_t depth, Node& node) {
    node.start = to_mark(event_.start_mark);
    if (event_.type == YAML_ALIAS_EVENT) {
      return read_alias(depth, node);
    }
    // Scalars, lists and maps all begin with these two members.
    const std::string anchor(to_text(event_.data.scalar.anchor));
    const std::string tag(to_text(event_.data.scalar.tag));
    if (!tag.empty() && !tag.starts_with(kTagPrefix)) {
      return fail(node.start, fmt::format("YAML reads {} as a tag; put an expression that starts "
                                          "with '!' in quotes",
                                          quote(tag)));
    }
    if (!afford(node.start, depth, {})) {
      return false;
    }
    const std::string type = tag.substr(std::min(tag.size(), kTagPrefix.size()));
    if (event_.type == YAML_SCALAR_EVENT) {
      read_scalar(type, node);
    } else if (!(event_.type == YAML_SEQUENCE_START_EVENT ? read_list(depth, node)
                                                          : read_map(depth, node))) {
      return false;
    }
    node.end = to_mark(event_.end_mark);
    if (!tag.empty() && !is_of_type(node, type)) {
      return fail(node.start, fmt::format("this value cannot be read as {}; remove that tag",
                                          quote("!!" + type)));
    }
    // libyaml ends a name at either mark, and takes the rest of it for the value.
    if (!anchor.empty() && node.plain &&
        (node.text.starts_with(':') || node.text.starts_with('?'))) {
      return fail(node.start, "an anchor's name may hold only letters, digits, '-' and '_'");
    }
    if (!anchor.empty() && afford_copy(node.start, depth, node)) {
      anchors_[anchor] = node;
    }
    return !error_;
  }

  void read_scalar(std::string_view type, Node& node) const {
    const auto& scalar = event_.data.scalar;
    node.text = show_old_breaks({reinterpret_cast<const char*>(scalar.value), scalar.length});
    node.plain = type.empty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE : type != "str";
    node.kind = node.plain && spells_null(node.text) ? Node::Kind::Null : Node::Kind::Scalar;
  }

  bool read_alias(std::size_t depth, Node& node) {
    const std::string name(to_text(event_.data.alias.anchor));
    const auto found = anchors_.find(name);
    if (found == anchors_.end()) {
      return fail(node.start, fmt::format("the alias {} has no anchor {} that ends before it",
                                          quote("*" + name), quote("&" + name)));
    }
    if (!afford_copy(node.start, depth, found->second)) {
      return false;
    }
    node = found->second;
    return true;
  }

  bool read_list(std::size_t depth, Node& list) {
    list.kind = Node::Kind::List;
    while (advance() && event_.type != YAML_SEQUENCE_END_EVENT) {
      if (!read_node(depth + 1, list.items.emplace_back())) {
        return false;
      }
    }
    return !error_;
  }

  bool read_map(std::size_t depth, Node& map) {
    map.kind = Node::Kind::Map;
    std::vector<Node> merged;
    while (advance() && event_.type != YAML_MAPPING_END_EVENT) {
      Member member;
      if (!read_node(depth + 1, member.key) || !advance() || !read_node(depth + 1, member.value)) {
        return false;
      }
      if (member.key.is_list() || member.key.is_map()) {
        return fail(member.key.start, "a key must be a word, not a list or a map");
      }
      if (!member.key.plain || member.key.text != "<<") {
        map.members.push_back(std::move(member));
      } else if (member.value.is_list()) {
        std::ranges::move(member.value.items, std::back_inserter(merged));
      } else {
        merged.push_back(std::move(member.value));
      }
    }
    return !error_ && (merged.empty() || merge(merged, map));
  }

  // The map's own keys win, and then those of the earlier source.
  bool merge(std::vector<Node>& sources, Node& map) {
    std::unordered_set<std::string> keys;
    for (const Member& member : map.members) {
      keys.insert(member.key.text);
    }
    for (Node& source : sources) {
      if (!source.is_map()) {
        return fail(source.start, "'<<' merges a map or a list of maps, as in '<<: *base'");
      }
      for (Member& member : source.members) {
        if (keys.insert(member.key.text).second) {
          map.members.push_back(std::move(member));
        }
      }
    }
    return true;
  }

  const SourceText& source_;
  std::string input_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  bool ready_ = false;
  std::unordered_map<std::string, Node> anchors_;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;  // of copied text
  std::optional<SyntaxError> error_;
};

}  // namespace

const Member* Node::find(std::string_view key) const {
  for (const Member& member : members) {
    if (member.key.text == key) {
      return &member;
    }
  }
  return nullptr;
}

Result<Node, SyntaxError> parse_document(const SourceText& source) {
  return Parser(source).parse();
}

}  // namespace mote::format
