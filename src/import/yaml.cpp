#include "import/yaml.h"

#include <algorithm>
#include <utility>

#include "format/number_text.h"
#include "format/quoting.h"
#include "import/names.h"

namespace mote::importer {
namespace {

using format::Layout;
using Form = Item::Form;

constexpr std::size_t kLineWidth = 100;

std::string scalar_text(const Item& scalar, Layout layout) {
  const std::string& text = scalar.text();
  const bool is_name = scalar.key() == "name" || scalar.key() == "play";
  const bool is_literal = text == "true" || text == "false" || format::parse_number(text);
  return is_literal && !is_name ? text : format::to_scalar(tidy_text(text), layout);
}

// The first line is not indented: it goes on from what is before it.
std::string map_lines(const Item& map, std::size_t indent);

std::string member_lines(const Item& member, std::size_t indent) {
  const std::string head = format::to_scalar(member.key(), Layout::Block) + ":";
  if (member.form() == Form::Scalar) {
    return head + " " + scalar_text(member, Layout::Block);
  }
  const bool is_layers = member.key() == "layers";
  if (!is_layers && member.find("layers") == nullptr) {
    if (std::string line = head + " " + flow_text(member); indent + line.size() <= kLineWidth) {
      return line;
    }
  }
  const std::string new_line = "\n" + std::string(indent + 2, ' ');
  if (member.form() == Form::Map) {
    return head + new_line + map_lines(member, indent + 2);
  }
  std::string lines = head;
  for (const Item& item : member.items()) {
    lines += new_line + "- " + (is_layers ? map_lines(item, indent + 4) : flow_text(item));
  }
  return lines;
}

std::string map_lines(const Item& map, std::size_t indent) {
  std::string lines;
  for (const Item& member : map.items()) {
    lines += lines.empty() ? "" : (indent == 0 ? "\n\n" : "\n") + std::string(indent, ' ');
    lines += member_lines(member, indent);
  }
  return lines;
}

}  // namespace

std::string flow_text(const Item& item) {
  if (item.form() == Form::Scalar) {
    return scalar_text(item, Layout::Brackets);
  }
  const bool is_map = item.form() == Form::Map;
  std::string text;
  for (const Item& inner : item.items()) {
    text += text.empty() ? "" : ", ";
    text +=
        (is_map ? format::to_scalar(inner.key(), Layout::Brackets) + ": " : "") + flow_text(inner);
  }
  return is_map ? "{" + text + "}" : "[" + text + "]";
}

std::string block_text(const Item& map) {
  return map_lines(map, 0) + "\n";
}

}  // namespace mote::importer
