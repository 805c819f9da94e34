#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "vulkan/device/buffer.h"
#include "vulkan/simulate/family.h"
#include "vulkan/simulate/ledger.h"

namespace mote::vulkan {

// What the host knows of a row when it sends an order.
struct RowBook {
  std::uint64_t births = 0;          // ordered so far
  std::uint64_t cleared_at = 0;      // the serial of the last order that cleared it...
  std::uint64_t births_cleared = 0;  // ...and the births before that
  Position anchor;                   // unshifted
};

// A copy of a family's ledger, on its way to the host.
struct Report {
  std::span<const MemberLedger> members() const;
  VkDeviceSize extremes_offset() const;
  VkDeviceSize cues_offset() const;
  VkDeviceSize bytes() const { return cues_offset() + cue_capacity * sizeof(Cue); }

  MappedBuffer buffer;
  std::uint64_t serial = 0;  // of the last order that it covers; 0 while the buffer is not in use
  std::uint64_t births = 0;  // ordered by then, in all rows
  std::size_t member_count = 0;
  std::vector<RowBook> rows;
  std::uint32_t cue_capacity = 0;
};

// Turns a family's reports into what the world asks for.
class FamilyReports {
 public:
  explicit FamilyReports(const Family& family)
      : family_(family),
        counted_(family.members.size()),
        changes_(family.members.size()),
        told_changes_(changes_) {}

  void hear(const Report& report);
  // All that was alive has died, and the ledger begins again.
  void hear_of_loss(std::span<const RowBook> rows);

  offload::RowStanding standing(std::uint32_t row, const RowBook& now) const;
  offload::News take_news();

  // `samples` are all of one member's slots.
  void add_inspected(std::uint32_t member, std::span<const Sample> samples,
                     std::span<const RowBook> rows);
  void forget_inspected();
  std::span<const offload::Inspected> inspected() const { return inspected_; }

 private:
  struct Row {
    std::uint64_t serial = 0;
    RowBook book;
    RowLedger ledger{};
    RowExtremes extremes{};
  };

  void hear_cues(std::span<const Cue> cues);

  const Family& family_;
  std::vector<Row> rows_;
  std::vector<MemberLedger> counted_;
  std::vector<Counts> changes_;
  std::vector<Event> events_;
  std::uint64_t lost_events_ = 0;
  std::vector<Counts> told_changes_;
  std::vector<Event> told_events_;
  std::vector<offload::Inspected> inspected_;
  std::uint32_t inspected_instances_ = 0;
};

}  // namespace mote::vulkan
