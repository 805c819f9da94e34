#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "format/source_text.h"
#include "import/spark/saved.h"

namespace mote::importer::spark {
namespace {

using foreign::Fault;

bool is_named(pugi::xml_node node, std::string_view name) {
  return node.name() == name;
}

class XmlReader {
 public:
  XmlReader(const format::SourceText& source, pugi::xml_node root)
      : source_(source), root_(root), is_later_form_(root.attribute("version").as_int() == 2) {}

  foreign::Read<SavedFile> read() {
    for (const pugi::xml_node element : root_.children()) {
      if (element.type() != pugi::node_element) {
        continue;
      }
      if (description::lower_case(element.name()).starts_with("connection")) {
        ++file_.connections;
      } else {
        declare(element);
      }
    }
    // Reading an object declares those inside it, so no nesting is too deep.
    for (std::size_t index = 0; index < elements_.size(); ++index) {
      if (elements_.size() > kMaxObjects) {
        return Fault{fmt::format("it holds more than {} objects", kMaxObjects), "Split it."};
      }
      SavedObject object = read_object(index);
      file_.objects.push_back(std::move(object));
    }
    for (const auto& [object, attribute, link, element] : references_) {
      const auto found = by_id_.find(id_in(element));
      if (found == by_id_.end()) {
        return Fault{.cause = fmt::format("it refers to object {}, which it does not hold",
                                          description::quote(id_in(element))),
                     .line = line_of(element)};
      }
      file_.objects[object].attributes[attribute].links[link] = found->second;
    }
    return std::move(file_);
  }

 private:
  struct Reference {
    std::size_t object;
    std::size_t attribute;
    std::size_t link;
    pugi::xml_node element;
  };

  static std::string id_in(pugi::xml_node element) {
    return element.attribute("ref").as_string(element.child_value());
  }

  int line_of(pugi::xml_node node) const {
    return static_cast<int>(source_.line_at(static_cast<std::size_t>(node.offset_debug()))) + 1;
  }

  std::size_t declare(pugi::xml_node element) {
    if (!element.attribute("ref").empty()) {
      by_id_.emplace(id_in(element), elements_.size());
    }
    elements_.push_back(element);
    return elements_.size() - 1;
  }

  SavedObject read_object(std::size_t index) {
    const pugi::xml_node element = elements_[index];
    SavedObject object{element.name(), line_of(element)};
    if (const pugi::xml_attribute name = element.attribute("name")) {
      object.append("name", name.value(), object.line);
    }
    for (const pugi::xml_node attrib : element.children("attrib")) {
      const std::string name = attrib.attribute("id").value();
      for (const pugi::xml_node item : attrib.children("item")) {
        for (const pugi::xml_node field : item.children("field")) {
          object.append(name + "." + field.attribute("id").value(), value_in(field),
                        line_of(attrib));
        }
      }
      foreign::spend(500);
      object.attributes.push_back({name, value_in(attrib), {}, line_of(attrib)});
      read_links(attrib, index, object);
    }
    return object;
  }

  static std::string value_in(pugi::xml_node node) {
    std::string text = node.attribute("value").as_string(node.child_value());
    for (const char* name : {"value1", "value2", "value3", "value4"}) {
      if (const pugi::xml_attribute value = node.attribute(name)) {
        text.append(text.empty() ? "" : ";").append(value.value());
      }
    }
    return text;
  }

  void read_links(pugi::xml_node attrib, std::size_t index, SavedObject& object) {
    std::vector<std::size_t>& links = object.attributes.back().links;
    const auto refer = [&](pugi::xml_node element) {
      if (!is_later_form_ || id_in(element) != "0") {
        references_.push_back({index, object.attributes.size() - 1, links.size(), element});
        links.emplace_back();
      }
    };
    if (!attrib.attribute("ref").empty() && !attrib.first_child()) {
      refer(attrib);
    }
    for (const pugi::xml_node child : attrib.children()) {
      if (child.type() != pugi::node_element || is_named(child, "item")) {
        continue;
      }
      if (is_named(child, "Ref") ||
          (is_later_form_ && !child.first_child() && !child.attribute("ref").empty())) {
        refer(child);
      } else {
        links.push_back(declare(child));
      }
    }
  }

  const format::SourceText& source_;
  pugi::xml_node root_;
  bool is_later_form_;
  SavedFile file_;
  std::vector<pugi::xml_node> elements_;
  std::map<std::string, std::size_t> by_id_;
  std::vector<Reference> references_;
};

}  // namespace

void SavedObject::append(std::string_view name, std::string_view text, int at_line) {
  // A table's fields are always the last few, and an object may have any number before them.
  constexpr std::ptrdiff_t kMostFields = 8;
  foreign::spend(300 + 4 * (name.size() + text.size()));
  const auto recent = attributes.end() - std::min(std::ssize(attributes), kMostFields);
  const auto found = std::ranges::find(recent, attributes.end(), name, &SavedAttribute::name);
  if (found == attributes.end()) {
    attributes.push_back({std::string(name), std::string(text), {}, at_line});
  } else {
    found->text.append(";").append(text);
  }
}

foreign::Read<SavedFile> parse_xml(std::string_view bytes) {
  const format::SourceText source(bytes);
  const std::string_view text = source.text();
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const pugi::xml_node root = document.document_element();
  if (!root.empty() && !is_named(root, "SPARK") && (parsed || !root.first_child().empty())) {
    return SavedFile();
  }
  if (!parsed) {
    const auto offset = static_cast<std::size_t>(parsed.offset);
    const bool is_cut = !root.empty() && text.find("</SPARK>") == text.npos;
    return Fault{
        .cause = is_cut ? "it is cut short, and ends before </SPARK>"
                        : "it is not sound XML: " + description::lower_case(parsed.description()),
        .line = static_cast<int>(source.line_at(offset)) + 1};
  }
  if (const pugi::xml_attribute version = root.attribute("version"); version.as_double() > 2) {
    return Fault{fmt::format("it is in version {} of SPARK's XML, which is newer than the 2 that "
                             "Mote reads",
                             description::quote(version.value())),
                 "Save it with SPARK 2, or update Mote."};
  }
  return XmlReader(source, root).read();
}

}  // namespace mote::importer::spark
