// How many of a run of births thinning keeps, found without a look at each. A birth is kept if its
// rank, which goes up by the golden ratio from one id to the next, is below a limit.
#pragma once

#include <cstdint>
#include <utility>

#include "base/hash.h"

namespace mote::offload {

class Thinning {
 public:
  // `ranks_kept` is out of 2^32.
  Thinning(std::uint32_t rank_of_id_0, std::uint32_t first_id, std::uint64_t ranks_kept)
      : first_rank_(rank_of_id_0 + first_id * kHashKeySpread), ranks_cut_(kRanks - ranks_kept) {}

  // Adding the ranks that are cut takes a rank past 2^32 just if it is one of them.
  std::uint32_t kept_of(std::uint32_t births) const {
    return ranks_cut_ == 0 ? births
                           : static_cast<std::uint32_t>(births + laps(births, first_rank_) -
                                                        laps(births, first_rank_ + ranks_cut_));
  }

  // The fewest births of which `wanted` are kept, or else `most`.
  std::uint32_t births_to_keep(std::uint64_t wanted, std::uint32_t most) const {
    std::uint32_t least = wanted > most ? most : 0;
    while (least < most) {
      const std::uint32_t middle = least + (most - least) / 2;
      if (kept_of(middle) < wanted) {
        least = middle + 1;
      } else {
        most = middle;
      }
    }
    return least;
  }

 private:
  static constexpr std::uint64_t kRanks = std::uint64_t{1} << 32;

  // The sum of floor((start + i * stride) / modulus) over i below `count`. It is the number of
  // lattice points under a line, and swapping the axes shrinks it as in Euclid's algorithm.
  static std::uint64_t laps(std::uint64_t count, std::uint64_t start) {
    std::uint64_t sum = 0;
    for (std::uint64_t stride = kHashKeySpread, modulus = kRanks; count > 0;) {
      sum += count * (count - 1) / 2 * (stride / modulus) + count * (start / modulus);
      stride %= modulus;
      const std::uint64_t end = start % modulus + count * stride;
      count = end / modulus;
      start = end % modulus;
      std::swap(stride, modulus);
    }
    return sum;
  }

  std::uint64_t first_rank_;
  std::uint64_t ranks_cut_;
};

}  // namespace mote::offload
