#include "vulkan/headless/instance.h"

#include <iterator>
#include <utility>

#include "vulkan/headless/loader.h"

namespace mote::vulkan {
namespace {

constexpr const char* kValidationLayer = "VK_LAYER_KHRONOS_validation";
constexpr const char* kValidationExtensions[] = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME,
                                                 VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
constexpr VkValidationFeatureEnableEXT kSynchronizationChecks =
    VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
constexpr VkValidationFeaturesEXT kValidationFeatures{
    .sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
    .enabledValidationFeatureCount = 1,
    .pEnabledValidationFeatures = &kSynchronizationChecks};

}  // namespace

Error missing_vulkan(const std::string& what) {
  return {"drawing and simulating on a GPU need Vulkan 1.3, and " + what +
          " was found.\nInstall the loader and a driver; Mesa's also works with no GPU. On Debian "
          "or Ubuntu:\n  sudo apt-get install libvulkan1 mesa-vulkan-drivers"};
}

Result<std::unique_ptr<Instance>> Instance::create(bool validate) {
  std::unique_ptr<Instance> instance(new Instance);
  instance->host_.get_instance_proc_addr = open_loader();
  if (instance->host_.get_instance_proc_addr == nullptr) {
    return missing_vulkan(std::string("no loader (") + kLoader + ")");
  }
  MOTE_TRY(instance->create_instance(validate));
  return instance;
}

Instance::~Instance() {
  if (messenger_ != VK_NULL_HANDLE) {
    const auto destroy = MOTE_INSTANCE_FUNCTION(host_, vkDestroyDebugUtilsMessengerEXT);
    destroy(host_.instance, messenger_, nullptr);
  }
  if (host_.instance != VK_NULL_HANDLE) {
    MOTE_INSTANCE_FUNCTION(host_, vkDestroyInstance)(host_.instance, nullptr);
  }
}

std::vector<std::string> Instance::take_validation_messages() {
  const std::lock_guard lock(messages_mutex_);
  return std::exchange(messages_, {});
}

Result<> Instance::create_instance(bool validate) {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .pEngineName = "Mote",
                                      .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                            .pApplicationInfo = &application};
  // Without this, the loader hides a driver that is a layer over Metal.
  std::vector<const char*> extensions;
  const auto list = MOTE_INSTANCE_FUNCTION(host_, vkEnumerateInstanceExtensionProperties);
  if (has_extension(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME,
                    [&](auto... out) { return list(nullptr, out...); })) {
    extensions.push_back(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
    info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
  }
  if (validate) {
    info.pNext = &kValidationFeatures;
    info.enabledLayerCount = 1;
    info.ppEnabledLayerNames = &kValidationLayer;
    extensions.insert(extensions.end(), std::begin(kValidationExtensions),
                      std::end(kValidationExtensions));
  }
  info.enabledExtensionCount = static_cast<std::uint32_t>(extensions.size());
  info.ppEnabledExtensionNames = extensions.data();
  VkInstance made = VK_NULL_HANDLE;
  const VkResult result = MOTE_INSTANCE_FUNCTION(host_, vkCreateInstance)(&info, nullptr, &made);
  if (result == VK_ERROR_LAYER_NOT_PRESENT) {
    return Error{"Vulkan's validation layer was not found; install vulkan-validationlayers"};
  }
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_INITIALIZATION_FAILED) {
    return missing_vulkan("no driver");
  }
  MOTE_TRY(check(result, "start"));
  host_.instance = made;
  if (!validate) {
    return {};
  }

  const VkDebugUtilsMessengerCreateInfoEXT messenger{
      .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                         VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                     VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
      .pfnUserCallback = on_message,
      .pUserData = this};
  const auto listen = MOTE_INSTANCE_FUNCTION(host_, vkCreateDebugUtilsMessengerEXT);
  return check(listen(made, &messenger, nullptr, &messenger_), "listen to its validation layer");
}

VkBool32 Instance::on_message(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                              VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                              const VkDebugUtilsMessengerCallbackDataEXT* message, void* instance) {
  Instance& self = *static_cast<Instance*>(instance);
  const std::lock_guard lock(self.messages_mutex_);
  const char* const name = message->pMessageIdName;
  self.messages_.push_back(std::string(name != nullptr ? name : "") + ": " + message->pMessage);
  return VK_FALSE;
}

}  // namespace mote::vulkan
