#include "cpu/trail.h"

#include <algorithm>

#include "base/geometry.h"
#include "draw/strips.h"

namespace mote::draw {

void write_trail(const ir::LayerProgram& layer, const Sighting& particle, const Route& route,
                 StripWriter& writer) {
  const ir::TrailColumns& layout = *layer.trail;
  const cpu::Trail trail(layout, particle.columns, 0);
  const Vec3 place = particle.columns.vector(ir::column::kPosition, 0);
  const std::uint32_t age = *particle.columns[ir::column::kAge];
  const std::uint64_t length = std::uint64_t{layout.interval} * layout.segments;
  const std::uint32_t tail_age =
      age - static_cast<std::uint32_t>(std::min<std::uint64_t>(age, length));

  Knot knot = knot_of(particle.record, particle.extra);
  knot.heat = 0;
  knot.dissolve = 0;
  writer.add(knot);
  std::uint32_t later_age = age;
  const std::uint32_t newest = std::min(age / layout.interval, trail.newest());
  for (std::uint32_t number = newest + 1; number-- > trail.oldest() && later_age > tail_age;) {
    const std::uint32_t own_age = number * layout.interval;
    const Vec3 position = particle.record.position + (trail.place(number) - place);
    // The last step is cut short, so that the tail slides and does not jump.
    const float share = own_age >= tail_age ? 1
                                            : static_cast<float>(later_age - tail_age) /
                                                  static_cast<float>(later_age - own_age);
    knot.position = mix(knot.position, position, share);
    writer.add(knot);
    later_age = own_age;
  }

  ParticleExtra extra = particle.extra;
  extra.frame = 0;
  writer.write({.style = layer.appearance->trail->strip,
                .routes = {&route, 1},
                .form = extra.random,
                .extra = extra,
                .tie = particle.tie});
}

}  // namespace mote::draw
