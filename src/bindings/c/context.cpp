#include "bindings/c/context.h"

#include <algorithm>

namespace mote::c {

void* HostAllocator::allocate(std::size_t bytes, std::size_t alignment) {
  return options_.allocate != nullptr ? options_.allocate(options_.user, bytes, alignment)
                                      : default_allocator().allocate(bytes, alignment);
}

void HostAllocator::release(void* memory, std::size_t bytes, std::size_t alignment) {
  if (options_.release != nullptr) {
    options_.release(options_.user, memory, bytes, alignment);
  } else {
    default_allocator().release(memory, bytes, alignment);
  }
}

Context::~Context() {
  for (Slot& slot : slots_) {
    empty(slot);
  }
}

mote_status Context::report(mote_status status, std::initializer_list<std::string_view> words) {
  last_status_ = status;
  last_words_.clear();
  const auto append = [this](std::string_view text) {
    return std::ranges::all_of(text, [this](char byte) { return last_words_.push(byte); });
  };
  if (!std::ranges::all_of(words, append) || (!last_words_.empty() && !last_words_.push('\0'))) {
    last_words_.clear();
  }
  return status;
}

const char* Context::last_error() const {
  if (last_status_ == MOTE_OK) {
    return "";
  }
  return last_words_.empty() ? mote_describe(last_status_) : last_words_.data();
}

Object* Context::find(mote_handle handle, Object::Kind kind) {
  if (handle.context == nullptr || handle.index >= of(handle.context)->slots_.size()) {
    return nullptr;
  }
  const Slot& slot = of(handle.context)->slots_[handle.index];
  return slot.generation == handle.generation && slot.kind == kind ? slot.object : nullptr;
}

Context::Slot* Context::free_slot() {
  for (Slot& slot : slots_) {
    if (slot.object == nullptr) {
      return &slot;
    }
  }
  return slots_.push({}) ? &slots_.back() : nullptr;
}

mote_handle Context::fill(Slot& slot, const Slot& content) {
  last_generation_ = std::max(last_generation_ + 1, 1U);
  slot = content;
  slot.generation = last_generation_;
  return {reinterpret_cast<mote_context*>(this), static_cast<std::uint32_t>(&slot - slots_.data()),
          slot.generation};
}

void Context::empty(Slot& slot) {
  if (slot.object != nullptr) {
    slot.object->~Object();
    allocator_.release(slot.memory, slot.bytes, kAlignment);
    slot = {};
  }
}

}  // namespace mote::c

using namespace mote::c;

const char* mote_describe(mote_status status) {
  using mote::Status;
  switch (status) {
    case MOTE_OK:
      return describe(Status::Ok);
    case MOTE_INVALID_ARGUMENT:
      return "an argument is null, not finite or outside its range, or a struct lacks its size";
    case MOTE_STALE_HANDLE:
      return "what the handle stood for is gone or never existed";
    case MOTE_NOT_FOUND:
      return "there is nothing of that name or at that index";
    case MOTE_UNKNOWN_PARAMETER:
      return describe(Status::UnknownParameter);
    case MOTE_OUT_OF_MEMORY:
      return describe(Status::OutOfMemory);
    case MOTE_WORLD_FULL:
      return describe(Status::WorldFull);
    case MOTE_DAMAGED_DATA:
      return describe(Status::DamagedData);
    case MOTE_UNKNOWN_VERSION:
      return "the data or the struct is from a later release of Mote";
    case MOTE_BAD_EFFECT:
      return "the effects cannot be read, or have errors";
    default:
      return "unknown status";
  }
}

mote_status mote_create_context(const mote_context_options* options, mote_context** context) {
  if (context == nullptr) {
    return MOTE_INVALID_ARGUMENT;
  }
  *context = nullptr;
  mote_context_options full = mote_default_context_options();
  if (const mote_status status = read(options, full)) {
    return status;
  }
  if ((full.allocate == nullptr) != (full.release == nullptr)) {
    return MOTE_INVALID_ARGUMENT;
  }
  void* memory = HostAllocator(full).allocate(sizeof(Context), alignof(Context));
  if (memory == nullptr) {
    return MOTE_OUT_OF_MEMORY;
  }
  *context = reinterpret_cast<mote_context*>(new (memory) Context(full));
  return MOTE_OK;
}

void mote_destroy_context(mote_context* context) {
  if (context != nullptr) {
    HostAllocator allocator = Context::of(context)->allocator();
    Context::of(context)->~Context();
    allocator.release(context, sizeof(Context), alignof(Context));
  }
}

const char* mote_last_error(const mote_context* context) {
  return context != nullptr ? reinterpret_cast<const Context*>(context)->last_error()
                            : "the context is null";
}
