#include "vulkan/device/errors.h"

#include <string>

namespace mote::vulkan {
namespace {

std::string reason(VkResult result) {
  switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY:
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
      return "it is out of memory; try a smaller image or fewer particles";
    case VK_ERROR_TOO_MANY_OBJECTS:
      return "it allows no more allocations; free some of the game's, or play fewer effects";
    case VK_ERROR_DEVICE_LOST:
      return "the device was lost; create it again";
    default:
      return "the driver returned VkResult " + std::to_string(result);
  }
}

Error::Cause cause_of(VkResult result) {
  if (result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY ||
      result == VK_ERROR_TOO_MANY_OBJECTS) {
    return Error::Cause::OutOfDeviceMemory;
  }
  return result == VK_ERROR_DEVICE_LOST ? Error::Cause::DeviceLost : Error::Cause::Other;
}

}  // namespace

Result<> check(VkResult result, const char* action) {
  if (result >= VK_SUCCESS) {
    return {};
  }
  return Error{std::string("Vulkan could not ") + action + ": " + reason(result), cause_of(result)};
}

}  // namespace mote::vulkan
