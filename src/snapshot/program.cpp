#include "snapshot/program.h"

#include "snapshot/codes.h"
#include "snapshot/geometry.h"

namespace mote::snapshot {
namespace {

// A name's 128 characters take at most four bytes each, and a child's is built on its parent's.
constexpr std::size_t kMaxNameBytes = 1U << 16;

void transfer(Archive& archive, ir::Instruction& instruction) {
  snapshot::transfer(archive, instruction.op);
  if (instruction.op == ir::Op::Input) {
    auto input = static_cast<ir::Input>(instruction.immediate);
    snapshot::transfer(archive, input);
    archive.assign(instruction.immediate, static_cast<ir::Word>(input));
  } else {
    archive.number(instruction.immediate);
  }
  archive.raw(instruction.operands());
}

void transfer(Archive& archive, ir::CurveTable& curve) {
  archive.number(curve.segments, 1, ir::kMaxCurveSegments);
  archive.raw(std::span(curve.start.data(), curve.segments));
  archive.raw(std::span(curve.rise.data(), curve.segments));
}

void transfer(Archive& archive, ir::Program& program) {
  archive.expect("a program is too long, or holds an unknown instruction");
  archive.list(program.code, ir::kMaxInstructions, [&](auto& each) { transfer(archive, each); });
  archive.list(program.curves, program.code.size(), [&](auto& each) { transfer(archive, each); });
  archive.list(
      program.tables, program.code.size(), [&] { return Array<float>(program.tables.allocator()); },
      [&](Array<float>& table) { archive.raw_list(table, ir::kMaxTableSize); });
  archive.list(program.stores, ir::kMaxColumns, [&](ir::Store& store) {
    archive.number(store.column);
    archive.number(store.value);
  });
  archive.list(program.outputs, ir::kOutputCount, [&](ir::OutputValue& output) {
    snapshot::transfer(archive, output.output);
    archive.number(output.value);
  });
}

void transfer_custom_shader(Archive& archive, ir::Appearance& appearance) {
  bool is_there = appearance.custom.has_value();
  archive.flag(is_there);
  if (!is_there) {
    return;
  }
  CustomShader& custom =
      archive.is_reading() ? appearance.custom.emplace(appearance.allocator()) : *appearance.custom;
  transfer(archive, custom.shade);
  transfer(archive, custom.displace);
  archive.number(custom.reach, 0, ir::kMaxMagnitude);
  // An id is worked out and not stored, since a renderer trusts it.
  archive.assign(custom.id, custom.hash_of_programs());
  archive.assign(appearance.body.material.custom, &custom);
}

void transfer(Archive& archive, ir::EventAction& action) {
  archive.expect("an event is out of range");
  archive.raw_list(action.cue, kMaxNameBytes);
  for (bool* flag : {&action.sets_inherit, &action.passes_parameters, &action.nests}) {
    archive.flag(*flag);
  }
  archive.number(action.set_slots);
}

void transfer(Archive& archive, ir::LayerProgram& layer, Wardrobe& wardrobe) {
  archive.expect("a layer's settings are out of range");
  archive.raw_list(layer.name, kMaxNameBytes);
  archive.choice(layer.role, ir::Role::Cue);
  archive.choice(layer.quality, Quality::Ultra);
  for (bool* flag : {&layer.is_fallback, &layer.is_local, &layer.has_stream, &layer.once,
                     &layer.replaces_when_full, &layer.needs_substeps, &layer.meets_colliders,
                     &layer.has_own_floor, &layer.dies_on_contact, &layer.prefers_gpu}) {
    archive.flag(*flag);
  }
  for (std::uint32_t* number :
       {&layer.burst_entries, &layer.capacity, &layer.column_count, &layer.floor_column,
        &layer.rest_column, &layer.rested_column, &layer.rest_radius_column, &layer.heading_column,
        &layer.stroke_column, &layer.age_shift, &layer.typical_births}) {
    archive.number(*number);
  }
  archive.number(layer.last_birth);
  archive.number(layer.longest_life);
  archive.number(layer.typical_life);
  archive.optional(layer.trail, [&](ir::TrailColumns& trail) {
    for (std::uint32_t* number : {&trail.first, &trail.segments, &trail.interval}) {
      archive.number(*number);
    }
  });
  wardrobe.transfer(archive, layer.appearance);
  if (layer.appearance) {
    transfer_custom_shader(archive, *layer.appearance);
  }
  for (ir::Program* program :
       {&layer.emit, &layer.birth, &layer.move, &layer.resolve, &layer.wrap, &layer.look,
        &layer.extra, &layer.inspect, &layer.birth_event, &layer.death_event}) {
    transfer(archive, *program);
  }
  for (ir::EventAction* action : {&layer.on_birth, &layer.on_collide, &layer.on_death}) {
    transfer(archive, *action);
  }
}

void transfer_settings(Archive& archive, ir::EffectProgram& effect) {
  archive.number(effect.loop);
  archive.number(effect.prewarm);
  archive.choice(effect.budget, Budget::Hero);
  for (bool* flag :
       {&effect.on_real_clock, &effect.sleeps, &effect.has_fallback, &effect.is_written_in_place}) {
    archive.flag(*flag);
  }
  archive.optional(effect.bounds, [&](ir::FrameBox& box) {
    snapshot::transfer(archive, box.min);
    snapshot::transfer(archive, box.max);
  });
  for (auto* detail : {&effect.detail_distance, &effect.detail_size}) {
    archive.optional(*detail, [&](ir::DetailRange& range) {
      archive.number(range.full);
      archive.number(range.least);
    });
  }
}

}  // namespace

void transfer(Archive& archive, ir::EffectProgram& effect, Wardrobe& wardrobe) {
  Allocator& allocator = effect.allocator();
  archive.expect("an effect's name or settings are out of range");
  archive.raw_list(effect.name, kMaxNameBytes);
  archive.set_subject(ir::view(effect.name));
  archive.list(
      effect.parameters, ir::kMaxParameterSlots,
      [&] { return ir::ParameterSlot{Array<char>(allocator)}; },
      [&](ir::ParameterSlot& slot) {
        archive.raw_list(slot.name, kMaxNameBytes);
        archive.number(slot.first);
        archive.flag(slot.is_vector);
      });
  for (float& value : effect.defaults) {
    archive.number(value);
  }
  transfer_settings(archive, effect);
  archive.list(
      effect.layers, ir::kMaxLayers + ir::kMaxCues, [&] { return ir::LayerProgram(allocator); },
      [&](ir::LayerProgram& layer) { transfer(archive, layer, wardrobe); });
}

}  // namespace mote::snapshot
