#include "vulkan/glsl/disk_cache.h"

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <span>

#include "base/content_hash.h"

namespace mote::vulkan {
namespace {

namespace fs = std::filesystem;

// A file is this, the hash of its content, and its content. Another version is a miss.
constexpr std::string_view kCacheMark = "MoteCache1";
constexpr std::uintmax_t kLargestCacheFile = std::uintmax_t{1} << 28;

std::string header_for(std::string_view bytes) {
  return fmt::format("{}{:016x}", kCacheMark,
                     content_hash(std::as_bytes(std::span(bytes)), kEmptyContentHash));
}

}  // namespace

std::optional<std::string> DiskCache::read(const std::string& name) const {
  std::error_code error;
  const std::uintmax_t size = folder_.empty() ? 0 : fs::file_size(folder_ / name, error);
  const std::size_t header_size = header_for({}).size();
  if (error || size < header_size || size > kLargestCacheFile) {
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  std::ifstream(folder_ / name, std::ios::binary)
      .read(bytes.data(), static_cast<std::streamsize>(size));
  std::string content = bytes.substr(header_size);
  return bytes.starts_with(header_for(content)) ? std::optional(std::move(content)) : std::nullopt;
}

void DiskCache::write(const std::string& name, std::string_view bytes) const {
  if (folder_.empty()) {
    return;
  }
  std::error_code error;
  fs::create_directories(folder_, error);
  const fs::path draft = folder_ / fmt::format("{}.{:x}.part", name, std::random_device()());
  std::ofstream file(draft, std::ios::binary);
  file << header_for(bytes) << bytes;
  file.close();
  if (file) {
    fs::rename(draft, folder_ / name, error);
  }
  fs::remove(draft, error);
}

Result<SavedPipelineCache> SavedPipelineCache::open(const Device& device, const DiskCache& disk,
                                                    std::string_view name) {
  SavedPipelineCache opened;
  opened.device_ = &device;
  opened.disk_ = &disk;
  opened.name_ = fmt::format("{}.{:02x}", name, fmt::join(device.properties.pipelineCacheUUID, ""));
  const std::string saved = disk.read(opened.name_).value_or("");
  const VkPipelineCacheCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO,
                                       .initialDataSize = saved.size(),
                                       .pInitialData = saved.data()};
  MOTE_TRY_ASSIGN(opened.cache_,
                  device.create(device.vkCreatePipelineCache, device.vkDestroyPipelineCache, info,
                                "create a pipeline cache"));
  return opened;
}

void SavedPipelineCache::save() const {
  std::size_t size = 0;
  const auto read = [&](void* bytes) {
    return device_->vkGetPipelineCacheData(device_->handle, get(), &size, bytes) == VK_SUCCESS;
  };
  if (get() == VK_NULL_HANDLE || !read(nullptr)) {
    return;
  }
  if (std::string bytes(size, '\0'); read(bytes.data())) {
    disk_->write(name_, std::string_view(bytes).substr(0, size));
  }
}

}  // namespace mote::vulkan
