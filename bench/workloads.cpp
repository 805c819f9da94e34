// To add a workload, write its contenders in a folder of their own and give it a row here.
#include "bench/workloads.h"

#include "bench/budget/barrage.h"
#include "bench/fountain/fountain.h"

namespace mote::bench {
namespace {

Result<std::vector<Entrant>> enter_fountains(Size size) {
  const fountain::Scene scene = fountain::grid_in_view(size.instances, size.particles);
  Result<std::unique_ptr<Contender>> played = fountain::make_mote(scene);
  if (!played) {
    return played.error();
  }
  std::vector<Entrant> entrants;
  entrants.push_back({"mote", std::move(*played)});
  entrants.push_back({"limit", fountain::make_limit(scene)});
  entrants.push_back({"conventional", fountain::make_conventional(scene)});
  return entrants;
}

}  // namespace

std::span<const Workload> workloads() {
  static const Workload all[] = {
      {.name = "fountain",
       .sizes = {{1, 10'000}, {1, 100'000}, {1, 1'000'000}},
       .warm_up_frames = fountain::kFramesToSteadyState,
       .enter = enter_fountains},
      {.name = "torches",
       .sizes = {{2'000, 50}},
       .warm_up_frames = fountain::kFramesToSteadyState,
       .enter = enter_fountains},
      {.name = "budget", .measure = budget::measure},
      {.name = "gpu-step", .measure_on = gpu::measure_step},
      {.name = "gpu-frame", .measure_on = gpu::measure_frame},
      {.name = "gpu-streams", .measure_on = gpu::measure_streams},
      {.name = "downpour", .measure_on = gpu::measure_downpour},
  };
  return all;
}

}  // namespace mote::bench
