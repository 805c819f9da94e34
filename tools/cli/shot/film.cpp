#include "shot/film.h"

#include <fmt/core.h>

#include <algorithm>

#include "images/animation.h"
#include "images/exr.h"
#include "images/frame_times.h"
#include "images/png.h"
#include "options/limits.h"
#include "playback/playback.h"
#include "terminal/messages.h"
#include "terminal/progress.h"

namespace mote::cli {
namespace {

Result<std::string> draw_and_encode(vulkan::Headless& headless, const DrawData& data,
                                    const vulkan::ImageOptions& options, ImageFormat format) {
  if (format == ImageFormat::Exr) {
    const auto image = headless.render_linear(data, options);
    return image ? encode_exr(*image) : image.error();
  }
  const auto image = headless.render(data, options);
  return image ? encode_png(*image) : image.error();
}

// Calls `draw(data, frame)` for each frame. A frame shows the effect as it is at the frame's end.
template <class Draw>
Result<> play_frames(Playback& playback, const Shot& shot, std::span<const double> ends,
                     const std::string& label, Draw draw) {
  const Progress progress(label, ends.size());
  DrawList list;
  for (std::size_t frame = 0; frame < ends.size(); ++frame) {
    const double time = std::min(shot.interval.begin + ends[frame], shot.interval.end);
    if (auto advanced = playback.advance_to(time); !advanced) {
      return advanced;
    }
    if (const Status status = playback.world().collect(shot.camera, list); status != Status::Ok) {
      return Error{fmt::format("cannot draw from this camera: {}", describe(status))};
    }
    if (auto drawn = draw(list.data(), frame); !drawn) {
      return drawn;
    }
    progress.show(frame + 1);
  }
  return {};
}

Result<> film_pictures(Playback& playback, const Shot& shot, std::span<const double> ends,
                       vulkan::Headless& headless, const Output& output, const std::string& label) {
  return play_frames(playback, shot, ends, label, [&](const DrawData& data, std::size_t frame) {
    const auto bytes = draw_and_encode(headless, data, shot.image, output.format);
    return bytes ? write_file(output.frame_path(frame), *bytes) : bytes.error();
  });
}

Result<> film_animation(Playback& playback, const Shot& shot, std::span<const double> ends,
                        vulkan::Headless& headless, const Output& output,
                        const std::string& label) {
  const auto opened = open_animation(
      output, {.width = shot.image.width,
               .height = shot.image.height,
               .frame_count = static_cast<std::uint32_t>(ends.size()),
               .fps = shot.playback.fps,
               .transparent = shot.image.background == vulkan::Background::Transparent});
  if (!opened) {
    return opened.error();
  }
  AnimationWriter& writer = **opened;
  const Result<> played =
      play_frames(playback, shot, ends, label, [&](const DrawData& data, std::size_t frame) {
        auto image = headless.render(data, shot.image);
        return image ? writer.add(std::move(*image), ends[frame]) : image.error();
      });
  return played ? writer.finish() : played;
}

// One that --quality has emptied is what was asked for.
void warn_if_empty(const Effect& effect, Playback& playback) {
  const Counts counts = playback.world().counts().particles;
  if (counts.born == 0 && counts.thinned == 0) {
    print_warning(fmt::format(
        "'{}' has no births by {:g} s, so none of it is drawn; a 'delay' needs a later --time, "
        "and 'perMeter' needs --move",
        effect.name(), playback.time()));
  }
}

}  // namespace

Result<> film(const Effect& effect, const Shot& shot, vulkan::Headless& headless,
              const Output& output, const std::string& label) {
  const std::vector<double> ends =
      frame_ends(output.format, shot.interval.end - shot.interval.begin, shot.playback.fps);
  if (static_cast<double>(ends.size()) > kMostFrames) {
    return Error{fmt::format("'{}' would take {} frames and the limit is {:.0f}; lower --fps",
                             effect.name(), ends.size(), kMostFrames)};
  }
  auto playback = Playback::create(effect, shot.playback);
  if (!playback) {
    return playback.error();
  }
  const bool one_file = output.animated() && !output.numbered();
  Result<> filmed = one_file ? film_animation(*playback, shot, ends, headless, output, label)
                             : film_pictures(*playback, shot, ends, headless, output, label);
  playback->warn_of_losses();
  if (filmed) {
    warn_if_empty(effect, *playback);
  }
  return filmed;
}

}  // namespace mote::cli
