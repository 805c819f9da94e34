#include "import/godot/object.h"

#include <algorithm>

#include "foreign/allowance.h"
#include "foreign/godot_text.h"
#include "import/godot/project.h"

namespace mote::importer::godot {

void Object::add(Section section) {
  foreign::spend(100 + sections_.size());
  sections_.insert(sections_.begin(), section);
}

void Object::account(std::string_view owner) {
  if (!accounts_.empty()) {
    return;
  }
  for (const Section& section : sections_) {
    Settings& settings =
        accounts_.emplace_back(project_->job.ledger, std::string(owner), std::string(type) + ".",
                               section.properties, project_->defaults_of(type));
    for (const Value property : section.properties) {
      if (&section != &sections_.front() && section_of(property.key()) != &section) {
        settings.structure(property.key());
      }
    }
  }
  for (const std::string_view key : std::initializer_list<std::string_view>{
           foreign::kGodotHeader, "resource_name", "resource_local_to_scene", "__meta__",
           "metadata/*", "unique_name_in_owner", "editor_description", "editor/*"}) {
    structure(key);
  }
  unsupported("script", "scripts are not run");
}

const Section* Object::section_of(std::string_view key) const {
  const auto found = std::ranges::find_if(sections_, [&](const Section& section) {
    return static_cast<bool>(section.properties[key]);
  });
  return found == sections_.end() ? nullptr : &*found;
}

Value Object::peek(std::string_view key) const {
  const Section* section = section_of(key);
  return (section != nullptr ? section->properties : project_->defaults_of(type))[key];
}

bool Object::has(std::string_view key) const {
  return section_of(key) != nullptr && peek(key).text() != "null";
}

int Object::whole(std::string_view key, int least, int most) const {
  return static_cast<int>(std::clamp<double>(peek(key).number_or(flag(key) ? 1 : 0), least, most));
}

Value Object::carry(std::string_view key, std::string_view how) {
  for (Settings& settings : accounts_) {
    settings.carry(key, how);
  }
  return peek(key);
}

Value Object::unsupported(std::string_view key, std::string_view why) {
  for (Settings& settings : accounts_) {
    settings.unsupported(key, why);
  }
  return peek(key);
}

Value Object::idle(std::string_view key, std::string_view why) {
  for (Settings& settings : accounts_) {
    settings.idle(key, why);
  }
  return peek(key);
}

Value Object::structure(std::string_view key) {
  for (Settings& settings : accounts_) {
    settings.structure(key);
  }
  return peek(key);
}

std::string_view Object::renamed(std::string_view four, std::string_view three) const {
  // Godot 4 still reads many of the old names.
  return project_->version == 3 || (has(three) && !has(four)) ? three : four;
}

Object& Object::follow(std::string_view key, Value reference) const {
  const Section* section = section_of(key);
  return section != nullptr ? project_->resolve(*section->document, reference) : project_->none();
}

std::vector<std::string_view> Object::keys(std::string_view start) const {
  std::vector<std::string_view> found;
  for (const Section& section : sections_) {
    for (const Value property : section.properties) {
      if (property.key().starts_with(start) &&
          (&section == &sections_.front() || section_of(property.key()) == &section)) {
        found.push_back(property.key());
      }
    }
  }
  return found;
}

}  // namespace mote::importer::godot
