// An input is a scene file.
#include "staging/scene.h"

#include <array>

#include "fuzz/harness/files.h"
#include "fuzz/harness/play.h"
#include "fuzz/own/specimens.h"

namespace mote::fuzz {
namespace {

constexpr std::string_view kSceneEffects =
    "a: {parameters: {k: 1, v: [0, 0, 0]}, layers: [{kind: spark, count: 2 * k, velocity: v}]}";

Spot spot_of(const cli::Act& act, double time) {
  Spot spot{.position = act.position.at(time),
            .normal = act.normal.vector_at(time),
            .velocity = act.position.rate_at(time),
            .scale = act.scale.number_at(time, 1)};
  if (act.rotation) {
    spot.axes = cli::turned_by(act.rotation.vector_at(time));
  }
  return spot;
}

void run_scene(std::string_view input) {
  specimen_path();
  scratch_file("a.yaml", kSceneEffects);
  const auto loaded = cli::load_scene(scratch_file("scene.yaml", input).string());
  if (!loaded) {
    require(!loaded.error().message.empty(), "a scene was refused with no reason");
    return;
  }
  const cli::Scene& scene = **loaded;
  World world(kSmallWorld);
  world.surroundings().set_ray_caster(scene.collider.get());
  for (const cli::Act& act : scene.timeline) {
    const Instance instance = world.start(act.effect, spot_of(act, act.start));
    world.move(instance, spot_of(act, act.start + 0.75));
    for (const cli::ParameterTrack& parameter : act.parameters) {
      const Vec3 value = parameter.values.vector_at(act.start + 0.75);
      world.set(instance, parameter.is_vector ? Parameter{parameter.name, value}
                                              : Parameter{parameter.name, value.x});
    }
  }
  run_world(world);
}

Strings scene_samples() {
  return {
      R"(effects: [a.yaml]
timeline:
  - {start: a, at: 0.5, stop: 3, seed: 2, normal: [0, 1, 1], set: {k: 2}, ease: spline,
     keys: [{at: 1, position: [2, 1, 0], set: {v: [0, -9, 0]}}, {at: 2, scale: 2, ease: step}]}
  - {play: a, rotation: [1, 2, 3], scale: [1, -2, 1]}
props: [{mesh: wedge.obj, position: [0, -0.1, 0]}]
)",
      "props:\n  - {mesh: box, rotation: [0, 1, 0], scale: [3, 1, 0.2], color: \"#9a9186\"}\n",
      "{mote: 1, description: a, duration: 4, wind: [1, 0, 0], gravity: [0, -1, 0], sky: day}",
      "camera: {position: [5, 2, 8], lookAt: [0, 1, 0], keys: [{at: 1, fov: 30, focus: 2}]}",
      "camera: {ortho: 4}\nground: {height: -1}\nsky: {color: [0, 0, 1]}\nfog: {density: 0.1}",
      "sun: {from: [1, 1, 0], color: \"#ffeedd\"}\npost: {grade: grade.cube, bloom: 0.5}"};
}

// What the manual has in backticks.
Strings scene_words() {
  Strings words;
  const std::string page = project_files("docs", "scenes.md").at(0);
  for (std::size_t open = page.find(" `"); open != std::string::npos;
       open = page.find(" `", open)) {
    open += 2;
    words.push_back(page.substr(open, page.find('`', open) - open));
  }
  return words;
}

}  // namespace

Target scene_target() {
  return {run_scene, scene_samples, scene_words};
}

}  // namespace mote::fuzz
