#include "vulkan/headless/instance.h"

#include <dlfcn.h>

namespace mote::vulkan {
namespace {

#ifdef __APPLE__
constexpr const char* kLoader = "libvulkan.1.dylib";
#else
constexpr const char* kLoader = "libvulkan.so.1";
#endif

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
  MOTE_TRY(instance->open_loader());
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

Result<> Instance::open_loader() {
  // It stays open for the life of the process, as it would if the program were linked to it.
  if (void* loader = dlopen(kLoader, RTLD_NOW | RTLD_LOCAL)) {
    host_.get_instance_proc_addr =
        reinterpret_cast<PFN_vkGetInstanceProcAddr>(dlsym(loader, "vkGetInstanceProcAddr"));
  }
  if (host_.get_instance_proc_addr == nullptr) {
    return missing_vulkan(std::string("no loader (") + kLoader + ")");
  }
  return {};
}

Result<> Instance::create_instance(bool validate) {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .pEngineName = "Mote",
                                      .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                            .pApplicationInfo = &application};
  if (validate) {
    info.pNext = &kValidationFeatures;
    info.enabledLayerCount = 1;
    info.ppEnabledLayerNames = &kValidationLayer;
    info.enabledExtensionCount = std::size(kValidationExtensions);
    info.ppEnabledExtensionNames = kValidationExtensions;
  }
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
  self.messages_.emplace_back(message->pMessage);
  return VK_FALSE;
}

}  // namespace mote::vulkan
