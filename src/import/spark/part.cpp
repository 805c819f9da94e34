#include "import/spark/part.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include "description/wording.h"
#include "foreign/allowance.h"
#include "format/number_text.h"
#include "import/names.h"

namespace mote::importer::spark {
namespace {

using foreign::Fault;

constexpr std::string_view kBlank = " \t\n";

bool add_number(std::string_view text, std::vector<double>& numbers) {
  const std::vector<std::string_view> words = split_at(text, kBlank);
  const std::optional<double> number =
      words.size() == 1 ? format::parse_number(words[0]) : std::nullopt;
  numbers.push_back(std::clamp(number.value_or(0), -1e9, 1e9));
  return number && std::isfinite(*number);
}

bool add_color(std::string_view text, std::vector<double>& numbers) {
  text.remove_prefix(text.starts_with("0x") || text.starts_with("0X") ? 2 : 0);
  std::uint32_t rgba = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), rgba, 16);
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    numbers.push_back(((rgba >> shift) & 255U) / 255.0);
  }
  return error == std::errc() && end == text.data() + text.size();
}

bool add_value(Type type, std::string_view text, std::vector<double>& numbers) {
  if (type == Type::Vector) {
    const std::vector<std::string_view> parts = split_at(text, "(), \t\n");
    return parts.size() == 3 &&
           std::ranges::all_of(parts, [&](auto part) { return add_number(part, numbers); });
  }
  const std::vector<std::string_view> words = split_at(text, kBlank);
  if (type == Type::Color) {
    return words.size() == 1 && add_color(words[0], numbers);
  }
  if (type == Type::Bool && words.size() == 1) {
    const std::string word = description::lower_case(words[0]);
    return add_number(word == "true" ? "1" : word == "false" ? "0" : word, numbers);
  }
  return add_number(text, numbers);
}

// The later forms save a word of an enumeration as its number.
bool set_text(Attribute& attribute, std::string_view text) {
  attribute.text = text;
  attribute.numbers.clear();
  const Field& field = attribute.field;
  if (!field.words.empty()) {
    const std::vector<std::string_view> words = split_at(field.words, " ");
    std::size_t index = 0;
    while (index < words.size() && text != words[index] && text != std::to_string(index)) {
      ++index;
    }
    attribute.numbers = {static_cast<double>(index)};
    attribute.text = index < words.size() ? words[index] : text;
    return index < words.size();
  }
  if (field.type == Type::Text || field.type == Type::Link) {
    return true;
  }
  const std::vector<std::string_view> values = split_at(text, ";");
  return (field.count == Count::Many || values.size() <= 1) &&
         std::ranges::all_of(values, [&](std::string_view value) {
           return add_value(field.type, value, attribute.numbers);
         });
}

std::string_view wanted_for(const Field& field) {
  switch (field.type) {
    case Type::Bool:
      return "true or false";
    case Type::Vector:
      return "a vector, as in (0,1.5,0)";
    case Type::Color:
      return "a colour, as in 0xff8000ff";
    case Type::Text:
      return field.words;
    default:
      return "a number, with a point and no comma";
  }
}

bool is_usual(const Attribute& attribute) {
  Attribute usual{attribute.field};
  set_text(usual, attribute.field.usual);
  if (usual.numbers.empty() || attribute.numbers.empty()) {
    return attribute.text == usual.text;
  }
  for (std::size_t index = 0; index < std::max(attribute.numbers.size(), usual.numbers.size());
       ++index) {
    if (std::abs(attribute.at(index) - usual.at(index)) > 1e-6) {
      return false;
    }
  }
  return true;
}

std::string setting_name(const Field& field) {
  return fmt::format("{}.{}", field.section, field.name);
}

std::string matrix_text(Vec3 position, Vec3 look, Vec3 up) {
  const Vec3 z = unit_or(look, {0, 0, 1});
  const Vec3 x = unit_or(cross(up, z), {1, 0, 0});
  std::string text;
  for (const Vec3 column : {x, cross(z, x), z}) {
    text += fmt::format("{};{};{};0;", column.x, column.y, column.z);
  }
  return text + fmt::format("{};{};{};1", position.x, position.y, position.z);
}

// Where the later forms split an attribute or join two, it is put as the first ones have it.
SavedObject in_first_form(SavedObject object) {
  const auto remove = [&](std::string_view name, std::string_view usual) {
    const auto found = std::ranges::find(object.attributes, name, &SavedAttribute::name);
    SavedAttribute removed{"", std::string(usual)};
    if (found != object.attributes.end()) {
      removed = *found;
      object.attributes.erase(found);
    }
    return removed;
  };
  const auto vector_in = [](const SavedAttribute& saved) {
    Attribute attribute{{.type = Type::Vector}};
    set_text(attribute, saved.text);
    return attribute.vector();
  };
  const auto add = [&](std::string name, std::string text, const SavedAttribute& from) {
    if (!from.name.empty()) {
      object.attributes.push_back({std::move(name), std::move(text), {}, from.line});
    }
  };
  const SavedAttribute position = remove("positionVector", "(0,0,0)");
  const Vec3 look = vector_in(remove("lookLHVector", "(0,0,1)"));
  const Vec3 up = vector_in(remove("upVector", "(0,1,0)"));
  add("transform", matrix_text(vector_in(position), look, up), position);
  const SavedAttribute drawn = remove("graphicalRadius", "1");
  const SavedAttribute solid = remove("physicalRadius", "1");
  add("radius", drawn.text + ";" + solid.text, drawn.name.empty() ? solid : drawn);
  const SavedAttribute options = remove("renderingOptions", "");
  add("alpha test", options.text == "1" || options.text == "3" ? "true" : "false", options);
  add("depth write", options.text == "2" || options.text == "3" ? "true" : "false", options);
  if (object.type == "Box") {
    const SavedAttribute axes = remove("axis", "");
    add("front", axes.text.substr(0, axes.text.find(';')), axes);
    add("up", axes.text.substr(axes.text.find(';') + 1), axes);
  }
  // The game's own use of the bounds is no part of the effect.
  remove("computeAABB", "");
  return object;
}

bool names_field(const SavedAttribute& saved, const Field& field) {
  return saved.name == field.name || (!field.alias.empty() && saved.name == field.alias);
}

}  // namespace

double Attribute::at(std::size_t index) const {
  return numbers.empty() ? 0 : numbers[std::min(index, numbers.size() - 1)];
}

Vec3 Attribute::vector(std::size_t index) const {
  const std::size_t first = numbers.size() < 3 ? 0 : std::min(index * 3, numbers.size() - 3);
  const auto part = [&](std::size_t axis) { return static_cast<float>(at(first + axis)); };
  return {part(0), part(1), part(2)};
}

const Attribute& Part::peek(std::string_view attribute_name) const {
  static const Attribute none;
  const auto found = std::ranges::find(attributes_, attribute_name,
                                       [](const Attribute& each) { return each.field.name; });
  foreign::spend(50);
  return found != attributes_.end() ? *found : none;
}

const Attribute& Part::take(std::string_view attribute_name) {
  judge(attribute_name, Fidelity::Exact);
  return peek(attribute_name);
}

void Part::judge(std::string_view attribute_name, Fidelity fidelity, std::string_view note) {
  settings_->judge(attribute_name.empty() ? "*" : setting_name(peek(attribute_name).field),
                   fidelity, note);
}

void Part::approximate(std::string_view attribute_name, std::string_view how) {
  judge(attribute_name, Fidelity::Approximated, how);
}

void Part::idle(std::string_view attribute_name, std::string_view why) {
  judge(attribute_name, Fidelity::Idle, why);
}

void Part::accept(std::string_view approximated_how) {
  settings_->carry(type, approximated_how);
}

Frame Part::frame_within(const Frame& owner) {
  const Attribute& matrix = take("transform");
  if (matrix.numbers.size() != 16) {
    return owner;
  }
  const auto column = [&](std::size_t first) {
    const auto part = [&](std::size_t row) { return static_cast<float>(matrix.at(first + row)); };
    return Vec3{part(0), part(1), part(2)};
  };
  const Frame own{column(0), column(4), column(8), column(12)};
  return peek("shared").flag() ? own : owner.inner(own);
}

bool Part::has(std::string_view section) const {
  return std::ranges::any_of(attributes_,
                             [&](const Attribute& each) { return each.field.section == section; });
}

std::optional<Fault> Parts::fill(Part& part, const SavedObject& object) {
  part.type = object.type;
  for (const Field& field : fields_of(object.type)) {
    foreign::spend(1000 + 10 * object.attributes.size());
    Attribute& attribute = part.attributes_.emplace_back(Attribute{field});
    set_text(attribute, field.usual);
    for (const SavedAttribute& saved : object.attributes) {
      if (!names_field(saved, field) || (saved.text.empty() && saved.links.empty())) {
        continue;
      }
      attribute.links = saved.links;
      attribute.was_written = true;
      if (!set_text(attribute, saved.text)) {
        return Fault{
            fmt::format("the {} of a {} is {}", description::quote(saved.name), object.type,
                        description::quote(saved.text)),
            fmt::format("Write {}{}.", field.words.empty() ? "" : "one of ", wanted_for(field)),
            saved.line};
      }
    }
  }
  part.name = part.peek("name").text;
  if (object.is_opaque && !layouts_of(object.type).empty() && !part.has("Renderer")) {
    return Fault{fmt::format("its {} is laid out by a version of SPARK that Mote does not know",
                             object.type),
                 "Save it as XML.", 0};
  }
  return std::nullopt;
}

void Parts::enter(Part& part, const SavedObject& object, Settings settings) {
  const bool repeats_values =
      part.peek("graph values 2").numbers == part.peek("graph values").numbers;
  bool has_setting = false;
  for (const SavedAttribute& saved : object.attributes) {
    foreign::spend(200);
    const auto known = std::ranges::find_if(
        part.attributes_, [&](const Attribute& each) { return names_field(saved, each.field); });
    if (known == part.attributes_.end()) {
      if (!saved.text.empty()) {
        settings.enter(object.type + "." + saved.name, saved.text, saved.line);
      }
    } else if (known->field.type != Type::Link && known->field.section != "Object" &&
               !is_usual(*known) && !(repeats_values && known->field.name == "graph values 2")) {
      settings.enter(setting_name(known->field), known->text, saved.line);
      has_setting = has_setting ||
                    (known->field.section != "Transformable" && known->field.section != "Renderer");
    }
  }
  const bool is_usual_class = part.type == "System" || part.type == "Group" || part.type == "Point";
  if (!has_setting && !is_usual_class) {
    settings.enter(object.type, {}, object.line);
  }
  part.settings_ = std::move(settings);
}

foreign::Read<Parts> Parts::read(const SavedFile& file, Ledger& ledger) {
  Parts parts;
  std::vector<SavedObject> objects;
  for (const SavedObject& saved : file.objects) {
    Part& part = parts.parts_.emplace_back();
    part.index_ = objects.size();
    if (std::optional<Fault> fault = fill(part, objects.emplace_back(in_first_form(saved)))) {
      return std::move(*fault);
    }
  }
  const auto enter_under = [&](std::size_t index, const std::string& owner) {
    if (!parts.parts_[index].settings_) {
      enter(parts.parts_[index], objects[index], Settings(ledger, owner, ""));
    }
  };
  Names owners;
  for (Part& group : parts.parts_) {
    if (group.type == "Group") {
      group.name = owners.take(group.name, "group");
      for (const std::size_t index : parts.owned_by(group.index_)) {
        enter_under(index, group.name);
      }
    }
  }
  for (const Part& part : parts.parts_) {
    enter_under(part.index_, "system");
  }
  return parts;
}

std::vector<std::size_t> Parts::owned_by(std::size_t root) const {
  std::vector<std::size_t> owned{root};
  std::set<std::size_t> seen{root};
  for (std::size_t next = 0; next < owned.size(); ++next) {
    for (const Attribute& attribute : parts_[owned[next]].attributes_) {
      foreign::spend(10 + 100 * attribute.links.size());
      for (const std::size_t link : attribute.links) {
        if (parts_[link].type != "Group" && seen.insert(link).second) {
          owned.push_back(link);
        }
      }
    }
  }
  return owned;
}

Part* Parts::system() {
  foreign::spend(10 * parts_.size());
  const auto found = std::ranges::find(parts_, "System", &Part::type);
  return found != parts_.end() ? &*found : nullptr;
}

std::vector<Part*> Parts::all(const Part& owner, std::string_view name, std::string_view section) {
  std::vector<Part*> linked;
  std::set<std::size_t> seen;
  for (const std::size_t link : owner.peek(name).links) {
    foreign::spend(200);
    Part& part = parts_[link];
    if ((section.empty() || part.has(section)) && seen.insert(link).second) {
      linked.push_back(&part);
    }
  }
  return linked;
}

Part* Parts::one(const Part& owner, std::string_view name, std::string_view section) {
  const std::vector<Part*> linked = all(owner, name, section);
  return linked.empty() ? nullptr : linked.front();
}

void Parts::judge_whole(Part& part, Fidelity fidelity, std::string_view note) {
  for (const std::size_t index : owned_by(part.index_)) {
    parts_[index].judge({}, fidelity, note);
  }
}

}  // namespace mote::importer::spark
