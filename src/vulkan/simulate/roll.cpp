#include "vulkan/simulate/roll.h"

#include <map>
#include <mutex>

namespace mote::vulkan {
namespace {

struct Roll {
  std::mutex mutex;
  std::map<const DeviceLayer*, VkDevice> devices;
};

// It is never destroyed, since a simulator may be a static too.
Roll& the_roll() {
  static Roll& roll = *new Roll;
  return roll;
}

}  // namespace

void add_to_roll(const DeviceLayer* layer, VkDevice device) {
  const std::scoped_lock lock(the_roll().mutex);
  the_roll().devices[layer] = device;
}

void strike_from_roll(const DeviceLayer* layer) {
  const std::scoped_lock lock(the_roll().mutex);
  the_roll().devices.erase(layer);
}

bool is_on_roll(const DeviceLayer* layer, VkDevice device) {
  const std::scoped_lock lock(the_roll().mutex);
  const auto found = the_roll().devices.find(layer);
  return found != the_roll().devices.end() && found->second == device;
}

}  // namespace mote::vulkan
