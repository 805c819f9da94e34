#pragma once

#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#elif !defined(__aarch64__)
#include <cfenv>
#endif

namespace mote {

// While it lives, this thread rounds to nearest, keeps denormals and traps nothing. Hosts change
// all three, and results must not depend on that.
class StandardFloatMode {
 public:
  StandardFloatMode() : saved_(read()) { write(kStandard); }
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;
  ~StandardFloatMode() { write(saved_); }

 private:
#if defined(__x86_64__) || defined(_M_X64)
  using Mode = std::uint32_t;
  static constexpr Mode kStandard = 0x1F80;
  static Mode read() { return _mm_getcsr(); }
  static void write(Mode mode) { _mm_setcsr(mode); }
#elif defined(__aarch64__)
  using Mode = std::uint64_t;
  static constexpr Mode kStandard = 0;
  static Mode read() {
    Mode mode = 0;
    asm volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
  }
  static void write(Mode mode) { asm volatile("msr fpcr, %0" : : "r"(mode) : "memory"); }
#else
  using Mode = int;
  static constexpr Mode kStandard = FE_TONEAREST;
  static Mode read() { return std::fegetround(); }
  static void write(Mode mode) { std::fesetround(mode); }
#endif

  Mode saved_;
};

}  // namespace mote
