// What surrounds the content of any of the runtime's files: a magic, a version, and a checksum.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "mote/status.h"

namespace mote::snapshot {

struct Format {
  std::array<char, 8> magic;
  std::uint32_t version;
};

// The magic, the version, and the checksum of all that follows.
inline constexpr std::size_t kHeaderBytes = 16;

// The CRC-32 of zip and PNG.
std::uint32_t checksum(std::span<const std::byte> bytes);

// Fills in the header of `file`, whose content is already in place.
void seal(const Format& format, std::span<std::byte> file);

Status check_seal(const Format& format, std::span<const std::byte> file);

}  // namespace mote::snapshot
