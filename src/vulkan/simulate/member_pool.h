#pragma once

#include <array>
#include <cstdint>

#include "vulkan/simulate/kernels.h"
#include "vulkan/simulate/ledger.h"
#include "vulkan/simulate/script.h"
#include "vulkan/simulate/store.h"

namespace mote::vulkan {

// One member's particles. A death leaves a slot empty and a birth takes a new one at the end, so a
// step writes only what it changes. When the end is near, the living are copied to another buffer.
//
// The host never knows how full it is: only what the last report said, and how many can have been
// born since.
class MemberPool {
 public:
  MemberPool(std::uint32_t index, const MemberPlan& plan) : index_(index), plan_(&plan) {}

  // Of a report on the orders up to `serial`.
  void hear(const MemberLedger& ledger, std::uint64_t serial);

  // The most that there can be, if so many were born since that report.
  std::uint64_t most_held(std::uint64_t born) const { return reported_held_ + born; }
  std::uint32_t most_slots() const { return most_slots_; }
  std::uint32_t capacity() const { return capacity_; }
  std::uint32_t event_capacity() const { return event_capacity_; }

  // Makes room for them before the order `serial`. If the device has no memory for that, it says so
  // in `shortage` and carries on, and the births that do not fit are dropped.
  Result<> make_room(const Workshop& shop, std::uint32_t round, const KernelBuilder& kernels,
                     const BufferRange& ledger, std::uint64_t born, std::uint64_t serial,
                     Result<>& shortage);
  Result<> make_room_for_events(const Workshop& shop, std::uint64_t events, Result<>& shortage);

  BufferRange bank(std::uint32_t number) const { return bank_of(store_, capacity_, number); }
  BufferRange events() const { return events_.whole(); }
  // In bytes from the start of the ledger.
  VkDeviceSize slot_tally() const { return tally_at(side_); }
  VkDeviceSize event_tally() const {
    return index_ * sizeof(MemberLedger) + offsetof(MemberLedger, events);
  }

 private:
  VkDeviceSize tally_at(std::uint32_t side) const {
    return index_ * sizeof(MemberLedger) + side * sizeof(Tally);
  }
  VkDeviceSize bank_bytes(std::uint64_t capacity) const;
  BufferRange bank_of(const Store& store, std::uint32_t capacity, std::uint32_t number) const;
  std::uint32_t capacity_for(const Device& device, std::uint64_t held) const;
  Result<> make_spare(const Workshop& shop, std::uint32_t capacity);
  Result<> compact(const Workshop& shop, std::uint32_t round, const KernelBuilder& kernels,
                   const BufferRange& ledger, std::uint32_t capacity);

  std::uint32_t index_;
  const MemberPlan* plan_;
  Store store_;
  Store spare_;  // the one before it, for the next compaction
  std::uint32_t capacity_ = 0;
  std::uint32_t side_ = 0;
  std::uint32_t most_slots_ = 0;
  Store events_;
  std::uint32_t event_capacity_ = 0;

  std::uint64_t reported_held_ = 0;
  std::uint64_t reported_slots_ = 0;
  std::uint64_t compacted_before_ = 0;  // the serial of that order
};

}  // namespace mote::vulkan
