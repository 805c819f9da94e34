#pragma once

#include <atomic>
#include <cstdint>

namespace mote::scene {

// Names one state of one thing. No two in a process are equal, so a device knows a copy of it again
// without keeping the thing alive.
using Revision = std::uint64_t;

inline Revision next_revision() {
  static std::atomic<Revision> last = 0;
  return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

}  // namespace mote::scene
