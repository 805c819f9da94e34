#pragma once

#include <vulkan/vulkan_core.h>

#include <utility>

#include "mote/result.h"

// Returns the error of a Result from the calling function.
#define MOTE_TRY(result)                   \
  if (auto outcome = (result); !outcome) { \
    return outcome.error();                \
  }                                        \
  static_assert(true)

// The same, and otherwise moves the Result's value into `variable`.
#define MOTE_TRY_ASSIGN(variable, result) \
  {                                       \
    auto outcome = (result);              \
    if (!outcome) {                       \
      return outcome.error();             \
    }                                     \
    (variable) = std::move(*outcome);     \
  }                                       \
  static_assert(true)

namespace mote::vulkan {

// `action` completes "Vulkan could not ...".
Result<> check(VkResult result, const char* action);

}  // namespace mote::vulkan
