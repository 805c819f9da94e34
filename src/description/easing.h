#pragma once

#include <algorithm>

#include "description/values.h"

namespace mote::description {

// How far a curve has gone from one key to the next, at a `share` of the way. It is of a double or
// an ir::Float, and not for Step.
template <class Number>
Number eased(Ease ease, const Number& share) {
  using std::max;
  using std::min;
  switch (ease) {
    case Ease::In:
      return share * share;
    case Ease::Out:
      return share * (2 - share);
    case Ease::InOut: {
      const Number rising = min(share, 0.5);
      const Number left = 1 - max(share, 0.5);
      return (rising * rising - left * left) * 2 + 0.5;
    }
    case Ease::Smooth:
      return share * share * (share * -2 + 3);
    default:
      return share;
  }
}

}  // namespace mote::description
