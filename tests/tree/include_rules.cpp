#include "tree/include_rules.h"

#include <filesystem>
#include <optional>
#include <sstream>
#include <string_view>

namespace mote {
namespace {

enum class Part { Public, Runtime, Author, Vulkan, Host };

struct Folder {
  std::string_view prefix;
  Part part;
};

// Lowest first. A file may include from its own folder and from those before it.
constexpr Folder kFolders[] = {
    {"include/mote/", Part::Public},
    {"src/base/", Part::Runtime},
    {"src/ir/", Part::Runtime},
    {"src/assets/", Part::Author},
    {"src/description/", Part::Author},
    {"src/format/", Part::Author},
    {"src/compiler/", Part::Author},
    {"src/library/", Part::Author},
    {"src/scene/", Part::Runtime},
    {"src/cpu/", Part::Runtime},
    {"src/offload/", Part::Runtime},
    {"src/draw/", Part::Runtime},
    {"src/world/", Part::Runtime},
    {"src/snapshot/", Part::Runtime},
    {"src/pack/", Part::Runtime},
    {"src/flat/", Part::Runtime},
    {"src/bake/", Part::Author},
    {"src/listing/", Part::Author},
    {"src/foreign/", Part::Author},
    {"src/import/", Part::Author},
    {"src/critic/", Part::Author},
    {"src/vulkan/", Part::Vulkan},
    {"src/bindings/", Part::Host},
    {"bench/", Part::Host},
    {"tools/", Part::Host},
};

// The public headers that are not the runtime's.
constexpr Folder kPublicHeaders[] = {
    {"include/mote/internal/device_copy.h", Part::Vulkan},
    {"include/mote/internal/", Part::Author},
    {"include/mote/direct.h", Part::Author},
    {"include/mote/effect_builder.h", Part::Author},
    {"include/mote/library.h", Part::Author},
    {"include/mote/waiver.h", Part::Author},
    {"include/mote/lua.h", Part::Host},
    {"include/mote/mote.h", Part::Host},
    {"include/mote/bake.h", Part::Author},
    {"include/mote/import.h", Part::Author},
    {"include/mote/lint.h", Part::Author},
    {"include/mote/vulkan/", Part::Vulkan},
};

template <std::size_t Count>
const Folder* find_folder(const Folder (&folders)[Count], std::string_view path) {
  for (const Folder& folder : folders) {
    if (path.starts_with(folder.prefix)) {
      return &folder;
    }
  }
  return nullptr;
}

// The library that a file in a known folder belongs to.
Part part_of(std::string_view path) {
  if (const Folder* header = find_folder(kPublicHeaders, path)) {
    return header->part;
  }
  const Part part = find_folder(kFolders, path)->part;
  return part == Part::Public ? Part::Runtime : part;
}

// The name in an #include line.
std::optional<std::string> included_name(const std::string& line) {
  std::istringstream words(line);
  char hash = 0;
  std::string directive;
  words >> hash >> directive;
  const std::size_t open = line.find_first_of("<\"");
  if (hash != '#' || !directive.starts_with("include") || open == std::string::npos) {
    return std::nullopt;
  }
  return line.substr(open + 1, line.find_first_of(">\"", open + 1) - open - 1);
}

// The project's file that `name` means in `file`, if it is one.
std::optional<std::string> resolve(const SourceTree& tree, const std::string& file,
                                   const std::string& name) {
  const std::filesystem::path roots[] = {std::filesystem::path(file).parent_path(), "include",
                                         "src", "tools", ""};
  for (const std::filesystem::path& root : roots) {
    std::string path = (root / name).lexically_normal().generic_string();
    if (tree.contains(path)) {
      return path;
    }
  }
  return std::nullopt;
}

// These two give the rule that an include breaks, or nothing.
std::string_view judge_outside_header(const std::string& file, std::string_view name) {
  const bool standard = name.find_first_of("./") == std::string_view::npos;
  const bool from_the_compiler = name.ends_with("intrin.h");
  if (part_of(file) == Part::Runtime && !standard && !from_the_compiler &&
      !name.starts_with("hwy/")) {
    return "the runtime depends on nothing but Highway";
  }
  return {};
}

std::string_view judge_project_header(const std::string& file, const std::string& header) {
  const Folder* to = find_folder(kFolders, header);
  if (to == nullptr || to > find_folder(kFolders, file)) {
    return "includes point only toward lower folders";
  }
  if (part_of(file) == Part::Host) {
    const bool is_lent = file.starts_with("src/bindings/") && header.starts_with("src/base/");
    const bool is_private =
        header.starts_with("src/") && to != find_folder(kFolders, file) && !is_lent;
    return is_private ? "bindings, tools and benchmarks use only the public API" : "";
  }
  if (part_of(header) != Part::Runtime && part_of(header) != part_of(file)) {
    return "a library depends on no other but the runtime";
  }
  return {};
}

void add_faults(const SourceTree& tree, const std::string& file, std::vector<std::string>& faults) {
  std::istringstream lines(tree.at(file));
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    const std::optional<std::string> name = included_name(line);
    if (!name) {
      continue;
    }
    const std::optional<std::string> header = resolve(tree, file, *name);
    const std::string_view rule =
        header ? judge_project_header(file, *header) : judge_outside_header(file, *name);
    if (!rule.empty()) {
      std::ostringstream fault;
      fault << file << ':' << number << ": includes " << *name << ", but " << rule;
      faults.push_back(fault.str());
    }
  }
}

}  // namespace

std::vector<std::string> include_faults(const SourceTree& tree) {
  std::vector<std::string> faults;
  for (const auto& [file, text] : tree) {
    if (find_folder(kFolders, file) == nullptr) {
      faults.push_back(file +
                       ":1: unknown folder; give it a place in tests/tree/include_rules.cpp");
    } else {
      add_faults(tree, file, faults);
    }
  }
  return faults;
}

}  // namespace mote
