#include "foreign/godot_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "assets/file_bytes.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/godot_text.h"

namespace mote::foreign {

namespace fs = std::filesystem;

Read<GodotFile> GodotFile::read(std::string bytes) {
  if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
    return Fault{"Godot saved it in its binary form", "Save it as .tscn or .tres."};
  }
  Read<Tree> tree = parse_godot_text(clean_text(std::move(bytes)));
  if (!tree) {
    return tree.error();
  }
  GodotFile file;
  file.tree_ = std::move(*tree);
  const Value head = file.sections().first();
  if (head.key() != "gd_scene" && head.key() != "gd_resource") {
    return Fault{"it starts with neither [gd_scene] nor [gd_resource]"};
  }
  const double format = head[kGodotHeader]["format"].number_or(3);
  if (format < 2 || format > 4) {
    return Fault{fmt::format("it is in format {}, and Godot 3 and 4 write 2 to 4", format),
                 "Save it with Godot 3 or 4."};
  }
  file.engine_version_ = format == 2 ? 3 : 4;
  if (!file.sections()[head.key() == "gd_scene" ? "node" : "resource"]) {
    return Fault{"it ends before its first node or its resource, so it may be cut short"};
  }
  for (const Value section : file.sections()) {
    if (section.key() == "sub_resource" || section.key() == "ext_resource") {
      (section.key() == "sub_resource" ? file.inner_ : file.outer_)
          .emplace(section[kGodotHeader]["id"].text(), section);
    }
  }
  file.add_nodes();
  return file;
}

void GodotFile::add_nodes() {
  std::unordered_map<std::string, std::size_t> by_path;
  for (const Value section : sections()) {
    if (section.key() != "node") {
      continue;
    }
    const Value header = section[kGodotHeader];
    SceneNode node{section, header["name"].text(), header["type"].text(), "."};
    if (header["parent"] && !nodes_.empty()) {
      std::string above(header["parent"].text());
      node.path = (above == "." ? "" : above + "/").append(node.name);
      // The nodes inside an instanced scene are not listed. No real path needs more tries.
      for (int tries = 0; tries < 64 && !by_path.contains(above) && !above.empty(); ++tries) {
        spend(100 + above.size());
        above.resize(above.rfind('/') == std::string::npos ? 0 : above.rfind('/'));
      }
      node.parent = by_path.contains(above) ? by_path[above] : 0;
    }
    spend(500 + 4 * node.path.size());
    by_path.emplace(node.path, nodes_.size());
    nodes_.push_back(std::move(node));
  }
}

std::string_view GodotFile::type_of(Value section) const {
  return (section.key() == "resource" ? sections().first() : section)[kGodotHeader]["type"].text();
}

Value GodotFile::follow(Value reference) const {
  if (reference.text() != "SubResource" && reference.text() != "ExtResource") {
    return {};
  }
  spend(30 + reference.first().text().size());
  const auto& by_id = reference.text() == "SubResource" ? inner_ : outer_;
  const auto found = by_id.find(reference.first().text());
  return found == by_id.end() ? Value() : found->second;
}

std::optional<fs::path> godot_project_of(const fs::path& file) {
  std::error_code error;
  for (fs::path folder = fs::absolute(file, error).lexically_normal();
       folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::exists(folder / "project.godot", error)) {
      return folder;
    }
  }
  return std::nullopt;
}

fs::path godot_path(std::string_view path, const fs::path& file, const fs::path& project) {
  constexpr std::size_t kStepsForEachByte = 100;  // any may start a part of the path
  spend(2000 + kStepsForEachByte * path.size());
  constexpr std::string_view kRoot = "res://";
  const bool from_root = path.starts_with(kRoot);
  std::string relative(path.substr(from_root ? kRoot.size() : 0));
  std::ranges::replace(relative, '\\', '/');
  return ((from_root ? project : file.parent_path()) / assets::to_path(relative).relative_path())
      .lexically_normal();
}

}  // namespace mote::foreign
