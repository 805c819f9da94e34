// Splits the colours again and again where that removes most squared error, after Wan,
// Prusinkiewicz and Wong, "Variance-based color image quantization for frame buffer display"
// (1990).
#include "images/palette.h"

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

constexpr std::size_t kMostSamples = 4'000'000;

struct Shade {
  Rgb8 color{};
  std::uint32_t count = 0;

  // Less than its count, or a large backdrop would leave nothing for a small bright effect.
  double weight() const { return std::sqrt(count); }
};

std::vector<Shade> count_shades(std::span<const vulkan::Image> frames) {
  std::size_t pixel_count = 0;
  for (const vulkan::Image& frame : frames) {
    pixel_count += frame.pixels.size() / 4;
  }
  const std::size_t stride = pixel_count / kMostSamples + 1;

  std::vector<std::uint32_t> samples;
  std::size_t phase = 0;  // so that a stride does not meet the same pixels in every frame
  for (const vulkan::Image& frame : frames) {
    for (std::size_t at = 4 * (phase++ % stride); at < frame.pixels.size(); at += 4 * stride) {
      const std::uint8_t* pixel = &frame.pixels[at];
      if (pixel[3] != 0) {
        samples.push_back(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
      }
    }
  }
  std::sort(samples.begin(), samples.end());

  std::vector<Shade> shades;
  for (const std::uint32_t sample : samples) {
    const Rgb8 color{static_cast<std::uint8_t>(sample >> 16),
                     static_cast<std::uint8_t>(sample >> 8), static_cast<std::uint8_t>(sample)};
    if (shades.empty() || shades.back().color != color) {
      shades.push_back({color});
    }
    ++shades.back().count;
  }
  return shades;
}

// Shades that will share one entry of the palette.
struct Group {
  std::span<Shade> shades;
  int widest_channel = 0;
  double mean = 0;   // of that channel
  double error = 0;  // weighted squares about the mean
};

Group make_group(std::span<Shade> shades) {
  Group group{shades};
  for (int channel = 0; channel < 3; ++channel) {
    // Measured from one of its own shades, a channel that does not vary has no error at all.
    const int origin = shades.front().color[channel];
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (const Shade& shade : shades) {
      const double offset = shade.color[channel] - origin;
      weight += shade.weight();
      sum += shade.weight() * offset;
      squares += shade.weight() * offset * offset;
    }
    if (const double error = squares - sum * sum / weight; error > group.error) {
      group = {shades, channel, origin + sum / weight, error};
    }
  }
  return group;
}

// By true counts, so that a flat background keeps its exact colour.
Rgb8 mean_color(const Group& group) {
  Rgb8 mean{};
  for (int channel = 0; channel < 3; ++channel) {
    std::uint64_t count = 0;
    std::uint64_t sum = 0;
    for (const Shade& shade : group.shades) {
      count += shade.count;
      sum += std::uint64_t{shade.count} * shade.color[channel];
    }
    mean[channel] = static_cast<std::uint8_t>((sum + count / 2) / count);
  }
  return mean;
}

}  // namespace

Palette choose_palette(std::span<const vulkan::Image> frames, std::size_t size) {
  std::vector<Shade> shades = count_shades(frames);
  if (shades.empty()) {
    return {Rgb8{}};
  }
  std::vector<Group> groups{make_group(shades)};
  while (groups.size() < size) {
    Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
    if (worst.error == 0) {
      break;
    }
    const std::span<Shade> all = worst.shades;
    const auto middle = std::partition(all.begin(), all.end(), [&](const Shade& shade) {
      return shade.color[worst.widest_channel] < worst.mean;
    });
    worst = make_group({all.begin(), middle});
    groups.push_back(make_group({middle, all.end()}));
  }

  Palette palette;
  for (const Group& group : groups) {
    palette.push_back(mean_color(group));
  }
  return palette;
}

}  // namespace mote::cli
