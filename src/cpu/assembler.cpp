// Turns a plan into steps: it gives each value a place, and reuses a register once its value is
// dead.
#include <algorithm>

#include "cpu/kernel.h"

namespace mote::cpu {
namespace {

using ir::Op;
using ir::ValueId;
namespace column = ir::column;

constexpr ValueId kAtTheEnd = ~ValueId{0};

void read_rows(const Step& step, const Block& block) {
  std::copy_n(block.table->column(step.table_column) + block.first_row, block.count,
              block.at(step.results[0]));
}

void write_rows(const Step& step, const Block& block) {
  std::copy_n(block.at(step.operands[0]), block.count,
              block.table->column(step.table_column) + block.first_row);
}

Place in_column(std::uint32_t index) {
  return {Space::Columns, static_cast<std::uint32_t>(index * kColumnStride)};
}

}  // namespace

class Assembler {
 public:
  Assembler(const ir::Program& program, const Plan& plan, const InstructionSet& instructions,
            Table& table, Kernel& kernel)
      : program_(program),
        plan_(plan),
        instructions_(instructions),
        table_(table),
        kernel_(kernel),
        values_(plan.code.allocator()),
        free_registers_(plan.code.allocator()) {}

  bool run() {
    Array<Step> constant_steps(plan_.code.allocator());
    if (!values_.resize(plan_.code.size())) {
      return false;
    }
    find_particle_uses();
    assemble(Rate::Constant, constant_steps);
    assemble(Rate::Frame, kernel_.frame_steps_);
    assemble(Rate::Instance, kernel_.instance_steps_);
    assemble(Rate::Particle, kernel_.particle_steps_);
    kernel_.leaves_packing_ = plan_.leaves_packing;
    finish_writes();
    if (fits_) {
      Kernel::run_steps(constant_steps, kernel_.block(nullptr, {}, 1, nullptr));
    }
    return fits_;
  }

 private:
  struct Value {
    Place place;
    bool holds_register = false;
    ValueId last_use = 0;  // by the instructions of the rate in hand
    bool used_by_particles = false;
    std::uint32_t table_column = column::kNone;
    bool in_table_only = false;
  };

  void find_particle_uses() {
    for (const Plan::Entry& entry : plan_.code) {
      for (const ValueId operand : entry.instruction.operands()) {
        values_[operand].used_by_particles |= entry.needed && entry.rate == Rate::Particle;
      }
    }
    for (const ir::OutputValue& output : plan_.outputs) {
      values_[output.value].used_by_particles = true;
    }
  }

  void begin(Rate rate, Array<Step>& steps) {
    rate_ = rate;
    steps_ = &steps;
    free_registers_.clear();
    next_register_ = kInputRegisters;
    for (ValueId id = 0; id < plan_.code.size(); ++id) {
      const Plan::Entry& entry = plan_.code[id];
      values_[id].last_use = 0;
      values_[id].holds_register = false;
      values_[id].in_table_only = values_[id].table_column != column::kNone;
      if (entry.needed && entry.rate == rate && entry.instruction.op != Op::Result) {
        for (const ValueId operand : entry.instruction.operands()) {
          values_[operand].last_use = id;
        }
      }
    }
    if (rate == Rate::Particle) {
      for (const ir::Store& store : plan_.stores) {
        values_[store.value].last_use = kAtTheEnd;
      }
      for (const ir::OutputValue& output : plan_.outputs) {
        values_[output.value].last_use = kAtTheEnd;
      }
    }
  }

  void assemble(Rate rate, Array<Step>& steps) {
    begin(rate, steps);
    for (ValueId id = 0; id < plan_.code.size(); ++id) {
      const Plan::Entry& entry = plan_.code[id];
      if (!entry.needed || entry.rate != rate || entry.instruction.op == Op::Result) {
        continue;
      }
      if (entry.instruction.operands().empty()) {
        place_leaf(entry.instruction, values_[id]);
      } else {
        add_operation(entry.instruction, id);
      }
    }
  }

  void place_leaf(const ir::Instruction& leaf, Value& value) {
    const auto input = static_cast<ir::Input>(leaf.immediate);
    if (leaf.op == Op::Constant) {
      value.place = new_uniform(leaf.immediate);
    } else if (leaf.op == Op::Column) {
      value.place = in_column(leaf.immediate);
    } else if (rate_ == Rate::Frame) {
      value.place = new_uniform(0);
      fits_ &= kernel_.bindings_.push({input, value.place.offset});
    } else if (rate_ == Rate::Instance) {
      value.table_column = table_.add_input(input);
      value.in_table_only = true;
    } else {
      value.place = {Space::Registers, static_cast<std::uint32_t>(register_offset(input))};
    }
  }

  void add_operation(const ir::Instruction& instruction, ValueId id) {
    Step step;
    unsigned uniform = 0;
    const auto operands = instruction.operands();
    for (std::size_t index = 0; index < operands.size(); ++index) {
      step.operands[index] = fetch(operands[index]);
      uniform |= step.operands[index].space == Space::Uniforms ? 1U << index : 0;
    }
    // A step reads all of a particle's operands before it writes, so a result may take their place.
    for (const ValueId operand : operands) {
      release_if_dead(values_[operand], id);
    }
    const auto results = static_cast<ValueId>(result_count(instruction.op));
    for (ValueId index = 0; index < results; ++index) {
      step.results[index] = place_result(id + index, id);
    }
    const bool reads_columns = std::ranges::count(step.operands, Space::Columns, &Place::space) > 0;
    step.run = instructions_.step_for(instruction.op, uniform, reads_columns);
    step.curve = instruction.op == Op::Curve ? &program_.curves[instruction.immediate] : nullptr;
    step.entries = instruction.op == Op::Fetch ? &program_.tables[instruction.immediate] : nullptr;
    fits_ &= steps_->push(step);

    for (ValueId index = 0; index < results; ++index) {
      Value& result = values_[id + index];
      if (rate_ == Rate::Instance && result.used_by_particles) {
        result.table_column = table_.add_column();
        fits_ &= steps_->push(
            {.run = write_rows, .operands = {result.place}, .table_column = result.table_column});
      }
      release_if_dead(result, id);
    }
  }

  // Brings a value out of the table when it is first needed.
  Place fetch(ValueId id) {
    Value& value = values_[id];
    if (value.in_table_only) {
      const ir::Instruction& source = plan_.code[id].instruction;
      value.in_table_only = false;
      take_register(value);
      fits_ &=
          steps_->push({.run = rate_ == Rate::Instance ? read_rows : instructions_.gather,
                        .results = {value.place},
                        .table_column = value.table_column,
                        .input = source.op == Op::Input ? static_cast<ir::Input>(source.immediate)
                                                        : ir::Input::End});
    }
    return value.place;
  }

  // A result goes straight to the column that it is stored in, if nothing later reads that column.
  Place place_result(ValueId id, ValueId now) {
    Value& value = values_[id];
    const auto* store = std::ranges::find(plan_.stores, id, &ir::Store::value);
    if (rate_ <= Rate::Frame) {
      value.place = new_uniform(0);
    } else if (store != plan_.stores.end() && !is_read_after(store->column, now)) {
      value.place = in_column(store->column);
    } else {
      take_register(value);
    }
    return value.place;
  }

  bool is_read_after(std::uint32_t index, ValueId now) const {
    for (ValueId id = 0; id < plan_.code.size(); ++id) {
      const ir::Instruction& instruction = plan_.code[id].instruction;
      if (instruction.op == Op::Column && instruction.immediate == index &&
          values_[id].last_use > now) {
        return true;
      }
    }
    return false;
  }

  void finish_writes() {
    for (const ir::OutputValue& output : plan_.outputs) {
      kernel_.outputs_[index_of(output.output)] = fetch(output.value);
    }
    for (const ir::Store& store : plan_.stores) {
      const Place place = values_[store.value].place;
      if (place.space != Space::Columns) {
        fits_ &= steps_->push(
            {instructions_.step_for(Op::Copy, 0, false), {in_column(store.column)}, {place}});
      }
    }
  }

  Place new_uniform(Word value) {
    const std::size_t offset = kernel_.uniforms_.size();
    fits_ &= kernel_.uniforms_.resize(offset + kMaxLanes, value);
    return {Space::Uniforms, static_cast<std::uint32_t>(offset)};
  }

  void take_register(Value& value) {
    value.holds_register = true;
    if (!free_registers_.empty()) {
      value.place = free_registers_.pop();
      return;
    }
    value.place = {Space::Registers,
                   static_cast<std::uint32_t>(next_register_++ * kRegisterStride)};
    kernel_.register_count_ = std::max(kernel_.register_count_, next_register_);
  }

  void release_if_dead(Value& value, ValueId now) {
    if (value.holds_register && value.last_use <= now) {
      value.holds_register = false;
      fits_ &= free_registers_.push(value.place);
    }
  }

  const ir::Program& program_;
  const Plan& plan_;
  const InstructionSet& instructions_;
  Table& table_;
  Kernel& kernel_;
  Array<Value> values_;
  Array<Place> free_registers_;
  std::size_t next_register_ = 0;
  Rate rate_ = Rate::Constant;
  Array<Step>* steps_ = nullptr;
  bool fits_ = true;  // in the memory that the allocator gave
};

bool Kernel::assemble(const ir::Program& program, Variant variant,
                      const InstructionSet& instructions, Table& table) {
  Plan plan(uniforms_.allocator());
  return make_plan(program, variant, plan) &&
         Assembler(program, plan, instructions, table, *this).run();
}

}  // namespace mote::cpu
