#include "import/effekseer/project.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <pugixml.hpp>

#include "foreign/allowance.h"
#include "import/effekseer/cursor.h"

namespace mote::importer::effekseer {
namespace {

constexpr double kFirstUnknownVersion = 1.9;
constexpr std::size_t kMaxInflatedBytes = std::size_t{16} << 20U;
constexpr int kMaxFieldDepth = 16;
constexpr std::size_t kMaxElementName = 128;
constexpr std::size_t kMaxElements = 1'000'000;
constexpr std::size_t kMaxValueBytes = 4096;

Fault damaged(std::string_view cause) {
  return {std::string(cause), std::string(kSaveAgain), 0};
}

// Turns the editor's elements into fields.
class Flattener {
 public:
  explicit Flattener(double version) : version_(version) {}

  bool fits() const { return fits_; }

  void add_fields(pugi::xml_node parent, const std::string& prefix, Fields& fields, int depth = 0) {
    std::map<std::string_view, std::size_t> seen;
    for (const pugi::xml_node element : parent.children()) {
      const std::string_view name = element.name();
      if (element.type() != pugi::node_element || name == "Children" || name == "Root") {
        continue;
      }
      fits_ = fits_ && depth < kMaxFieldDepth && name.size() <= kMaxElementName &&
              ++elements_ <= kMaxElements;
      if (!fits_) {
        return;
      }
      const std::string path = prefix + repeated(name, seen[name]++);
      foreign::spend(500 + 4 * path.size());
      if (const std::string_view text = element.child_value(); !text.empty()) {
        fields.emplace(path, text.substr(0, kMaxValueBytes));
      }
      add_fields(element, path + '.', fields, depth + 1);
    }
  }

  std::vector<Node> children_of(pugi::xml_node parent, int depth = 0) {
    std::vector<Node> nodes;
    for (const pugi::xml_node element : parent.child("Children").children("Node")) {
      fits_ = fits_ && depth < kMaxNodeDepth && ++nodes_ <= kMaxNodeCount;
      if (!fits_) {
        break;
      }
      Node& node = nodes.emplace_back();
      add_fields(element, "", node.fields);
      upgrade(node.fields, version_);
      node.children = children_of(element, depth + 1);
    }
    return nodes;
  }

 private:
  double version_;
  std::size_t elements_ = 0;
  std::size_t nodes_ = 0;
  bool fits_ = true;
};

Read<Project> project_of(const pugi::xml_document& document) {
  const pugi::xml_node top = document.child("EffekseerProject");
  if (!top.child("Root")) {
    return Fault{"it is not an Effekseer project: it has no EffekseerProject with a Root",
                 "Give an .efkefc, an .efkproj or an .efk that Effekseer saved."};
  }
  const std::string_view written = top.child_value("ToolVersion");
  const double version = parse_number(written, 0);
  if (version >= kFirstUnknownVersion) {
    return Fault{fmt::format("it was saved by Effekseer {}, which is newer than the 1.8 that Mote "
                             "knows",
                             version),
                 "Update Mote, or save it in Effekseer 1.8.", 0};
  }
  Project project;
  Flattener flattener(version);
  flattener.add_fields(top, "", project.fields);
  project.nodes = flattener.children_of(top.child("Root"));
  if (!flattener.fits()) {
    return Fault{fmt::format("it has more than {} nodes or {} elements, or they are nested more "
                             "than {} deep",
                             kMaxNodeCount, kMaxElements, kMaxNodeDepth),
                 "Split it into several effects.", 0};
  }
  return project;
}

Read<Project> read_xml(std::string_view bytes) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_trim_pcdata);
  if (parsed.status == pugi::status_no_document_element) {
    return Fault{
        "it is not an Effekseer file: it is not XML, and starts with neither EFKE nor SKFE",
        "Give an .efkefc, an .efkproj or an .efk that Effekseer saved."};
  }
  if (!parsed) {
    const std::string_view before = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
    return Fault{fmt::format("its XML is cut short or damaged: {}", parsed.description()),
                 std::string(kSaveAgain), 1 + static_cast<int>(std::ranges::count(before, '\n'))};
  }
  return project_of(document);
}

std::optional<std::string> inflated(std::string_view packed) {
  for (std::size_t room = std::size_t{1} << 16U; room <= kMaxInflatedBytes; room *= 4) {
    std::string bytes(room, '\0');
    uLongf size = room;
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (status != Z_BUF_ERROR || size < room) {
      bytes.resize(size);
      return status == Z_OK ? std::optional(std::move(bytes)) : std::nullopt;
    }
  }
  return std::nullopt;
}

// The editor's XML as an .efkefc holds it: two tables of words, and then a tree of their numbers.
class PackedXml {
 public:
  explicit PackedXml(std::string_view bytes) : in_(bytes), names_(table()), values_(table()) {}

  bool unpack(pugi::xml_node parent, int depth = 0) {
    if (depth > 2 * kMaxNodeDepth + kMaxFieldDepth) {
      in_.spoil();
    }
    for (std::uint32_t left = in_.whole(2); left > 0 && in_.ok(); --left) {
      if (++elements_ > kMaxElements) {
        in_.spoil();
      }
      pugi::xml_node element = parent.append_child(word(names_));
      if (in_.i32() != 0) {
        element.text() = word(values_);
      }
      if (in_.i32() != 0) {
        unpack(element, depth + 1);
      }
    }
    return in_.ok();
  }

 private:
  using Table = std::map<std::uint32_t, std::string>;

  Table table() {
    Table words;
    for (std::uint32_t left = in_.whole(2); left > 0 && in_.ok(); --left) {
      const std::string_view text = in_.bytes(in_.whole(2));
      words[in_.whole(2)] = text;
    }
    return words;
  }

  // A short word may be used many times, but a long one must not make a small file vast.
  const char* word(const Table& words) {
    const auto found = words.find(in_.whole(2));
    spelt_ += found != words.end() ? found->second.size() : 0;
    if (found == words.end() || spelt_ > 4 * kMaxInflatedBytes) {
      in_.spoil();
      return "";
    }
    return found->second.c_str();
  }

  Cursor in_;
  Table names_;
  Table values_;
  std::size_t elements_ = 0;
  std::size_t spelt_ = 0;
};

// The editor's part has the nodes' names, so it is preferred to the compiled one.
Read<Project> read_container(std::string_view bytes) {
  Cursor in(bytes);
  in.bytes(8);
  std::map<std::string_view, std::string_view> chunks;
  while (in.left() > 0) {
    const std::string_view name = in.bytes(4);
    const std::string_view content = in.bytes(in.whole(4));
    if (name == "EDIT" || name == "BIN_") {
      chunks.emplace(name, content);
    }
  }
  if (!in.ok() || chunks.empty()) {
    return damaged("it is cut short: a part ends after the file does");
  }
  if (!chunks.contains("EDIT")) {
    return read_compiled(chunks["BIN_"]);
  }
  const std::optional<std::string> packed = inflated(chunks["EDIT"]);
  pugi::xml_document document;
  if (!packed || !PackedXml(*packed).unpack(document)) {
    return damaged("its EDIT part is damaged, or holds more than 16 MiB");
  }
  return project_of(document);
}

}  // namespace

Read<Project> read_project(std::string_view bytes) {
  if (bytes.starts_with("EFKE")) {
    return read_container(bytes);
  }
  return bytes.starts_with("SKFE") ? read_compiled(bytes) : read_xml(bytes);
}

double parse_number(std::string_view text, double otherwise) {
  if (text == "True" || text == "true" || text == "False" || text == "false") {
    return text.size() == 4 ? 1 : 0;
  }
  foreign::spend(30 + 2 * text.size());
  std::string digits(text);
  std::ranges::replace(digits, ',', '.');
  double number = otherwise;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return std::isfinite(number) ? std::clamp(number, -2e9, 2e9) : otherwise;
}

double number_in(const Fields& fields, std::string_view path, double otherwise) {
  foreign::spend(100);
  const auto found = fields.find(path);
  return found != fields.end() ? parse_number(found->second, otherwise) : otherwise;
}

bool is_within(std::string_view path, std::string_view prefix) {
  return prefix.empty() ||
         (path.starts_with(prefix) && (path.size() == prefix.size() || path[prefix.size()] == '.'));
}

std::string repeated(std::string_view path, std::size_t index) {
  return index == 0 ? std::string(path) : fmt::format("{}#{}", path, index);
}

}  // namespace mote::importer::effekseer
