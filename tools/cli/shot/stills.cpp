#include "shot/stills.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mote::cli {

Result<DrawData> collect_view(World& world, const Camera& camera, DrawList& list,
                              const CollectOptions& options) {
  if (const Status status = world.collect(camera, list, options); status != Status::Ok) {
    return Error{fmt::format("cannot draw from this camera: {}", describe(status))};
  }
  return list.data();
}

std::vector<double> spread_times(Interval interval, int count, double fps, bool quick_start) {
  std::vector<double> times;
  for (int index = 1; index <= count; ++index) {
    const double share = std::pow(static_cast<double>(index) / count, quick_start ? 2 : 1);
    const double time = std::lerp(interval.begin, interval.end, share);
    times.push_back(std::min(std::ceil(time * fps - 1e-6) / fps, interval.end));
  }
  times.erase(std::unique(times.begin(), times.end()), times.end());
  return times;
}

DrawData as_at_full_size(DrawData data, std::uint32_t height, std::vector<Material>& materials) {
  const float scale = static_cast<float>(height) / 1080;
  materials.assign(data.materials.begin(), data.materials.end());
  for (Material& material : materials) {
    material.min_pixels *= scale;
    material.outline.pixels *= scale;
  }
  data.materials = materials;
  return data;
}

}  // namespace mote::cli
