// The interpreter.
#pragma once

#include <array>
#include <span>

#include "base/array.h"
#include "cpu/instruction_set.h"
#include "cpu/plan.h"
#include "cpu/step.h"

namespace mote::cpu {

// One variant of a program, as steps. It points into the program, which must outlive it.
class Kernel {
 public:
  explicit Kernel(Allocator& allocator)
      : bindings_(allocator),
        uniforms_(allocator),
        frame_steps_(allocator),
        instance_steps_(allocator),
        particle_steps_(allocator) {}

  // Adds the columns that it needs to `table`. False if memory ran out.
  [[nodiscard]] bool assemble(const ir::Program& program, Variant variant,
                              const InstructionSet& instructions, Table& table);

  // Works out what is the same for every particle, from `value_of(Input)`.
  template <class ValueOf>
  void bind(ValueOf value_of) {
    for (const Binding& binding : bindings_) {
      std::fill_n(uniforms_.data() + binding.offset, kMaxLanes, value_of(binding.input));
    }
    run_steps(frame_steps_, block(nullptr, {}, 1, nullptr));
  }

  // Works out what is the same for each instance's particles. It follows `bind`.
  void bind_instances(Table& table, Word* registers);

  // Workers may run one kernel at once, each with registers of its own.
  void run(Columns columns, std::size_t count, Table& table, Word* registers) {
    run_steps(particle_steps_, block(registers, columns, count, &table));
  }

  // Valid until the registers are next used.
  Source output(ir::Output output, Columns columns = {}, Word* registers = nullptr) {
    return block(registers, columns, 0, nullptr).source(outputs_[index_of(output)]);
  }

  std::size_t register_count() const { return register_count_; }
  bool leaves_packing() const { return leaves_packing_; }  // as in Plan

 private:
  friend class Assembler;

  struct Binding {
    ir::Input input;
    std::uint32_t offset;
  };

  Block block(Word* registers, Columns columns, std::size_t count, Table* table) {
    return {{columns.words, registers, uniforms_.data()}, count, table};
  }

  static void run_steps(std::span<const Step> steps, const Block& block) {
    for (const Step& step : steps) {
      step.run(step, block);
    }
  }

  Array<Binding> bindings_;
  Array<Word> uniforms_;
  Array<Step> frame_steps_;
  Array<Step> instance_steps_;
  Array<Step> particle_steps_;
  std::array<Place, ir::kOutputCount + kPackingOperands> outputs_{};
  bool leaves_packing_ = false;
  std::size_t register_count_ = kInputRegisters;
};

// A program in two variants: one for instances that agree on every input that it reads, and one
// that gathers.
class Routine {
 public:
  explicit Routine(Allocator& allocator)
      : inputs_(allocator), kernels_{Kernel(allocator), Kernel(allocator)} {}

  // `variant.instances` does not count, since it makes both.
  [[nodiscard]] bool assemble(const ir::Program& program, Variant variant,
                              const InstructionSet& instructions, Table& table);

  // Picks the variant, and binds it to what the table holds now.
  void bind(Table& table, Word* registers);

  // The one that was last bound.
  Kernel& kernel() { return kernels_[gathers_ ? 1 : 0]; }

  std::size_t register_count() const {
    return std::max(kernels_[0].register_count(), kernels_[1].register_count());
  }

 private:
  Array<ir::Input> inputs_;
  std::array<Kernel, 2> kernels_;
  bool gathers_ = false;
};

}  // namespace mote::cpu
