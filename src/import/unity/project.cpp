#include "import/unity/project.h"

#include <chrono>
#include <utility>

#include "assets/file_bytes.h"
#include "description/wording.h"
#include "foreign/allowance.h"
#include "foreign/files.h"
#include "foreign/unity_yaml.h"

namespace mote::importer::unity {
namespace {

namespace fs = std::filesystem;

// Outside a project, as in a package or an unpacked asset: the outermost folder that Unity has
// seen, or else the one above a folder of prefabs or of a package's samples.
fs::path root_of(const fs::path& file) {
  if (const std::optional<fs::path> project = foreign::unity_project_of(file)) {
    return *project;
  }
  std::error_code error;
  fs::path root = file.parent_path();
  for (fs::path folder = root; folder.has_relative_path(); folder = folder.parent_path()) {
    const std::string name = description::lower_case(assets::path_text(folder.filename()));
    const bool is_near = folder == file.parent_path() || folder == root.parent_path();
    if (name.ends_with('~')) {
      return folder;
    }
    const fs::path meta = fs::path(folder).concat(".meta");
    if (fs::exists(meta, error) || (is_near && name.starts_with("prefab"))) {
      root = folder.parent_path();
    }
  }
  return root;
}

// A batch would read all of a large project's .meta files for each prefab. So an index that was
// slow to make is used again, for long enough that making it takes a twentieth of the time.
std::shared_ptr<const foreign::GuidIndex> index_of(const fs::path& root,
                                                   const assets::FileAccess& access) {
  using Clock = std::chrono::steady_clock;
  struct Kept {
    fs::path root;
    fs::path confinement;
    std::shared_ptr<const foreign::GuidIndex> index;
    Clock::time_point until;
  };
  thread_local Kept kept;
  const Clock::time_point start = Clock::now();
  if (kept.root == root && kept.confinement == access.folder && start < kept.until) {
    return kept.index;
  }
  auto index = std::make_shared<const foreign::GuidIndex>(root, access);
  if (index->size() >= 1000) {
    kept = {root, access.folder, index, start + (Clock::now() - start) * 20};
  }
  return index;
}

Field first_object(Assets& assets, const fs::path& file) {
  Read<std::string> bytes = assets.read(file);
  if (!bytes) {
    return {};
  }
  const Read<foreign::Tree> tree =
      foreign::parse_unity_yaml(foreign::clean_text(std::move(*bytes)));
  return tree ? Field::copy_of(tree->root().first()) : Field{};
}

}  // namespace

bool is_built_in(const Field& reference) {
  return reference["guid"].text.starts_with(foreign::kBuiltInGuidStart);
}

const std::string& sub_asset_name(const Field& meta, std::int64_t id) {
  const std::string wanted = std::to_string(id);
  for (const Field& entry : meta["internalIDToNameTable"].members) {
    if (entry["first"].item(0).text == wanted) {
      return entry["second"].text;
    }
  }
  return meta["fileIDToRecycleName"][wanted].text;
}

Project::Project(Job& job)
    : assets(job.assets), root_(root_of(job.file)), guids_(index_of(root_, assets.access())) {
  const Field settings = first_object(assets, root_ / "ProjectSettings/ProjectSettings.asset");
  if (const Field& space = settings["PlayerSettings"]["m_ActiveColorSpace"]) {
    is_linear = space.whole() == 1;
  }
}

const fs::path* Project::path_of(const Field& reference) const {
  foreign::spend(100 + 4 * reference["guid"].text.size());
  return guids_->find(reference["guid"].text);
}

Result<fs::path> Project::find(std::string_view noun, const Field& reference) {
  if (const fs::path* path = path_of(reference)) {
    return *path;
  }
  if (is_built_in(reference) || !reference["guid"]) {
    return assets.warn(noun, reference["fileID"].text, "it is not a file of the project");
  }
  return assets.warn(noun, reference["guid"].text, "no .meta file in the project has this GUID");
}

Result<const foreign::UnityFile*> Project::open(std::string_view noun, const Field& reference) {
  const Result<fs::path> path = find(noun, reference);
  if (!path) {
    return path.error();
  }
  auto found = files_.find(*path);
  if (found == files_.end()) {
    Read<std::string> bytes = assets.read(*path);
    found =
        files_.emplace(*path, bytes ? foreign::UnityFile::read(std::move(*bytes)) : bytes.error())
            .first;
  }
  if (!found->second) {
    return assets.warn(noun, assets::path_text(path->filename()), found->second.error().cause);
  }
  return &*found->second;
}

const Field& Project::meta_of(const fs::path& asset) {
  const auto [entry, is_new] = metas_.try_emplace(asset);
  if (is_new) {
    for (Field& part : first_object(assets, fs::path(asset) += ".meta").members) {
      if (part.key.ends_with("Importer")) {
        entry->second = std::move(part);
      }
    }
  }
  return entry->second;
}

}  // namespace mote::importer::unity
