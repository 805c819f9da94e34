// Keeps compiled shaders and pipelines from one run to the next.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "vulkan/device/device.h"

namespace mote::vulkan {

// Files that are only ever made again if they are missing or damaged, so no fault is an error. Any
// number of threads and programs may share a folder.
class DiskCache {
 public:
  // An empty folder keeps nothing.
  explicit DiskCache(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

  std::optional<std::string> read(const std::string& name) const;
  void write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

// A pipeline cache that starts as it was last saved under its name, for this driver.
class SavedPipelineCache {
 public:
  // The device and the folder must outlive it.
  static Result<SavedPipelineCache> open(const Device& device, const DiskCache& disk,
                                         std::string_view name);

  VkPipelineCache get() const { return cache_.get(); }
  void save() const;

 private:
  const Device* device_ = nullptr;
  const DiskCache* disk_ = nullptr;
  std::string name_;
  Owned<VkPipelineCache> cache_;
};

}  // namespace mote::vulkan
