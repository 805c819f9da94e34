// The orders that a layer sends to the device that has its particles.
#include <algorithm>
#include <utility>

#include "offload/thinning.h"
#include "world/live_layer.h"

namespace mote::world {
namespace {

// Of one run, before thinning. Each takes a thread of the device.
constexpr std::uint64_t kMostCandidates = 1U << 26;

}  // namespace

// The counts are left to the device's reports.
void LiveLayer::expect_alive(Emitter& emitter, std::uint32_t alive) {
  const std::int64_t change = std::int64_t{alive} - emitter.alive;
  add_alive(emitter, change);
  counts_.alive -= static_cast<std::uint64_t>(change);
}

LiveLayer::Placing LiveLayer::order_births(const BirthRun& run, std::uint64_t first,
                                           std::uint64_t most) {
  Emitter& emitter = emitters_[run.row];
  const InstanceState& instance = instance_of(emitter);
  const offload::Ranks ranks = population_.ranks_kept(instance, *effect_, program_);
  if (ranks == 0) {
    return {0, run.count - first};
  }
  const ir::Word seed = program_.is_core() ? 0 : pool_.table.column(ir::Input::Seed)[run.row];
  const offload::Thinning thinning(seed, static_cast<ir::Word>(run.first_id + first), ranks);
  const std::uint32_t count = thinning.births_to_keep(
      most, static_cast<std::uint32_t>(std::min(run.count - first, kMostCandidates)));
  const std::uint32_t kept = thinning.kept_of(count);
  if (kept > 0 && !birth_orders_.push({run, first, count, instance.clock - instance.step, ranks})) {
    population_.ran_out_of_memory = true;
    return {};
  }
  emitter.ordered += kept;
  expect_alive(emitter, emitter.alive + kept);
  return {kept, count - kept};
}

offload::RowOrder LiveLayer::row_order(std::uint32_t row, bool moves) {
  const Emitter& emitter = emitters_[row];
  const Position back{-origin_shift_.x, -origin_shift_.y, -origin_shift_.z};
  offload::RowOrder order{.is_occupied = emitter.has_particles(),
                          .must_clear = emitter.must_clear,
                          .must_carry = emitter.must_carry,
                          .most_kept = emitter.most_kept,
                          .anchor_shift = emitter.anchor_shift,
                          .carry = emitter.carry,
                          .anchor = emitter.anchor,
                          .unshifted_anchor = shifted(emitter.anchor, back)};
  if (order.is_occupied) {
    const InstanceState& root = population_.instances[instance_of(emitter).root];
    order.step = moves ? pool_.table.column(ir::Input::Step)[row] : 0;
    order.ahead = ahead_of(emitter);
    order.root = {root.root, root.generation};
    order.clock = root.clock;
    order.audible_from = root.audible_from;
  }
  return order;
}

// `reserve_emitters` has made room for the rows.
void LiveLayer::send_order(bool moves) {
  const auto matters = [](const Emitter& emitter) {
    return emitter.has_particles() || emitter.must_clear;
  };
  if (std::ranges::none_of(emitters_, matters)) {
    return;
  }
  row_orders_.clear();
  later_ranks_.clear();
  for (std::uint32_t row = 0; row < emitters_.size(); ++row) {
    row_orders_.push_reserved(row_order(row, moves));
    for (const offload::Member& member : device_->members().subspan(1)) {
      later_ranks_.push_reserved(
          row_orders_[row].is_occupied
              ? population_.ranks_kept(instance_of(emitters_[row]), *member.effect, member.layer())
              : 0);
    }
  }
  const bool is_taken = device_->take({pool_.table, row_orders_, later_ranks_, birth_orders_,
                                       population_.scene, population_.gravity, population_.wind});
  population_.ran_out_of_memory |= !is_taken;
  birth_orders_.clear();
  for (Emitter& emitter : emitters_) {
    const std::uint32_t ordered = std::exchange(emitter.ordered, 0);
    if (is_taken) {
      emitter.must_clear = emitter.must_carry = false;
      emitter.most_kept.reset();
    } else if (ordered > 0) {
      counts_.dropped += ordered;
      expect_alive(emitter, emitter.alive - ordered);
    }
  }
}

void LiveLayer::clear_on_device(std::uint32_t root) {
  bool clears = false;
  for (Emitter& emitter : emitters_) {
    if (emitter.has_particles() && instance_of(emitter).root == root) {
      expect_alive(emitter, 0);
      emitter.descendants = 0;
      emitter.must_clear = clears = true;
    }
  }
  if (clears) {
    send_order(false);
  }
}

// The device is told how many to keep, and not how many to remove, since some may have died
// already.
std::uint64_t LiveLayer::evict_on_device(Budget budget, std::uint64_t most) {
  std::uint64_t left = most;
  const auto take_from = [&](std::uint32_t held) {
    const auto taken = static_cast<std::uint32_t>(std::min<std::uint64_t>(held, left));
    left -= taken;
    return held - taken;
  };
  for (Emitter& emitter : emitters_) {
    const bool has_any = emitter.alive > emitter.ordered || emitter.descendants > 0;
    if (left == 0 || !has_any || instance_of(emitter).budget != budget) {
      continue;
    }
    emitter.descendants = take_from(emitter.descendants);
    const std::uint32_t own = take_from(emitter.alive - emitter.ordered);
    expect_alive(emitter, own + emitter.ordered);
    emitter.most_kept = {own, emitter.descendants};
    emitter.must_clear |= own == 0 && emitter.descendants == 0;
  }
  return most - left;
}

}  // namespace mote::world
