#include "compiler/compiler.h"

#include <algorithm>
#include <string>
#include <tuple>

#include "base/float_mode.h"
#include "compiler/appearance.h"
#include "compiler/behaviours/behaviours.h"
#include "compiler/layer.h"
#include "compiler/plain.h"
#include "description/defaults.h"
#include "format/limits.h"

namespace mote::compiler {
namespace {

Error out_of_memory() {
  return {"there is not enough memory to compile it"};
}

void choose_age_unit(const description::Number& life, ir::LayerProgram& program) {
  program.typical_life = 1;
  if (const auto* range = std::get_if<description::Range>(&life)) {
    // The margin covers the rounding of a random life.
    program.longest_life = to_ticks(range->max * (1 + 1e-6)) + 2;
    program.typical_life = static_cast<float>((range->min + range->max) / 2);
  }
  while ((program.longest_life >> program.age_shift) > kLongestLife) {
    ++program.age_shift;
  }
}

void copy_settings(const description::Layer& layer, ir::LayerProgram& program) {
  program.quality = *layer.quality;
  program.is_fallback = *layer.fallback;
  program.is_local = is_local(layer);
  program.burst_entries =
      static_cast<std::uint32_t>(layer.bursts ? layer.bursts->size() : 0) + (layer.count ? 1 : 0);
  program.last_birth = to_ticks(last_birth(layer));
  program.typical_births = typical_births(layer);
  program.prefers_gpu = *layer.gpu;
  program.has_stream = layer.rate || layer.per_meter;
  program.once = *layer.once;
  program.capacity = layer.capacity.value_or(0);
  program.replaces_when_full = *layer.when_full == description::WhenFull::Replace;
  program.dies_on_contact = layer.collide->enabled && *layer.collide->die;

  choose_age_unit(*layer.life, program);
}

Vec3 narrowed(const std::array<double, 3>& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}

std::optional<ir::DetailRange> detail_range(const std::optional<std::array<double, 2>>& ends) {
  if (!ends) {
    return std::nullopt;
  }
  return ir::DetailRange{static_cast<float>((*ends)[0]), static_cast<float>((*ends)[1])};
}

void copy_settings(const description::Effect& effect, ir::EffectProgram& program) {
  program.loop = to_ticks(effect.loop.value_or(0));
  program.prewarm = to_ticks(effect.prewarm.value_or(0));
  program.budget = effect.budget.value_or(Budget::Combat);
  program.on_real_clock = effect.clock == description::Clock::Real;
  program.sleeps = effect.sleep.value_or(false);
  if (effect.bounds) {
    program.bounds = {narrowed(effect.bounds->min), narrowed(effect.bounds->max)};
  }
  if (effect.preview && effect.preview->normal) {
    program.preview.normal = plain_vector(*effect.preview->normal);
  }
  if (effect.preview && effect.preview->move) {
    program.preview.move = plain_vector(*effect.preview->move);
  }
  if (effect.detail) {
    program.detail_distance = detail_range(effect.detail->distance);
    program.detail_size = detail_range(effect.detail->screen_size);
  }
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

bool has_too_long_a_program(const ir::LayerProgram& layer) {
  const auto is_too_long = [](const ir::Program* program) {
    return program->code.size() > ir::kMaxInstructions;
  };
  const std::optional<CustomShader>& custom = layer.appearance->custom;
  return std::ranges::any_of(layer.programs(), is_too_long) ||
         (custom && (is_too_long(&custom->shade) || is_too_long(&custom->displace)));
}

bool spend_instructions(const ir::LayerProgram& layer, std::size_t& left) {
  for (const ir::Program* program : layer.programs()) {
    left -= std::min(left, program->code.size());
  }
  if (const std::optional<CustomShader>& custom = layer.appearance->custom) {
    left -= std::min(left, custom->shade.code.size() + custom->displace.code.size());
  }
  return left > 0;
}

class EffectCompiler {
 public:
  EffectCompiler(const description::Effect& effect, const FindEffect& find, Passes passes,
                 std::size_t* instructions_left)
      : effect_(effect),
        find_(find),
        passes_(passes),
        instructions_left_(instructions_left),
        program_(create<ir::EffectProgram>(default_allocator())) {}

  Result<Shared<ir::EffectProgram>> run() {
    if (!program_ || !program_->name.assign(effect_.name) ||
        !declare_parameters(effect_, *program_)) {
      return out_of_memory();
    }
    copy_settings(effect_, *program_);
    for (description::Layer layer : effect_.layers) {
      const ir::Role role = layer.play ? ir::Role::Nest : ir::Role::Particles;
      if (layer.play) {
        layer.count = kOne;
        layer.on_birth = {.play = layer.play};
      }
      if (const Result<> added = add_layer(layer, role); !added) {
        return added.error();
      }
    }
    for (const description::Cue& cue : effect_.cues) {
      description::Layer layer{.count = kOne, .delay = description::Range{cue.at, cue.at}};
      // No layer of the author's has a control character in its name.
      layer.name = "\t" + std::to_string(&cue - effect_.cues.data());
      layer.on_birth = {.cue = cue.name};
      if (const Result<> added = add_layer(layer, ir::Role::Cue); !added) {
        return added.error();
      }
    }
    return program_;
  }

 private:
  static constexpr description::Range kOne{1, 1};

  Result<> add_layer(const description::Layer& written, ir::Role role) {
    const description::Layer layer = with_defaults(written, program_->layers.size());
    ir::LayerProgram compiled(program_->allocator());
    compiled.role = role;
    copy_settings(layer, compiled);
    compiled.meets_colliders = written.collide && layer.collide->enabled;
    program_->has_fallback |= compiled.is_fallback;

    for (const auto& [event, key, action] :
         {std::tuple{&layer.on_birth, "onBirth", &compiled.on_birth},
          {&layer.on_collide, "onCollide", &compiled.on_collide},
          {&layer.on_death, "onDeath", &compiled.on_death}}) {
      if (Result<> linked = *event ? link(**event, *layer.name + '/' + key, *action) : Result<>();
          !linked) {
        return linked;
      }
    }
    compiled.on_birth.passes_parameters |= role == ir::Role::Nest;

    compiled.appearance = appearance_of(layer, program_->allocator());
    if (!compiled.appearance || !compiled.name.assign(*layer.name) ||
        !build_programs(effect_, layer, passes_, compiled)) {
      return out_of_memory();
    }
    if (instructions_left_ != nullptr && !spend_instructions(compiled, *instructions_left_)) {
      return Error{"with layer '" + *layer.name + "', the file passes the limit of " +
                   std::to_string(format::kMaxFileInstructions) + " instructions in all; split it"};
    }
    if (compiled.column_count > ir::kMaxColumns) {
      return Error{"layer '" + *layer.name + "' keeps more than " +
                   std::to_string(ir::kMaxColumns) +
                   " values for each particle; shorten its expressions"};
    }
    if (has_too_long_a_program(compiled)) {
      return Error{"layer '" + *layer.name + "' needs more than " +
                   std::to_string(ir::kMaxInstructions) +
                   " instructions in one program; shorten its expressions"};
    }
    return program_->layers.push(std::move(compiled)) ? Result<>() : out_of_memory();
  }

  // Layers that are written in place become an effect of their own, with this one's parameters.
  Result<> link(const description::Event& event, const std::string& place,
                ir::EventAction& action) {
    action.sets_inherit = event.inherit.has_value();
    action.nests = event.nest.value_or(false);
    std::uint32_t slot = 0;
    for (const description::Parameter& parameter : effect_.parameters) {
      if (std::ranges::count(event.set, parameter.name, &description::Formula::name) != 0) {
        action.set_slots |= 1U << slot;
      }
      slot += parameter.type == description::ValueType::Vector ? 3 : 1;
    }
    if (event.cue && !action.cue.assign(*event.cue)) {
      return out_of_memory();
    }
    if (event.play) {
      action.effect = find_(*event.play);
    }
    if (event.layers.empty()) {
      return {};
    }
    auto child = compile({.name = effect_.name + '/' + place,
                          .parameters = effect_.parameters,
                          .layers = event.layers},
                         find_, passes_, instructions_left_);
    if (!child) {
      return child.error();
    }
    (*child)->is_written_in_place = true;
    action.passes_parameters = true;
    action.effect = ir::EffectSlot::create(program_->allocator());
    if (!action.effect) {
      return out_of_memory();
    }
    ir::EffectSlot::assign(action.effect, std::move(*child));
    return {};
  }

  const description::Effect& effect_;
  const FindEffect& find_;
  Passes passes_;
  std::size_t* instructions_left_;
  Shared<ir::EffectProgram> program_;
};

}  // namespace

Result<Shared<ir::EffectProgram>> compile(const description::Effect& effect, const FindEffect& find,
                                          Passes passes, std::size_t* instructions_left) {
  const StandardFloatMode float_mode;
  return EffectCompiler(effect, find, passes, instructions_left).run();
}

}  // namespace mote::compiler
