#include "shot/film.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "files/outputs.h"
#include "images/animation.h"
#include "images/exr.h"
#include "images/frame_times.h"
#include "images/png.h"
#include "options/limits.h"
#include "playback/playback.h"
#include "report/text_values.h"
#include "shot/stills.h"
#include "terminal/messages.h"
#include "terminal/progress.h"

namespace mote::cli {
namespace {

// What one picture is drawn from.
struct Frame {
  std::size_t number = 0;
  DrawData data;
  vulkan::ImageOptions image;
};

Result<std::string> draw_and_encode(vulkan::Headless& headless, const Frame& frame,
                                    ImageFormat format) {
  if (format == ImageFormat::Exr) {
    const auto image = headless.render_linear(frame.data, frame.image);
    return image ? encode_exr(*image) : image.error();
  }
  const auto image = headless.render(frame.data, frame.image);
  return image ? encode_png(*image) : image.error();
}

// Only the edges of meshes gain from more samples.
std::uint32_t usual_samples(const Shot& shot, const World& world) {
  bool has_meshes = !shot.image.props.empty();
  for (std::size_t index = 0; index < world.layer_count(); ++index) {
    const Material* material = world.layer_counts(index).material;
    has_meshes = has_meshes || (material != nullptr && material->geometry == Geometry::Mesh);
  }
  return has_meshes && shot.playback.tier() >= Quality::High ? 4 : 1;
}

class FragmentTally {
 public:
  Result<> add(vulkan::Headless& headless, const Frame& frame) {
    const auto counts = headless.count_fragments(frame.data, frame.image);
    if (!counts) {
      return counts.error();
    }
    ++frames_;
    pixels_ += static_cast<double>(counts->pixels.size());
    total_ += std::accumulate(counts->pixels.begin(), counts->pixels.end(), 0.0);
    peak_ = std::max(peak_, std::ranges::max(counts->pixels));
    return {};
  }

  std::string json(std::string_view effect) const {
    return fmt::format(R"({{"version": 1, "effect": {}, "frames": {}, "fragments": {:.0f}, )"
                       R"("overdraw": {:.4g}, "peak_overdraw": {}}})"
                       "\n",
                       to_json(effect), frames_, total_, total_ / pixels_, peak_);
  }

 private:
  std::size_t frames_ = 0;
  double pixels_ = 0;
  double total_ = 0;
  float peak_ = 0;
};

// A shot as it is being filmed.
struct Take {
  const Shot& shot;
  std::span<const double> ends;  // of its frames
  Playback& playback;
  vulkan::Headless& headless;
  const std::string& label;
  FragmentTally fragments{};
  bool has_drawn = false;
};

bool shows_particles(const Frame& frame) {
  const bool has_surface = frame.image.stage != vulkan::Stage::None || !frame.image.props.empty();
  const auto shows = [&](const auto& batch) { return has_surface || batch.pass != Pass::Decals; };
  return std::ranges::any_of(frame.data.batches, shows) ||
         std::ranges::any_of(frame.data.device_batches, shows) ||
         (has_surface && !frame.data.lights.empty());
}

// Calls `draw` for each frame. A frame shows the effect as it is at the frame's end.
template <class Draw>
Result<> play_frames(Take& take, Draw draw) {
  const Shot& shot = take.shot;
  World& world = take.playback.world();
  const Progress progress(take.label, take.ends.size());
  const CollectOptions collect = collect_options(shot.image);
  DrawList list;
  for (std::size_t number = 0; number < take.ends.size(); ++number) {
    const double time = std::min(shot.interval.begin + take.ends[number], shot.interval.end);
    const bool shows_bounds = shot.picture.view == View::Bounds;
    const Result<> advanced = take.playback.advance_to(time);
    if (auto ready = advanced && shows_bounds ? take.playback.hear_gpu() : advanced; !ready) {
      return ready;
    }
    const auto data = collect_view(world, shot.camera_at(time), list, collect);
    if (!data) {
      return data.error();
    }
    const auto boxes = shows_bounds ? bounds_of(world, take.playback.performers())
                                    : std::vector<vulkan::WireBox>();
    Frame frame{number, *data, image_at(shot, world, time)};
    frame.image.boxes = boxes;
    take.has_drawn = take.has_drawn || shows_particles(frame);
    const Result<> counted =
        shot.picture.counts_fragments ? take.fragments.add(take.headless, frame) : Result<>();
    if (auto drawn = counted ? draw(frame) : counted; !drawn) {
      return drawn;
    }
    progress.show(number + 1);
  }
  return {};
}

Result<> film_pictures(Take& take, const Output& output) {
  return play_frames(take, [&](const Frame& frame) {
    const auto bytes = draw_and_encode(take.headless, frame, output.format);
    return bytes ? write_file(output.frame_path(frame.number), *bytes) : bytes.error();
  });
}

Result<> film_animation(Take& take, const Output& output) {
  const Shot& shot = take.shot;
  const auto opened = open_animation(
      output, {.width = shot.image.width,
               .height = shot.image.height,
               .frame_count = static_cast<std::uint32_t>(take.ends.size()),
               .fps = shot.playback.fps,
               .transparent = shot.image.background == vulkan::Background::Transparent});
  if (!opened) {
    return opened.error();
  }
  AnimationWriter& writer = **opened;
  const Result<> played = play_frames(take, [&](const Frame& frame) {
    auto image = take.headless.render(frame.data, frame.image);
    return image ? writer.add(std::move(*image), take.ends[frame.number]) : image.error();
  });
  return played ? writer.finish() : played;
}

// One that --quality has emptied is what was asked for.
void warn_if_empty(const Effect& effect, Playback& playback, bool has_drawn) {
  const Counts counts = playback.world().counts().particles;
  if (counts.born == 0 && counts.thinned == 0) {
    print_warning(fmt::format(
        "'{}' has no births by {:g} s, so none of it is drawn; a 'delay' needs a later --time, "
        "and 'perMeter' needs --move",
        effect.name(), playback.time()));
  } else if (counts.born > 0 && !has_drawn && playback.finished()) {
    print_warning(
        fmt::format("'{}' is over by {:g} s, so none of it is drawn; give an earlier --time",
                    effect.name(), playback.time()));
  } else if (counts.alive > 0 && !has_drawn) {
    print_warning(fmt::format(
        "'{}' has particles, but no frame shows any; they may be out of view, a ribbon needs "
        "--move, and a decal or a light needs --scene ground",
        effect.name()));
  }
}

}  // namespace

vulkan::ImageOptions image_at(const Shot& shot, const World& world, double time) {
  vulkan::ImageOptions image = shot.image;
  image.samples = shot.picture.samples.value_or(usual_samples(shot, world));
  image.post_options.depth_of_field.focus = shot.focus_at(time);
  vulkan::MotionBlur& blur = image.post_options.motion_blur;
  if (blur.shutter > 0) {
    blur.earlier_camera = shot.camera_at(time - blur.interval);
  }
  return image;
}

CollectOptions collect_options(const vulkan::ImageOptions& image) {
  return {.velocities = image.post_options.motion_blur.shutter > 0,
          .sort = !image.draw.order_independent};
}

std::vector<vulkan::WireBox> bounds_of(World& world, std::span<const Performer> performers) {
  constexpr Rgb kDeclared{1, 0.35f, 0.05f};
  std::vector<vulkan::WireBox> boxes;
  for (const Performer& performer : performers) {
    if (const auto live = world.live_bounds(performer.instance())) {
      boxes.push_back({live->min, live->max});
    }
    if (const auto declared = world.declared_bounds(performer.instance())) {
      boxes.push_back({declared->min, declared->max, kDeclared});
    }
  }
  return boxes;
}

Result<> film(const Effect& effect, const Shot& shot, Gpu& gpu, const Output& output,
              const std::string& label, std::span<const std::filesystem::path> sources) {
  const std::vector<double> ends =
      frame_ends(output.format, shot.interval.end - shot.interval.begin, shot.playback.fps);
  if (static_cast<double>(ends.size()) > kMostFrames) {
    return Error{fmt::format("'{}' would take {} frames and the limit is {:.0f}; lower --fps",
                             effect ? effect.name() : label, ends.size(), kMostFrames)};
  }
  for (std::size_t number = 0; output.numbered() && number < ends.size(); ++number) {
    if (Result<> writable = check_output(output.frame_path(number), sources); !writable) {
      return writable;
    }
  }
  auto playback = Playback::create(effect, shot.playback, &gpu);
  if (!playback) {
    return playback.error();
  }
  const bool one_file = output.animated() && !output.numbered();
  Take take{shot, ends, *playback, gpu.headless(), label};
  Result<> filmed = one_file ? film_animation(take, output) : film_pictures(take, output);
  filmed = filmed ? playback->hear_gpu() : filmed;
  playback->warn_of_losses();
  if (filmed && effect) {
    warn_if_empty(effect, *playback, take.has_drawn);
  }
  if (filmed && shot.picture.counts_fragments) {
    print_data(take.fragments.json(effect.name()));
  }
  return filmed;
}

}  // namespace mote::cli
