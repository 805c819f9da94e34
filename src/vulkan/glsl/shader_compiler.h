#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mote/result.h"
#include "vulkan/glsl/disk_cache.h"

namespace mote::vulkan {

// Compiles one of the library's shaders, named as its file is, in which `#include "generated.glsl"`
// gives the text of `generated`. It may be called from any thread.
Result<std::vector<std::uint32_t>> compile_shader(std::string_view name, std::string_view generated,
                                                  const DiskCache& cache);

}  // namespace mote::vulkan
