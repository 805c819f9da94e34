#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "playback/setting.h"
#include "staging/readers.h"

namespace mote::cli {
namespace {

// A map that gives some tracks their values at one time.
struct Keyframe {
  Value map;
  double time = 0;
  Ease ease = Ease::Linear;

  void add(Track& track, std::optional<Position> value) const {
    if (value) {
      track.keys.push_back({time, *value, ease});
    }
  }

  void add_vector(Track& track, const Value& value) const {
    add(track, value.vector(-kFarthest, kFarthest));
  }

  void add_number(Track& track, const Value& value, double least, double most) const {
    const std::optional<double> number = value.number(least, most);
    add(track, number ? std::optional(Position{*number}) : std::nullopt);
  }
};

Ease ease_of(const Value& map, Ease otherwise) {
  take(otherwise, map["ease"].word(kEaseNames));
  return otherwise;
}

// The owner's own map comes first, at `start`, and its `ease` is that of keys that give none.
std::vector<Keyframe> keyframes_of(const Value& owner, double start,
                                   std::initializer_list<std::string_view> keys) {
  std::vector<Keyframe> frames = {{owner, start, ease_of(owner, Ease::Linear)}};
  for (const Value& key : owner["keys"].items(kMostKeys)) {
    key.expect_keys(keys);
    const double before = frames.back().time;
    const double time = key["at"].number(0, kLongestScene).value_or(before);
    if (key.is_map() && !key["at"]) {
      key.fail("a key needs 'at', its time in seconds from the start of the scene");
    } else if (time < before) {
      key["at"].fail(
          fmt::format("this key comes before {} s; put keys in order, and count 'at' "
                      "from the start of the scene",
                      before));
    }
    frames.push_back({key, std::max(time, before), ease_of(key, frames.front().ease)});
  }
  return frames;
}

void read_parameters(const Keyframe& frame, Act& act) {
  for (const std::string& name : frame.map["set"].keys()) {
    const Value value = frame.map["set"][name];
    Setting setting{name};
    if (value.is_list()) {
      setting.value = Vec3{};
    }
    if (const Result<> known = check_setting(act.effect, setting); !known) {
      value.fail(known.error().message);
      continue;
    }
    auto track = std::ranges::find(act.parameters, name, &ParameterTrack::name);
    if (track == act.parameters.end()) {
      track = act.parameters.insert(track, {name, value.is_list()});
    }
    if (value.is_list()) {
      frame.add_vector(track->values, value);
    } else {
      frame.add_number(track->values, value, -kFarthest, kFarthest);
    }
  }
}

void read_scale(const Keyframe& frame, Act& act) {
  const Value scale = frame.map["scale"];
  if (!scale.is_list()) {
    frame.add_number(act.scale, scale, kSmallest, kFarthest);
    return;
  }
  const std::optional<Position> sides = scale.vector(-kFarthest, kFarthest);
  if (sides && std::min({std::abs(sides->x), std::abs(sides->y), std::abs(sides->z)}) < kSmallest) {
    scale.fail("a 'scale' of 0 would flatten the effect; give it some thickness");
  }
  frame.add(act.stretch, sides);
}

Effect effect_of(const Value& entry, const Library& library) {
  if (entry["start"] && entry["play"]) {
    entry["play"].fail("an entry has 'start' or 'play', not both; give each its own entry");
  } else if (entry.is_map() && !entry["start"] && !entry["play"]) {
    entry.fail("an entry needs 'start: EFFECT', or to play it once, 'play: EFFECT'");
  }
  const Value name = entry[entry["play"] ? "play" : "start"];
  const std::optional<std::string> text = name.text();
  const Result<Effect> found = text ? library.find(*text) : Effect();
  if (!found) {
    name.fail(found.error().message);
  }
  return found ? *found : Effect();
}

void read_act(const Value& entry, Scene& scene) {
  entry.expect_keys({"start", "play", "at", "stop", "seed", "position", "normal", "rotation",
                     "scale", "set", "ease", "keys"});
  Act act{.effect = effect_of(entry, scene.library), .once = static_cast<bool>(entry["play"])};
  take(act.start, entry["at"].number(0, kLongestScene));
  act.stop = entry["stop"].number(act.start, kLongestScene);
  if (const std::optional<double> seed = entry["seed"].number(0, UINT32_MAX)) {
    act.seed = static_cast<std::uint32_t>(*seed);
    if (*seed != std::floor(*seed)) {
      entry["seed"].fail("'seed' takes a whole number");
    }
  }
  for (const Keyframe& frame : keyframes_of(
           entry, act.start, {"at", "position", "normal", "rotation", "scale", "set", "ease"})) {
    frame.add_vector(act.position, frame.map["position"]);
    frame.add_vector(act.normal, frame.map["normal"]);
    frame.add_vector(act.rotation, frame.map["rotation"]);
    read_scale(frame, act);
    if (act.effect) {
      read_parameters(frame, act);
    }
    scene.turning_points.push_back(frame.time);
  }
  if (act.normal && act.rotation) {
    entry.fail("an entry is turned by 'normal' or by 'rotation'; keep one");
  }
  if (act.normal && act.stretch) {
    entry.fail("a 'scale' for each axis needs axes; turn the entry by 'rotation', not 'normal'");
  }
  scene.turning_points.push_back(act.stop.value_or(act.start));
  scene.timeline.push_back(std::move(act));
}

}  // namespace

void read_camera(const Value& camera, CameraTracks& tracks) {
  camera.expect_keys({"position", "lookAt", "fov", "ortho", "focus", "ease", "keys"});
  for (const Keyframe& frame :
       keyframes_of(camera, 0, {"at", "position", "lookAt", "fov", "focus", "ease"})) {
    frame.add_vector(tracks.position, frame.map["position"]);
    frame.add_vector(tracks.look_at, frame.map["lookAt"]);
    frame.add_number(tracks.fov, frame.map["fov"], 0.1, 179.9);
    frame.add_number(tracks.focus, frame.map["focus"], 0.001, kFarthest);
    if (tracks.position && tracks.look_at &&
        tracks.position.at(frame.time) == tracks.look_at.at(frame.time) && frame.map["position"] &&
        frame.map["lookAt"]) {
      frame.map["lookAt"].fail("the camera looks at its own position; move one of them");
    }
  }
  if (const std::optional<double> height = camera["ortho"].number(kSmallest, kFarthest)) {
    tracks.ortho = static_cast<float>(*height);
    if (tracks.fov) {
      camera["ortho"].fail("an 'ortho' camera has no 'fov'; keep one");
    }
  }
}

void read_timeline(const Value& timeline, Scene& scene) {
  for (const Value& entry : timeline.items(kMostActs)) {
    read_act(entry, scene);
  }
  std::ranges::sort(scene.turning_points);
}

}  // namespace mote::cli
