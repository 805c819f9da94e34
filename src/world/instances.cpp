#include "world/instances.h"

#include <algorithm>
#include <utility>

#include "base/geometry.h"

namespace mote::world {

Status InstanceState::set(const Parameter& parameter) {
  const Vec3* vector = std::get_if<Vec3>(&parameter.value);
  const ir::ParameterSlot* slot = program->find_parameter(parameter.name, vector != nullptr);
  if (slot == nullptr) {
    return Status::UnknownParameter;
  }
  const Vec3 value = vector != nullptr ? *vector : Vec3{*std::get_if<float>(&parameter.value)};
  if (!is_finite(value)) {
    return Status::InvalidArgument;
  }
  const std::array parts{value.x, value.y, value.z};
  std::copy_n(parts.begin(), slot->width(), &parameters[slot->first]);
  set_by_host[slot->first] = true;
  ++revision;
  return Status::Ok;
}

void InstanceState::take_parameters(const InstanceState& from) {
  // What its event has set stays.
  std::uint32_t own = 0;
  if (nest_layer < from.program->layers.size()) {
    for (const ir::EventAction* action : from.program->layers[nest_layer].actions()) {
      own |= action->nests ? action->set_slots : 0;
    }
  }
  for (const ir::ParameterSlot& slot : program->parameters) {
    const auto* source = from.program->find_parameter(ir::view(slot.name), slot.is_vector);
    if (source != nullptr && ((own >> slot.first) & 1U) == 0) {
      std::copy_n(&from.parameters[source->first], slot.width(), &parameters[slot.first]);
      set_by_host[slot.first] = true;
    }
  }
  ++revision;
}

void InstanceState::adopt(Shared<ir::EffectProgram> next) {
  const ir::ParameterValues old_values = parameters;
  const auto was_set = std::exchange(set_by_host, {});
  parameters = next->defaults;
  for (const ir::ParameterSlot& slot : next->parameters) {
    const ir::ParameterSlot* old =
        program ? program->find_parameter(ir::view(slot.name), slot.is_vector) : nullptr;
    if (old != nullptr && was_set[old->first]) {
      std::copy_n(&old_values[old->first], slot.width(), &parameters[slot.first]);
      set_by_host[slot.first] = true;
    }
  }
  program = std::move(next);
}

bool Instances::reserve_one() {
  const std::size_t slots = slots_.size() + (free_.empty() ? 1 : 0);
  return slots_.reserve(slots) && free_.reserve(slots) && playing_.reserve(slots);
}

Instance Instances::add(InstanceState state) {
  // Generation 0 marks a free slot.
  last_generation_ = std::max(last_generation_ + 1, 1U);
  state.generation = last_generation_;
  auto index = static_cast<std::uint32_t>(slots_.size());
  if (state.is_root()) {
    state.root = free_.empty() ? index : free_.back();
  }
  if (free_.empty()) {
    slots_.push_reserved(std::move(state));
  } else {
    index = free_.pop();
    slots_[index] = std::move(state);
  }
  playing_.push_reserved(index);
  return {index, last_generation_};
}

InstanceState* Instances::find(Instance handle) {
  const bool is_current = handle && handle.index < slots_.size() &&
                          slots_[handle.index].generation == handle.generation;
  return is_current ? &slots_[handle.index] : nullptr;
}

void Instances::free_slot(std::uint32_t index) {
  InstanceState& instance = slots_[index];
  instance.generation = 0;
  instance.effect = {};
  instance.program = {};
  free_.push_reserved(index);
}

void Instances::close_ranks() {
  if (playing_.size() + free_.size() > slots_.size()) {
    playing_.erase_if([&](std::uint32_t index) { return slots_[index].generation == 0; });
  }
}

void Instances::remove_finished(Array<Instance>* finished) {
  // Newest first, so that a parent can finish in the same step as its last child.
  for (std::size_t place = playing_.size(); place-- > 0;) {
    const std::uint32_t index = playing_[place];
    InstanceState& instance = slots_[index];
    if (instance.has_births_to_come || instance.alive > 0 || instance.children > 0 ||
        (instance.is_root() && finished == nullptr)) {
      continue;
    }
    if (!instance.is_root()) {
      --slots_[instance.parent].children;
    }
    if (instance.reports_finish) {
      instance.is_finished = true;
      instance.is_stopped = true;
      finished->push_reserved({index, instance.generation});
    } else {
      free_slot(index);
    }
  }
  if (finished != nullptr) {
    std::ranges::reverse(*finished);
  }
  close_ranks();
}

void Instances::free_reported(std::span<const Instance> finished) {
  for (const Instance handle : finished) {
    if (slots_[handle.index].is_finished) {
      free_slot(handle.index);
    }
  }
  close_ranks();
}

void Instances::clear() {
  const std::uint32_t last_generation = last_generation_;
  *this = Instances(slots_.allocator());
  last_generation_ = last_generation;
}

}  // namespace mote::world
