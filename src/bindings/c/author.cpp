// The calls that need the author library. Only these can meet an exception.
#include <exception>
#include <new>

#include "bindings/c/library.h"
#include "mote/library.h"

namespace mote::c {
namespace {

// `call` reports to the context itself, unless it throws.
template <class Call>
mote_status catching(Context& context, Call call) {
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return context.report(MOTE_OUT_OF_MEMORY);
  } catch (const std::exception& exception) {
    return context.report(MOTE_BAD_EFFECT, {exception.what()});
  } catch (...) {
    return context.report(MOTE_BAD_EFFECT);
  }
}

class TextObject final : public LibraryObject {
 public:
  using LibraryObject::LibraryObject;

  mote_status find(Context& context, std::string_view name, Effect& effect) override {
    return catching(context, [&] {
      const Result<Effect> result = library.find(name);
      if (!result) {
        return context.report(MOTE_NOT_FOUND, {result.error().message});
      }
      effect = *result;
      return context.report(MOTE_OK);
    });
  }

  mote_status find_at(Context& context, std::size_t index, Effect& effect) override {
    return catching(context, [&] {
      const std::vector<std::string> names = library.names();
      return index < names.size() ? find(context, names[index], effect)
                                  : context.report(MOTE_NOT_FOUND);
    });
  }

  Library* editable() override { return &library; }

  Library library;
};

// `load(library)` gives a Result.
template <class Load>
mote_status load_into(mote_library library, bool has_source, Load load,
                      mote_status failure = MOTE_BAD_EFFECT) {
  return with_library(library, [&](LibraryObject& object, Context& context) {
    if (object.editable() == nullptr) {
      return context.report(MOTE_INVALID_ARGUMENT,
                            {"a pack cannot be added to; use a library from mote_create_library"});
    }
    if (!has_source) {
      return context.report(MOTE_INVALID_ARGUMENT, {"the path or the text is null"});
    }
    return catching(context, [&] {
      const auto loaded = load(*object.editable());
      return loaded ? context.report(MOTE_OK) : context.report(failure, {loaded.error().message});
    });
  });
}

}  // namespace
}  // namespace mote::c

using namespace mote::c;

mote_status mote_create_library(mote_context* context, bool with_built_ins, mote_library* library) {
  return make_handle<TextObject>(context, library, [&](Context& owner, mote_handle& handle) {
    return catching(owner, [&] {
      auto* object = owner.create<TextObject>(handle);
      if (object != nullptr && with_built_ins) {
        object->library = mote::Library::builtin();
      }
      return owner.report(object != nullptr ? MOTE_OK : MOTE_OUT_OF_MEMORY);
    });
  });
}

mote_status mote_load_file(mote_library library, const char* path) {
  return load_into(library, path != nullptr, [path](mote::Library& into) {
    return into.load(std::u8string(path, path + std::strlen(path)));
  });
}

mote_status mote_load_text(mote_library library, const char* text, size_t length,
                           const char* file_name) {
  return load_into(library, text != nullptr, [&](mote::Library& into) {
    return into.load_text({text, length}, file_name != nullptr ? file_name : "<text>");
  });
}

mote_status mote_confine_library(mote_library library, const char* folder) {
  const auto confine = [folder](mote::Library& confined) {
    return confined.confine(std::u8string(folder, folder + std::strlen(folder)));
  };
  return load_into(library, folder != nullptr, confine, MOTE_NOT_FOUND);
}
