#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace mote {

inline constexpr std::uint64_t kEmptyContentHash = 0xCBF29CE484222325U;

// 64-bit FNV-1a, of these bytes after those that gave `hash`.
constexpr std::uint64_t content_hash(std::span<const std::byte> bytes,
                                     std::uint64_t hash = kEmptyContentHash) {
  for (const std::byte byte : bytes) {
    hash = (hash ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001B3U;
  }
  return hash;
}

}  // namespace mote
