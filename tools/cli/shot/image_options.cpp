#include "shot/image_options.h"

#include <algorithm>

#include "mote/color_table.h"
#include "playback/playback.h"

namespace mote::cli {
namespace {

void apply_post(const Scene& scene, const PictureOptions& picture, double fps,
                vulkan::ImageOptions& image) {
  constexpr float kUsualDepthOfField = 0.5f;
  image.post = !picture.no_post && (image.post || picture.asks_for_post());
  vulkan::PostOptions& post = image.post_options;
  post.bloom = picture.bloom.value_or(post.bloom);
  post.exposure = picture.exposure.value_or(post.exposure);
  post.grading = picture.grade ? picture.grade.get() : post.grading;
  const double shutter = picture.motion_blur.value_or(scene.motion_blur) / fps;
  post.motion_blur.shutter = static_cast<float>(std::min(shutter, 1.0));
  float& strength = post.depth_of_field.strength;
  strength = picture.depth_of_field.value_or(picture.focus && strength == 0 ? kUsualDepthOfField
                                                                            : strength);
}

}  // namespace

vulkan::ImageOptions image_options(const Scene& scene, const PictureOptions& picture,
                                   const PlaybackOptions& playback) {
  vulkan::ImageOptions image = scene.image;
  image.width = picture.size.width;
  image.height = picture.size.height;
  image.stage =
      scene.stage.value_or(picture.transparent() ? vulkan::Stage::None : vulkan::Stage::Ground);
  image.ground_height = playback.floor.value_or(image.ground_height);
  image.props = scene.props;
  if (picture.background) {
    image.background = picture.background->kind;
    image.background_color = picture.background->color;
  }
  image.lighting.fog.density = picture.fog.value_or(image.lighting.fog.density);
  image.draw = {.opacity = picture.opacity,
                .quality = playback.tier(),
                .order_independent = picture.order_independent,
                .cutouts = !picture.no_cutouts,
                .half_resolution = !picture.no_half_resolution,
                .show_overdraw = picture.view == View::Overdraw};
  apply_post(scene, picture, playback.fps, image);
  return image;
}

std::vector<std::filesystem::path> with_option_files(std::vector<std::filesystem::path> sources,
                                                     const PlaybackOptions& playback,
                                                     const PictureOptions& picture) {
  const std::vector<std::filesystem::path>& of_scene = scene_of(playback).sources;
  sources.insert(sources.end(), of_scene.begin(), of_scene.end());
  if (picture.grade_file) {
    sources.emplace_back(*picture.grade_file);
  }
  return sources;
}

Result<> load_files(PlaybackOptions& playback, PictureOptions& picture) {
  if (picture.grade_file) {
    const auto table = load_color_table(*picture.grade_file);
    if (!table) {
      return table.error();
    }
    picture.grade = *table;
  }
  return load_scene_of(playback);
}

}  // namespace mote::cli
