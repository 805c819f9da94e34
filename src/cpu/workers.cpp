#include "cpu/workers.h"

#include <algorithm>

namespace mote::cpu {
namespace {

constexpr std::uint32_t kMaxWorkers = 256;

bool grow(Array<Word>& words, std::size_t size) {
  return size <= words.size() || words.resize(size);
}

}  // namespace

bool Workers::reserve(std::size_t registers, std::size_t batch_columns) {
  const std::uint32_t workers =
      jobs_ != nullptr ? std::clamp(jobs_->worker_count(), 1U, kMaxWorkers) : 1;
  Array<Scratch>& all = scratches_;
  const std::size_t register_words =
      std::max(registers * kRegisterStride, all.empty() ? 0 : own().registers.size());
  const std::size_t batch_words =
      std::max(batch_columns * kColumnStride, all.empty() ? 0 : own().batch.size());
  const auto make_room = [&](Scratch& scratch) {
    return grow(scratch.registers, register_words) && grow(scratch.batch, batch_words) &&
           scratch.flight.resize(batch_words > 0 ? 1 : 0);
  };

  // A worker is added only once it can run every pool.
  while (all.size() < workers) {
    Scratch scratch(all.allocator());
    if (!make_room(scratch) || !all.push(std::move(scratch))) {
      return false;
    }
  }
  return std::ranges::all_of(all, make_room);
}

}  // namespace mote::cpu
