// Starts the effects that a step's happenings ask for, and reports their cues.
#include <algorithm>
#include <tuple>

#include "base/geometry.h"
#include "base/spot_rules.h"
#include "world/simulation.h"

namespace mote::world {

// In the order in which they happened, which owes nothing to where particles lay in memory.
void Simulation::act_on_happenings() {
  Array<Happening>& happenings = population_.happenings;
  std::ranges::sort(happenings, {}, [](const Happening& happening) {
    return std::tuple(-happening.age, happening.parent_number, happening.layer, happening.id,
                      happening.type, happening.seed);
  });
  for (const Happening& happening : happenings) {
    const ir::EventAction& action = happening.action();
    if (!action.cue.empty()) {
      report(happening, action);
    }
    if (action.effect) {
      start_child(happening, action);
    }
  }
  happenings.clear();
}

void Simulation::report(const Happening& happening, const ir::EventAction& action) {
  const InstanceState& root = instances()[instances()[happening.parent].root];
  const Ticks time = root.clock - happening.age;
  if (time < root.audible_from) {
    return;
  }
  add_event({.type = happening.type,
             .name = ir::view(action.cue),
             .instance = {root.root, root.generation},
             .time = to_seconds(time),
             .position = happening.spot.position,
             .velocity = happening.spot.velocity,
             .normal = direction_or(happening.spot.normal, {0, 1, 0})});
}

void Simulation::add_event(const Event& event) {
  if (events_.size() >= options_.max_events) {
    ++population_.lost_events;
  } else if (!events_.push(event)) {
    ++population_.lost_events;
    population_.ran_out_of_memory = true;
  }
}

void Simulation::start_child(const Happening& happening, const ir::EventAction& action) {
  const InstanceState& parent = instances()[happening.parent];
  const ir::LayerProgram& source = *happening.source;
  InstanceState child{
      .clock = happening.age,
      .step = parent.step,
      .parent = happening.parent,
      .root = parent.root,
      .has_births_to_come = false,
      .budget = parent.budget,
      .detail = parent.detail,
      .path = Path::at(happening.spot),
      .effect = action.effect,
      .seed = happening.seed,
      .inherit = action.sets_inherit ? std::optional(happening.inherit) : std::nullopt,
      .parent_color = happening.color};
  child.adopt(program_to_play(child.effect));
  if (action.passes_parameters) {
    child.take_parameters(parent);
  }
  for (std::size_t slot = 0, given = 0; slot < ir::kMaxParameterSlots; ++slot) {
    if (((action.set_slots >> slot) & 1U) != 0 && given < happening.set.size()) {
      child.parameters[slot] = happening.set[given++];
    }
  }
  if (source.role == ir::Role::Nest || action.nests) {
    // After a reload, the old program's particles still have events, but no layer to nest them in.
    const Array<ir::LayerProgram>& layers = parent.program->layers;
    const bool is_current = happening.layer < layers.size() && &layers[happening.layer] == &source;
    child.runs_until_stopped = is_current && parent.runs_until_stopped &&
                               (action.nests || !source.once) && parent.program->loop == 0;
    child.least_quality = std::max(parent.least_quality, source.quality);
    child.inherit = action.sets_inherit ? child.inherit : parent.inherit;
    child.parent_color = action.nests ? happening.color : parent.parent_color;
    child.path = parent.path;
    child.path.has_target = false;
    child.path.spot = parent.path.spot_at(happening.offset);
    child.nest_layer = is_current ? happening.layer : ir::column::kNone;
    child.nest_offset = happening.offset;
    child.parent_revision = parent.revision;
    child.parent_jumps = parent.path.jumps;
  }
  if (is_valid(child.path.spot) ? add(std::move(child)) : refuse_play()) {
    ++instances()[happening.parent].children;
  }
}

}  // namespace mote::world
