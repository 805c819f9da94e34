#include "vulkan/headless/loader.h"

#ifdef _WIN32
#include <libloaderapi.h>
#else
#include <dlfcn.h>
#endif

namespace mote::vulkan {

PFN_vkGetInstanceProcAddr open_loader() {
  const char* const name = "vkGetInstanceProcAddr";
#ifdef _WIN32
  const HMODULE loader = LoadLibraryA(kLoader);
  void* found = loader != nullptr ? reinterpret_cast<void*>(GetProcAddress(loader, name)) : nullptr;
#else
  void* loader = dlopen(kLoader, RTLD_NOW | RTLD_LOCAL);
  void* found = loader != nullptr ? dlsym(loader, name) : nullptr;
#endif
  return reinterpret_cast<PFN_vkGetInstanceProcAddr>(found);
}

}  // namespace mote::vulkan
