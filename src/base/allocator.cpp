#include <new>

#include "mote/host.h"

namespace mote {
namespace {

class HeapAllocator final : public Allocator {
 public:
  void* allocate(std::size_t bytes, std::size_t alignment) override {
    return ::operator new(bytes, std::align_val_t{alignment}, std::nothrow);
  }

  void release(void* memory, std::size_t /*bytes*/, std::size_t alignment) override {
    ::operator delete(memory, std::align_val_t{alignment});
  }
};

}  // namespace

Allocator& default_allocator() {
  // It has no state and is never destroyed, so a host's static worlds can use it until exit.
  alignas(HeapAllocator) static std::byte storage[sizeof(HeapAllocator)];
  static Allocator* const heap = new (storage) HeapAllocator;
  return *heap;
}

}  // namespace mote
