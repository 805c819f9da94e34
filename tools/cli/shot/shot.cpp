#include "shot/shot.h"

#include <algorithm>

#include "shot/extent.h"
#include "shot/framing.h"

namespace mote::cli {
namespace {

vulkan::ImageOptions image_options(const PictureOptions& picture, std::optional<double> floor) {
  const auto usual_stage = picture.transparent() ? vulkan::Stage::None : vulkan::Stage::Ground;
  return {.width = picture.size.width,
          .height = picture.size.height,
          .stage = picture.stage.value_or(usual_stage),
          .ground_height = floor.value_or(0),
          .background = picture.background.kind,
          .background_color = picture.background.color,
          .post = !picture.no_post};
}

// How far to raise an effect that the ground at its spot would half bury; 0 if it belongs there.
float lift_for(const Survey& survey, Interval clip, float scale) {
  const std::vector<Blob> blobs = gather_blobs(survey.between(clip.begin, clip.end));
  if (blobs.empty() || survey.lies_on_ground) {
    return 0;
  }
  // A large fire or cloud sits in the ground, while a small flame is held above it.
  const Box box = box_around(blobs);
  const bool small = std::max(box.size.x, box.size.z) < 0.9f * scale;
  if (share_below(blobs, 0) < (small ? 0.06f : 0.25f)) {
    return 0;
  }
  return reach_along(blobs, {0, -1, 0}) + 0.2f * box.size.y;
}

// Stills at a given time share the clip's camera, so that they can be compared.
Interval interval_to_frame(const Shot& shot, Interval clip, bool animated) {
  const double time = shot.interval.end;
  if (animated || shot.playback.move != Position{}) {
    return shot.interval;
  }
  if (shot.playback.time) {
    return {std::min(clip.begin, time), std::max(clip.end, time)};
  }
  return {0.8 * time, 1.2 * time};
}

}  // namespace

Result<Shot> plan_shot(const Effect& effect, const PlaybackOptions& playback,
                       const PictureOptions& picture, bool animated) {
  Shot shot{.playback = playback, .image = image_options(picture, playback.floor)};
  shot.playback.once = playback.once || effect.one_shot();
  Subject subject{.origin = playback.position.value_or(Position{}), .scale = playback.scale};
  if (shot.image.stage == vulkan::Stage::Ground) {
    shot.playback.floor = shot.image.ground_height;
    subject.ground = shot.image.ground_height;
  }
  if (playback.time) {
    shot.interval = {animated ? 0 : *playback.time, *playback.time};
  }
  if (playback.time && picture.camera && picture.look_at) {
    shot.camera = frame_subject(subject, picture);
    return shot;
  }

  const bool endless = effect.looping() && !shot.playback.once && !playback.stop_at;
  const double until = std::max(survey_length(endless), playback.time.value_or(0));
  auto survey = survey_effect(effect, shot.playback, until);
  const bool may_lift = subject.ground && !playback.position && !playback.floor &&
                        !picture.camera && !picture.look_at;
  if (survey && may_lift) {
    if (const float lift = lift_for(*survey, choose_clip(*survey, endless), playback.scale);
        lift > 0) {
      shot.playback.position = Position{0, lift, 0};
      survey = survey_effect(effect, shot.playback, until);
    }
  }
  if (!survey) {
    return survey.error();
  }

  const Interval clip = choose_clip(*survey, endless);
  if (!playback.time) {
    const double still = choose_still(*survey, clip);
    shot.interval = animated ? clip : Interval{still, still};
  }
  const Interval framed = interval_to_frame(shot, clip, animated);
  subject.origin = survey->origin;
  subject.blobs = gather_blobs(survey->between(framed.begin, framed.end));
  subject.steady = effect.looping();
  shot.camera = frame_subject(std::move(subject), picture);
  return shot;
}

}  // namespace mote::cli
