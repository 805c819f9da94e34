#include "images/frame_times.h"

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

// Seconds that are only the rounding of a division.
constexpr double kSlack = 1e-9;

// Browsers show a frame of 10 ms or less for 100 ms.
double shortest_frame(ImageFormat format) {
  switch (format) {
    case ImageFormat::Gif:
      return 0.02;
    case ImageFormat::Webp:
    case ImageFormat::Apng:
      return 0.011;
    default:
      return 0;
  }
}

}  // namespace

std::vector<double> frame_ends(ImageFormat format, double length, double fps) {
  const double shortest = shortest_frame(format);
  const double stride = std::max(1.0, std::ceil((shortest - kSlack) * fps));
  if (length <= 0) {
    return {stride / fps};
  }
  // A last frame that would be too short is joined to the one before.
  const double latest = length - std::max(shortest - kSlack, kSlack);
  std::vector<double> ends;
  for (int frame = 1; frame * stride / fps <= latest; ++frame) {
    ends.push_back(frame * stride / fps);
  }
  ends.push_back(std::max(length, shortest));
  return ends;
}

int DelayCounter::delay_until(double end) {
  // The slack makes all ties round the same way.
  const std::int64_t ticks = std::llround((end + kSlack) * ticks_per_second_);
  const auto delay = static_cast<int>(ticks - ticks_);
  ticks_ = ticks;
  return delay;
}

}  // namespace mote::cli
