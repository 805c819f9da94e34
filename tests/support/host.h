// What a host lends, made to show up a runtime that misuses it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <thread>

#include "mote/host.h"

namespace mote::testing {

// Runs each job on a thread of its own, and starts them in another order each time.
class ThreadJobs final : public JobSystem {
 public:
  // Each thread calls `prepare`, if there is one, before its job.
  explicit ThreadJobs(std::uint32_t workers, void (*prepare)() = nullptr)
      : workers_(workers), prepare_(prepare) {}

  std::uint32_t worker_count() const override { return workers_; }
  void run(std::uint32_t count, Job job, void* context) override;

  std::uint32_t runs() const { return runs_; }

 private:
  std::uint32_t workers_;
  void (*prepare_)();
  std::uint32_t runs_ = 0;
};

// Counts its calls and refuses those that it is told to. It fails the test if it is called from
// another thread, is given back the wrong size, or is destroyed with memory still out.
class WatchedAllocator final : public Allocator {
 public:
  ~WatchedAllocator() override;

  void* allocate(std::size_t bytes, std::size_t alignment) override;
  void release(void* memory, std::size_t bytes, std::size_t alignment) override;

  // The next `allowed` calls succeed, and the `refused` after them fail.
  void fail_after(std::size_t allowed,
                  std::size_t refused = std::numeric_limits<std::size_t>::max());
  void recover() { fail_after(0, 0); }

  std::size_t calls() const { return calls_; }
  std::size_t refusals() const { return refusals_; }
  std::size_t bytes_out() const { return bytes_out_; }

 private:
  std::thread::id owner_ = std::this_thread::get_id();
  std::size_t calls_ = 0;
  std::size_t refusals_ = 0;
  std::size_t bytes_out_ = 0;
  std::size_t to_allow_ = 0;
  std::size_t to_refuse_ = 0;
};

}  // namespace mote::testing
