#pragma once

#include <memory>
#include <span>
#include <string>

#include "mote/draw_list.h"

namespace mote::bench {

inline constexpr double kFrameSeconds = 1.0 / 60;

// One way to run a workload.
class Contender {
 public:
  virtual ~Contender() = default;

  // Does a frame's births, deaths and step, then writes a record for each particle in view. The
  // records are valid until the next frame.
  virtual std::span<const ParticleRecord> frame() = 0;
};

struct Entrant {
  std::string name;
  std::unique_ptr<Contender> contender;
};

}  // namespace mote::bench
