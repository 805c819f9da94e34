// A layer whose particles are on a device: the orders that go there, and the news that comes back.
#include <algorithm>
#include <utility>

#include "world/live_layer.h"

namespace mote::world {

void LiveLayer::choose_device(Accelerator& accelerator) {
  if (device_ || !is_idle() || program_.role != ir::Role::Particles) {
    return;
  }
  const auto opened = accelerator.open(
      {effect_, index_}, {population_.fixed_step, population_.scene.ray_caster() != nullptr});
  device_.reset(opened ? *opened : nullptr);
  why_on_cpu_ = opened ? nullptr : opened.error();
}

bool LiveLayer::plays_retired_effects() const {
  return device_ && std::ranges::any_of(device_->members(), [](const offload::Member& member) {
           return member.effect->retired.load();
         });
}

bool LiveLayer::has_device_particles() const {
  return device_ && (!is_idle() || counts_.alive > 0);
}

// The counts are left to the device's reports.
void LiveLayer::expect_alive(Emitter& emitter, std::uint32_t alive) {
  const std::int64_t change = std::int64_t{alive} - emitter.alive;
  add_alive(emitter, change);
  counts_.alive -= static_cast<std::uint64_t>(change);
}

void LiveLayer::hear_standings() {
  for (std::uint32_t row = 0; row < emitters_.size(); ++row) {
    Emitter& emitter = emitters_[row];
    if (emitter.has_particles()) {
      const offload::RowStanding standing = device_->standing(row);
      expect_alive(emitter, std::min(standing.alive, emitter.alive));
      emitter.has_descendants = standing.has_descendants;
    }
  }
}

LiveLayer::Placing LiveLayer::order_births(const BirthRun& run, std::uint64_t first,
                                           std::uint64_t most) {
  Emitter& emitter = emitters_[run.row];
  const InstanceState& instance = instance_of(emitter);
  const offload::Ranks ranks = population_.ranks_kept(instance, *effect_, program_);
  if (ranks == 0) {
    return {0, run.count - first};
  }
  const auto count = static_cast<std::uint32_t>(std::min(run.count - first, most));
  if (count == 0) {
    return {};
  }
  if (!birth_orders_.push({run, first, count, instance.clock - instance.step, ranks})) {
    population_.ran_out_of_memory = true;
    return {};
  }
  expect_alive(emitter, emitter.alive + count);
  return {count, 0};
}

offload::RowOrder LiveLayer::row_order(std::uint32_t row, bool moves) {
  Emitter& emitter = emitters_[row];
  offload::RowOrder order{.is_occupied = emitter.has_particles(),
                          .must_clear = std::exchange(emitter.must_clear, false),
                          .must_carry = std::exchange(emitter.must_carry, false),
                          .anchor_shift = emitter.anchor_shift,
                          .carry = emitter.carry,
                          .anchor = emitter.anchor};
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

void LiveLayer::send_order(bool moves) {
  const std::span<const offload::Member> later = device_->members().subspan(1);
  const auto matters = [](const Emitter& emitter) {
    return emitter.has_particles() || emitter.must_clear;
  };
  if (std::ranges::none_of(emitters_, matters)) {
    return;
  }
  bool fits = row_orders_.resize_for_overwrite(emitters_.size()) &&
              later_ranks_.resize_for_overwrite(emitters_.size() * later.size());
  for (std::uint32_t row = 0; fits && row < emitters_.size(); ++row) {
    row_orders_[row] = row_order(row, moves);
    std::ranges::transform(later, later_ranks_.data() + row * later.size(),
                           [&](const auto& member) {
                             return row_orders_[row].is_occupied
                                        ? population_.ranks_kept(instance_of(emitters_[row]),
                                                                 *member.effect, member.layer())
                                        : 0;
                           });
  }
  fits = fits && device_->take({pool_.table, row_orders_, later_ranks_, birth_orders_,
                                population_.scene, population_.gravity, population_.wind});
  population_.ran_out_of_memory |= !fits;
  birth_orders_.clear();
}

void LiveLayer::clear_on_device(std::uint32_t root) {
  bool clears = false;
  for (Emitter& emitter : emitters_) {
    if (emitter.has_particles() && instance_of(emitter).root == root) {
      expect_alive(emitter, 0);
      emitter.has_descendants = false;
      emitter.must_clear = clears = true;
    }
  }
  if (clears) {
    send_order(false);
  }
}

std::optional<Bounds> LiveLayer::bounds_on_device(std::uint32_t root) {
  std::optional<Bounds> bounds;
  for (std::uint32_t row = 0; device_ && row < emitters_.size(); ++row) {
    if (emitters_[row].has_particles() && instance_of(emitters_[row]).root == root) {
      bounds = joined(bounds, device_->standing(row).bounds);
    }
  }
  return bounds;
}

void LiveLayer::inspect_device(std::uint64_t& next_number, Visit visit, void* context) {
  const std::uint64_t first_number = next_number;
  for (const offload::Inspected& particle :
       device_ ? device_->inspected() : std::span<const offload::Inspected>()) {
    const Emitter& emitter = emitters_[particle.row];
    if (!emitter.has_particles()) {
      continue;
    }
    const offload::Member& member = device_->members()[particle.member];
    ParticleState state = particle.state;
    state.effect = ir::view(member.effect->name);
    state.layer = ir::view(member.layer().name);
    state.instance = instance_of(emitter).number;
    if (particle.member > 0) {
      state.instance = first_number + particle.instance;
      next_number = std::max(next_number, state.instance + 1);
    }
    visit(context, state);
  }
}

}  // namespace mote::world
