#include "playback/thread_pool.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <thread>
#include <vector>

namespace mote::cli {
namespace {

// The sanitizer cannot see how TBB orders its tasks, and would take every job for a race.
#if defined(__SANITIZE_THREAD__)
constexpr bool kIsUnderThreadSanitizer = true;
#else
constexpr bool kIsUnderThreadSanitizer = false;
#endif

void run_on_new_threads(std::uint32_t workers, std::uint32_t count, JobSystem::Job job,
                        void* context) {
  std::atomic<std::uint32_t> next = 0;
  std::vector<std::jthread> threads(workers);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (std::uint32_t index = next++; index < count; index = next++) {
        job(context, index);
      }
    });
  }
}

class TbbPool final : public JobSystem {
 public:
  explicit TbbPool(std::uint32_t workers)
      : workers_(workers),
        limit_(tbb::global_control::max_allowed_parallelism, workers),
        arena_(static_cast<int>(workers)) {}

  std::uint32_t worker_count() const override { return workers_; }

  void run(std::uint32_t count, Job job, void* context) override {
    if (kIsUnderThreadSanitizer) {
      run_on_new_threads(workers_, count, job, context);
      return;
    }
    const auto run_one = [=](std::uint32_t index) { job(context, index); };
    arena_.execute([&] { tbb::parallel_for(0U, count, run_one, tbb::simple_partitioner()); });
  }

 private:
  std::uint32_t workers_;
  tbb::global_control limit_;  // without it, TBB starts no more threads than there are cores
  tbb::task_arena arena_;
};

}  // namespace

std::unique_ptr<JobSystem> make_thread_pool(std::uint32_t workers) {
  return std::make_unique<TbbPool>(workers != 0 ? workers : tbb::info::default_concurrency());
}

}  // namespace mote::cli
