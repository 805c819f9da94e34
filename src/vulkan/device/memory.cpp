#include "vulkan/device/memory.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace mote::vulkan {

struct MemoryBlock {
  MemoryUse use = MemoryUse::Buffer;
  std::uint32_t type = 0;
  VkDeviceSize size = 0;
  Owned<VkDeviceMemory> memory{};
  std::byte* bytes = nullptr;
  std::map<VkDeviceSize, VkDeviceSize> pieces{};  // from the start of each to its end
};

namespace {

constexpr const char* kAllocateAction = "allocate memory";

constexpr VkDeviceSize kBlockBytes = VkDeviceSize{1} << 21;
// Anything larger has a block of its own size.
constexpr VkDeviceSize kLargestPiece = kBlockBytes / 4;

constexpr VkMemoryPropertyFlags kMappable =
    VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
// Any other property needs a feature or a usage that Mote does not ask for.
constexpr VkMemoryPropertyFlags kOrdinary =
    kMappable | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;

bool is_mapped(MemoryUse use) {
  return use == MemoryUse::Upload || use == MemoryUse::Readback;
}

VkMemoryPropertyFlags best_for(MemoryUse use) {
  switch (use) {
    case MemoryUse::Upload:
      return kMappable;
    case MemoryUse::Readback:
      return kMappable | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    default:
      return VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  }
}

// It is an error even to ask a heap for more than its size.
std::optional<std::uint32_t> choose_type(const Device& device, std::uint32_t allowed,
                                         VkDeviceSize size, MemoryUse use) {
  const VkPhysicalDeviceMemoryProperties& memory = device.memory;
  for (const VkMemoryPropertyFlags wanted : {best_for(use), is_mapped(use) ? kMappable : 0}) {
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
      const auto [properties, heap] = memory.memoryTypes[type];
      if ((allowed >> type & 1) != 0 && (properties & wanted) == wanted &&
          (properties & ~kOrdinary) == 0 && size <= memory.memoryHeaps[heap].size) {
        return type;
      }
    }
  }
  return std::nullopt;
}

std::optional<VkDeviceSize> first_gap(const MemoryBlock& block, const VkMemoryRequirements& needs) {
  VkDeviceSize offset = 0;
  for (const auto& [start, end] : block.pieces) {
    if (offset + needs.size <= start) {
      break;
    }
    offset = (end + needs.alignment - 1) / needs.alignment * needs.alignment;
  }
  return offset + needs.size <= block.size ? std::optional(offset) : std::nullopt;
}

Result<> allocate_block(const Device& device, MemoryBlock& block) {
  const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                  .allocationSize = block.size,
                                  .memoryTypeIndex = block.type};
  MOTE_TRY_ASSIGN(block.memory, device.create(device.vkAllocateMemory, device.vkFreeMemory, info,
                                              kAllocateAction));
  if (is_mapped(block.use)) {
    void* bytes = nullptr;
    MOTE_TRY(
        check(device.vkMapMemory(device.handle, block.memory.get(), 0, VK_WHOLE_SIZE, 0, &bytes),
              kAllocateAction));
    block.bytes = static_cast<std::byte*>(bytes);
  }
  return {};
}

}  // namespace

Memory::Memory(std::shared_ptr<MemoryBlock> block, VkDeviceSize offset, VkDeviceSize size)
    : block_(std::move(block)), offset_(offset) {
  block_->pieces[offset] = offset + size;
}

Memory::~Memory() {
  block_->pieces.erase(offset_);
}

VkDeviceMemory Memory::handle() const {
  return block_->memory.get();
}

std::byte* Memory::bytes() const {
  return block_->bytes + offset_;
}

Result<std::unique_ptr<Memory>> take_memory(const Device& device, const VkMemoryRequirements& needs,
                                            MemoryUse use) {
  const bool shares = needs.size <= kLargestPiece;
  const VkDeviceSize size = shares ? kBlockBytes : needs.size;
  const std::optional<std::uint32_t> type = choose_type(device, needs.memoryTypeBits, size, use);
  if (!type || size > device.max_allocation) {
    return check(VK_ERROR_OUT_OF_DEVICE_MEMORY, kAllocateAction).error();
  }

  std::erase_if(device.shared_blocks, [](const auto& block) { return block.expired(); });
  for (const std::weak_ptr<MemoryBlock>& each : device.shared_blocks) {
    std::shared_ptr<MemoryBlock> block = each.lock();
    if (!shares || block->use != use || block->type != *type) {
      continue;
    }
    if (const std::optional<VkDeviceSize> offset = first_gap(*block, needs)) {
      return std::make_unique<Memory>(std::move(block), *offset, needs.size);
    }
  }

  auto block = std::make_shared<MemoryBlock>(MemoryBlock{use, *type, size});
  MOTE_TRY(allocate_block(device, *block));
  if (shares) {
    device.shared_blocks.push_back(block);
  }
  return std::make_unique<Memory>(std::move(block), 0, needs.size);
}

}  // namespace mote::vulkan
