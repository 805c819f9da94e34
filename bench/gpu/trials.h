// The workloads that need Vulkan. On a software driver, each takes sizes that it can finish.
#pragma once

#include <vector>

#include "bench/bench.h"

namespace mote::bench::gpu {

class Rig;

using Rows = Result<std::vector<Measurement>>;

// Stepping with turbulence, beside a copy of the particles' bytes.
Rows measure_step(Rig& rig);
// Whole frames: glows that meet the scene's depth, and many small sprites.
Rows measure_frame(Rig& rig);
// What the CPU does for 1,000 streams, however many particles they hold.
Rows measure_streams(Rig& rig);
// The built-in, simulated on each device.
Rows measure_downpour(Rig& rig);

}  // namespace mote::bench::gpu
