// A context is a table of objects, so that a handle can be checked with no global state.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <new>
#include <string_view>
#include <utility>

#include "base/array.h"
#include "bindings/c/values.h"

namespace mote::c {

// What a handle stands for. Each type derived from it names its kind as `kKind`.
class Object {
 public:
  enum class Kind : std::uint8_t { Library, World, DrawList, VertexList };

  virtual ~Object() = default;
};

class HostAllocator final : public Allocator {
 public:
  explicit HostAllocator(const mote_context_options& options) : options_(options) {}

  void* allocate(std::size_t bytes, std::size_t alignment) override;
  void release(void* memory, std::size_t bytes, std::size_t alignment) override;

 private:
  mote_context_options options_;
};

class Context {
 public:
  explicit Context(const mote_context_options& options) : allocator_(options) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  static Context* of(mote_context* context) { return reinterpret_cast<Context*>(context); }

  HostAllocator& allocator() { return allocator_; }

  // Null if memory ran out. The allocator is the constructor's first argument.
  template <class T, class... Arguments>
  T* create(mote_handle& handle, Arguments&&... arguments) {
    static_assert(alignof(T) <= kAlignment);
    Slot* slot = free_slot();
    void* memory = slot != nullptr ? allocator_.allocate(sizeof(T), kAlignment) : nullptr;
    if (memory == nullptr) {
      return nullptr;
    }
    T* object = new (memory) T(allocator_, std::forward<Arguments>(arguments)...);
    handle = fill(*slot, {object, memory, sizeof(T), T::kKind});
    return object;
  }

  // Null for a stale handle.
  template <class T>
  static T* find(mote_handle handle) {
    return static_cast<T*>(find(handle, T::kKind));
  }

  template <class T>
  static void destroy(mote_handle handle) {
    if (find<T>(handle) != nullptr) {
      of(handle.context)->empty(of(handle.context)->slots_[handle.index]);
    }
  }

  // Keeps how a call went for `last_error`, and returns `status`. With no `words`, it is described.
  mote_status report(mote_status status, std::initializer_list<std::string_view> words = {});
  const char* last_error() const;

 private:
  static constexpr std::size_t kAlignment = alignof(std::max_align_t);

  struct Slot {
    Object* object = nullptr;
    void* memory = nullptr;
    std::size_t bytes = 0;
    Object::Kind kind{};
    std::uint32_t generation = 0;
  };

  static Object* find(mote_handle handle, Object::Kind kind);
  Slot* free_slot();
  mote_handle fill(Slot& slot, const Slot& content);
  void empty(Slot& slot);

  HostAllocator allocator_;
  Array<Slot> slots_{allocator_};
  std::uint32_t last_generation_ = 0;
  mote_status last_status_ = MOTE_OK;
  Array<char> last_words_{allocator_};
};

// The body of a call that makes a handle. `make(context, handle)` gives the status, having reported
// it. If that is an error, what it made is destroyed.
template <class T, class Handle, class Make>
mote_status make_handle(mote_context* context, Handle* made, Make make) {
  if (made != nullptr) {
    *made = {};
  }
  if (context == nullptr) {
    return MOTE_INVALID_ARGUMENT;
  }
  if (made == nullptr) {
    return Context::of(context)->report(MOTE_INVALID_ARGUMENT, {"the handle's address is null"});
  }
  const mote_status status = make(*Context::of(context), made->handle);
  if (status != MOTE_OK) {
    Context::destroy<T>(std::exchange(made->handle, {}));
  }
  return status;
}

}  // namespace mote::c
