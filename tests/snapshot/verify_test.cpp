#include "ir/verify.h"

#include <algorithm>

#include "support/random_effect.h"
#include "support/stage.h"

namespace mote::testing {
namespace {

using ir::Op;
namespace column = ir::column;

Shared<ir::EffectProgram> program_of(const Library& library, std::string_view name = "test") {
  return ir::EffectSlot::program_of(library[name]);
}

ir::Instruction& first(ir::Program& program, Op op) {
  auto* found = std::ranges::find(program.code, op, &ir::Instruction::op);
  EXPECT_NE(found, program.code.end());
  return found != program.code.end() ? *found : program.code[0];
}

ir::Word word(ir::Input input) {
  return static_cast<ir::Word>(input);
}

TEST(Verify, AcceptsWhatTheCompilerMakes) {
  const Library built_in = Library::builtin();
  for (const std::string& name : built_in.names()) {
    EXPECT_TRUE(verify(*program_of(built_in, name))) << name;
  }
  const Stage longest(one_layer("count: 1, life: 1000000", "loop: 1000000"));
  EXPECT_TRUE(verify(*program_of(longest.library)));
}

TEST(Verify, RefusesEachWayOfReachingOutOfBounds) {
  using Layer = ir::LayerProgram;
  const std::vector<std::pair<const char*, void (*)(Layer&)>> faults = {
      {"a later operand", [](Layer& l) { first(l.move, Op::Integrate).operand[4] = 9999; }},
      {"a fused instruction", [](Layer& l) { first(l.move, Op::Integrate).op = Op::Advance; }},
      {"a kept value", [](Layer& l) { first(l.look, Op::ToFloat).op = Op::Kept; }},
      {"a third result", [](Layer& l) { first(l.move, Op::Result).immediate = 2; }},
      {"a result of a leaf", [](Layer& l) { first(l.move, Op::Result).operand[0] = 0; }},
      {"a missing column", [](Layer& l) { first(l.look, Op::Column).immediate = l.column_count; }},
      {"a column before its birth", [](Layer& l) { first(l.birth, Op::Column).immediate = 0; }},
      {"a column in emit",
       [](Layer& l) {
         l.emit.code[0] = {Op::Column, column::kId};
       }},
      {"a missing input", [](Layer& l) { first(l.move, Op::Input).immediate = ir::kInputCount; }},
      {"wind in emit",
       [](Layer& l) {
         l.emit.code[0] = {Op::Input, word(ir::Input::Wind)};
       }},
      {"a contact in look",
       [](Layer& l) {
         l.look.code[0] = {Op::Input, word(ir::Input::Normal)};
       }},
      {"a missing curve", [](Layer& l) { l.look.curves.clear(); }},
      {"a long curve", [](Layer& l) { l.look.curves[0].segments = 65; }},
      {"an empty curve", [](Layer& l) { l.look.curves[0].segments = 0; }},
      {"a store to the row", [](Layer& l) { l.birth.stores[0].column = column::kRow; }},
      {"a store to the age", [](Layer& l) { l.move.stores[0].column = column::kAge; }},
      {"a store twice", [](Layer& l) { l.move.stores[0].column = l.move.stores[1].column; }},
      {"a store of nothing", [](Layer& l) { l.move.stores[0].value = 9999; }},
      {"a store in look",
       [](Layer& l) {
         EXPECT_TRUE(l.look.stores.push({0, 0}));
       }},
      {"a column left unborn", [](Layer& l) { l.birth.stores.pop(); }},
      {"a missing output", [](Layer& l) { l.look.outputs.pop(); }},
      {"an output of nothing", [](Layer& l) { l.inspect.outputs[0].value = 9999; }},
      {"no way to resolve", [](Layer& l) { l.resolve.outputs.clear(); }},
      {"a floor past the columns", [](Layer& l) { l.floor_column = l.column_count; }},
      {"too few columns", [](Layer& l) { l.column_count = 3; }},
      {"a wild age unit", [](Layer& l) { l.age_shift = 70; }},
      {"a life too long for it", [](Layer& l) { l.longest_life = 2 * kLongestLife; }},
  };
  for (const auto& [name, spoil] : faults) {
    const Stage stage(one_layer("kind: spark, count: 1, sizeOverLife: [1, 3, 2]"));
    const Shared<ir::EffectProgram> program = program_of(stage.library);
    ASSERT_TRUE(verify(*program));
    spoil(program->layers[0]);
    EXPECT_FALSE(verify(*program)) << name;
  }
}

TEST(Verify, RefusesAnEffectOutsideTheLimits) {
  using Program = ir::EffectProgram;
  const std::vector<void (*)(Program&)> faults = {
      [](Program& program) { program.loop = 1; },
      [](Program& program) { program.layers.clear(); },
      [](Program& program) { program.parameters[0].first = 31; },
  };
  for (const auto spoil : faults) {
    const Stage stage(one_layer("count: 1", "parameters: {lean: [1, 2, 3]}"));
    spoil(*program_of(stage.library));
    EXPECT_FALSE(verify(*program_of(stage.library)));
  }
}

}  // namespace
}  // namespace mote::testing
