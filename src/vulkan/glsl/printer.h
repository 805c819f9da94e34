// The GLSL back end. With shaders/instructions.glsl, it is all that the GPU knows of behaviours.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ir/program.h"

namespace mote::vulkan {

// What a program's leaves, stores and outputs stand for in a shader. Each is a `uint`.
struct GlslPlaces {
  std::function<std::string(ir::Input)> input;
  std::function<std::string(std::uint32_t)> column;
  std::function<std::string(ir::Output)> output;
  bool is_exact = true;  // it must round as the CPU does
};

// `void name() {...}`. The program's curves and tables are added to `tables`, which the shader must
// then read through `float table_entry(uint)`.
std::string print_glsl(const ir::Program& program, const std::string& name,
                       const GlslPlaces& places, std::vector<float>& tables);

}  // namespace mote::vulkan
