#pragma once

#include <algorithm>
#include <vector>

#include "ir/effect_program.h"

namespace mote::vulkan {

using Programs = std::vector<Shared<ir::EffectProgram>>;

// Adds each program that the layer leads to by events and nesting, unless it is there already.
inline void add_played(const ir::LayerProgram& layer, Programs& all) {
  for (const ir::EventAction* action : layer.actions()) {
    const Shared<ir::EffectProgram> played = ir::EffectSlot::program_of(action->effect);
    if (played && std::ranges::count(all, played.get(), &Shared<ir::EffectProgram>::get) == 0) {
      all.push_back(played);
      for (const ir::LayerProgram& next : played->layers) {
        add_played(next, all);
      }
    }
  }
}

// The program, if there is one, and then each that it leads to, once.
inline Programs programs_played_by(const Shared<ir::EffectProgram>& program) {
  if (!program) {
    return {};
  }
  Programs reached{program};
  for (const ir::LayerProgram& layer : program->layers) {
    add_played(layer, reached);
  }
  return reached;
}

}  // namespace mote::vulkan
