#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace mote::fuzz {

using Strings = std::vector<std::string>;

// One reader of untrusted bytes.
struct Target {
  // Reads any bytes, and uses what loads. It returns unless Mote has a fault.
  void (*run)(std::string_view input) = nullptr;
  // Sound inputs for the fuzzer to start from. Small ones are mutated to better effect.
  Strings (*samples)() = nullptr;
  // The format's keywords, for the fuzzer's dictionary. May be null.
  Strings (*words)() = nullptr;
};

// For a fault that no sanitizer would see.
inline void require(bool holds, std::string_view fault) {
  if (!holds) {
    std::fprintf(stderr, "fault: %.*s\n", static_cast<int>(fault.size()), fault.data());
    std::abort();
  }
}

}  // namespace mote::fuzz
