// Ageing, and finding the particles to which something has happened.
#if defined(MOTE_CPU_LIFECYCLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_CPU_LIFECYCLE_INL_H
#undef MOTE_CPU_LIFECYCLE_INL_H
#else
#define MOTE_CPU_LIFECYCLE_INL_H
#endif

#include "cpu/instruction_set.h"
#include "cpu/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::cpu::HWY_NAMESPACE {

inline std::size_t age_and_find_dead(Columns block, std::size_t count, std::int32_t units,
                                     std::uint32_t first, std::uint32_t* found) {
  Word* const ages = block[ir::column::kAge];
  const Word* const lives = block[ir::column::kLife];
  Finder dead(first, found);
  HWY_UNROLL(2)
  for (std::size_t particle = 0; particle < count; particle += kLanes) {
    const Words age =
        as_words(load_ahead(ages + particle)) + hn::Set(kWords, static_cast<Word>(units));
    store(age, ages + particle);
    const auto lives_on = hn::BitCast(kInts, age) < as_ints(load_ahead(lives + particle));
    dead.add(hn::RebindMask(kFloats, hn::Not(lives_on)));
  }
  return dead.finish(first + count);
}

inline void begin_substep(Columns block, std::size_t count, const Substep& substep) {
  Word* const ages = block[ir::column::kAge];
  const Word* const lives = block[ir::column::kLife];
  const Ints zero = hn::Zero(kInts);
  const Floats unit = splat(substep.unit_seconds);
  for (std::size_t particle = 0; particle < count; particle += kLanes) {
    const Ints left = as_ints(load(substep.units_left + particle));
    const Ints taken = hn::Min(left, hn::Set(kInts, substep.length));
    const Ints before = as_ints(load_ahead(ages + particle));
    const Ints after = before + taken;
    const Ints alive_until = hn::Max(hn::Min(after, as_ints(load_ahead(lives + particle))), zero);
    const Ints lived = hn::Max(alive_until - hn::Max(before, zero), zero);
    store(after, ages + particle);
    store(left - taken, substep.units_left + particle);
    store(hn::ConvertTo(kFloats, lived) * unit, substep.dt + particle);
    store(hn::ConvertTo(kFloats, left - taken) * unit, substep.lag + particle);
  }
}

inline std::size_t find_below(const Word* height, const Word* floor, Source radius,
                              std::size_t count, std::uint32_t* found) {
  Finder below(0, found);
  for (std::size_t particle = 0; particle < count; particle += kLanes) {
    below.add(load(height + particle) < load(floor + particle) + load(radius, particle));
  }
  return below.finish(count);
}

}  // namespace mote::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
