#include "vulkan/simulate/row_words.h"

#include <algorithm>
#include <cmath>

#include "scene/wide.h"

namespace mote::vulkan {
namespace {

constexpr double kFarthestTick = 0x1p31 - 1;

std::uint32_t narrow_ranks(offload::Ranks ranks) {
  return static_cast<std::uint32_t>(std::min<offload::Ranks>(ranks, ~0U));
}

std::array<std::uint32_t, 2> fixed_point(double ticks) {
  const double held = std::clamp(ticks, -kFarthestTick, kFarthestTick);
  const double whole = std::floor(held);
  return {static_cast<std::uint32_t>(std::min((held - whole) * 0x1p32, 0x1p32 - 1)),
          static_cast<std::uint32_t>(static_cast<std::int32_t>(whole))};
}

void write_vectors(std::uint32_t* words, std::initializer_list<Vec3> vectors) {
  for (const Vec3 vector : vectors) {
    for (const float part : {vector.x, vector.y, vector.z}) {
      *words++ = ir::to_word(part);
    }
  }
}

void write_root(const offload::RowOrder& order, std::uint32_t* words) {
  const Ticks audible = order.audible_from > order.clock ? 0 : order.clock - order.audible_from + 1;
  std::ranges::copy(
      std::array{order.root.index, order.root.generation, static_cast<std::uint32_t>(order.clock),
                 static_cast<std::uint32_t>(order.clock >> 32),
                 static_cast<std::uint32_t>(std::min<Ticks>(audible, ~0U))},
      words);
  const scene::Split anchor(scene::widen(order.unshifted_anchor));
  write_vectors(words + 5, {anchor.high, anchor.low});
}

}  // namespace

Run run_of(const offload::BirthOrder& order, std::uint32_t first_thread, std::uint32_t age_shift) {
  const offload::BirthRun& run = order.run;
  const Ticks origin = order.step_start >> age_shift << age_shift;
  const double after_base =
      (run.first_phase + static_cast<double>(order.first)) * run.interval + 0.5;
  const auto from_origin = [origin](Ticks time) {
    return static_cast<std::int32_t>(std::clamp<Ticks>(time - origin, 0, INT32_MAX));
  };
  return {first_thread,
          run.row,
          static_cast<std::uint32_t>(run.first_id + order.first),
          narrow_ranks(order.ranks),
          fixed_point(static_cast<double>(run.base - origin) + after_base),
          fixed_point(run.interval),
          from_origin(run.earliest),
          from_origin(run.latest)};
}

std::vector<std::uint32_t> row_words(const Family& family, const offload::Order& order) {
  const RowLayout& layout = family.row;
  const std::size_t later_members = family.members.size() - 1;
  std::vector<std::uint32_t> all(order.rows.size() * layout.words);
  for (std::size_t index = 0; index < order.rows.size(); ++index) {
    const offload::RowOrder& row = order.rows[index];
    std::uint32_t* const words = &all[index * layout.words];
    words[RowLayout::kFlags] = row.must_clear   ? RowLayout::kClears
                               : row.must_carry ? RowLayout::kCarries
                                                : 0;
    if (!row.is_occupied) {
      continue;
    }
    words[RowLayout::kFlags] |= RowLayout::kOccupied;
    if (row.most_kept) {
      words[RowLayout::kFlags] |= RowLayout::kEvicts;
      words[layout.kept] = row.most_kept->own;
      words[layout.kept + 1] = row.most_kept->descendants;
    }
    words[RowLayout::kStep] = words[RowLayout::kPending] = row.step;
    words[RowLayout::kAhead] = row.ahead;
    const scene::Split anchor(scene::widen(row.anchor));
    write_vectors(words + RowLayout::kAnchor, {anchor.high, anchor.low, row.anchor_shift});
    if (family.members[0].source.layer().is_local) {
      write_vectors(words + layout.carry, {row.carry.x, row.carry.y, row.carry.z});
    }
    if (family.has_cues) {
      write_root(row, words + layout.root);
    }
    std::ranges::transform(order.ranks.subspan(index * later_members, later_members),
                           words + layout.ranks, narrow_ranks);
    std::ranges::transform(family.row_inputs, words + layout.inputs, [&](ir::Input input) {
      return order.table.has(input) ? order.table.column(input)[index] : 0;
    });
  }
  return all;
}

bool moves_alike(const Family& family, const ir::InputSet& read_by_move, const std::uint32_t* row,
                 const std::uint32_t* other) {
  for (std::size_t place = 0; place < family.row_inputs.size(); ++place) {
    const std::size_t word = family.row.inputs + place;
    if (read_by_move[index_of(family.row_inputs[place])] && row[word] != other[word]) {
      return false;
    }
  }
  return true;
}

}  // namespace mote::vulkan
