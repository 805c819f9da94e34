#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/hash.h"
#include "draw/strips.h"

namespace mote::draw {
namespace {

namespace column = ir::column;

// How fast a ribbon of puffs goes round its loop of outlines, in forms a second.
constexpr float kFormRate = 4096;

}  // namespace

bool Ribbons::add(const cpu::Pool& pool, const Sighting& particle) {
  const ir::RibbonForm& form = *pool.program.appearance->ribbon;
  const auto own = [&](std::uint32_t index) { return *particle.columns[index]; };
  Knot knot = knot_of(particle.record, particle.extra);
  if (form.has_tip) {
    // The top of a texture lies at the tip.
    knot.guide = particle.span * -0.5f;
    knot.position = knot.position - knot.guide;
  } else {
    knot.guide = axis_of(particle.extra);
  }
  return beads_.push({own(column::kRow), own(pool.program.stroke_column),
                      own(column::kId) % form.strands, own(column::kAge), own(column::kId), knot,
                      particle.extra, particle.record.form, particle.custom_values});
}

// Particles come and go, so what must be steady along a ribbon is taken from its instance.
Strip Ribbons::strip_from(const Bead& head, const cpu::Pool& pool, std::span<const Route> routes) {
  const ir::Appearance& appearance = *pool.program.appearance;
  const auto input = [&](ir::Input which) { return pool.table.column(which)[head.row]; };
  Strip strip{.style = appearance.body.strip,
              .routes = routes,
              .lie = appearance.ribbon->has_tip ? Lie::Spanned : lie_of(appearance),
              .form = head.form,
              .extra = head.extra,
              .tie = {head.id, input(ir::Input::Order)},
              .custom = appearance.body.material.custom,
              .custom_values = head.custom_values};
  // A snapshot's table may hold anything.
  const float cycle = ir::to_float(input(ir::Input::Cycle));
  strip.extra.age = cycle >= 0 && cycle <= ir::kCycleSeconds ? cycle : 0;
  strip.extra.random = static_cast<std::uint16_t>(hash(input(ir::Input::Seed), head.strand));
  if (appearance.body.material.shape != Shape::Ring) {
    const auto moved = static_cast<std::uint32_t>(strip.extra.age * kFormRate);
    const Shape shape = appearance.body.material.shape;
    strip.form = static_cast<std::uint16_t>(
        strip.extra.random + (shape == Shape::Puff || shape == Shape::Flame ? moved : 0));
  }
  if (strip.style.tile > 0) {
    const double laid = double{appearance.ribbon->spacing} * ir::to_float(input(ir::Input::Scale)) *
                        head.id / strip.style.tile;
    strip.first_u = static_cast<float>(std::ceil(laid) - laid);
  }
  return strip;
}

void Ribbons::write(const cpu::Pool& pool, std::span<const Route> routes, StripWriter& writer) {
  std::ranges::sort(beads_, {}, [](const Bead& bead) {
    return std::tuple(bead.row, bead.stroke, bead.strand, bead.age, ~bead.id);
  });
  // Ids begin again when an instance is restarted, and run on when they wrap round.
  const auto are_apart = [](const Bead& younger, const Bead& older) {
    return younger.row != older.row || younger.stroke != older.stroke ||
           younger.strand != older.strand || static_cast<std::int32_t>(younger.id - older.id) <= 0;
  };
  for (const Bead* head = beads_.begin(); head != beads_.end();) {
    const Bead* bead = head;
    do {
      writer.add(bead->knot);
    } while (++bead != beads_.end() && !are_apart(*(bead - 1), *bead));
    writer.write(strip_from(*head, pool, routes));
    head = bead;
  }
  beads_.clear();
}

}  // namespace mote::draw
