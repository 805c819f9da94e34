#pragma once

#include <cstdint>
#include <memory>

#include "mote/host.h"

namespace mote::cli {

// Exactly `workers` threads, counting the caller, even if there are fewer cores. 0 is one a core.
std::unique_ptr<JobSystem> make_thread_pool(std::uint32_t workers);

}  // namespace mote::cli
