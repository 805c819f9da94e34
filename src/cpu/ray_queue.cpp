#include "cpu/ray_queue.h"

#include <algorithm>
#include <utility>

namespace mote::cpu {

bool RayQueue::reserve() {
  return flights_.resize(RayCaster::kMaxRays / kBlockSize) && rays_.reserve(RayCaster::kMaxRays) &&
         hits_.resize(RayCaster::kMaxRays);
}

void RayQueue::add(Pool& pool, RayCaster& caster) {
  for (Page& page : pool.pages.in_use()) {
    for (std::size_t first = page.stepped; first < page.count; first += kBlockSize) {
      if (in_use_ == flights_.size()) {
        finish(caster);
      }
      Waiting& waiting = flights_[in_use_++];
      waiting.pool = &pool;
      waiting.needs_rays = true;
      pool.begin_flight(waiting.flight, page.columns().from(first),
                        std::min(kBlockSize, page.count - first));
    }
  }
}

void RayQueue::finish(RayCaster& caster) {
  const std::span flights(flights_.data(), std::exchange(in_use_, 0));
  while (std::ranges::any_of(flights, &Waiting::needs_rays)) {
    std::size_t particles = 0;
    for (const Waiting& waiting : flights) {
      particles += waiting.needs_rays ? waiting.flight.count : 0;
    }
    const bool must_run_alone = std::ranges::any_of(
        flights, [](const Waiting& waiting) { return waiting.pool->contact_listener != nullptr; });
    workers_.run(
        flights.size(), must_run_alone ? 0 : particles, [&](std::size_t index, Scratch& scratch) {
          Waiting& waiting = flights[index];
          waiting.needs_rays = waiting.needs_rays && waiting.pool->fly(waiting.flight, scratch);
        });

    rays_.clear();
    for (const Waiting& waiting : flights) {
      waiting.pool->list_rays(waiting.flight, rays_);
    }
    const std::span hits(hits_.data(), rays_.size());
    std::ranges::fill(hits, RayHit{});
    if (!rays_.empty()) {
      // The mode is put back, whatever the host leaves it as.
      const StandardFloatMode float_mode;
      caster.cast(rays_, hits);
    }
    std::span<const RayHit> untaken = hits;
    for (Waiting& waiting : flights) {
      untaken = take_hits(untaken, waiting.flight);
    }
  }
}

}  // namespace mote::cpu
