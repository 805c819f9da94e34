#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "images/srgb.h"
#include "mote/color_table.h"
#include "staging/readers.h"

namespace mote::cli {
namespace {

constexpr double kBrightest = 100;

Rgb encoded(Rgb linear) {
  return {srgb_from_linear(linear.r), srgb_from_linear(linear.g), srgb_from_linear(linear.b)};
}

void read_sun(const Value& sun, vulkan::Lighting& lighting) {
  sun.expect_keys({"from", "color"});
  take(lighting.to_sun, vector_of(sun["from"]));
  take(lighting.sun, sun["color"].light(kBrightest));
  if (length(lighting.to_sun) < kSmallest) {
    sun["from"].fail("'sun.from' is the direction of the sun, and cannot be zero");
  }
}

void read_sky(const Value& sky, vulkan::ImageOptions& image) {
  if (!sky.is_map()) {
    constexpr std::string_view kWords[] = {"dusk", "day"};
    constexpr vulkan::Background kKinds[] = {vulkan::Background::Backdrop, vulkan::Background::Sky};
    image.background = kKinds[sky.word(kWords).value_or(0)];
    return;
  }
  sky.expect_keys({"color", "zenith", "horizon", "ground", "light", "bounce"});
  take(image.lighting.sky, sky["light"].light(kBrightest));
  take(image.lighting.bounce, sky["bounce"].light(kBrightest));
  take(image.sky.zenith, sky["zenith"].light(kBrightest));
  take(image.sky.horizon, sky["horizon"].light(kBrightest));
  take(image.sky.ground, sky["ground"].color());
  if (sky["zenith"] || sky["horizon"] || sky["ground"]) {
    image.background = vulkan::Background::Sky;
  }
  if (const std::optional<Rgb> color = sky["color"].color()) {
    if (image.background == vulkan::Background::Sky) {
      sky["color"].fail(
          "a sky of one 'color' has no 'zenith', 'horizon' or 'ground'; keep one kind");
    }
    image.background = vulkan::Background::Color;
    image.background_color = encoded(*color);
  }
}

void read_fog(const Value& given, vulkan::Fog& fog) {
  given.expect_keys({"density", "color", "height", "falloff", "start"});
  if (given.is_map() && !given["density"]) {
    given.fail("'fog' needs a 'density', such as 0.05 a metre");
  }
  take(fog.density, given["density"].number(0, 1000));
  take(fog.color, given["color"].light(kBrightest));
  take(fog.height, given["height"].number(-kFarthest, kFarthest));
  take(fog.falloff, given["falloff"].number(0, 1000));
  take(fog.start, given["start"].number(0, kFarthest));
}

void read_ground(const Value& ground, Scene& scene) {
  if (ground.is_map()) {
    ground.expect_keys({"height"});
    scene.stage = vulkan::Stage::Ground;
    take(scene.image.ground_height, ground["height"].number(-kFarthest, kFarthest));
  } else if (const std::optional<bool> is_there = ground.flag()) {
    scene.stage = *is_there ? vulkan::Stage::Ground : vulkan::Stage::None;
  }
}

void read_post(const Value& post, Scene& scene) {
  if (!post.is_map()) {
    take(scene.image.post, post.flag());
    return;
  }
  post.expect_keys(
      {"distortion", "bloom", "motionBlur", "depthOfField", "grade", "exposure", "toneMap"});
  vulkan::PostOptions& options = scene.image.post_options;
  take(options.distortion, post["distortion"].flag());
  take(options.bloom, post["bloom"].number(0, 1));
  take(scene.motion_blur, post["motionBlur"].number(0, 1));
  take(options.depth_of_field.strength, post["depthOfField"].number(0, 1));
  take(options.exposure, post["exposure"].number(0.001, 1000));
  take(options.tone_map, post["toneMap"].flag());
  if (const auto path = post["grade"].path()) {
    if (const auto table = load_color_table(*path)) {
      scene.grade = *table;
      options.grading = scene.grade.get();
    } else {
      post["grade"].fail("cannot use this grade\n" + table.error().message);
    }
  }
}

Axes axes_of_prop(const Value& prop) {
  const Value scale = prop["scale"];
  Vec3 size{1, 1, 1};
  if (scale.is_list()) {
    take(size, vector_of(scale));
  } else {
    size = size * static_cast<float>(scale.number(kSmallest, kFarthest).value_or(1));
  }
  if (std::min({std::abs(size.x), std::abs(size.y), std::abs(size.z)}) < kSmallest / 2) {
    scale.fail("a 'scale' of 0 would flatten the prop; give it some thickness");
  }
  const Axes turned = turned_by(vector_of(prop["rotation"]).value_or(Vec3{}));
  return {turned.x * size.x, turned.y * size.y, turned.z * size.z};
}

void read_props(const Value& props, Scene& scene) {
  std::size_t triangles = 0;
  for (const Value& given : props.items(kMostProps)) {
    given.expect_keys({"mesh", "position", "rotation", "scale", "color", "collide"});
    if (given.is_map() && !given["mesh"]) {
      given.fail("a prop needs a 'mesh': a file, or a name such as box");
    }
    vulkan::Prop prop{.mesh = scene.meshes.emplace_back(given["mesh"].mesh()).get(),
                      .axes = axes_of_prop(given)};
    take(prop.position, given["position"].vector(-kFarthest, kFarthest));
    take(prop.color, given["color"].color());
    const bool collides = given["collide"].flag().value_or(true);
    if (prop.mesh == nullptr) {
      continue;
    }
    triangles += prop.mesh->indices.size() / 3;
    if (triangles > kMostPropTriangles) {
      given.fail(fmt::format("the props have more than {} triangles; use simpler meshes",
                             kMostPropTriangles));
      return;
    }
    scene.props.push_back(prop);
    if (collides) {
      scene.solids.push_back(prop);
    }
  }
  if (!scene.solids.empty()) {
    scene.collider = std::make_shared<PropCollider>(scene.solids);
  }
}

}  // namespace

void read_setting(const Value& root, Scene& scene) {
  read_sun(root["sun"], scene.image.lighting);
  read_sky(root["sky"], scene.image);
  read_fog(root["fog"], scene.image.lighting.fog);
  read_ground(root["ground"], scene);
  read_post(root["post"], scene);
  read_props(root["props"], scene);
}

}  // namespace mote::cli
