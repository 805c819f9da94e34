#include "vulkan/device/spirv.h"

#include <algorithm>
#include <cstddef>

namespace mote::vulkan {
namespace {

constexpr std::size_t kHeaderWords = 5;
// An instruction begins with its count of words, and then one of these.
constexpr std::uint32_t kOpEntryPoint = 15;
constexpr std::uint32_t kOpExecutionMode = 16;
constexpr std::uint32_t kOpCapability = 17;
// Both are named SignedZeroInfNanPreserve.
constexpr std::uint32_t kPreserveMode = 4461;
constexpr std::uint32_t kPreserveCapability = 4466;
constexpr std::uint32_t kFloatBits = 32;

}  // namespace

std::vector<std::uint32_t> keeping_nan(std::span<const std::uint32_t> module) {
  std::vector<std::uint32_t> words(module.begin(), module.end());
  for (std::size_t first = kHeaderWords, end = 0; first + 2 < module.size(); first = end) {
    end = std::clamp<std::size_t>(first + (module[first] >> 16), first + 1, module.size());
    if ((module[first] & 0xFFFF) == kOpEntryPoint) {
      const std::uint32_t entry = module[first + 2];
      words.insert(words.begin() + static_cast<std::ptrdiff_t>(end),
                   {4U << 16 | kOpExecutionMode, entry, kPreserveMode, kFloatBits});
      words.insert(words.begin() + kHeaderWords, {2U << 16 | kOpCapability, kPreserveCapability});
      break;
    }
  }
  return words;
}

}  // namespace mote::vulkan
