// Effekseer's binary forms, which a fuzzer would not find its way into.
#pragma once

#include <string>
#include <string_view>

#include "fuzz/harness/target.h"

namespace mote::fuzz {

// What starts with `EDIT` is the editor's part of an .efkefc, which this compresses and wraps. What
// starts with `SKFE` is an .efk, to which this adds zeros, so that it is seldom cut short.
std::string effekseer_file(std::string_view input);

Strings effekseer_binary_samples();

}  // namespace mote::fuzz
