// Single objects in the host's memory. Each knows its own allocator, as `allocator()`.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>

#include "mote/host.h"

namespace mote {

// Null if the allocator refuses. The allocator is the constructor's first argument.
template <class T, class... Arguments>
T* create(Allocator& allocator, Arguments&&... arguments) {
  void* memory = allocator.allocate(sizeof(T), alignof(T));
  if (memory == nullptr) {
    return nullptr;
  }
  return new (memory) T(allocator, std::forward<Arguments>(arguments)...);
}

struct Destroy {
  template <class T>
  void operator()(T* object) const {
    if (object != nullptr) {
      Allocator& allocator = object->allocator();
      object->~T();
      allocator.release(object, sizeof(T), alignof(T));
    }
  }
};

template <class T>
using Owned = std::unique_ptr<T, Destroy>;

// The base of an object with several owners, on any threads. It is created with one.
class Counted {
 public:
  explicit Counted(Allocator& allocator) : allocator_(&allocator) {}

  Allocator& allocator() const { return *allocator_; }

  template <class T>
  static T* retain(T* object) {
    if (object != nullptr) {
      object->owners_.fetch_add(1, std::memory_order_relaxed);
    }
    return object;
  }

  template <class T>
  static void release(T* object) {
    if (object != nullptr && object->owners_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
      Destroy{}(object);
    }
  }

 private:
  Allocator* allocator_;
  std::atomic<std::uint32_t> owners_ = 1;
};

template <class T>
class Shared {
 public:
  Shared() = default;
  // Takes over the ownership that `create` gave.
  explicit Shared(T* created) : object_(created) {}
  Shared(const Shared& other) : object_(Counted::retain(other.object_)) {}
  Shared(Shared&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Shared() { Counted::release(object_); }

  explicit operator bool() const { return object_ != nullptr; }
  T* get() const { return object_; }
  T& operator*() const { return *object_; }
  T* operator->() const { return object_; }

 private:
  T* object_ = nullptr;
};

}  // namespace mote
