// What particles take from the host's scene, apart from contacts: the flow of zones, a reason to
// wake, and a place to be born.
#include <algorithm>
#include <utility>

#include "base/hash.h"
#include "cpu/pool.h"

namespace mote::cpu {
namespace {

using ir::Input;
using ir::to_float;
using ir::to_word;
namespace column = ir::column;

constexpr std::array<Word, kMaxLanes> kZeroWords{};
constexpr Source kZero{kZeroWords.data(), 0};
constexpr std::uint32_t kMeshKey = hash_text("from.mesh");

}  // namespace

bool may_meet(const Box& box, const scene::Extent& extent) {
  const scene::Wide low = scene::widen(box.min) - extent.center;
  const scene::Wide high = scene::widen(box.max) - extent.center;
  const Vec3 half = extent.half_size;
  const Vec3 normal = extent.normal;
  const scene::Wide deepest{normal.x > 0 ? low.x : high.x, normal.y > 0 ? low.y : high.y,
                            normal.z > 0 ? low.z : high.z};
  return low.x <= half.x && low.y <= half.y && low.z <= half.z && high.x >= -half.x &&
         high.y >= -half.y && high.z >= -half.z && dot(scene::widen(normal), deepest) <= 0;
}

Source Pool::input_of(Input input, Columns columns, std::size_t count, Word* lanes) const {
  const bool differs = table.is_mixed(input);
  spread_input(input, columns, differs ? count : 1, lanes);
  return differs ? varying(lanes) : Source{lanes, 0};
}

void Pool::spread_input(Input input, Columns columns, std::size_t count, Word* lanes) const {
  const Step step{
      .results = {Place{Space::Registers, 0}}, .table_column = table.index(input), .input = input};
  instructions.gather(step, {{columns.words, lanes}, count, &table});
}

std::array<const Word*, 6> Pool::spread_anchors(Columns columns, std::size_t count,
                                                Scratch& scratch) const {
  std::array<const Word*, 6> anchors{};
  for (std::size_t part = 0; part < anchors.size(); ++part) {
    spread_input(Input::Anchor + part, columns, count, scratch.anchors[part].data());
    anchors[part] = scratch.anchors[part].data();
  }
  return anchors;
}

scene::Wide Pool::anchor_of(Word row) const {
  const auto along = [&](std::size_t axis) {
    return double{to_float(table.column(Input::Anchor + axis)[row])} +
           to_float(table.column(Input::Anchor + 3 + axis)[row]);
  };
  return {along(0), along(1), along(2)};
}

// Zones are read halfway along the move, like every other force.
void Pool::sample_zones(Columns columns, std::size_t count, Scratch& scratch) const {
  const Word* const dt = scratch.input(Input::Dt);
  Paths paths{.anchor = spread_anchors(columns, count, scratch), .radius = kZero, .count = count};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    instructions.find_middles(columns[column::kPosition + axis], columns[column::kVelocity + axis],
                              dt, count, scratch.middles[axis].data());
    paths.to[axis] = scratch.middles[axis].data();
    std::fill_n(scratch.input(Input::ZoneWind + axis), count + kMaxLanes, 0);
    std::fill_n(scratch.input(Input::ZoneForce + axis), count + kMaxLanes, 0);
  }
  paths.from = paths.to;

  const Box bounds = instructions.bound_paths(paths);
  bool knows_moments = false;
  for (const scene::Current& current : scene_->currents()) {
    const Input sum = current.kind == Zone::Kind::Wind ? Input::ZoneWind : Input::ZoneForce;
    if (!read_by_move_[index_of(sum)] || !may_meet(bounds, current.extent)) {
      continue;
    }
    const double left = current.strength_share(0);
    const double faded = current.strength_share(scene_->step_seconds()) - left;
    if (faded > 0 && !std::exchange(knows_moments, true)) {
      find_moments(columns, count, scratch);
    }
    instructions.add_current(
        paths, {.current = &current,
                .left = static_cast<float>(left),
                .faded = static_cast<float>(faded),
                .step_to_come = faded > 0 ? varying(scratch.moments.data()) : kZero,
                .sum = {scratch.input(sum), scratch.input(sum + 1), scratch.input(sum + 2)}});
  }
}

// The share of its instance's step that is still to come at the middle of each particle's move.
void Pool::find_moments(Columns columns, std::size_t count, Scratch& scratch) const {
  Word* const moments = scratch.moments.data();
  spread_input(Input::Step, columns, count, moments);
  const float unit = unit_seconds();
  for (std::size_t lane = 0; lane < count; ++lane) {
    const float step = static_cast<float>(std::max(moments[lane], Word{1})) * unit;
    const float half_move = to_float(scratch.input(Input::Dt)[lane]) / 2;
    moments[lane] = to_word((to_float(scratch.input(Input::Lag)[lane]) + half_move) / step);
  }
}

void Pool::wake(Columns block, std::size_t count, Scratch& scratch) const {
  if (program.rest_column == column::kNone || scene_->disturbed().empty()) {
    return;
  }
  const std::array<const Word*, 3> places{block[column::kPosition], block[column::kPosition + 1],
                                          block[column::kPosition + 2]};
  const Source radius = program.rest_radius_column != column::kNone
                            ? varying(block[program.rest_radius_column])
                            : kZero;
  const Paths paths{spread_anchors(block, count, scratch), places, places, radius, count};
  const Box bounds = instructions.bound_paths(paths);
  for (const scene::Extent& extent : scene_->disturbed()) {
    const std::size_t near =
        may_meet(bounds, extent) ? instructions.find_near(paths, extent, scratch.found.data()) : 0;
    for (const std::uint32_t particle : std::span(scratch.found).first(near)) {
      const float since =
          to_float(std::exchange(block[program.rest_column][particle], to_word(ir::kNeverRested)));
      if (since < ir::kNeverRested && program.rested_column != column::kNone) {
        const float age = static_cast<float>(block[column::kAge][particle]) * unit_seconds();
        Word& rested = block[program.rested_column][particle];
        rested = to_word(to_float(rested) + (age - since));
      }
    }
  }
}

void Pool::sample_meshes(Columns block, std::size_t count, Scratch& scratch) const {
  for (std::size_t particle = 0; particle < count; ++particle) {
    const Word row = block[column::kRow][particle];
    const scene::HostMesh* const mesh = scene_->meshes.find(table.column(Input::Generation)[row]);
    Vec3 point;
    if (mesh != nullptr) {
      const auto step = static_cast<float>(std::max(table.column(Input::Step)[row], Word{1}));
      const auto age = static_cast<float>(static_cast<std::int32_t>(block[column::kAge][particle]));
      const Word seed = hash(table.column(Input::Seed)[row], block[column::kId][particle]);
      point = mesh->sample(hash(seed, kMeshKey), std::clamp(1 + age / step, 0.0f, 1.0f));
    }
    scratch.input(Input::HasMesh)[particle] = mesh != nullptr ? ~Word{0} : 0;
    scratch.set_input(Input::MeshPoint, particle, point);
  }
}

}  // namespace mote::cpu
