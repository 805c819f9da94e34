#include "import/unity/prefab.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/limits.h"

namespace mote::importer::unity {
namespace {

constexpr int kMaxPrefabDepth = 16;
constexpr std::size_t kMaxPrefabValues = 2'000'000;  // about 500 particle systems
constexpr std::size_t kMaxOverriddenItems = 256;

FileId whole_in(std::string_view text) {
  FileId id = 0;
  std::from_chars(text.data(), text.data() + text.size(), id);
  return id;
}

std::size_t values_in(const Field& field) {
  foreign::spend(20);
  std::size_t count = 1;
  for (const Field& member : field.members) {
    count += values_in(member);
  }
  return count;
}

// Of the classes that have no part in an effect, only the owner is kept.
Field object_from(foreign::Value fields) {
  const std::string_view type = fields.key();
  if (type.starts_with("ParticleSystem") || type.ends_with("Transform") || type == "GameObject" ||
      type == "Light" || type == "MeshFilter") {
    return Field::copy_of(fields);
  }
  return {std::string(type), "", fields.line(), {Field::copy_of(fields["m_GameObject"])}};
}

// The path is as in `EmissionModule.m_Bursts.Array.data[0].time`.
void override_field(Field& object, const Field& change) {
  std::string_view path = change["propertyPath"].text;
  Field* field = &object;
  for (std::size_t depth = 0; !path.empty() && depth < foreign::kMaxNesting; ++depth) {
    const std::string_view part = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    const auto lengthen = [field](FileId size) {
      std::vector<Field>& items = field->members;
      const std::size_t wanted = std::min(static_cast<std::size_t>(size), kMaxOverriddenItems);
      while (items.size() < wanted) {
        items.push_back(items.empty() ? Field{} : items.back().copy());
      }
      items.resize(wanted);
    };
    if (part == "Array" && path == "size") {
      lengthen(whole_in(change["value"].text));
      return;
    }
    if (part.starts_with("data[")) {
      const auto index = static_cast<std::size_t>(whole_in(part.substr(5)));
      if (index >= field->members.size()) {
        return;  // Unity keeps the overrides of items that are gone
      }
      field = &field->members[index];
    } else if (part != "Array") {
      field = &field->member(part);
    }
  }
  field->text = change["value"].text;
  if (field->text.empty()) {
    field->members = change["objectReference"].members;
  }
}

template <class Change>
void change_links(Field& field, const Change& change) {
  if (field.is_link() && !field["guid"]) {
    field.member("fileID").text = std::to_string(change(id_of(field)));
    return;
  }
  for (Field& member : field.members) {
    change_links(member, change);
  }
}

void set_lines(Field& field, int line) {
  field.line = line;
  for (Field& member : field.members) {
    set_lines(member, line);
  }
}

class Instantiator {
 public:
  explicit Instantiator(Project& project) : project_(project) {}

  Read<Prefab> read(const foreign::UnityFile& file, int depth) {
    Prefab prefab;
    // A stripped object gives the id by which this file knows one of a nested prefab.
    std::map<std::pair<FileId, FileId>, FileId> known;
    for (const auto& [id, fields] : file.objects()) {
      const foreign::Value source =
          fields["m_CorrespondingSourceObject"].otherwise(fields["m_PrefabParentObject"])["fileID"];
      const foreign::Value instance =
          fields["m_PrefabInstance"].otherwise(fields["m_PrefabInternal"])["fileID"];
      if (fields["m_GameObject"] || fields["m_Component"]) {
        if (const Outcome done = add(prefab, whole_in(id), object_from(fields)); !done) {
          return done.error();
        }
      } else if (source) {
        known[{whole_in(instance.text()), whole_in(source.text())}] = whole_in(id);
      }
    }
    for (const auto& [id, fields] : file.objects()) {
      const bool is_instance =
          fields["m_SourcePrefab"].otherwise(fields["m_ParentPrefab"])["guid"] &&
          fields["m_Modification"];
      if (is_instance) {
        const FileId own = whole_in(id);
        const auto renumbered = [&known, own](FileId inner) {
          const auto found = known.find({own, inner});
          return found != known.end() ? found->second
                                      : (own ^ inner) & std::numeric_limits<FileId>::max();
        };
        if (const Outcome done = nest(prefab, Field::copy_of(fields), renumbered, depth); !done) {
          return done.error();
        }
      }
    }
    return prefab;
  }

 private:
  Outcome add(Prefab& prefab, FileId id, Field object) {
    values_ += values_in(object);
    if (values_ > kMaxPrefabValues) {
      return Fault{fmt::format("with the prefabs that it nests, it has more than {} values",
                               kMaxPrefabValues),
                   "Make a prefab of each effect, and import those.", object.line};
    }
    if (prefab.objects.emplace(id, std::move(object)).second) {
      prefab.order.push_back(id);
    }
    return {};
  }

  template <class Renumber>
  Outcome nest(Prefab& prefab, const Field& instance, const Renumber& renumbered, int depth) {
    const Field& source = instance["m_SourcePrefab"].otherwise(instance["m_ParentPrefab"]);
    const std::filesystem::path* path = project_.path_of(source);
    if (path != nullptr && foreign::extension_of(*path) != ".prefab") {
      prefab.missing.emplace_back("it is a model, which has no particles");
      return {};
    }
    values_ += kMaxPrefabValues / 10'000;  // so that empty prefabs cannot multiply without end
    if (depth == kMaxPrefabDepth || values_ > kMaxPrefabValues) {
      return Fault{fmt::format("its prefabs nest each other more than {} deep, or too many times",
                               kMaxPrefabDepth),
                   "Unpack the nested prefabs in Unity.", instance.line};
    }
    const Result<const foreign::UnityFile*> file = project_.open("prefab", source);
    if (!file) {
      prefab.missing.push_back(file.error().message);
      return {};
    }
    Read<Prefab> inner = read(**file, depth + 1);
    if (!inner) {
      return Fault{inner.error().cause, inner.error().fix, instance.line};
    }
    for (auto& [id, object] : inner->objects) {
      change_links(object, renumbered);
      set_lines(object, instance.line);
    }
    modify(*inner, instance["m_Modification"]);
    for (const FileId id : inner->order) {
      if (const auto found = inner->objects.find(id); found != inner->objects.end()) {
        if (const Outcome done = add(prefab, renumbered(id), std::move(found->second)); !done) {
          return done.error();
        }
      }
    }
    foreign::spend(500 * inner->missing.size());
    prefab.missing.insert(prefab.missing.end(), inner->missing.begin(), inner->missing.end());
    return {};
  }

  static void modify(Prefab& inner, const Field& modification) {
    for (auto& [id, object] : inner.objects) {
      if (object.key.ends_with("Transform") && !object["m_Father"].is_link()) {
        object.set("m_Father", modification["m_TransformParent"].copy());
      }
    }
    for (const Field& change : modification["m_Modifications"].members) {
      const auto found = inner.objects.find(id_of(change["target"]));
      if (found != inner.objects.end()) {
        override_field(found->second, change);
      }
    }
    for (const Field& removed : modification["m_RemovedComponents"].members) {
      inner.objects.erase(id_of(removed));
    }
    for (const Field& removed : modification["m_RemovedGameObjects"].members) {
      if (const auto found = inner.objects.find(id_of(removed)); found != inner.objects.end()) {
        found->second.set("m_IsActive", 0);
      }
    }
  }

  Project& project_;
  std::size_t values_ = 0;
};

}  // namespace

FileId id_of(const Field& reference) {
  return whole_in(reference["fileID"].text);
}

const Field& Prefab::follow(const Field& reference) const {
  const auto found = objects.find(id_of(reference));
  return reference["guid"] || found == objects.end() ? reference[""] : found->second;
}

Read<Prefab> instantiate(const foreign::UnityFile& file, Project& project) {
  return Instantiator(project).read(file, 0);
}

}  // namespace mote::importer::unity
