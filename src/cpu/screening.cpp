// Few particles meet anything in a frame. So all are first moved as if there were nothing to meet,
// and a quick test picks out the suspects. Only those of a whole page, side by side, are then moved
// again from where they were, with the care that a contact needs.
#include <hwy/cache_control.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "cpu/batch.h"
#include "cpu/pool.h"

namespace mote::cpu {
namespace {

using ir::Input;
namespace column = ir::column;

// With more colliders than the first, a block's bounds pick out those to test. With more than the
// second left, all of its particles are suspects.
constexpr std::size_t kFewSolids = 6;
constexpr std::size_t kMostProbes = 24;

class Probes {
 public:
  // False if there is no room.
  bool add(const scene::Solid& solid, scene::Wide origin) {
    if (points_ + extents_ == probes_.size()) {
      return false;
    }
    const scene::Extent& extent = solid.extent;
    const scene::Wide center = extent.center - origin;
    const bool is_sphere = solid.form.is_sphere();
    const double radius = is_sphere ? solid.form.box.rounding : 0;
    const double slack = radius + kNearMargin + (radius + length(center)) * 2 * kRoundingMargin;
    probes_[is_sphere ? points_++ : probes_.size() - ++extents_] = {
        narrow(center), static_cast<float>(slack), extent.half_size, extent.normal};
    return true;
  }

  std::span<const Probe> points() const { return std::span(probes_).first(points_); }
  std::span<const Probe> extents() const { return std::span(probes_).last(extents_); }

 private:
  std::array<Probe, kMostProbes> probes_;
  std::size_t points_ = 0;
  std::size_t extents_ = 0;
};

std::array<const Word*, 3> places_in(Columns columns) {
  return {columns[column::kPosition], columns[column::kPosition + 1],
          columns[column::kPosition + 2]};
}

}  // namespace

// Unless they have clocks of their own, it lists the dead in `scratch.dead` and returns how many.
std::size_t Pool::advance_and_screen(Page& page, Scratch& scratch) {
  const Columns before = Columns{scratch.batch.data()}.from(kRegisterStride);
  const Columns suspects = before.from(kRegisterStride);
  std::size_t waiting = 0;
  const auto move_suspects = [&] {
    const Indices particles(scratch.suspects.data(), std::exchange(waiting, 0));
    copy_to_batch(page.columns(), particles, contact_columns_.unmoved, suspects);
    advance_apart(suspects, particles.size(), scratch);
    copy_from_batch(suspects, particles, contact_columns_.changed, page.columns());
  };

  std::size_t dead = 0;
  for_each_block(page, [&](Columns block, std::size_t count, std::uint32_t first) {
    if (among_colliders_) {
      wake(block, count, scratch);
    }
    if (own_clocks_) {
      copy_columns(block, count, contact_columns_.moved, before);
      instructions.begin_substep(block, count, first_substep(block, count, scratch));
      move(mover().kernel(), block, count, scratch);
    } else {
      dead += advance_together(block, count, first, &scratch.dead[dead], before, scratch);
    }
    Kernel& kernel = own_clocks_ ? mover().kernel() : move_together_.kernel();
    const Source radius = kernel.output(ir::Output::ContactRadius, block, scratch.registers.data());
    const Indices found(scratch.newly_suspect.data(),
                        find_suspects(before, block, count, radius, scratch));
    if (waiting + found.size() > kBlockSize) {
      move_suspects();
    }
    copy_to_batch(before, found, contact_columns_.moved, suspects.from(waiting));
    for (const std::uint32_t particle : found) {
      scratch.suspects[waiting++] = first + particle;
      for (const std::uint32_t index : contact_columns_.unmoved) {
        hwy::Prefetch(block[index] + particle);
      }
    }
  });
  if (waiting > 0) {
    move_suspects();
  }
  return dead;
}

// It lists them in `scratch.newly_suspect`.
std::size_t Pool::find_suspects(Columns before, Columns block, std::size_t count, Source radius,
                                Scratch& scratch) const {
  std::uint32_t* const found = scratch.newly_suspect.data();
  Screening screening{.before = before, .after = block, .count = count, .radius = radius};
  screening.floor = varying(block[program.floor_column]);
  if ((even.which() & only(program.floor_column)) != 0) {
    std::fill_n(scratch.lanes.begin(), kMaxLanes, even.value(program.floor_column));
    screening.floor = {scratch.lanes.data(), 0};
  }
  if (!among_colliders_) {
    return instructions.find_suspects(screening, found);
  }

  bool shares_anchor = true;
  for (std::size_t part = 0; part < 6; ++part) {
    shares_anchor &= !table.is_mixed(Input::Anchor + part);
  }
  const bool has_many = scene_->solids().size() > kFewSolids;
  Paths paths{{}, places_in(before), places_in(block), radius, count};
  if (has_many || !shares_anchor) {
    paths.anchor = spread_anchors(block, count, scratch);
    std::copy_n(paths.anchor.begin(), shares_anchor ? 0 : 3, screening.anchors.begin());
  }
  const Box bounds = has_many ? instructions.bound_paths(paths) : Box{};
  const scene::Wide origin = shares_anchor ? anchor_of(block[column::kRow][0]) : scene::Wide{};
  Probes probes;
  for (const scene::Solid& solid : scene_->solids()) {
    if ((!has_many || may_meet(bounds, solid.extent)) && !probes.add(solid, origin)) {
      std::iota(found, found + count, 0U);
      return count;
    }
  }
  screening.rest_ages = program.rest_column != column::kNone ? block[program.rest_column] : nullptr;
  screening.points = probes.points();
  screening.extents = probes.extents();
  return instructions.find_suspects(screening, found);
}

}  // namespace mote::cpu
