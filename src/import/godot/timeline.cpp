#include "import/godot/timeline.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>
#include "foreign/allowance.h"

namespace mote::importer::godot {
namespace {

constexpr std::size_t kMaxTracks = 1024;  // that are read of one animation

struct Track {
  Node* target = nullptr;
  std::string_view property;
  Value keys;
};

struct Clip {
  std::string name;
  const Object* animation = nullptr;
  std::vector<Track> tracks;
};

std::vector<Track> tracks_of(const Object& animation, Scene& scene, Node* root) {
  std::vector<Track> tracks;
  for (std::size_t index = 0; index < kMaxTracks; ++index) {
    const auto field = [&](std::string_view name) {
      return animation.peek(fmt::format("tracks/{}/{}", index, name));
    };
    if (!field("type")) {
      break;
    }
    const std::string_view path = field("path").first().text();
    const std::size_t colon = std::min(path.find(':'), path.size());
    Node* target = scene.find(root, path.substr(0, colon));
    if (target != nullptr && field("enabled").flag_or(true)) {
      tracks.push_back({target, colon < path.size() ? path.substr(colon + 1) : field("type").text(),
                        field("keys")});
    }
  }
  return tracks;
}

std::vector<Clip> clips_of(Node& player, Scene& scene) {
  const Object& object = *player.object;
  Node* root =
      scene.find(&player, object.has("root_node") ? object.peek("root_node").first().text() : "..");
  std::vector<Clip> clips;
  const auto add = [&](std::string name, const Object& animation) {
    foreign::spend(300 + 2 * name.size());
    if (name != "RESET") {
      clips.push_back({std::move(name), &animation, tracks_of(animation, scene, root)});
    }
  };
  const auto add_library = [&](std::string_view name, const Object& library) {
    for (const Value entry : library.peek("_data")) {
      add(fmt::format("{}{}{}", name, name.empty() ? "" : "/", entry.key()),
          library.follow("_data", entry));
    }
  };
  for (const std::string_view key : object.keys("anims/")) {
    add(std::string(key.substr(key.find('/') + 1)), object.follow(key));
  }
  for (const std::string_view key : object.keys("libraries/")) {
    add_library(key.substr(key.find('/') + 1), object.follow(key));
  }
  for (const Value entry : object.peek("libraries")) {
    add_library(entry.key(), object.follow("libraries", entry));
  }
  return clips;
}

bool is_switch(const Track& track) {
  return track.property == "emitting" && track.target->is_particles();
}

bool starts_particles(const Clip& clip) {
  return std::ranges::any_of(clip.tracks, [](const Track& track) {
    bool starts = false;
    for (const Value value : track.keys["values"]) {
      starts = starts || value.flag_or(false);
    }
    return starts && is_switch(track);
  });
}

// The first stretch for which it is on, and whether another follows.
std::pair<std::optional<Window>, bool> window_of(const Track& track) {
  std::optional<Window> window;
  const std::vector<double> times = track.keys["times"].numbers();
  if (track.target->object->flag("emitting") && (times.empty() || times.front() > 0)) {
    window = {0, kForever, true};
  }
  std::size_t index = 0;
  for (const Value value : track.keys["values"]) {
    const double time = index < times.size() ? std::clamp(times[index++], 0.0, 3600.0) : 0;
    const bool has_ended = window && window->end != kForever;
    if (value.flag_or(false) && has_ended) {
      return {window, true};
    }
    if (value.flag_or(false) && !window) {
      window = {time, kForever, true};
    } else if (!value.flag_or(false) && window && !has_ended) {
      window->end = std::max(time, window->start);
    }
  }
  return {window, false};
}

class TimelineReader {
 public:
  TimelineReader(Project& project, Scene& scene) : project_(project), scene_(scene) {
    for (const Node* node : scene.nodes()) {
      if (node->is_particles()) {
        windows_[node] = {};
        for (const Node* above = node; above != nullptr; above = above->parent) {
          bearers_.insert(above);
        }
      }
    }
  }

  void read_player(Node& player) {
    const std::vector<Clip> clips = clips_of(player, scene_);
    const std::string_view autoplay = player.object->peek("autoplay").text();
    auto chosen = std::ranges::find(clips, autoplay, &Clip::name);
    const bool is_used = chosen != clips.end() && std::ranges::any_of(chosen->tracks, is_switch);
    chosen = is_used ? chosen : std::ranges::find_if(clips, starts_particles);
    for (auto clip = clips.begin(); clip != clips.end(); ++clip) {
      for (const Track& track : clip->tracks) {
        read_track(fmt::format("{}/{}", player.name, clip->name), *clip, track, clip == chosen);
      }
    }
  }

  std::map<const Node*, Window> finish() {
    double first = kForever;
    for (const auto& [node, window] : windows_) {
      first = std::min(first, window.start);
    }
    for (auto& [node, window] : windows_) {
      window.start -= first;
      window.end -= first;
    }
    for (Settings& settings : used_) {
      settings.carry("emitting", first > 0 ? fmt::format("the {} s before the first birth are left "
                                                         "out",
                                                         number_text(first))
                                           : "");
    }
    return windows_;
  }

 private:
  bool touches_particles(const Track& track) const {
    constexpr std::string_view kInherited[] = {"position", "rotation",  "scale",  "translation",
                                               "modulate", "transform", "visible"};
    const auto names = [&](std::string_view start) { return track.property.starts_with(start); };
    return track.target->is_particles() ||
           (bearers_.contains(track.target) && std::ranges::any_of(kInherited, names));
  }

  void read_track(std::string owner, const Clip& clip, const Track& track, bool is_played) {
    if (!touches_particles(track)) {
      return;
    }
    Settings settings(project_.job.ledger, std::move(owner), "Animation.");
    settings.enter(track.property, std::string(track.target->name), track.keys.line());
    if (!is_switch(track)) {
      settings.unsupported(track.property, "of an animation, only `emitting` is read");
      return;
    }
    const auto [window, has_more] = window_of(track);
    if (!is_played || !window) {
      settings.unsupported("emitting", is_played ? "it never emits in this animation"
                                                 : "only one of a player's animations is read");
      return;
    }
    windows_[track.target] = *window;
    if (has_more || clip.animation->flag("loop") || clip.animation->flag("loop_mode")) {
      settings.approximate("emitting", "it emits for the first stretch alone");
    }
    used_.push_back(settings);
  }

  Project& project_;
  Scene& scene_;
  std::map<const Node*, Window> windows_;
  std::set<const Node*> bearers_;  // particle nodes, and all above them
  std::vector<Settings> used_;
};

}  // namespace

std::map<const Node*, Window> read_timeline(Project& project, Scene& scene) {
  TimelineReader reader(project, scene);
  for (Node* node : scene.nodes()) {
    if (node->object->type == "AnimationPlayer") {
      reader.read_player(*node);
    }
  }
  return reader.finish();
}

}  // namespace mote::importer::godot
