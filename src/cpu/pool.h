#pragma once

#include <cstdint>

#include "cpu/kernel.h"
#include "cpu/pages.h"
#include "cpu/workers.h"
#include "ir/effect_program.h"

namespace mote::cpu {

struct Conditions {
  std::int32_t longest_step = 0;  // the greatest Step in the table
  bool newborns = false;          // which have clocks of their own
  Vec3 gravity;
  Vec3 wind;
};

// A layer's particles, for all of its instances, and the kernels that work on them. Each `prepare`
// comes before the calls below it, which workers may then make at once for different pages.
class Pool {
 public:
  Pool(Allocator& allocator, const ir::LayerProgram& program, const InstructionSet& instructions);

  // False if memory ran out.
  [[nodiscard]] bool assemble(Workers& workers);

  void prepare_birth(Scratch& scratch) { birth_.bind(table, scratch.registers.data()); }
  // Fills in the particles from `page.stepped` on, which have only an id, a row and an age.
  void give_birth(Page& page, Scratch& scratch);

  void prepare_advance(const Conditions& conditions, Scratch& scratch);
  // Steps the particles from `page.stepped` on, and removes those that die. One that another has
  // replaced is left with a life of 0.
  void advance(Page& page, Scratch& scratch);

  const ir::LayerProgram& program;
  const InstructionSet& instructions;
  Table table;
  Pages pages;
  Kernel emit;
  Routine on_death;
  Routine look;
  Routine inspect;
  bool has_floors = false;  // false only if no particle has one, which saves looking

 private:
  float unit_seconds() const {
    return static_cast<float>(to_seconds(Ticks{1} << program.age_shift));
  }

  void advance_own_clocks(Columns block, std::size_t count, Scratch& scratch);
  void mark_replaced(Columns block, std::size_t count) const;

  // In contacts.cpp.
  void move_and_collide(Kernel& kernel, Columns block, std::size_t count, Scratch& scratch);
  std::size_t move_and_find_contacts(Kernel& kernel, Columns block, std::size_t count,
                                     Scratch& scratch);
  bool resolve_contacts(Columns batch, std::size_t count, Scratch& scratch);

  Routine birth_;
  Routine move_together_;  // by one Dt
  Routine move_apart_;     // each by its own
  Routine resolve_;

  // For the step in hand.
  bool own_clocks_ = false;
  std::int32_t longest_step_ = 0;
  std::int32_t substep_length_ = 0;
};

}  // namespace mote::cpu
