#include "mote/internal/listing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "bake/family.h"
#include "cpu/plan.h"
#include "listing/names.h"

namespace mote {
namespace {

using ir::Op;
using ir::ValueId;
using listing::name_of;

// In the order of LayerProgram::programs.
constexpr std::string_view kProgramNames[] = {"emit",        "birth",      "move",  "resolve",
                                              "wrap",        "look",       "extra", "inspect",
                                              "birth_event", "death_event"};

// A word has no type. Keys of hashes, masks and small ints make unlikely floats.
std::string text_of_constant(ir::Word word) {
  const float value = ir::to_float(word);
  const std::string number = fmt::format("{}", value);
  const bool is_everyday = std::abs(value) > 1e-7f && std::abs(value) < 1e7f;
  const bool is_round = word == 0 || (std::isnormal(value) && number.size() <= 6);
  return is_everyday || is_round ? number : fmt::format("{:#x}", word);
}

// As the pool of one instance that stands still would run it.
cpu::Variant usual_variant(const ir::LayerProgram& layer, const ir::Program& program) {
  cpu::Facts facts{.is_still = true, .is_upright = true};
  facts.agreed.set();
  return {.instances = true,
          .clocks = &program == &layer.resolve || (&program == &layer.move && layer.times_deaths()),
          .records = &program == &layer.look,
          .facts = facts};
}

class ProgramLister {
 public:
  ProgramLister(const ir::EffectProgram& effect, const ir::LayerProgram& layer,
                const cpu::Plan& plan)
      : effect_(effect), layer_(layer), plan_(plan) {}

  std::string list(std::string_view name) const {
    std::string lines;
    std::size_t steps = 0;
    std::size_t shared = 0;
    for (ValueId id = 0; id < plan_.code.size(); ++id) {
      const Op op = plan_[id].op;
      if (plan_.code[id].uses > 0 && operand_count(op) > 0 && op != Op::Result) {
        ++(plan_.is_uniform(id) ? shared : steps);
        lines += line_of(id);
      }
    }
    for (const ir::Store& store : plan_.stores) {
      lines += fmt::format("         {} <- {}\n", listing::name_of_column(store.column, layer_),
                           value(store.value));
    }
    for (const ir::OutputValue& output : plan_.outputs) {
      lines += line_of(output);
    }
    return fmt::format("\n  {}: {} for each particle, {} once for all{}\n{}", name,
                       steps == 1 ? "1 step" : fmt::format("{} steps", steps), shared,
                       shortcut_note(), lines);
  }

 private:
  std::string value(ValueId id) const {
    const ir::Instruction& instruction = plan_[id];
    switch (instruction.op) {
      case Op::Constant:
        return text_of_constant(instruction.immediate);
      case Op::Input:
        return '$' + name_of(static_cast<ir::Input>(instruction.immediate), effect_);
      case Op::Column:
        return listing::name_of_column(instruction.immediate, layer_);
      default:
        return fmt::format("%{}", id);
    }
  }

  std::string line_of(ValueId id) const {
    const ir::Instruction& instruction = plan_[id];
    const Op op = instruction.op;
    std::string line = plan_.is_uniform(id) ? "    once " : "         ";
    for (ValueId result = 0; result < result_count(op); ++result) {
      line += fmt::format("{}%{}", result > 0 ? ", " : "", id + result);
    }
    line += fmt::format(" = {}", name_of(op));
    if (op == Op::Curve || op == Op::Along || op == Op::Fetch) {
      line += fmt::format("[{}]", instruction.immediate);
    }
    const char* separator = " ";
    for (const ValueId operand : instruction.operands()) {
      line += std::exchange(separator, ", ") + value(operand);
    }
    return line + '\n';
  }

  // Past a program's own outputs come the operands of the record writer, or of a shortcut.
  std::string line_of(const ir::OutputValue& output) const {
    if (plan_[output.value] == plan_[cpu::Plan::kZero]) {
      return "";
    }
    const std::string name =
        output.output < ir::Output::End
            ? name_of(output.output)
            : fmt::format("operand.{}", index_of(output.output) - ir::kOutputCount);
    return fmt::format("         {} := {}\n", name, value(output.value));
  }

  std::string_view shortcut_note() const {
    switch (plan_.shortcut) {
      case cpu::Shortcut::Glide:
        return "; they run in the loop that ages it";
      case cpu::Shortcut::Lines:
        return "; the loop that writes its record works out its radius and colour";
      default:
        return "";
    }
  }

  const ir::EffectProgram& effect_;
  const ir::LayerProgram& layer_;
  const cpu::Plan& plan_;
};

std::string list_columns(const ir::LayerProgram& layer) {
  std::string text = "  columns:";
  for (std::uint32_t column = 0; column < layer.column_count; ++column) {
    text += ' ' + listing::name_of_column(column, layer);
  }
  return text + '\n';
}

std::string list_layer(const ir::EffectProgram& effect, const ir::LayerProgram& layer) {
  std::string text = fmt::format("{}/{}: ", ir::view(effect.name), ir::view(layer.name));
  if (layer.role == ir::Role::Particles) {
    text += fmt::format("{} bytes per particle{}\n{}", layer.column_count * sizeof(ir::Word),
                        layer.needs_substeps ? ", moved in substeps" : "", list_columns(layer));
  } else {
    text += layer.role == ir::Role::Nest ? "plays another effect\n" : "a cue\n";
  }
  const auto programs = layer.programs();
  static_assert(std::tuple_size_v<decltype(programs)> == std::size(kProgramNames));
  for (std::size_t index = 0; index < programs.size(); ++index) {
    const ir::Program& program = *programs[index];
    if (&program == &layer.inspect || (program.stores.empty() && program.outputs.empty())) {
      continue;
    }
    cpu::Plan plan(default_allocator());
    text += cpu::make_plan(program, usual_variant(layer, program), plan)
                ? ProgramLister(effect, layer, plan).list(kProgramNames[index])
                : "\n  out of memory\n";
  }
  return text;
}

}  // namespace

std::string list_programs(const Effect& effect) {
  std::string text;
  std::vector<Effect> family = effect ? baking::family_of(effect) : std::vector<Effect>();
  std::ranges::reverse(family);
  for (const Effect& member : family) {
    const Shared<ir::EffectProgram> program = ir::EffectSlot::program_of(member);
    for (const ir::LayerProgram& layer : program->layers) {
      text += (text.empty() ? "" : "\n") + list_layer(*program, layer);
    }
  }
  return text;
}

}  // namespace mote
