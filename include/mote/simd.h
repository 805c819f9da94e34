#pragma once

#include <cstdint>

namespace mote {

// An instruction set for the CPU simulation. All of them give the same bits.
enum class Simd : std::uint8_t { Best, Scalar, Sse4, Avx2, Avx512, Neon };

// Whether this build, on this CPU, can run it.
bool is_supported(Simd simd);

// The one that `Simd::Best` stands for here.
Simd best_simd();

}  // namespace mote
