#pragma once

#include <cstdint>
#include <string_view>

namespace mote::cli {

// 64-bit FNV-1a, which unlike std::hash is the same in every build.
constexpr std::uint64_t text_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return hash;
}

}  // namespace mote::cli
