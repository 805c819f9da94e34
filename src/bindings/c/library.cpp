// Packs, and the effects of any library.
#include "bindings/c/library.h"

#include <algorithm>

#include "mote/pack.h"

namespace mote::c {
namespace {

class PackObject final : public LibraryObject {
 public:
  explicit PackObject(Allocator& allocator) : LibraryObject(allocator), pack(allocator) {}

  mote_status find(Context& context, std::string_view name, Effect& effect) override {
    effect = pack[name];
    return effect ? context.report(MOTE_OK)
                  : context.report(MOTE_NOT_FOUND, {"the pack has no effect named '", name,
                                                    "'; check the name, or bake it in"});
  }

  mote_status find_at(Context& context, std::size_t index, Effect& effect) override {
    effect = pack.entry(index).effect;
    return context.report(effect ? MOTE_OK : MOTE_NOT_FOUND);
  }

  Pack pack;
};

// `search(library, context, effect)` is one of the library's two ways to find.
template <class Search>
mote_status give_effect(mote_library library, mote_effect* given, Search search) {
  if (given != nullptr) {
    *given = {};
  }
  return with_library(library, [&](LibraryObject& object, Context& context) -> mote_status {
    if (given == nullptr) {
      return context.report(MOTE_INVALID_ARGUMENT);
    }
    Effect effect;
    if (const mote_status status = search(object, context, effect)) {
      return status;
    }
    const std::span<Effect> known = object.found;
    const auto index = static_cast<std::size_t>(
        std::ranges::find(known, effect.name(), &Effect::name) - known.begin());
    if (index == known.size() && !object.found.push(std::move(effect))) {
      return context.report(MOTE_OUT_OF_MEMORY);
    }
    *given = {library, index};
    return MOTE_OK;
  });
}

}  // namespace

const Effect* find_effect(mote_effect effect) {
  const auto* library = Context::find<LibraryObject>(effect.library.handle);
  const bool is_known = library != nullptr && effect.index < library->found.size();
  return is_known ? &library->found[effect.index] : nullptr;
}

}  // namespace mote::c

using namespace mote::c;

mote_status mote_load_pack(mote_context* context, const void* bytes, size_t size,
                           mote_library* library) {
  return make_handle<PackObject>(context, library, [&](Context& owner, mote_handle& handle) {
    if (bytes == nullptr && size > 0) {
      return owner.report(MOTE_INVALID_ARGUMENT, {"the pack's bytes are null"});
    }
    auto* object = owner.create<PackObject>(handle);
    if (object == nullptr) {
      return owner.report(MOTE_OUT_OF_MEMORY);
    }
    const mote::Status status = object->pack.load({static_cast<const std::byte*>(bytes), size});
    return owner.report(to_c(status), {object->pack.reason()});
  });
}

void mote_destroy_library(mote_library library) {
  Context::destroy<LibraryObject>(library.handle);
}

mote_status mote_find_effect(mote_library library, const char* name, mote_effect* effect) {
  return give_effect(library, effect, [name](LibraryObject& object, Context& owner, auto& found) {
    return name != nullptr ? object.find(owner, name, found)
                           : owner.report(MOTE_INVALID_ARGUMENT, {"the name is null"});
  });
}

mote_status mote_find_effect_at(mote_library library, size_t index, mote_effect* effect) {
  return give_effect(library, effect, [index](LibraryObject& object, Context& owner, auto& found) {
    return object.find_at(owner, index, found);
  });
}

mote_status mote_get_effect_info(mote_effect effect, mote_effect_info* info) {
  const mote::Effect* found = find_effect(effect);
  if (found == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  mote_effect_info full{.parameter_count = found->parameter_count(),
                        .looping = found->looping(),
                        .one_shot = found->one_shot()};
  copy_name(found->name(), full.name);
  return write(info, full);
}

mote_status mote_get_parameter_info(mote_effect effect, size_t index, mote_parameter_info* info) {
  const mote::Effect* found = find_effect(effect);
  if (found == nullptr) {
    return MOTE_STALE_HANDLE;
  }
  if (index >= found->parameter_count()) {
    return MOTE_NOT_FOUND;
  }
  mote_parameter_info full{.is_vector = found->parameter(index).is_vector};
  copy_name(found->parameter(index).name, full.name);
  return write(info, full);
}
