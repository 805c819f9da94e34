#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <sstream>

#include "foreign/allowance.h"
#include "foreign/byte_reader.h"
#include "import/spark/saved.h"
#include "import/spark/schema.h"

namespace mote::importer::spark {
namespace {

class BinaryReader {
 public:
  explicit BinaryReader(std::string_view bytes) : stream_(std::string(bytes)), reader_(stream_) {}

  foreign::Read<SavedFile> read() {
    reader_.skip(3);
    const std::uint32_t version = reader_.u8();
    if (version > 1) {
      return foreign::Fault{
          fmt::format("it is in version {} of SPARK's binary form, which is newer than the 1 that "
                      "Mote reads",
                      version),
          "Save it as XML, or update Mote.", 0};
    }
    version == 0 ? read_by_layout() : read_by_name();
    if (reader_.spent() || is_cut_) {
      return foreign::Fault{.cause = "it is cut short", .line = 0};
    }
    if (is_corrupt_) {
      return foreign::Fault{.cause = "it is corrupt: its counts and lengths disagree", .line = 0};
    }
    return std::move(file_);
  }

 private:
  bool is_sound() const { return !reader_.spent() && !is_cut_ && !is_corrupt_; }
  std::uint64_t place() { return static_cast<std::uint64_t>(stream_.tellg()); }
  void expect(bool holds) { is_corrupt_ = is_corrupt_ || !holds; }

  void begin(std::uint32_t objects, std::uint32_t length) {
    is_cut_ = place() + length > reader_.size();
    expect(objects <= kMaxObjects);
    file_.objects.resize(is_sound() ? objects : 0);
  }

  std::string text() {
    std::string letters;
    std::getline(stream_, letters, '\0');
    is_cut_ = is_cut_ || stream_.eof();
    return letters;
  }

  float number() { return std::bit_cast<float>(reader_.u32()); }

  std::string value(Type type) {
    switch (type) {
      case Type::Char:
        return reader_.bytes(1);
      case Type::Bool:
        return reader_.u8() != 0 ? "true" : "false";
      case Type::Int:
        return std::to_string(reader_.i32());
      case Type::Uint:
        return std::to_string(reader_.u32());
      case Type::Float:
        return fmt::format("{}", number());
      case Type::Vector: {
        const std::array parts{number(), number(), number()};
        return fmt::format("({},{},{})", parts[0], parts[1], parts[2]);
      }
      case Type::Color: {
        const std::array parts{reader_.u8(), reader_.u8(), reader_.u8(), reader_.u8()};
        return fmt::format("0x{:02x}{:02x}{:02x}{:02x}", parts[0], parts[1], parts[2], parts[3]);
      }
      default:
        return text();
    }
  }

  SavedAttribute values(std::string_view name, Type type, std::uint32_t count) {
    SavedAttribute attribute{std::string(name), ""};
    for (std::uint32_t index = 0; index < count && is_sound(); ++index) {
      foreign::spend(200);
      if (type != Type::Link) {
        attribute.text += (index == 0 ? "" : ";") + value(type);
      } else if (const std::uint32_t id = reader_.u32(); id != 0) {
        expect(id <= file_.objects.size());
        attribute.links.push_back(id - 1);
      }
    }
    return attribute;
  }

  // Each object has its class's attributes in order, each after a flag for whether it is there.
  void read_by_layout() {
    const std::uint32_t length = reader_.u32();
    begin(reader_.u32(), length);
    for (std::size_t index = 0; index < file_.objects.size() && is_sound(); ++index) {
      SavedObject& object = file_.objects[index];
      object.type = text();
      const std::uint32_t size = reader_.u32();
      const std::uint64_t end = place() + size;
      const std::vector<Layout> layouts = layouts_of(object.type);
      const auto layout = std::ranges::find(layouts, reader_.u32(), signature_of);
      object.is_opaque = layout == layouts.end();
      for (const Field& field : object.is_opaque ? Layout() : *layout) {
        if (reader_.u8() != 0) {
          const std::uint32_t count = field.count == Count::Many ? reader_.u32() : 1;
          object.attributes.push_back(values(field.name, field.type, count));
        }
      }
      expect(object.is_opaque ? place() <= end && end <= reader_.size() : place() == end);
      reader_.seek(end);
    }
  }

  // All the classes come first, and then each object's attributes with their names and types.
  void read_by_name() {
    const std::uint32_t objects = reader_.u32();
    file_.connections = reader_.u32();
    begin(objects, reader_.u32());
    for (SavedObject& object : file_.objects) {
      object.type = text();
    }
    for (std::size_t index = 0; index < file_.objects.size() && is_sound(); ++index) {
      const std::uint32_t id = reader_.u32();
      const std::uint32_t attributes = reader_.u32();
      const std::uint32_t size = reader_.u32();
      const std::uint64_t end = place() + size;
      expect(id >= 1 && id <= objects);
      for (std::uint32_t each = 0; each < attributes && is_sound(); ++each) {
        read_named_attribute(file_.objects[id - 1]);
      }
      expect(place() == end);
    }
  }

  void read_named_attribute(SavedObject& object) {
    foreign::spend(500);
    const std::string name = text();
    if (reader_.u8() == 0) {
      object.attributes.push_back(typed_values(name));
      return;
    }
    const std::uint64_t rows = reader_.u32();
    const std::uint64_t cells = rows * reader_.u32();
    for (std::uint64_t cell = 0; cell < cells && is_sound(); ++cell) {
      const std::string field = name + "." + text();
      reader_.u32();  // its row, and they come in order
      object.append(field, typed_values(field).text);
    }
  }

  SavedAttribute typed_values(std::string_view name) {
    constexpr std::uint32_t kList = 4;  // those before it are of one to four values
    // Here a flag comes before a character, and each class of link has a code of its own.
    const std::uint32_t code = reader_.u16();
    const auto type = static_cast<Type>(code < 2 ? 1 - code : std::min(code, std::uint32_t{8}));
    const std::uint32_t form = reader_.u16();
    expect(form <= kList);
    return values(name, type, form == kList ? reader_.u32() : form + 1);
  }

  std::istringstream stream_;
  foreign::ByteReader reader_;
  SavedFile file_;
  bool is_cut_ = false;
  bool is_corrupt_ = false;
};

}  // namespace

foreign::Read<SavedFile> parse_binary(std::string_view bytes) {
  return BinaryReader(bytes).read();
}

}  // namespace mote::importer::spark
