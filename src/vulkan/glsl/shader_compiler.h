#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mote/result.h"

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

// Compiles one of the library's shaders, named as its file is, in which `#include "generated.glsl"`
// gives the text of `generated`. It may be called from any thread.
Result<std::vector<std::uint32_t>> compile_shader(std::string_view name, std::string_view generated,
                                                  const DiskCache& cache);

}  // namespace mote::vulkan
