#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mote::foreign {

// The number that up to eight bytes hold, with the lowest first.
constexpr std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t index = bytes.size(); index-- > 0;) {
    number = number << 8U | static_cast<unsigned char>(bytes[index]);
  }
  return number;
}

}  // namespace mote::foreign
