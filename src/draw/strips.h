// The three kinds of strip, each of which gives a StripWriter its knots.
#pragma once

#include <span>

#include "draw/sighting.h"
#include "draw/strip_writer.h"

namespace mote::draw {

// In ribbons.cpp. It joins the particles of each instance in the order of their births.
class Ribbons {
 public:
  explicit Ribbons(Allocator& allocator) : beads_(allocator) {}

  // False if memory ran out.
  [[nodiscard]] bool add(const cpu::Pool& pool, const Sighting& particle);
  // Writes those that were added since the last call, which are all of one pool.
  void write(const cpu::Pool& pool, std::span<const Route> routes, StripWriter& writer);

 private:
  struct Bead {
    std::uint32_t row;
    std::uint32_t stroke;
    std::uint32_t strand;
    std::uint32_t age;
    std::uint32_t id;
    Knot knot;
    ParticleExtra extra;
    std::uint16_t form;
    CustomValues custom_values;
  };

  static Strip strip_from(const Bead& head, const cpu::Pool& pool, std::span<const Route> routes);

  Array<Bead> beads_;
};

// In beam.cpp.
void write_beam(const ir::Appearance& appearance, const Sighting& particle,
                std::span<const Route> routes, StripWriter& writer);

// In trail.cpp.
void write_trail(const ir::LayerProgram& layer, const Sighting& particle, const Route& route,
                 StripWriter& writer);

}  // namespace mote::draw
