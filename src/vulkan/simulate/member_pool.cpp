#include "vulkan/simulate/member_pool.h"

#include <algorithm>
#include <utility>

namespace mote::vulkan {
namespace {

// A capacity is a multiple of this, which keeps the second bank aligned for any device.
constexpr std::uint64_t kSlotGrain = 1024;
// A pool gives memory back when it is this many times as large as it need be.
constexpr std::uint64_t kTooLarge = 8;

// As `Move` in compact.comp.
struct Move {
  std::uint32_t old_tally;
  std::uint32_t old_capacity;
  std::uint32_t new_tally;
  std::uint32_t new_capacity;
  std::uint32_t columns;
};

std::uint32_t word_at(VkDeviceSize bytes) {
  return static_cast<std::uint32_t>(bytes / sizeof(std::uint32_t));
}

}  // namespace

// A report from before a compaction counts slots that are no longer taken.
void MemberPool::hear(const MemberLedger& ledger, std::uint64_t serial) {
  reported_held_ = ledger.held;
  reported_slots_ = serial >= compacted_before_ ? ledger.slots[side_].count : ledger.held;
}

VkDeviceSize MemberPool::bank_bytes(std::uint64_t capacity) const {
  return capacity * ((plan_->columns + 1) / 2) * sizeof(std::uint32_t);
}

BufferRange MemberPool::bank_of(const Store& store, std::uint32_t capacity,
                                std::uint32_t number) const {
  return {store.buffer.get(), number * bank_bytes(capacity), bank_bytes(capacity)};
}

// Room for half as many again makes compaction rare. A size that is near enough is kept, so that
// the spare can be used.
std::uint32_t MemberPool::capacity_for(const Device& device, std::uint64_t held) const {
  const std::uint64_t most = largest_binding(device) / bank_bytes(kSlotGrain) * kSlotGrain;
  const std::uint64_t wanted = std::min((held * 3 / 2 / kSlotGrain + 1) * kSlotGrain, most);
  const bool is_near =
      capacity_ >= std::min(held * 5 / 4 + 1, most) && capacity_ < wanted * kTooLarge;
  return is_near ? capacity_ : static_cast<std::uint32_t>(wanted);
}

Result<> MemberPool::make_room(const Workshop& shop, std::uint32_t round,
                               const KernelBuilder& kernels, const BufferRange& ledger,
                               std::uint64_t born, std::uint64_t serial, Result<>& shortage) {
  // What events will play is only an estimate, and a compaction must have room for all that live.
  const std::uint32_t least = index_ > 0 && born > 0 ? capacity_ : 0;
  const std::uint32_t wanted = std::max(capacity_for(shop.device, most_held(born)), least);
  const bool is_full = reported_slots_ + born > capacity_ &&
                       (wanted > capacity_ || reported_slots_ > reported_held_);
  if (capacity_ == 0 || is_full || wanted < capacity_) {
    std::uint32_t capacity = wanted;
    Result<> spare = make_spare(shop, capacity);
    if (!spare) {
      if (capacity_ == 0) {
        return spare;
      }
      shortage = spare;
      capacity = capacity_;
      spare = is_full && wanted != capacity ? make_spare(shop, capacity) : spare;
    }
    if (spare) {
      MOTE_TRY(compact(shop, round, kernels, ledger, capacity));
      compacted_before_ = serial;
      reported_slots_ = reported_held_;
    }
  }
  most_slots_ =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(reported_slots_ + born, capacity_));
  return {};
}

Result<> MemberPool::make_spare(const Workshop& shop, std::uint32_t capacity) {
  if (spare_.bytes != 2 * bank_bytes(capacity)) {
    shop.arena.retire(std::exchange(spare_, {}));
    MOTE_TRY_ASSIGN(spare_, Store::create(shop.device, 2 * bank_bytes(capacity)));
  }
  return {};
}

Result<> MemberPool::compact(const Workshop& shop, std::uint32_t round,
                             const KernelBuilder& kernels, const BufferRange& ledger,
                             std::uint32_t capacity) {
  if (capacity_ > 0) {
    const Move move{word_at(tally_at(side_)), capacity_, word_at(tally_at(1 - side_)), capacity,
                    plan_->columns};
    BufferRange uniforms{};
    MOTE_TRY_ASSIGN(uniforms, shop.arena.upload_one(move));
    Dispatch dispatch{&kernels.compaction(), &kernels.compaction_layout()};
    MOTE_TRY_ASSIGN(
        dispatch.set,
        shop.arena.describe(*dispatch.layout, {bank(0), bank(1), bank_of(spare_, capacity, 0),
                                               ledger, bank_of(spare_, capacity, 1), uniforms}));
    dispatch.groups = {ledger.buffer, slot_tally() + offsetof(Tally, groups)};
    side_ = 1 - side_;
    shop.script.add({round, Phase::Reset}, Fill{{ledger.buffer, slot_tally(), sizeof(Tally)}});
    shop.script.add({round, Phase::Compact, index_}, dispatch);
  }
  std::swap(store_, spare_);
  if (std::exchange(capacity_, capacity) != capacity) {
    shop.arena.retire(std::exchange(spare_, {}));
  }
  return {};
}

Result<> MemberPool::make_room_for_events(const Workshop& shop, std::uint64_t events,
                                          Result<>& shortage) {
  const VkDeviceSize event_bytes = (kEventWords + plan_->passed_parameters) * sizeof(std::uint32_t);
  const std::uint64_t most = largest_binding(shop.device) / event_bytes;
  if (event_capacity_ > 0 && event_capacity_ >= std::min(events, most)) {
    return {};
  }
  const std::uint64_t wanted = std::min(events * 3 / 2 + 1, most);
  Result<Store> made = Store::create(shop.device, wanted * event_bytes);
  if (!made) {
    shortage = made.error();
    return event_capacity_ > 0 ? Result<>() : shortage;
  }
  shop.arena.retire(std::exchange(events_, std::move(*made)));
  event_capacity_ = static_cast<std::uint32_t>(wanted);
  return {};
}

}  // namespace mote::vulkan
