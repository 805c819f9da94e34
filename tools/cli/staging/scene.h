// What stands around the effects of a preview, and what they do. docs/scenes.md gives the format.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mote/library.h"
#include "mote/vulkan/headless.h"
#include "staging/prop_collider.h"
#include "staging/track.h"

namespace mote::cli {

struct ParameterTrack {
  std::string name;
  bool is_vector = false;
  Track values;
};

// One playing of an effect. Its times are the scene's.
struct Act {
  Effect effect;
  bool once = false;
  double start = 0;
  std::optional<double> stop;
  std::optional<std::uint32_t> seed;
  Track position;
  Track normal;
  Track rotation;  // in place of `normal`
  Track scale;
  Track stretch;  // along its own axes, before `rotation`
  std::vector<ParameterTrack> parameters;
};

struct CameraTracks {
  Track position;
  Track look_at;
  Track fov;
  Track focus;
  std::optional<float> ortho;
};

struct Scene {
  std::optional<double> duration;
  Vec3 wind;
  std::optional<Vec3> gravity;
  CameraTracks camera;

  std::optional<vulkan::Stage> stage;  // with none, that which suits the background
  vulkan::ImageOptions image;          // without its props
  float motion_blur = 0;               // the share of a frame for which the shutter is open
  std::vector<vulkan::Prop> props;
  std::vector<vulkan::Prop> solids;        // those that collide
  std::shared_ptr<PropCollider> collider;  // null if there are none

  std::vector<Act> timeline;
  std::vector<double> turning_points;  // when an act starts, stops or has a key, in order

  std::vector<std::filesystem::path> sources;  // its file, and all that was read for it

  // They own what the rest points to.
  Library library;
  std::vector<std::shared_ptr<const Mesh>> meshes;
  std::shared_ptr<const ColorTable> grade;
};

// `choice` is none, ground or a file.
Result<std::shared_ptr<const Scene>> load_scene(const std::string& choice,
                                                const std::optional<std::string>& confinement = {});

}  // namespace mote::cli
