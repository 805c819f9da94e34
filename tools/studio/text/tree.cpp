#include "text/tree.h"

#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <map>

#include "mote/internal/scalars.h"

namespace mote::studio {
namespace {

constexpr std::size_t kDeepestNesting = 32;
constexpr std::size_t kMostValues = 500'000;
constexpr std::string_view kSpaces = " \t\r\n";

// libyaml refuses JSON's tabs and halves of surrogate pairs. What stands in for them is as long.
std::string readable_json(std::string text) {
  std::ranges::replace(text, '\t', ' ');
  for (std::size_t at = text.find('\\'); at != text.npos; at = text.find('\\', at + 2)) {
    const std::string_view escape = std::string_view(text).substr(at, 6);
    if (escape.size() == 6 && escape[1] == 'u' && (escape[2] == 'd' || escape[2] == 'D') &&
        escape[3] >= '8') {
      text.replace(at, escape.size(), "\\ufffd");
    }
  }
  return text;
}

// A long scalar counts as several values, so that copies of it cannot fill the memory either.
std::size_t weight_of(const Value& value) {
  std::size_t weight = 1 + value.text.size() / 64;
  for (const Value& item : value.items) {
    weight += weight_of(item);
  }
  return weight;
}

// The map's own keys win, and then those of the earlier source.
void merge_into(Value& map, const Value& source) {
  for (std::size_t index = 0; index < source.items.size(); ++index) {
    if (source.is_list()) {
      merge_into(map, source.items[index]);
    } else if (map.index_of(source.keys[index]) == map.items.size()) {
      (map.reach(source.keys[index]) = source.items[index]).place.is_merged = true;
    }
  }
}

class TreeReader {
 public:
  explicit TreeReader(std::string_view text)
      : text_(format::hide_old_breaks(is_json(text) ? readable_json(std::string(text))
                                                    : std::string(text))) {
    for (std::size_t at = 0; at <= text_.size(); ++at) {
      if ((static_cast<unsigned char>(text_[at]) & 0xC0U) != 0x80U) {
        character_starts_.push_back(at);
      }
    }
    yaml_parser_initialize(&parser_);
    yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text_.data()),
                                 text_.size());
  }
  TreeReader(const TreeReader&) = delete;
  TreeReader& operator=(const TreeReader&) = delete;
  ~TreeReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Result<Tree> read() {
    while (advance() && event_.type != YAML_STREAM_END_EVENT) {
      if (event_.type == YAML_DOCUMENT_START_EVENT && advance()) {
        Value document = read_value(0, false);
        if (tree_.root.is_null()) {
          tree_.root = std::move(document);
        }
      }
    }
    if (!fault_.empty()) {
      return Error{fault_};
    }
    return std::move(tree_);
  }

 private:
  bool advance() {
    yaml_event_delete(&event_);
    if (fault_.empty() && yaml_parser_parse(&parser_, &event_) == 0) {
      fault_ = fmt::format("line {}: {}", parser_.problem_mark.line + 1,
                           parser_.problem != nullptr ? parser_.problem : "out of memory");
    }
    return fault_.empty();
  }

  bool afford(std::size_t weight, std::size_t depth) {
    weight_ += weight;
    if (weight_ > kMostValues || depth > kDeepestNesting) {
      fault_ = "it has too many values, or they are nested too deep";
    }
    return fault_.empty();
  }

  std::size_t offset_of(const yaml_mark_t& mark) const {
    return character_starts_[std::min(mark.index, character_starts_.size() - 1)];
  }

  static std::string text_of(const yaml_char_t* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
  }

  // The current event is the value's first, and is its last on return.
  Value read_value(std::size_t depth, bool in_brackets) {
    const std::size_t begin = offset_of(event_.start_mark);
    Value value{.place = {.entry = begin,
                          .begin = begin,
                          .lead = begin,
                          .content = begin,
                          .end = offset_of(event_.end_mark),
                          .line = static_cast<int>(event_.start_mark.line + 1),
                          .in_brackets = in_brackets}};
    if (event_.type == YAML_ALIAS_EVENT) {
      return read_alias(value.place);
    }
    // Scalars, lists and maps all begin with this member.
    const std::string anchor = text_of(event_.data.scalar.anchor);
    if (!anchor.empty()) {
      value.place.lead = text_.find('&', begin) + 1 + anchor.size();
      value.place.content = std::min(skip_blanks(text_, value.place.lead), value.place.end);
    }
    if (event_.type == YAML_SCALAR_EVENT) {
      read_scalar(value);
    } else if (afford(1, depth)) {
      read_entries(value, depth);
    }
    if (!anchor.empty() && afford(weight_of(value), depth)) {
      anchors_[anchor] = value;
    }
    return value;
  }

  Value read_alias(Place place) {
    const auto found = anchors_.find(text_of(event_.data.alias.anchor));
    if (found == anchors_.end()) {
      fault_ = fmt::format("line {}: an alias has no anchor before it", place.line);
    }
    if (!fault_.empty() || !afford(weight_of(found->second), 0)) {
      return {};
    }
    Value value = found->second;
    value.place = place;
    value.place.is_alias = true;
    tree_.aliases.push_back({found->second.place.begin, value});
    return value;
  }

  void read_scalar(Value& value) {
    const std::string text = format::show_old_breaks(text_of(event_.data.scalar.value));
    const bool is_null =
        event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        !text_of(event_.data.scalar.tag).ends_with(":str") &&
        (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL");
    value.kind = is_null ? Value::Kind::Null : Value::Kind::Scalar;
    value.text = is_null ? "" : text;
    // A folded scalar's mark is past the blank lines after it.
    Place& place = value.place;
    while (place.end > place.content && kSpaces.find(text_[place.end - 1]) != kSpaces.npos) {
      --place.end;
    }
    afford(1, 0);
  }

  void read_entries(Value& value, std::size_t depth) {
    const bool is_list = event_.type == YAML_SEQUENCE_START_EVENT;
    Place& place = value.place;
    value.kind = is_list ? Value::Kind::List : Value::Kind::Map;
    place.is_block = is_list ? event_.data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE
                             : event_.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
    std::vector<Value> merges;
    while (advance() && event_.type != YAML_SEQUENCE_END_EVENT &&
           event_.type != YAML_MAPPING_END_EVENT) {
      Value item = read_value(depth + 1, !place.is_block);
      std::vector<Value>* home = &value.items;
      if (!is_list) {
        const Value key = std::move(item);
        item = advance() ? read_value(depth + 1, !place.is_block) : Value();
        follow_mark(item.place, key.place.begin, skip_blanks(text_, key.place.end));
        item.place.key_end = key.place.end;
        item.place.line = key.place.line;
        if (key.text == "<<") {
          home = &merges;
        } else {
          value.keys.push_back(key.text);
        }
      } else if (place.is_block) {
        const std::size_t dash = skip_blanks(text_, std::max(place.last_end, place.content));
        follow_mark(item.place, dash, dash);
      }
      place.last_end = item.place.end;
      home->push_back(std::move(item));
    }
    place.end = place.is_block ? place.last_end : offset_of(event_.end_mark);
    for (const Value& source : merges) {
      merge_into(value, source);
    }
  }

  // `mark` is the colon or the dash before the value.
  static void follow_mark(Place& place, std::size_t entry, std::size_t mark) {
    place.entry = entry;
    if (place.lead == place.begin) {
      place.lead = std::min(mark + 1, place.begin);
    }
  }

  std::string text_;
  std::vector<std::size_t> character_starts_;  // libyaml counts in characters
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, Value> anchors_;
  std::size_t weight_ = 0;
  Tree tree_;
  std::string fault_;
};

}  // namespace

Result<Tree> parse_tree(std::string_view text) {
  if (text.size() > kMostFileBytes) {
    return Error{"it is larger than 4 MiB"};
  }
  return TreeReader(text).read();
}

Value parse_value(std::string_view text) {
  Result<Tree> tree = parse_tree(text);
  return tree ? std::move(tree->root) : Value();
}

std::size_t skip_blanks(std::string_view text, std::size_t from) {
  from = text.find_first_not_of(kSpaces, from);
  while (from != text.npos && text[from] == '#') {
    from = text.find_first_not_of(kSpaces, text.find('\n', from));
  }
  return std::min(from, text.size());
}

bool is_json(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(kSpaces), text.size())).starts_with('{');
}

}  // namespace mote::studio
