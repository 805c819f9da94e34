#include "staging/scene.h"

#include <algorithm>
#include <iterator>

#include "staging/readers.h"

namespace mote::cli {
namespace {

// The rest of such a file is not worth reading: its errors would mislead.
bool is_scene(const Value& root) {
  if (!root.is_map()) {
    root.fail("a scene is a map, as in '{sky: day, timeline: [{start: campfire}]}'");
    return false;
  }
  if (root["mote"] && root["mote"].number(1, 1e9).value_or(1) != 1) {
    root["mote"].fail("this Mote reads version 1 of the scene format; update Mote");
    return false;
  }
  return true;
}

// Gives the errors of the files that have any.
std::string load_effect_files(const Value& files, Scene& scene) {
  std::string errors;
  for (const Value& file : files.items(kMostEffectFiles)) {
    const auto path = file.path();
    if (!path) {
      continue;
    }
    const LoadResult loaded = scene.library.load(*path);
    if (!loaded) {
      errors += loaded.error().message + "\n";
      continue;
    }
    for (const std::string& name : loaded->names) {
      std::ranges::copy(scene.library.asset_files(name), std::back_inserter(scene.sources));
    }
  }
  return errors;
}

Result<> read_scene(const DataFile& file, const std::optional<std::string>& confinement,
                    Scene& scene) {
  const Value root = file.root();
  if (!is_scene(root)) {
    return Error{file.check().error().message};
  }
  root.expect_keys({"mote", "description", "duration", "wind", "gravity", "camera", "sun", "sky",
                    "fog", "ground", "post", "props", "effects", "timeline"});
  root["description"].text();
  scene.duration = root["duration"].number(0, kLongestScene);
  take(scene.wind, vector_of(root["wind"]));
  scene.gravity = vector_of(root["gravity"]);
  read_camera(root["camera"], scene.camera);
  read_setting(root, scene);
  if (root["timeline"]) {
    scene.library = Library::builtin();
  }
  if (Result<> confined = confinement ? scene.library.confine(*confinement) : Result<>();
      !confined) {
    return confined;
  }
  std::string errors = load_effect_files(root["effects"], scene);
  if (errors.empty()) {
    read_timeline(root["timeline"], scene);
  }
  if (const auto checked = file.check(); !checked) {
    errors += checked.error().message + "\n";
  }
  if (errors.empty()) {
    return {};
  }
  errors.pop_back();
  return Error{errors};
}

}  // namespace

Result<std::shared_ptr<const Scene>> load_scene(const std::string& choice,
                                                const std::optional<std::string>& confinement) {
  const auto scene = std::make_shared<Scene>();
  if (choice == "none" || choice == "ground") {
    scene->stage = choice == "none" ? vulkan::Stage::None : vulkan::Stage::Ground;
    return {scene};
  }
  if (std::error_code error; !std::filesystem::exists(choice, error)) {
    return Error{"--scene: there is no file '" + choice + "'; give none, ground or a scene file"};
  }
  const auto file = DataFile::read(choice, confinement);
  if (!file) {
    return Error{file.error().message};
  }
  if (const Result<> read = read_scene(*file, confinement, *scene); !read) {
    return read.error();
  }
  scene->sources.emplace_back(choice);
  std::ranges::copy(file->named_files(), std::back_inserter(scene->sources));
  return {scene};
}

}  // namespace mote::cli
