#pragma once

#include "snapshot/archive.h"
#include "snapshot/catalog.h"
#include "world/simulation.h"

namespace mote::snapshot {

// No clock shows more: it is 1,500 years, and sums of a few such times still fit.
inline constexpr Ticks kLatest = Ticks{1} << 55;

// The world's classes let this see what they keep between steps. Reading fills a new Simulation.
// What follows from other fields, such as how many particles an instance has, is worked out again
// and not stored, so that it cannot disagree with them.
struct Access {
  // In world.cpp.
  [[nodiscard]] static bool list_programs(world::Simulation& simulation, Catalog& catalog);
  static void transfer(Archive& archive, Catalog& catalog, world::Simulation& simulation);
  // Gives a restored world what belongs to the host, from the one that it replaces.
  static void inherit(world::Simulation& restored, world::Simulation& replaced);
  static const WorldOptions& options_of(const world::Simulation& simulation) {
    return simulation.options_;
  }

  // In instances.cpp.
  static void transfer_instances(Archive& archive, const Catalog& catalog,
                                 world::Simulation& simulation);
  static void transfer_finished(Archive& archive, world::Simulation& simulation);

  // In layers.cpp.
  static void transfer_layers(Archive& archive, const Catalog& catalog,
                              world::Simulation& simulation);
  static void transfer_emitters(Archive& archive, world::LiveLayer& layer);
  static void transfer_particles(Archive& archive, world::LiveLayer& layer);
};

// In layers.cpp. It leaves out those alive, which are counted as they are read.
void transfer(Archive& archive, Counts& counts);

}  // namespace mote::snapshot
