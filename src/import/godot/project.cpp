#include "import/godot/project.h"

#include <fmt/core.h>

#include <algorithm>

#include "assets/file_bytes.h"
#include "embedded/godot_defaults.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/godot_text.h"
#include "import/find_file.h"

namespace mote::importer::godot {
namespace {

namespace fs = std::filesystem;

// A file that was cut, or merged badly, names resources that it does not hold.
Value find_loose_reference(const foreign::GodotFile& file, Value value) {
  if (value.kind() == foreign::Kind::Call &&
      (value.text() == "SubResource" || value.text() == "ExtResource")) {
    return file.follow(value) ? Value() : value;
  }
  for (const Value part : value) {
    if (const Value loose = find_loose_reference(file, part)) {
      return loose;
    }
  }
  return {};
}

Read<foreign::GodotFile> read_sound_file(std::string bytes) {
  Read<foreign::GodotFile> file = foreign::GodotFile::read(std::move(bytes));
  if (const Value loose = file ? find_loose_reference(*file, file->sections()) : Value()) {
    Fault fault{fmt::format("it names the {} '{}', which it does not hold", loose.text(),
                            assets::printable(loose.first().text()))};
    fault.line = loose.line();
    return fault;
  }
  return file;
}

bool section_holds_for(std::string_view names, std::string_view type, int version) {
  const bool is_for_other = names.ends_with(version == 3 ? " 4" : " 3");
  return !is_for_other && fmt::format(" {} ", names).find(fmt::format(" {} ", type)) != names.npos;
}

}  // namespace

Project::Project(Job& import_job) : job(import_job), folder_(foreign::godot_project_of(job.file)) {}

Read<const Document*> Project::open_first() {
  Read<foreign::GodotFile> file = read_sound_file(job.bytes);
  if (!file) {
    return file.error();
  }
  version = file->engine_version();
  const Document* first = &documents_.emplace_back(Document{std::move(*file), job.file});
  opened_.emplace(job.file, first);
  return first;
}

Result<const Document*> Project::open(const fs::path& path) {
  if (const auto known = opened_.find(path); known != opened_.end()) {
    return known->second;
  }
  Read<std::string> bytes = job.assets.read(path);
  Read<foreign::GodotFile> file = bytes ? read_sound_file(std::move(*bytes)) : bytes.error();
  if (!file) {
    return opened_
        .emplace(path, job.assets.warn("resource", assets::path_text(path.filename()),
                                       file.error().cause))
        .first->second;
  }
  const Document* document = &documents_.emplace_back(Document{std::move(*file), path});
  return opened_.emplace(path, document).first->second;
}

fs::path Project::locate(const Document& from, Value section) const {
  const std::string_view written = section[foreign::kGodotHeader]["path"].text();
  const fs::path beside = from.path.parent_path();
  const fs::path stated = foreign::godot_path(written, from.path, folder_.value_or(beside));
  constexpr std::string_view kRoot = "res://";
  const bool from_root = written.starts_with(kRoot);
  const std::string_view rest = written.substr(from_root ? kRoot.size() : 0);
  // A scene that has been copied out of its project has no root to start from.
  const assets::FileAccess& access = job.assets.access();
  return (from_root && !folder_ ? search_for_file(beside, rest, access)
                                : find_file(from_root ? *folder_ : beside, rest, access))
      .value_or(stated);
}

Object& Project::resolve(const Document& from, Value reference) {
  const Value section = from.file.follow(reference);
  if (!section) {
    return none_;
  }
  Object*& known = by_id_[{&from, section.key(), section[foreign::kGodotHeader]["id"].text()}];
  if (known == nullptr && section.key() == "ext_resource") {
    known = &load(from, section);
  } else if (known == nullptr) {
    known = &make(from.file.type_of(section));
    known->add({&from, section});
  }
  return *known;
}

Object& Project::load(const Document& from, Value section) {
  const fs::path path = locate(from, section);
  Object*& known = by_file_[path];
  if (known != nullptr) {
    return *known;
  }
  const std::string_view stated = from.file.type_of(section);
  known = &make(stated.empty() ? "Resource" : stated);
  known->file = path;
  const std::string extension = foreign::extension_of(path);
  if (extension == ".tres") {
    if (const Result<const Document*> document = open(path); !document) {
      known->error = document.error().message;
    } else if (const Value resource = (*document)->file.sections()["resource"]) {
      known->type = (*document)->file.type_of(resource);
      known->add({*document, resource});
    }
  } else if (extension == ".res" || extension == ".material" || extension == ".mesh" ||
             extension == ".tex" || extension == ".anim") {
    known->error = job.assets
                       .warn("resource", assets::path_text(path.filename()),
                             "it is in Godot's binary form; save it as .tres")
                       .message;
  }
  return *known;
}

Value Project::defaults_of(std::string_view type) {
  if (const auto known = defaults_.find(type); known != defaults_.end()) {
    return known->second.root();
  }
  foreign::spend(30'000 + 100 * type.size());
  std::string text;
  std::string_view rest = embedded::godot_defaults().front().bytes;
  for (std::size_t start = rest.find("\n["); start != rest.npos; start = rest.find("\n[")) {
    rest.remove_prefix(start + 2);
    const std::size_t header_end = rest.find(']');
    if (section_holds_for(rest.substr(0, header_end), type, version)) {
      text += rest.substr(0, rest.find("\n[")).substr(header_end + 1);
    }
  }
  Read<foreign::Tree> tree = foreign::parse_godot_text(foreign::clean_text(std::move(text)));
  return defaults_.emplace(type, tree ? std::move(*tree) : foreign::Tree()).first->second.root();
}

}  // namespace mote::importer::godot
