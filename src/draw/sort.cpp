#include "draw/sort.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace mote::draw {
namespace {

// Below this, counting digits takes longer than comparing.
constexpr std::size_t kFewItems = 200;
constexpr unsigned kDigitBits = 11;
constexpr std::uint32_t kDigitMask = (1U << kDigitBits) - 1;

void sort_by_digit(std::span<const SortItem> from, std::span<SortItem> to, unsigned shift) {
  std::array<std::uint32_t, kDigitMask + 1> next{};
  for (const SortItem& item : from) {
    ++next[(item.key >> shift) & kDigitMask];
  }
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
  for (const SortItem& item : from) {
    to[next[(item.key >> shift) & kDigitMask]++] = item;
  }
}

}  // namespace

std::span<SortItem> sort(std::span<SortItem> items, std::span<SortItem> spare,
                         std::span<const std::uint64_t> ties) {
  if (items.size() < kFewItems) {
    std::ranges::sort(items, {}, &SortItem::key);
  } else {
    spare = spare.first(items.size());
    for (unsigned shift = 0; shift < 32; shift += kDigitBits) {
      sort_by_digit(items, spare, shift);
      std::swap(items, spare);
    }
  }

  auto first = items.begin();
  while ((first = std::ranges::adjacent_find(first, items.end(), {}, &SortItem::key)) !=
         items.end()) {
    const auto last = std::find_if(first, items.end(),
                                   [&](const SortItem& item) { return item.key != first->key; });
    std::ranges::sort(first, last, {}, [&](const SortItem& item) { return ties[item.record]; });
    first = last;
  }
  return items;
}

}  // namespace mote::draw
