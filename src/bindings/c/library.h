#pragma once

#include <string_view>

#include "bindings/c/context.h"
#include "mote/effect.h"

namespace mote {
class Library;
}

namespace mote::c {

// A pack, or effects compiled from text.
class LibraryObject : public Object {
 public:
  static constexpr Kind kKind = Kind::Library;

  explicit LibraryObject(Allocator& allocator) : found(allocator) {}

  // These two report to the context, and fill `effect` if all is well.
  virtual mote_status find(Context& context, std::string_view name, Effect& effect) = 0;
  virtual mote_status find_at(Context& context, std::size_t index, Effect& effect) = 0;

  // Null for a pack.
  virtual Library* editable() { return nullptr; }

  Array<Effect> found;  // those that have handles
};

// `call(library, context)` gives the status, having reported it.
template <class Call>
mote_status with_library(mote_library library, Call call) {
  Context* context = Context::of(library.handle.context);
  if (context == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  auto* object = Context::find<LibraryObject>(library.handle);
  return object != nullptr ? call(*object, *context) : context->report(MOTE_STALE_HANDLE);
}

// Null for a stale handle.
const Effect* find_effect(mote_effect effect);

}  // namespace mote::c
