#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace mote::assets {

// The `id` of a texture or a mesh: a hash of all that is added to it.
class ContentId {
 public:
  // The items have no padding.
  template <class T, std::size_t Extent>
  ContentId& add(std::span<T, Extent> items) {
    const std::span<const std::byte> bytes = std::as_bytes(items);
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
      add(word);
    }
    return add(bytes.size());
  }

  // With the finaliser of Steele, Lea and Flood's SplitMix64.
  ContentId& add(std::uint64_t word) {
    value_ = (value_ ^ word) + 0x9E3779B97F4A7C15U;
    value_ = (value_ ^ value_ >> 30U) * 0xBF58476D1CE4E5B9U;
    value_ = (value_ ^ value_ >> 27U) * 0x94D049BB133111EBU;
    value_ ^= value_ >> 31U;
    return *this;
  }

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace mote::assets
