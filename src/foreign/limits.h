// What a file of another engine may hold.
#pragma once

#include <cstddef>

namespace mote::foreign {

inline constexpr std::size_t kMaxTextMebibytes = 128;
inline constexpr std::size_t kMaxTextBytes = kMaxTextMebibytes << 20U;
inline constexpr std::size_t kMaxNesting = 128;      // of lists, maps and calls
inline constexpr std::size_t kMaxNodes = 5'000'000;  // values in a tree, or tokens in a source

// Of SPARK's and Effekseer's files, whose trees take many times their size.
inline constexpr std::size_t kMaxEffectMebibytes = 16;
inline constexpr std::size_t kMaxEffectBytes = kMaxEffectMebibytes << 20U;

// For one file, with all that it names. See allowance.h.
inline constexpr std::size_t kMaxSteps = 1'000'000'000;
inline constexpr std::size_t kMaxPixels = 150'000'000;

inline constexpr std::size_t kMaxNames = 1'000'000;  // in an Unreal package
inline constexpr std::size_t kMaxNameLength = 1024;  // as in Unreal itself

}  // namespace mote::foreign
