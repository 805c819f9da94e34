#pragma once

#include <cstdint>
#include <span>

#include "ir/instruction.h"

namespace mote::draw {

struct SortItem {
  std::uint32_t key;
  std::uint32_t record;
};

// A key that ascends as the bits of a float `depth` descend.
constexpr std::uint32_t far_first_key(ir::Word depth) {
  return (depth >> 31) != 0 ? depth : depth ^ 0x7FFFFFFFU;
}

// Sorts by key, and equal keys by `ties[record]`, so the result does not depend on the order in
// which they came. It returns the part of `items` or `spare`, which is as long, that holds it.
std::span<SortItem> sort(std::span<SortItem> items, std::span<SortItem> spare,
                         std::span<const std::uint64_t> ties);

}  // namespace mote::draw
