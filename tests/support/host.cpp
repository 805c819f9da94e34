#include "support/host.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <vector>

namespace mote::testing {
namespace {

// Each block starts with its size.
constexpr std::size_t kHeader = 64;

}  // namespace

void ThreadJobs::run(std::uint32_t count, Job job, void* context) {
  const std::uint32_t turn = runs_++;
  std::vector<std::jthread> threads;
  for (std::uint32_t place = 0; place < count; ++place) {
    const std::uint32_t index = (turn + (turn % 2 == 0 ? place : count - place)) % count;
    threads.emplace_back([this, job, context, index] {
      if (prepare_ != nullptr) {
        prepare_();
      }
      job(context, index);
    });
  }
}

WatchedAllocator::~WatchedAllocator() {
  EXPECT_EQ(bytes_out_, 0U) << "memory leaked";
}

void* WatchedAllocator::allocate(std::size_t bytes, std::size_t alignment) {
  EXPECT_EQ(std::this_thread::get_id(), owner_);
  EXPECT_LE(alignment, kHeader);
  ++calls_;
  if (to_allow_ > 0) {
    --to_allow_;
  } else if (to_refuse_ > 0) {
    --to_refuse_;
    ++refusals_;
    return nullptr;
  }
  auto* block = static_cast<std::byte*>(default_allocator().allocate(kHeader + bytes, kHeader));
  std::memcpy(block, &bytes, sizeof(bytes));
  // Nothing may count on new memory being zero.
  std::memset(block + kHeader, 0xCD, bytes);
  bytes_out_ += bytes;
  return block + kHeader;
}

void WatchedAllocator::release(void* memory, std::size_t bytes, std::size_t /*alignment*/) {
  std::byte* const block = static_cast<std::byte*>(memory) - kHeader;
  std::size_t given = 0;
  std::memcpy(&given, block, sizeof(given));
  EXPECT_EQ(bytes, given);
  bytes_out_ -= given;
  default_allocator().release(block, kHeader + given, kHeader);
}

void WatchedAllocator::fail_after(std::size_t allowed, std::size_t refused) {
  to_allow_ = allowed;
  to_refuse_ = refused;
}

}  // namespace mote::testing
