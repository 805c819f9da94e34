#pragma once

#include <string>
#include <vector>

#include "vulkan/simulate/family.h"

namespace mote::vulkan {

// The "generated.glsl" of a member's kernels: its constants, its programs, and the functions that
// load and store its columns and inputs. shaders/member.glsl declares what they use.
std::string member_source(const Family& family, std::uint32_t index, std::vector<float>& tables);

}  // namespace mote::vulkan
