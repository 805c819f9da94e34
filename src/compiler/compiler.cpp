#include "compiler/compiler.h"

#include <algorithm>
#include <string>

#include "base/float_mode.h"
#include "compiler/behaviours/behaviours.h"
#include "compiler/layer.h"
#include "description/defaults.h"

namespace mote::compiler {
namespace {

Error out_of_memory() {
  return {"there is not enough memory to compile it"};
}

void choose_age_unit(const description::Number& life, ir::LayerProgram& program) {
  if (const auto* range = std::get_if<description::Range>(&life)) {
    // The margin covers the rounding of a random life.
    program.longest_life = to_ticks(range->max * (1 + 1e-6)) + 2;
  }
  while ((program.longest_life >> program.age_shift) > kLongestLife) {
    ++program.age_shift;
  }
}

void copy_settings(const description::Layer& layer, ir::LayerProgram& program) {
  program.has_burst = layer.count.has_value();
  program.has_stream = layer.rate.has_value();
  program.once = *layer.once;
  program.capacity = layer.capacity.value_or(0);
  program.replaces_when_full = *layer.when_full == description::WhenFull::Replace;
  program.dies_on_contact = layer.collide->enabled && *layer.collide->die;
  program.material = material_of(layer);
  program.sorted = *layer.sort;
  choose_age_unit(*layer.life, program);
}

bool is_too_large(const ir::LayerProgram& layer) {
  return std::ranges::any_of(
      std::array{&layer.emit, &layer.birth, &layer.move, &layer.resolve, &layer.look,
                 &layer.inspect, &layer.on_death.program},
      [](const ir::Program* program) { return program->code.size() > ir::kMaxInstructions; });
}

bool declare_parameters(const description::Effect& effect, ir::EffectProgram& program) {
  std::uint32_t next = 0;
  for (const description::Parameter& parameter : effect.parameters) {
    ir::ParameterSlot slot{Array<char>(program.allocator()), next,
                           parameter.type == description::ValueType::Vector};
    for (std::uint32_t part = 0; part < slot.width(); ++part) {
      program.defaults[next++] = static_cast<float>(parameter.value[part]);
    }
    if (!slot.name.assign(parameter.name) || !program.parameters.push(std::move(slot))) {
      return false;
    }
  }
  return true;
}

}  // namespace

Result<Shared<ir::EffectProgram>> compile(const description::Effect& effect, const FindEffect& find,
                                          Passes passes) {
  const StandardFloatMode float_mode;
  Shared<ir::EffectProgram> program(create<ir::EffectProgram>(default_allocator()));
  if (!program || !program->name.assign(effect.name) || !declare_parameters(effect, *program)) {
    return out_of_memory();
  }
  program->loop = to_ticks(effect.loop.value_or(0));

  for (std::size_t index = 0; index < effect.layers.size(); ++index) {
    const description::Layer layer = with_defaults(effect.layers[index], index);
    ir::LayerProgram compiled(program->allocator());
    copy_settings(layer, compiled);
    compiled.meets_colliders = effect.layers[index].collide && layer.collide->enabled;
    if (layer.on_death) {
      compiled.on_death.effect = find(*layer.on_death->play);
    }
    if (!compiled.name.assign(*layer.name) || !build_programs(effect, layer, passes, compiled)) {
      return out_of_memory();
    }
    if (is_too_large(compiled)) {
      return Error{"layer '" + *layer.name + "' needs more than " +
                   std::to_string(ir::kMaxInstructions) +
                   " instructions in one program; shorten its expressions"};
    }
    if (!program->layers.push(std::move(compiled))) {
      return out_of_memory();
    }
  }
  return program;
}

}  // namespace mote::compiler
