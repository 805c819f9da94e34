#pragma once

#include "ir/functions.h"

namespace mote::ir {

// Smooth noise from -1 to 1, with features about one unit across.
Float noise(const Float& at);
Float noise(const Float3& at);

// A swirling flow whose eddies are about one unit across and whose mean square speed is 1. It has
// no divergence, so what it carries neither bunches up nor thins out. It drifts with `seconds`, and
// repeats after kCycleSeconds.
Float3 curl_noise(const Float3& at, const Float& seconds);

// The same, with finer eddies in it: each octave's are half the size of those before.
Float3 curl_noise(const Float3& at, const Float& seconds, std::uint32_t octaves);

}  // namespace mote::ir
