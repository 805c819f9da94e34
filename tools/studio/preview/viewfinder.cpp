#include "preview/viewfinder.h"

#include <algorithm>

#include "options/values.h"
#include "profile/counts.h"
#include "profile/fill.h"
#include "shot/film.h"
#include "shot/image_options.h"
#include "shot/stills.h"

namespace mote::studio {
namespace {

constexpr auto kFillInterval = std::chrono::milliseconds(400);
constexpr std::uint32_t kFillHeight = 144;  // pixels

// Seconds to draw a frame. A halving of the pixels must not leap from one past the other.
constexpr double kSlowFrame = 0.05;
constexpr double kQuickFrame = 0.02;
constexpr float kLeastShare = 0.35f;

vulkan::ImageOptions options_for(const Take& take, const Look& look, cli::Size size) {
  const cli::PlaybackOptions playback = take.options();
  cli::PictureOptions picture{.size = size, .view = look.view, .no_post = !look.post};
  if (look.backdrop) {
    picture.background = *cli::parse_background(kBackdrops[*look.backdrop].option);
  }
  return cli::image_options(cli::scene_of(playback), picture, playback);
}

void count_costs(const World& world, const Effect& effect, const DrawData& data, Meters& meters) {
  cli::TextureSet textures;
  textures.add(data);
  meters.alive = world.counts().particles.alive;
  meters.charged = cli::charged_particles(world, effect ? effect.budget() : Budget::Hero);
  meters.draw_calls = cli::draw_calls(data);
  meters.texture_mebibytes = textures.mebibytes();
}

}  // namespace

ViewReply Viewfinder::draw(const ViewRequest& request) {
  const Clock::time_point began = Clock::now();
  const float share = request.is_final ? 1 : share_;
  const bool measures =
      request.look.measures_fill && (request.is_final || began > last_fill_ + kFillInterval);
  const std::size_t count = request.look.shows_tiers ? kTiers.size() : 1;
  ViewReply reply{.is_final = request.is_final};
  for (std::size_t index = 0; index < panes_.size(); ++index) {
    Pane& pane = panes_[index];
    if (index >= count) {
      pane.player = {};
      continue;
    }
    Take take = request.take;
    take.quality = request.look.shows_tiers ? kTiers[index] : take.quality;
    Result<vulkan::Image> image = draw_pane(pane, take, request, share);
    const Result<> measured = image && measures ? measure_fill(pane, options_) : Result<>();
    if (!image || !measured) {
      return {.error = image ? measured.error().message : image.error().message};
    }
    reply.pictures.push_back({std::move(*image), pane.meters});
  }
  if (measures) {
    last_fill_ = Clock::now();
  } else if (!request.is_final) {
    keep_pace(std::chrono::duration<double>(Clock::now() - began).count());
  }
  return reply;
}

Result<vulkan::Image> Viewfinder::draw_pane(Pane& pane, const Take& take,
                                            const ViewRequest& request, float share) {
  if (Result<> shown = pane.player.show(take, request.time, request.is_playing); !shown) {
    return shown.error();
  }
  World& world = pane.player.world();
  const float aspect = static_cast<float>(request.width) / static_cast<float>(request.height);
  const auto data = cli::collect_view(world, request.look.orbit.camera(aspect), pane.list);
  if (!data) {
    return data.error();
  }
  count_costs(world, take.effect(), *data, pane.meters);

  const auto scaled = [&](std::uint32_t pixels) {
    return std::clamp(static_cast<std::uint32_t>(static_cast<float>(pixels) * share), 1U,
                      headless_.max_size());
  };
  options_ = options_for(take, request.look, {scaled(request.width), scaled(request.height)});
  options_.samples = headless_.is_software() ? 1 : 4;
  vulkan::ImageOptions options = options_;
  const std::vector<vulkan::WireBox> boxes = request.look.view == cli::View::Bounds
                                                 ? cli::bounds_of(world, pane.player.performers())
                                                 : std::vector<vulkan::WireBox>();
  options.boxes = boxes;
  return headless_.render(*data, options);
}

Result<> Viewfinder::measure_fill(Pane& pane, vulkan::ImageOptions options) {
  options.width = std::clamp(kFillHeight * options.width / options.height, 1U, 8 * kFillHeight);
  options.height = kFillHeight;
  const auto counts = headless_.count_fragments(pane.list.data(), options);
  if (!counts) {
    return counts.error();
  }
  const cli::Fill fill = cli::fill_of(*counts);
  pane.meters.screens = fill.screens;
  pane.meters.peak_overdraw = fill.peak_overdraw;
  return {};
}

// One slow frame may only have compiled a shader.
void Viewfinder::keep_pace(double seconds) {
  constexpr int kPatience = 3;
  constexpr float kHalfThePixels = 0.707f;
  if (seconds > kSlowFrame || seconds < kQuickFrame) {
    pace_ = seconds > kSlowFrame ? std::max(pace_, 0) + 1 : std::min(pace_, 0) - 1;
  } else {
    pace_ = 0;
  }
  if (std::abs(pace_) >= kPatience) {
    share_ = std::clamp(pace_ > 0 ? share_ * kHalfThePixels : share_ / kHalfThePixels, kLeastShare,
                        1.0f);
    pace_ = 0;
  }
}

}  // namespace mote::studio
