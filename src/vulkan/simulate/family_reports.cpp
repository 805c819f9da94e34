#include "vulkan/simulate/family_reports.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/geometry.h"

namespace mote::vulkan {
namespace {

template <class Item>
std::span<const Item> items_at(const Report& report, VkDeviceSize offset, std::size_t count) {
  return {reinterpret_cast<const Item*>(report.buffer.bytes + offset), count};
}

// The reverse of `ordered` in step.comp.
float from_ordered(std::uint32_t word) {
  return ir::to_float((word >> 31) != 0 ? word & 0x7FFFFFFFU : ~word);
}

}  // namespace

std::span<const MemberLedger> Report::members() const {
  return items_at<MemberLedger>(*this, 0, member_count);
}

VkDeviceSize Report::extremes_offset() const {
  return member_count * sizeof(MemberLedger) + rows.size() * sizeof(RowLedger);
}

VkDeviceSize Report::cues_offset() const {
  return extremes_offset() + rows.size() * sizeof(RowExtremes);
}

void FamilyReports::hear(const Report& report) {
  for (std::size_t member = 0; member < counted_.size(); ++member) {
    const MemberLedger& now = report.members()[member];
    const MemberLedger before = std::exchange(counted_[member], now);
    const std::uint64_t born = now.born - before.born;
    const std::uint64_t died = now.died - before.died;
    Counts& change = changes_[member];
    change.alive += born - died;
    change.born += born;
    change.died += died;
    change.dropped += now.dropped - before.dropped;
    change.thinned += now.thinned - before.thinned;
    lost_events_ += now.lost_events - before.lost_events;
  }

  const std::size_t rows = report.rows.size();
  const auto ledgers = items_at<RowLedger>(report, report.members().size_bytes(), rows);
  const auto extremes = items_at<RowExtremes>(report, report.extremes_offset(), rows);
  rows_.resize(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    rows_[row] = {report.serial, report.rows[row], ledgers[row], extremes[row]};
  }

  const std::uint32_t cues = report.members()[0].cues;
  const std::uint32_t kept = std::min(cues, report.cue_capacity);
  lost_events_ += cues - kept;
  hear_cues(items_at<Cue>(report, report.cues_offset(), kept));
}

void FamilyReports::hear_cues(std::span<const Cue> cues) {
  for (const Cue& cue : cues) {
    const auto type = static_cast<Event::Type>(cue.type);
    const Ticks clock = Ticks{cue.clock[1]} << 32 | cue.clock[0];
    events_.push_back({type,
                       ir::view(family_.members[cue.member].action(type).cue),
                       {cue.instance_index, cue.instance_generation},
                       to_seconds(clock - cue.age),
                       Position{} + cue.anchor[0] + cue.anchor[1] + cue.place,
                       cue.velocity,
                       direction_or(cue.normal, {0, 1, 0})});
  }
  // The device wrote them in any order.
  std::ranges::sort(events_, {}, [](const Event& event) {
    return std::tuple(event.time, event.instance.index,
                      ir::to_word(static_cast<float>(event.position.x)), event.type);
  });
}

void FamilyReports::hear_of_loss(std::span<const RowBook> rows) {
  for (std::size_t member = 0; member < counted_.size(); ++member) {
    const MemberLedger last = std::exchange(counted_[member], {});
    changes_[member].alive -= last.born - last.died;
    changes_[member].died += last.born - last.died;
  }
  rows_.resize(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows_[row] = {rows[row].cleared_at, rows[row]};
  }
}

offload::RowStanding FamilyReports::standing(std::uint32_t row, const RowBook& now) const {
  const Row heard = row < rows_.size() ? rows_[row] : Row{};
  if (heard.serial < now.cleared_at) {
    return {static_cast<std::uint32_t>(now.births - now.births_cleared)};
  }
  offload::RowStanding standing{
      static_cast<std::uint32_t>(heard.ledger.held + now.births - heard.book.births),
      heard.ledger.descendants};
  if (heard.extremes[0] != 0) {
    const auto side = [&](std::size_t first) {
      return Vec3{from_ordered(heard.extremes[first]), from_ordered(heard.extremes[first + 1]),
                  from_ordered(heard.extremes[first + 2])};
    };
    standing.bounds = {heard.book.anchor + side(3) * -1, heard.book.anchor + side(0)};
  }
  return standing;
}

offload::News FamilyReports::take_news() {
  told_changes_ = changes_;
  std::ranges::fill(changes_, Counts{});
  told_events_.swap(events_);
  events_.clear();
  return {told_changes_, told_events_, std::exchange(lost_events_, 0)};
}

void FamilyReports::forget_inspected() {
  inspected_.clear();
  inspected_instances_ = 0;
}

void FamilyReports::add_inspected(std::uint32_t member, std::span<const Sample> samples,
                                  std::span<const RowBook> rows) {
  std::vector<const Sample*> living;
  for (const Sample& sample : samples) {
    if (sample.life != 0) {
      living.push_back(&sample);
    }
  }
  const auto event_of = [](const Sample* sample) {
    return std::tuple(~sample->clock, sample->row, sample->seed);
  };
  if (member > 0) {
    std::ranges::sort(living, {}, event_of);
  }
  const std::uint32_t shift = family_.members[member].source.layer().age_shift;
  const auto seconds = [shift](std::uint32_t units) {
    return static_cast<float>(to_seconds(Ticks{units} << shift));
  };
  for (std::size_t index = 0; index < living.size(); ++index) {
    const Sample& sample = *living[index];
    inspected_instances_ +=
        member > 0 && (index == 0 || event_of(living[index - 1]) != event_of(&sample)) ? 1 : 0;
    inspected_.push_back({member,
                          sample.row,
                          inspected_instances_ - 1,
                          {.id = sample.id,
                           .age = seconds(sample.age),
                           .life = seconds(sample.life),
                           .position = rows[sample.row].anchor + sample.position,
                           .velocity = sample.velocity,
                           .radius = sample.radius,
                           .rotation = sample.rotation,
                           .color = {sample.color.r, sample.color.g, sample.color.b},
                           .alpha = sample.color.a,
                           .frame = sample.frame}});
  }
}

}  // namespace mote::vulkan
