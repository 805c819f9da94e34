#pragma once

#include "cpu/pool.h"

namespace mote::cpu {

// Steps blocks of any pools side by side, so that the host gets their rays in large batches, and on
// the calling thread.
class RayQueue {
 public:
  RayQueue(Allocator& allocator, Workers& workers)
      : workers_(workers), flights_(allocator), rays_(allocator), hits_(allocator) {}

  // False if memory ran out. Nothing may then be added.
  [[nodiscard]] bool reserve();

  // Moves the particles that the pool has not yet stepped. They are done only after `finish`.
  void add(Pool& pool, RayCaster& caster);
  void finish(RayCaster& caster);

 private:
  struct Waiting {
    Pool* pool = nullptr;
    bool needs_rays = false;
    Flight flight;
  };

  Workers& workers_;
  Array<Waiting> flights_;
  std::size_t in_use_ = 0;
  Array<Ray> rays_;
  Array<RayHit> hits_;
};

}  // namespace mote::cpu
