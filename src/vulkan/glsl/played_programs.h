#pragma once

#include <algorithm>
#include <vector>

#include "ir/effect_program.h"

namespace mote::vulkan {

// The program, if there is one, and each that it leads to by events and nesting, once.
inline std::vector<Shared<ir::EffectProgram>> programs_played_by(
    const Shared<ir::EffectProgram>& program) {
  std::vector<Shared<ir::EffectProgram>> reached;
  const auto reach = [&](const Shared<ir::EffectProgram>& each) {
    if (each && std::ranges::count(reached, each.get(), &Shared<ir::EffectProgram>::get) == 0) {
      reached.push_back(each);
    }
  };
  reach(program);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const ir::LayerProgram& layer : reached[next]->layers) {
      for (const ir::EventAction* action : layer.actions()) {
        reach(ir::EffectSlot::program_of(action->effect));
      }
    }
  }
  return reached;
}

}  // namespace mote::vulkan
