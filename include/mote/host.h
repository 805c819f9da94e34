// What a host can lend to the runtime. Both are optional, and must outlive whatever borrows them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mote {

// Called only from the thread that called into Mote, never from a job.
class Allocator {
 public:
  virtual ~Allocator() = default;

  // May return null: the runtime then drops what it could not hold, and says so.
  virtual void* allocate(std::size_t bytes, std::size_t alignment) = 0;
  virtual void release(void* memory, std::size_t bytes, std::size_t alignment) = 0;
};

// The C++ library's heap.
Allocator& default_allocator();

// Mote starts no threads of its own. Its results are the same bits for any number of workers.
class JobSystem {
 public:
  using Job = void (*)(void* context, std::uint32_t index);

  virtual ~JobSystem() = default;

  // How many jobs are worth running at once, counting the calling thread.
  virtual std::uint32_t worker_count() const = 0;

  // Calls `job(context, index)` for each index below `count`, in any order and on any threads, and
  // returns when all have finished. No job waits for another.
  virtual void run(std::uint32_t count, Job job, void* context) = 0;
};

}  // namespace mote
