// The interpreter's steps: each operation as a loop over a block.
#if defined(MOTE_CPU_STEPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_CPU_STEPS_INL_H
#undef MOTE_CPU_STEPS_INL_H
#else
#define MOTE_CPU_STEPS_INL_H
#endif

#include <array>
#include <utility>

#include "cpu/simd/operations-inl.h"
#include "cpu/step.h"

HWY_BEFORE_NAMESPACE();
namespace mote::cpu::HWY_NAMESPACE {

template <Op Which, class... Readers>
HWY_INLINE void run_loop(const Step& step, const Block& block, Readers... operands) {
  constexpr std::size_t kResults = ir::result_count(Which);
  Word* const first = block.at(step.results[0]);
  Word* const second = kResults > 1 ? block.at(step.results[1]) : nullptr;
  Word* const third = kResults > 2 ? block.at(step.results[2]) : nullptr;
  const std::size_t count = block.count;
  HWY_UNROLL(4)
  for (std::size_t particle = 0; particle < count; particle += kLanes) {
    const auto result = operate<Which>(operands[particle]...);
    if constexpr (kResults == 1) {
      store(result, first + particle);
    } else {
      store(result[0], first + particle);
      store(result[1], second + particle);
      if constexpr (kResults > 2) {
        store(result[2], third + particle);
      }
    }
  }
}

template <Op Which, class... Readers, std::size_t... Index>
HWY_INLINE void read_operands(const Step& step, const Block& block, std::index_sequence<Index...>) {
  run_loop<Which>(step, block, Readers(block.source(step.operands[Index]))...);
}

template <Op Which, class... Readers>
void run(const Step& step, const Block& block) {
  read_operands<Which, Readers...>(step, block, std::index_sequence_for<Readers...>{});
}

template <Op Which, class Each>
StepFunction choose(unsigned uniform) {
  constexpr std::size_t kOperands = ir::operand_count(Which);
  if constexpr (kOperands == 1) {
    return run<Which, Either>;
  } else if constexpr (kOperands == 2) {
    if (uniform == 0) {
      return run<Which, Each, Each>;
    }
    return uniform == 0b10 ? run<Which, Each, Uniform> : run<Which, Either, Either>;
  } else if constexpr (kOperands == 3) {
    if (uniform == 0b110) {
      return run<Which, Each, Uniform, Uniform>;
    }
    return uniform == 0b010 ? run<Which, Each, Uniform, Each> : run<Which, Either, Either, Either>;
  } else if constexpr (Which == Op::HalvesOfLines) {
    return uniform == 0b110110 ? run<Which, Each, Uniform, Uniform, Each, Uniform, Uniform>
                               : run<Which, Either, Either, Either, Either, Either, Either>;
  } else {
    return uniform == 0b111100 ? run<Which, Each, Each, Uniform, Uniform, Uniform, Uniform>
                               : run<Which, Either, Either, Either, Either, Either, Either>;
  }
}

// A table that fits a vector is looked up by a permute, which is several times as fast as a gather.
template <bool FitsVector>
HWY_INLINE Floats look_up(const float* table, Ints segment) {
#if HWY_TARGET != HWY_SCALAR
  if constexpr (FitsVector) {
    return hn::TableLookupLanes(hn::LoadU(kFloats, table), hn::IndicesFromVec(kFloats, segment));
  }
#endif
  return hn::GatherIndex(kFloats, table, segment);
}

template <bool FitsVector>
HWY_INLINE void follow_curve(const Step& step, const Block& block) {
  const ir::CurveTable& curve = *step.curve;
  const Source at = block.source(step.operands[0]);
  Word* const values = block.at(step.results[0]);
  const auto segments = static_cast<float>(curve.segments);
  for (std::size_t particle = 0, count = block.count; particle < count; particle += kLanes) {
    const Floats along = clamp(load(at, particle), 0, 1) * splat(segments);
    const Ints segment = hn::ConvertTo(kInts, min(along, splat(segments - 1)));
    const Floats share = along - hn::ConvertTo(kFloats, segment);
    store(look_up<FitsVector>(curve.rise.data(), segment) * share +
              look_up<FitsVector>(curve.start.data(), segment),
          values + particle);
  }
}

inline void run_curve(const Step& step, const Block& block) {
  if (step.curve->segments <= kLanes) {
    follow_curve<true>(step, block);
  } else {
    follow_curve<false>(step, block);
  }
}

inline void run_fetch(const Step& step, const Block& block) {
  const float* const entries = step.entries->data();
  const Floats size = splat(static_cast<float>(step.entries->size()));
  const Source indices = block.source(step.operands[0]);
  Word* const values = block.at(step.results[0]);
  for (std::size_t particle = 0, count = block.count; particle < count; particle += kLanes) {
    const Floats index = load(indices, particle);
    const FloatMask exists = hn::And(index >= splat(0), index < size);
    const Ints safe = hn::ConvertTo(kInts, hn::IfThenElseZero(exists, index));
    store(hn::IfThenElseZero(exists, hn::GatherIndex(kFloats, entries, safe)), values + particle);
  }
}

inline void gather(const Step& step, const Block& block) {
  Word* const values = block.at(step.results[0]);
  const std::size_t count = block.count;
  if (step.input != ir::Input::End && !block.table->is_mixed(step.input)) {
    const Words common = hn::Set(kWords, block.table->common(step.input));
    for (std::size_t particle = 0; particle < count; particle += kLanes) {
      store(common, values + particle);
    }
    return;
  }
  const Word* const column = block.table->column(step.table_column);
  const Word* const rows = block.columns()[ir::column::kRow];
  for (std::size_t particle = 0; particle < count; particle += kLanes) {
    store(hn::GatherIndex(kWords, column, as_ints(load(rows + particle))), values + particle);
  }
}

template <Op... Ops>
StepFunction choose_among(Op op, unsigned uniform, bool reads_columns) {
  StepFunction chosen = nullptr;
  ((chosen = op == Ops ? (reads_columns ? choose<Ops, Streamed> : choose<Ops, Varying>)(uniform)
                       : chosen),
   ...);
  return chosen;
}

inline StepFunction step_for(Op op, unsigned uniform, bool reads_columns) {
  if (op == Op::Curve) {
    return run_curve;
  }
  if (op == Op::Fetch) {
    return run_fetch;
  }
  return choose_among<Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Min, Op::Max, Op::Abs,
                      Op::Sqrt, Op::Floor, Op::Less, Op::LessEqual, Op::Equal, Op::And, Op::Or,
                      Op::Select, Op::Exp2, Op::Log2, Op::SinCos, Op::ToFloat, Op::ToInt,
                      Op::Halves, Op::Hash, Op::Random, Op::Copy, Op::MultiplyAdd, Op::Clamp,
                      Op::Ratio, Op::Remainder, Op::HalvesOfLines, Op::Decay, Op::Advance>(
      op, uniform, reads_columns);
}

}  // namespace mote::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
