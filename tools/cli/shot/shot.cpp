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

// Fireworks do, and would bounce straight off a floor at their spot.
bool starts_every_way(const Survey& survey) {
  int above = 0;
  int below = 0;
  for (const Blob& blob : gather_blobs(survey.between(0.1, 0.15))) {
    above += blob.position.y > blob.radius ? 1 : 0;
    below += blob.position.y < -blob.radius ? 1 : 0;
  }
  return below > 0.6 * above && above > 0.6 * below;
}

// How far to raise an effect that the ground at its spot would half bury; 0 if it belongs there.
float lift_for(const Effect& effect, PlaybackOptions playback, const Survey& grounded,
               bool endless) {
  const Interval clip = choose_clip(grounded, endless);
  const std::vector<Blob> blobs = gather_blobs(grounded.between(clip.begin, clip.end));
  if (blobs.empty() || grounded.lies_on_ground) {
    return 0;
  }
  // A large fire or cloud sits in the ground, while a small flame is held above it.
  const Box box = box_around(blobs);
  const float width = std::max(box.size.x, box.size.z);
  if (share_below(blobs, 0) > (width < 0.9f * playback.scale ? 0.06f : 0.25f)) {
    return reach_along(blobs, {0, -1, 0}) + 0.2f * box.size.y;
  }
  if (endless || width < 5 * playback.scale) {
    return 0;
  }
  playback.floor.reset();
  const auto unbounded = survey_effect(effect, playback, 0.2);
  return unbounded && starts_every_way(*unbounded) ? width : 0;
}

// The start of a clip is brief, but shows where the effect comes from.
void add_opening(std::vector<Blob>& blobs, std::span<const Moment> moments) {
  constexpr float kOpeningShare = 0.03f;
  const auto first =
      std::ranges::find_if(moments, [](const Moment& moment) { return !moment.blobs.empty(); });
  if (first == moments.end()) {
    return;
  }
  const float boost = kOpeningShare * total_weight(blobs) / total_weight(first->blobs);
  for (Blob blob : first->blobs) {
    blob.weight *= boost;
    blobs.push_back(blob);
  }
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
    if (const float lift = lift_for(effect, shot.playback, *survey, endless); lift > 0) {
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
  const std::span<const Moment> moments = survey->between(framed.begin, framed.end);
  subject.blobs = gather_blobs(moments);
  add_opening(subject.blobs, moments);
  subject.steady = effect.looping();
  shot.camera = frame_subject(std::move(subject), picture);
  return shot;
}

}  // namespace mote::cli
