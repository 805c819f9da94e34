#include "vulkan/simulate/family_player.h"

#include <algorithm>
#include <new>
#include <utility>

#include "cpu/pool.h"

namespace mote::vulkan {
namespace {

// A family of closed form is counted once in this many frames.
constexpr std::uint32_t kFramesToACensus = 4;
// It catches up before the time that it has let pass could overflow an age.
constexpr std::uint32_t kLongestPending = 1U << 25;

// A pool keeps room for all that its parent's particles could play, but for no more than this.
constexpr std::uint64_t kMostExpectedBirths = 1U << 20;
// The contacts that a particle is expected to have between two reports, at the most.
constexpr std::uint64_t kExpectedContacts = 4;
constexpr std::uint32_t kCueCapacity = 4096;
// The slots that one dispatch inspects. Their samples fit the least range that a device binds.
constexpr std::uint32_t kInspectedAtOnce = 1U << 20;

// For each of a member's particles, at the most.
std::uint64_t events_of(const MemberPlan& member, Event::Type type) {
  const bool may_repeat = type == Event::Type::Collide && !member.source.layer().dies_on_contact;
  return !member.action(type).effect ? 0 : may_repeat ? kExpectedContacts : 1;
}

DeviceScene::Needs needs_of(const ir::LayerProgram& layer) {
  const ir::InputSet read = layer.move.inputs();
  return {layer.meets_colliders, read[index_of(ir::Input::ZoneWind)],
          read[index_of(ir::Input::ZoneForce)]};
}

}  // namespace

FamilyPlayer::FamilyPlayer(std::shared_ptr<BuiltFamily> built, DeviceScene& scene,
                           std::size_t frames_in_flight)
    : built_(std::move(built)),
      family_(built_->plan()),
      sources_(family_.sources()),
      read_by_move_(sources_[0].layer().move.inputs()),
      scene_(scene),
      in_flight_(frames_in_flight),
      inspections_(frames_in_flight),
      reports_(family_) {
  for (std::uint32_t member = 0; member < family_.members.size(); ++member) {
    pools_.emplace_back(member, family_.members[member]);
    const DeviceScene::Needs own = member_needs_.emplace_back(needs_of(sources_[member].layer()));
    needs_ = {needs_.solids || own.solids, needs_.wind || own.wind, needs_.force || own.force};
  }
}

bool FamilyPlayer::take(const offload::Order& order) try {
  Queued queued{++serial_, row_words(family_, order), {}, 0, 0, false, order.gravity, order.wind};
  queued.scene = scene_.extract(order.scene, needs_);
  books_.resize(order.rows.size());
  for (std::size_t row = 0; row < books_.size(); ++row) {
    RowBook& book = books_[row];
    if (order.rows[row].must_clear) {
      book.cleared_at = serial_;
      book.births_cleared = book.births;
    }
    book.anchor = order.rows[row].unshifted_anchor;
    queued.carries |= order.rows[row].is_disturbed();
    queued.longest_step = std::max(queued.longest_step, order.rows[row].step);
  }
  for (const offload::BirthOrder& births : order.births) {
    queued.runs.push_back(run_of(births, queued.births, sources_[0].layer().age_shift));
    queued.births += births.count;
    books_[births.run.row].births += births.count;
  }
  if (queued.longest_step > 0 || queued.births > 0 || queued.carries) {
    reports_.forget_inspected();
    for (Inspection& inspection : inspections_) {
      inspection.is_stale = true;
    }
  }
  queue_.push_back(std::move(queued));
  return true;
} catch (const std::bad_alloc&) {
  return false;
}

offload::RowStanding FamilyPlayer::standing(std::uint32_t row) const {
  return row < books_.size() ? reports_.standing(row, books_[row]) : offload::RowStanding{};
}

void FamilyPlayer::begin_frame(std::size_t frame) {
  frame_ = frame;
  if (Report& report = in_flight_[frame]; report.serial != 0) {
    reports_.hear(report);
    for (std::size_t member = 0; member < pools_.size(); ++member) {
      pools_[member].hear(report.members()[member], report.serial);
    }
    births_reported_ = report.births;
    report.serial = 0;
  }
  const Inspection inspection = std::exchange(inspections_[frame], {});
  if (inspection.is_stale || inspection.members.empty()) {
    return;
  }
  reports_.forget_inspected();
  for (std::uint32_t member = 0; member < inspection.members.size(); ++member) {
    const MappedBuffer& buffer = inspection.members[member];
    reports_.add_inspected(
        member, {reinterpret_cast<const Sample*>(buffer.bytes), buffer.size / sizeof(Sample)},
        inspection.rows);
  }
}

Result<> FamilyPlayer::script_orders(const Workshop& shop, bool counts_now) {
  const std::size_t lines = shop.script.size();
  Result<> shortage;
  Result<> scripted = script_all(shop, counts_now, shortage);
  queue_.clear();
  if (!scripted) {
    shop.script.truncate(lines);
    lose_everything(shop.arena);
    return scripted;
  }
  return shortage;
}

Result<> FamilyPlayer::script_all(const Workshop& shop, bool counts_now, Result<>& shortage) {
  if (!queue_.empty()) {
    MOTE_TRY(create_stores(shop));
  }
  std::uint32_t round = 0;
  for (Queued& order : queue_) {
    ++round;
    MOTE_TRY(make_room(shop, order, round, shortage));
    MOTE_TRY(script_order(shop, order, round));
  }
  if (!owes_report_ ||
      (!is_stepped(current_) && ++frames_uncounted_ < kFramesToACensus && !counts_now)) {
    return {};
  }
  return script_report(shop, round + 1);
}

// The ledger keeps its counts as it grows.
Result<> FamilyPlayer::create_stores(const Workshop& shop) {
  if (row_capacity_ == 0) {
    MOTE_TRY_ASSIGN(unused_, Store::create(shop.device, sizeof(Cue)));
    MOTE_TRY_ASSIGN(
        cues_, Store::create(shop.device, (family_.has_cues ? kCueCapacity : 1) * sizeof(Cue)));
    BufferRange tables{};
    MOTE_TRY_ASSIGN(tables, shop.arena.upload_all(family_.tables));
    MOTE_TRY_ASSIGN(tables_, Store::create(shop.device, tables.range));
    shop.script.add({0, Phase::Grow}, Copy{tables, tables_.buffer.get()});
  }
  if (books_.size() > row_capacity_) {
    row_capacity_ = books_.size() * 2;
    for (const auto& [store, bytes] : {std::pair{&ledger_, pools_.size() * sizeof(MemberLedger) +
                                                               row_capacity_ * sizeof(RowLedger)},
                                       {&extremes_, row_capacity_ * sizeof(RowExtremes)}}) {
      Store grown;
      MOTE_TRY_ASSIGN(grown, Store::create(shop.device, bytes));
      if (store->bytes > 0) {
        shop.script.add({0, Phase::Grow}, Copy{store->whole(), grown.buffer.get()});
      }
      shop.script.add({0, Phase::Grow},
                      Fill{{grown.buffer.get(), store->bytes, bytes - store->bytes}});
      shop.arena.retire(std::exchange(*store, std::move(grown)));
    }
  }
  if (family_.has_cues) {
    shop.script.add({0, Phase::Reset}, Fill{{ledger_.buffer.get(), offsetof(MemberLedger, cues),
                                             sizeof(std::uint32_t)}});
  }
  return {};
}

Result<> FamilyPlayer::make_room(const Workshop& shop, const Queued& order, std::uint32_t round,
                                 Result<>& shortage) {
  births_scripted_ += order.births;
  std::vector<std::uint64_t> most_held(pools_.size());
  for (std::uint32_t member = 0; member < pools_.size(); ++member) {
    const MemberPlan& plan = family_.members[member];
    std::uint64_t born = births_scripted_ - births_reported_;
    if (member > 0) {
      const std::uint64_t events =
          most_held[plan.parent] * events_of(family_.members[plan.parent], plan.cause);
      born = std::min(events * plan.source.layer().typical_births, kMostExpectedBirths);
    }
    MemberPool& pool = pools_[member];
    most_held[member] = pool.most_held(born);
    MOTE_TRY(pool.make_room(shop, round, built_->builder(), ledger_.whole(), born, order.serial,
                            shortage));
    const std::uint64_t events = events_of(plan, Event::Type::Birth) +
                                 events_of(plan, Event::Type::Collide) +
                                 events_of(plan, Event::Type::Death);
    MOTE_TRY(pool.make_room_for_events(
        shop, std::min(most_held[member] * events, kMostExpectedBirths), shortage));
  }
  return {};
}

// A family of closed form lets time pass for as long as nothing changes how it moves. It adds that
// time to the order, or else has its particles moved through it first.
Result<> FamilyPlayer::catch_up_if_needed(const Workshop& shop, Queued& order,
                                          std::uint32_t round) {
  const std::uint32_t words = family_.row.words;
  bool is_behind = false;
  bool changes =
      order.carries || is_stepped(order) ||
      (read_by_move_[index_of(ir::Input::Gravity) + 1] && order.gravity != current_.gravity) ||
      (read_by_move_[index_of(ir::Input::Wind)] && order.wind != current_.wind);
  for (std::size_t first = 0; first < current_.rows.size(); first += words) {
    const std::uint32_t* const before = &current_.rows[first];
    const std::uint32_t pending = before[RowLayout::kPending];
    const bool goes_on = (order.rows[first + RowLayout::kFlags] & RowLayout::kOccupied) != 0;
    is_behind |= pending > 0;
    changes |= goes_on && pending > 0 &&
               (pending > kLongestPending ||
                !moves_alike(family_, read_by_move_, before, &order.rows[first]));
  }
  if (is_behind && changes) {
    BufferRange rows{};
    MOTE_TRY_ASSIGN(rows, upload_rows(shop.arena));
    return script_task(shop, {round, Phase::CatchUp}, 0, Task::CatchUp, rows);
  }
  for (std::size_t first = 0; first < current_.rows.size(); first += words) {
    if ((order.rows[first + RowLayout::kFlags] & RowLayout::kOccupied) != 0) {
      order.rows[first + RowLayout::kPending] += current_.rows[first + RowLayout::kPending];
    }
  }
  return {};
}

Result<> FamilyPlayer::script_order(const Workshop& shop, Queued& order, std::uint32_t round) {
  if (family_.is_closed_form) {
    MOTE_TRY(catch_up_if_needed(shop, order, round));
  }
  current_ = std::move(order);
  if (current_.longest_step == 0 && current_.births == 0 && !current_.carries &&
      !current_.scene.wakes) {
    return {};
  }
  owes_report_ = true;
  const bool steps = is_stepped(current_);
  if (!steps && current_.births == 0 && !current_.carries) {
    return {};
  }
  BufferRange rows{};
  MOTE_TRY_ASSIGN(rows, upload_rows(shop.arena));
  if (steps) {
    shop.script.add({round, Phase::Reset}, Fill{extremes_.whole()});
  }
  for (std::uint32_t member = 0; member < pools_.size(); ++member) {
    const MemberPlan& plan = family_.members[member];
    if (plan.plays_effects()) {
      shop.script.add({round, Phase::Reset},
                      Fill{{ledger_.buffer.get(), pools_[member].event_tally(), sizeof(Tally)}});
    }
    if (current_.carries) {
      MOTE_TRY(script_task(shop, {round, Phase::Carry, member}, member, Task::Carry, rows));
    }
    if (member > 0 || current_.births > 0) {
      MOTE_TRY(script_births(shop, current_, member, round, rows));
    }
    if (steps) {
      MOTE_TRY(script_task(shop, {round, Phase::Step, member}, member, Task::Step, rows));
    }
  }
  for (std::size_t first = 0; steps && first < current_.rows.size(); first += family_.row.words) {
    current_.rows[first + RowLayout::kPending] = 0;
  }
  return {};
}

Result<> FamilyPlayer::script_births(const Workshop& shop, const Queued& order,
                                     std::uint32_t member, std::uint32_t round,
                                     const BufferRange& rows) {
  const MemberPool& parent = pools_[family_.members[member].parent];
  Job job = job_for(member);
  job.count = member > 0 ? parent.event_capacity() : order.births;
  job.runs = static_cast<std::uint32_t>(order.runs.size());
  Bindings bindings{rows, parent.events()};
  if (member == 0) {
    MOTE_TRY_ASSIGN(bindings.source, shop.arena.upload_all(order.runs));
  }
  Dispatch dispatch;
  MOTE_TRY_ASSIGN(dispatch, dispatch_of(shop.arena, member, Kernel::Birth, job, bindings));
  dispatch.threads = order.births;
  dispatch.groups = member > 0 ? groups_at(parent.event_tally()) : BufferRange{};
  shop.script.add({round, Phase::Birth, member}, dispatch);
  return {};
}

Result<> FamilyPlayer::script_task(const Workshop& shop, Moment moment, std::uint32_t member,
                                   Task task, const BufferRange& rows) {
  Job job = job_for(member);
  job.task = task;
  if (task == Task::Step) {
    scene_.describe(current_.scene, job);
  }
  Dispatch dispatch;
  MOTE_TRY_ASSIGN(dispatch, dispatch_of(shop.arena, member, Kernel::Step, job,
                                        {rows, scene_.whole(), pools_[member].events()}));
  dispatch.groups = groups_at(pools_[member].slot_tally());
  shop.script.add(moment, dispatch);
  return {};
}

Result<> FamilyPlayer::script_report(const Workshop& shop, std::uint32_t round) {
  if (!is_stepped(current_)) {
    BufferRange rows{};
    MOTE_TRY_ASSIGN(rows, upload_rows(shop.arena));
    shop.script.add({round, Phase::Reset}, Fill{extremes_.whole()});
    MOTE_TRY(script_task(shop, {round, Phase::Step}, 0, Task::Census, rows));
  }
  Report& report = in_flight_[frame_];
  report.member_count = pools_.size();
  report.rows = books_;
  report.cue_capacity = family_.has_cues ? kCueCapacity : 0;
  if (report.buffer.size < report.bytes()) {
    shop.arena.retire(std::exchange(report.buffer, {}));
    MOTE_TRY_ASSIGN(report.buffer,
                    create_readback_buffer(shop.device, report.bytes() + report.cues_offset()));
  }
  const auto copy = [&](const Store& store, VkDeviceSize first, VkDeviceSize end) {
    if (end > first) {
      shop.script.add(
          {round, Phase::Report},
          Copy{{store.buffer.get(), 0, end - first}, report.buffer.buffer.get(), first});
    }
  };
  copy(ledger_, 0, report.extremes_offset());
  copy(extremes_, report.extremes_offset(), report.cues_offset());
  copy(cues_, report.cues_offset(), report.bytes());
  report.serial = serial_;
  report.births = births_scripted_;
  owes_report_ = false;
  frames_uncounted_ = 0;
  return {};
}

Result<> FamilyPlayer::script_inspection(const Workshop& shop) {
  if (row_capacity_ == 0) {
    return {};
  }
  Inspection& inspection = inspections_[frame_];
  shop.arena.retire(std::exchange(inspection, {.rows = books_}));
  std::uint32_t turn = 0;
  Bindings bindings;
  MOTE_TRY_ASSIGN(bindings.rows, upload_rows(shop.arena));
  for (std::uint32_t member = 0; member < pools_.size(); ++member) {
    const std::uint32_t slots = std::max(most_slots(member), 1U);
    MappedBuffer samples;
    MOTE_TRY_ASSIGN(samples, create_readback_buffer(shop.device, slots * sizeof(Sample)));
    for (Job job = job_for(member); job.first < slots; job.first += kInspectedAtOnce) {
      job.count = std::min(slots - job.first, kInspectedAtOnce);
      bindings.events = {samples.buffer.get(), job.first * sizeof(Sample),
                         job.count * sizeof(Sample)};
      Dispatch dispatch;
      MOTE_TRY_ASSIGN(dispatch, dispatch_of(shop.arena, member, Kernel::Inspect, job, bindings));
      dispatch.threads = job.count;
      shop.script.add({0, Phase::Report, turn++}, dispatch);
    }
    inspection.members.push_back(std::move(samples));
  }
  return {};
}

void FamilyPlayer::lose_everything(FrameArena& arena) {
  for (std::uint32_t member = 0; member < pools_.size(); ++member) {
    arena.retire(std::exchange(pools_[member], {member, family_.members[member]}));
  }
  for (Store* store : {&ledger_, &extremes_, &cues_, &tables_, &unused_}) {
    arena.retire(std::exchange(*store, {}));
  }
  for (Report& report : in_flight_) {
    report.serial = 0;
  }
  row_capacity_ = 0;
  births_reported_ = births_scripted_;
  current_ = {};
  owes_report_ = false;
  reports_.hear_of_loss(books_);
}

Result<Dispatch> FamilyPlayer::dispatch_over_slots(FrameArena& arena, std::uint32_t member,
                                                   Kernel kernel) {
  Bindings bindings;
  MOTE_TRY_ASSIGN(bindings.rows, upload_rows(arena));
  Dispatch dispatch;
  MOTE_TRY_ASSIGN(dispatch, dispatch_of(arena, member, kernel, job_for(member), bindings));
  dispatch.groups = groups_at(pools_[member].slot_tally());
  return dispatch;
}

Result<BufferRange> FamilyPlayer::upload_rows(FrameArena& arena) const {
  return arena.upload_all(current_.rows);
}

Job FamilyPlayer::job_for(std::uint32_t member) const {
  const ir::LayerProgram& layer = sources_[member].layer();
  const auto longest = static_cast<std::int32_t>(current_.longest_step);
  const bool has_substeps = layer.needs_substeps || current_.scene.acts_on(member_needs_[member]);
  return {.gravity = current_.gravity,
          .wind = current_.wind,
          .substep = static_cast<std::uint32_t>(has_substeps ? cpu::substep_length(layer, longest)
                                                             : INT32_MAX),
          .tally = static_cast<std::uint32_t>(pools_[member].slot_tally() / sizeof(std::uint32_t)),
          .capacity = pools_[member].capacity(),
          .event_capacity = pools_[member].event_capacity(),
          .cue_capacity = kCueCapacity};
}

Result<Dispatch> FamilyPlayer::dispatch_of(FrameArena& arena, std::uint32_t member, Kernel kernel,
                                           const Job& job, const Bindings& bindings) {
  Dispatch dispatch{.layout = &built_->builder().layout_of(kernel)};
  MOTE_TRY_ASSIGN(dispatch.pipeline, built_->pipeline(member, kernel));
  BufferRange uniforms{};
  MOTE_TRY_ASSIGN(uniforms, arena.upload_one(job));
  const auto or_unused = [&](const BufferRange& range) {
    return range.buffer != VK_NULL_HANDLE ? range : unused_.whole();
  };
  const MemberPool& pool = pools_[member];
  MOTE_TRY_ASSIGN(
      dispatch.set,
      arena.describe(built_->builder().layout_of(Kernel::Birth),
                     {pool.bank(0), pool.bank(1), bindings.rows, ledger_.whole(), extremes_.whole(),
                      or_unused(bindings.source), or_unused(bindings.events), cues_.whole(),
                      tables_.whole(), uniforms}));
  return dispatch;
}

BufferRange FamilyPlayer::groups_at(VkDeviceSize tally) const {
  return {ledger_.buffer.get(), tally + offsetof(Tally, groups)};
}

}  // namespace mote::vulkan
