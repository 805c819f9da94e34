#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "base/array.h"
#include "mote/surroundings.h"

namespace mote::scene {

// Items that lie side by side, oldest first, behind handles with generations.
template <class Item, class Thing>
class Slots {
 public:
  explicit Slots(Allocator& allocator) : items_(allocator), owners_(allocator), slots_(allocator) {}

  std::span<Item> items() { return items_; }
  std::span<const Item> items() const { return items_; }

  // Nothing if memory ran out.
  std::optional<Placed<Thing>> add(Item item) {
    const auto index = static_cast<std::uint32_t>(
        std::ranges::find(slots_, kFree, &Slot::generation) - slots_.begin());
    const std::size_t count = items_.size() + 1;
    if (!items_.reserve(count) || !owners_.reserve(count) ||
        (index == slots_.size() && !slots_.push({}))) {
      return std::nullopt;
    }
    last_generation_ = std::max(last_generation_ + 1, kFree + 1);
    slots_[index] = {last_generation_, static_cast<std::uint32_t>(items_.size())};
    items_.push_reserved(std::move(item));
    owners_.push_reserved(index);
    return Placed<Thing>{index, last_generation_};
  }

  // Null for a stale handle.
  Item* find(Placed<Thing> handle) {
    const bool is_current = handle.generation != kFree && handle.index < slots_.size() &&
                            slots_[handle.index].generation == handle.generation;
    return is_current ? &items_[slots_[handle.index].item] : nullptr;
  }

  template <class Predicate>
  void remove_if(Predicate goes) {
    std::uint32_t kept = 0;
    for (std::size_t place = 0; place < items_.size(); ++place) {
      Slot& slot = slots_[owners_[place]];
      if (goes(items_[place])) {
        slot.generation = kFree;
        continue;
      }
      if (kept != place) {
        items_[kept] = std::move(items_[place]);
        owners_[kept] = owners_[place];
      }
      slot.item = kept++;
    }
    items_.truncate(kept);
    owners_.truncate(kept);
  }

  void remove(const Item* item) {
    remove_if([item](const Item& other) { return &other == item; });
  }

 private:
  static constexpr std::uint32_t kFree = 0;

  struct Slot {
    std::uint32_t generation = kFree;
    std::uint32_t item = 0;
  };

  Array<Item> items_;
  Array<std::uint32_t> owners_;  // each item's slot
  Array<Slot> slots_;
  std::uint32_t last_generation_ = kFree;
};

}  // namespace mote::scene
