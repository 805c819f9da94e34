// What a file may hold, beyond the limits of a compiled effect in ir/limits.h.
#pragma once

#include <cstddef>

namespace mote::format {

inline constexpr int kVersion = 1;

inline constexpr std::size_t kMaxFileMebibytes = 4;
inline constexpr std::size_t kMaxFileBytes = kMaxFileMebibytes << 20U;
inline constexpr std::size_t kMaxNesting = 32;     // of lists and maps
inline constexpr std::size_t kMaxNodes = 500'000;  // keys and values, with aliases written out
inline constexpr std::size_t kMaxEffects = 4096;
inline constexpr std::size_t kMaxFileLayers = 8192;             // with those of events
inline constexpr std::size_t kMaxFileTerms = 500'000;           // of all its expressions
inline constexpr std::size_t kMaxFileInstructions = 4'000'000;  // once it is compiled
inline constexpr std::size_t kMaxErrors = 500;
inline constexpr std::size_t kMaxExpressionLength = 1000;  // bytes
inline constexpr std::size_t kMaxExpressionNesting = 32;
inline constexpr std::size_t kMaxLetTerms = 16'384;  // of one layer
inline constexpr std::size_t kMaxLetDepth = 1000;    // terms, with the names written out
inline constexpr double kMaxLiteral = 1e38;          // in an expression, so that it fits a float

}  // namespace mote::format
