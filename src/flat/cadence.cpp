#include <cmath>
#include <utility>

#include "mote/sprite.h"

namespace mote {
namespace {

// Sums of frames fall short of a round threshold by less than this many seconds.
constexpr double kCadenceSlack = 1e-9;

}  // namespace

std::optional<double> Cadence::advance(double seconds) {
  if (seconds >= 0 && std::isfinite(seconds)) {
    saved_ += seconds;
  }
  if (saved_ + kCadenceSlack < threshold_) {
    return std::nullopt;
  }
  return std::exchange(saved_, 0);
}

}  // namespace mote
