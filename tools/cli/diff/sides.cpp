#include "diff/sides.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/extension.h"
#include "files/outputs.h"
#include "images/srgb.h"
#include "playback/effect_source.h"
#include "shot/film.h"
#include "shot/image_options.h"
#include "shot/stills.h"

namespace mote::cli {
namespace {

constexpr int kMoments = 6;

// With some that cannot be read, for which the reader has the better message.
bool names_an_image(const std::string& argument) {
  constexpr std::string_view kExtensions[] = {".png", ".exr", ".webp", ".jpg", ".jpeg", ".tga",
                                              ".bmp", ".psd", ".dds",  ".gif", ".tif",  ".tiff"};
  return std::ranges::count(kExtensions, lower_extension(argument)) > 0;
}

struct Side {
  LoadedImage picture;  // an effect's is that of the last moment
  Effect effect;
  std::optional<Playback> playback;
  std::vector<std::filesystem::path> sources;
};

Result<> open_side(const std::string& argument, const std::optional<std::string>& confinement,
                   Side& side) {
  if (names_an_image(argument)) {
    side.sources = {argument};
    auto image = load_image(argument);
    if (image) {
      side.picture = std::move(*image);
    }
    return image ? Result<>() : image.error();
  }
  const auto loaded = load_effect(argument, confinement);
  if (loaded) {
    side.effect = loaded->effect;
    side.sources = loaded->sources;
  }
  return loaded ? Result<>() : loaded.error();
}

Result<vulkan::LinearImage> light_of(const Result<vulkan::Image>& image) {
  return image ? Result<vulkan::LinearImage>(to_linear(*image)) : image.error();
}

Result<> draw_side(Side& side, const Shot& shot, double time, bool is_linear, Gpu& gpu) {
  World& world = side.playback->world();
  DrawList list;
  const Result<> advanced = side.playback->advance_to(time);
  const auto data =
      advanced ? collect_view(world, shot.camera_at(time), list, collect_options(shot.image))
               : advanced.error();
  if (!data) {
    return data.error();
  }
  const vulkan::ImageOptions options = image_at(shot, world, time);
  auto image = is_linear ? gpu.headless().render_linear(*data, options)
                         : light_of(gpu.headless().render(*data, options));
  if (image) {
    side.picture = {image->width, image->height, std::move(image->pixels)};
  }
  return image ? Result<>() : image.error();
}

struct Comparison {
  Shot shot;
  std::vector<double> times;
};

// The first effect chooses the camera and the spot, and the longer of two the moments.
Result<Comparison> plan_comparison(const std::array<Side, 2>& sides,
                                   const PlaybackOptions& playback, const PictureOptions& picture) {
  const Effect& first = sides[0].effect ? sides[0].effect : sides[1].effect;
  const bool is_clip = sides[0].effect && sides[1].effect && !playback.time;
  const auto shot = plan_shot(first, playback, picture, is_clip);
  const auto other = shot && is_clip ? plan_shot(sides[1].effect, playback, picture, true) : shot;
  if (!other) {
    return other.error();
  }
  if (!is_clip) {
    return Comparison{*shot, {shot->interval.end}};
  }
  const bool ends = !is_endless(first, shot->playback);
  Interval interval{shot->interval.begin, std::max(shot->interval.end, other->interval.end)};
  // The very end of an effect shows nothing.
  interval.end = ends ? std::lerp(interval.begin, interval.end, 0.8) : interval.end;
  return Comparison{*shot, spread_times(interval, kMoments, playback.fps, ends)};
}

Result<> start_effects(std::array<Side, 2>& sides, const Shot& shot, bool once, Gpu& gpu) {
  for (Side& side : sides) {
    if (side.effect) {
      PlaybackOptions options = shot.playback;
      options.once = once || side.effect.one_shot();
      auto playback = Playback::create(side.effect, options, &gpu);
      if (!playback) {
        return playback.error();
      }
      side.playback.emplace(std::move(*playback));
    }
  }
  return {};
}

Result<> check_sizes(const std::array<std::string, 2>& names, const std::array<Side, 2>& sides) {
  const LoadedImage& a = sides[0].picture;
  const LoadedImage& b = sides[1].picture;
  if (a.width != b.width || a.height != b.height) {
    return Error{fmt::format("'{}' is {}x{} and '{}' is {}x{}; compare images of one size",
                             names[0], a.width, a.height, names[1], b.width, b.height)};
  }
  return {};
}

}  // namespace

Result<> visit_pairs(const std::array<std::string, 2>& arguments,
                     const std::optional<std::string>& output, PlaybackOptions playback,
                     PictureOptions picture, const std::function<void(const PicturePair&)>& visit) {
  std::optional<Result<Gpu>> gpu;  // it must outlive the sides' worlds
  std::array<Side, 2> sides;
  bool is_linear = false;
  if (Result<> read = load_files(playback, picture); !read) {
    return read;
  }
  for (std::size_t index = 0; index < sides.size(); ++index) {
    Result<> opened = open_side(arguments[index], playback.confinement, sides[index]);
    if (opened && output) {
      opened = check_output(*output, with_option_files(sides[index].sources, playback, picture));
    }
    if (!opened) {
      return opened;
    }
    if (!sides[index].effect) {
      picture.size = {sides[index].picture.width, sides[index].picture.height};
      is_linear = lower_extension(arguments[index]) == ".exr";
    }
  }
  const std::array pictures{&std::as_const(sides)[0].picture, &std::as_const(sides)[1].picture};
  if (!sides[0].effect && !sides[1].effect) {
    Result<> fits = check_sizes(arguments, sides);
    if (fits) {
      visit({std::nullopt, pictures});
    }
    return fits;
  }

  const auto plan = plan_comparison(sides, playback, picture);
  if (!plan) {
    return plan.error();
  }
  gpu = Gpu::open(playback.device);
  Result<> done = *gpu ? start_effects(sides, plan->shot, playback.once, **gpu) : gpu->error();
  for (const double time : plan->times) {
    for (Side& side : sides) {
      done = done && side.effect ? draw_side(side, plan->shot, time, is_linear, **gpu) : done;
    }
    if (done) {
      visit({time, pictures});
    }
  }
  return done;
}

}  // namespace mote::cli
