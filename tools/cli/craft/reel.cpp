#include "craft/reel.h"

#include <algorithm>
#include <map>

#include "images/lightness.h"
#include "shot/stills.h"

namespace mote::cli {
namespace {

constexpr std::uint32_t kSmallHeight = 54;  // pixels
constexpr std::uint32_t kLargeHeight = 540;
constexpr std::uint32_t kReelBudget = 4000;  // live particles

}  // namespace

Tones::Tones(const vulkan::LinearImage& image) : pixels(image.pixels.size() / 2) {
  const std::size_t count = pixels.size() / 2;
  for (std::size_t index = 0; index < count; ++index) {
    const Rgb over_black = displayed(laid_over(image.pixels, index, kBlackLight));
    if (over_black != kBlackLight || image.pixels[4 * index + 3] > 0) {
      const Rgb over_white = displayed(laid_over(image.pixels, index, kWhiteLight));
      light += lightness(over_black);
      shade += 100 - lightness(over_white);
      pixels[2 * index] = 100 * luminance(over_black);
      pixels[2 * index + 1] = 100 - 100 * luminance(over_white);
    }
  }
  light /= static_cast<double>(count);
  shade /= static_cast<double>(count);
}

double Tones::change_from(const Tones& before) const {
  if (pixels.empty() || before.pixels.empty()) {
    return presence() + before.presence();
  }
  double sum = 0;
  for (std::size_t index = 0; index < pixels.size(); ++index) {
    sum += std::abs(pixels[index] - before.pixels[index]);
  }
  return sum / static_cast<double>(pixels.size());
}

Result<Reel> Reel::create(const ProfilePlan& plan, vulkan::Headless& headless) {
  PlaybackOptions options = plan.shot.playback;
  options.fps = kReelFps;
  options.budget = plan.crowd > kReelBudget ? std::optional(kReelBudget) : std::nullopt;
  auto playback = Playback::create(plan.effect, options);
  if (!playback) {
    return playback.error();
  }
  return Reel(plan.shot, std::move(*playback), headless);
}

Result<vulkan::LinearImage> Reel::draw_small(std::optional<std::size_t> layer) {
  return draw(kSmallHeight, layer);
}

Result<vulkan::LinearImage> Reel::draw_large() {
  return draw(kLargeHeight, std::nullopt);
}

Result<vulkan::LinearImage> Reel::draw(std::uint32_t height, std::optional<std::size_t> layer) {
  const Camera camera = shot_->camera_at(playback_.time());
  auto data = collect_view(playback_.world(), camera, list_, {.only_layer = layer});
  if (!data) {
    return data.error();
  }
  const auto width = static_cast<std::uint32_t>(
      std::lround(std::clamp(camera.aspect, 0.25f, 4.0f) * static_cast<float>(height)));
  if (data->batches.empty()) {
    return vulkan::LinearImage{width, height, std::vector<float>(std::size_t{4} * width * height)};
  }
  // Specks keep their least size, which spreads their light with no aliasing. A rim would swell.
  std::vector<Material> materials(data->materials.begin(), data->materials.end());
  for (Material& material : materials) {
    material.outline.pixels *= static_cast<float>(height) / kLargeHeight;
  }
  data->materials = materials;
  return headless_->render_linear(*data, {.width = width,
                                          .height = height,
                                          .stage = vulkan::Stage::None,
                                          .background = vulkan::Background::Transparent,
                                          .post = false,
                                          .post_options = {.distortion = false},
                                          .lighting = shot_->image.lighting,
                                          .draw = shot_->image.draw});
}

Result<LayerName> Reel::blame(double from, double to, const Score& score) {
  std::map<LayerName, Tones> last;
  std::map<LayerName, double> scores;
  const World& world = playback_.world();
  const int first = static_cast<int>(std::lround(std::max(from, 0.0) * kReelFps));
  for (int frame = first; frame <= std::lround(to * kReelFps); ++frame) {
    if (const Result<> advanced = playback_.advance_to(frame / kReelFps); !advanced) {
      return advanced.error();
    }
    for (std::size_t index = 0; index < world.layer_count(); ++index) {
      const auto image = draw_small(index);
      if (!image) {
        return image.error();
      }
      const LayerName name = name_of(world.layer_counts(index));
      Tones now(*image);
      scores[name] += frame > first ? score(last[name], now) : 0;
      last[name] = std::move(now);
    }
  }
  const auto most = std::ranges::max_element(scores, {}, [](auto& each) { return each.second; });
  return most != scores.end() ? most->first : LayerName{};
}

}  // namespace mote::cli
