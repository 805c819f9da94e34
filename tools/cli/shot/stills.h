// Single frames of a shot, for commands that look at pictures and do not write them.
#pragma once

#include <vector>

#include "playback/playback.h"
#include "shot/shot.h"

namespace mote::cli {

// What the camera sees. It is valid until `list` is next used.
Result<DrawData> collect_view(World& world, const Camera& camera, DrawList& list,
                              const CollectOptions& options = {});

// `count` times up to the interval's end, on the grid of `fps`. With `quick_start` they lie closer
// together at first, where a burst changes fastest.
std::vector<double> spread_times(Interval interval, int count, double fps, bool quick_start);

// Some sizes are in pixels, and would loom larger in a small picture. This scales them so that one
// of `height` is a sample of one 1,080 high. The result points into `materials`.
DrawData as_at_full_size(DrawData data, std::uint32_t height, std::vector<Material>& materials);

}  // namespace mote::cli
