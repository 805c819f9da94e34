// From the columns that `look` gives to the records that a renderer takes.
#if defined(MOTE_CPU_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_CPU_RECORDS_INL_H
#undef MOTE_CPU_RECORDS_INL_H
#else
#define MOTE_CPU_RECORDS_INL_H
#endif

#include <array>
#include <cstring>
#include <limits>
#include <numbers>

#include "cpu/instruction_set.h"
#include "cpu/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::cpu::HWY_NAMESPACE {

// Half a record, for a vector of particles.
using FourWords = std::array<Floats, 4>;

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void store_records(const FourWords& front, const FourWords& back,
                              ParticleRecord* records) {
  const std::array words{front, back};
  static_assert(sizeof(words) == sizeof(ParticleRecord));
  std::memcpy(static_cast<void*>(records), &words, sizeof(words));
}

#else

// Within each 128-bit block.
HWY_INLINE FourWords transpose(const FourWords& rows) {
  const Floats low_even = hn::InterleaveLower(kFloats, rows[0], rows[2]);
  const Floats low_odd = hn::InterleaveLower(kFloats, rows[1], rows[3]);
  const Floats high_even = hn::InterleaveUpper(kFloats, rows[0], rows[2]);
  const Floats high_odd = hn::InterleaveUpper(kFloats, rows[1], rows[3]);
  return {hn::InterleaveLower(kFloats, low_even, low_odd),
          hn::InterleaveUpper(kFloats, low_even, low_odd),
          hn::InterleaveLower(kFloats, high_even, high_odd),
          hn::InterleaveUpper(kFloats, high_even, high_odd)};
}

// The 128-bit blocks j of `front` and `back` are the two halves of record 4j. Stores are what limit
// this, so wide vectors join the halves first.
template <class Tag, class Vector>
HWY_INLINE void store_every_fourth(Tag tag, Vector front, Vector back, ParticleRecord* records) {
  const auto record = [records](std::size_t index) { return &records[index].position.x; };
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::StoreU(front, tag, record(0));
    hn::StoreU(back, tag, record(0) + 4);
  } else if constexpr (hn::MaxLanes(Tag()) == 8) {
    hn::StoreU(hn::ConcatLowerLower(tag, back, front), tag, record(0));
    hn::StoreU(hn::ConcatUpperUpper(tag, back, front), tag, record(4));
  } else {
    const hn::Half<Tag> half;
    const Vector even = hn::OddEvenBlocks(hn::SwapAdjacentBlocks(back), front);
    const Vector odd = hn::OddEvenBlocks(back, hn::SwapAdjacentBlocks(front));
    hn::StoreU(hn::LowerHalf(half, even), half, record(0));
    hn::StoreU(hn::LowerHalf(half, odd), half, record(4));
    hn::StoreU(hn::UpperHalf(half, even), half, record(8));
    hn::StoreU(hn::UpperHalf(half, odd), half, record(12));
  }
}

HWY_INLINE void store_records(const FourWords& front, const FourWords& back,
                              ParticleRecord* records) {
  const FourWords fronts = transpose(front);
  const FourWords backs = transpose(back);
  store_every_fourth(kFloats, fronts[0], backs[0], records);
  store_every_fourth(kFloats, fronts[1], backs[1], records + 1);
  store_every_fourth(kFloats, fronts[2], backs[2], records + 2);
  store_every_fourth(kFloats, fronts[3], backs[3], records + 3);
}

#endif

struct Extent {
  HWY_INLINE void include(Floats values) {
    lowest = min(lowest, values);
    highest = max(highest, values);
  }
  HWY_INLINE float low() const { return hn::GetLane(hn::MinOfLanes(kFloats, lowest)); }
  HWY_INLINE float high() const { return hn::GetLane(hn::MaxOfLanes(kFloats, highest)); }

  Floats lowest;
  Floats highest;
};

HWY_INLINE Floats coordinate(const Looks& looks, std::size_t axis, std::size_t particle) {
  return load_ahead(looks.position[axis], particle) + load(looks.origin[axis], particle);
}

// The box may also hold the lanes past the last particle, which only makes it larger.
inline Box write_records(const Looks& from, std::uint16_t material, ParticleRecord* records) {
  // A copy, which the compiler knows that no store changes.
  const Looks looks = from;
  const Words material_bits = hn::Set(kWords, Word{material} << 16);
  const Floats far = splat(std::numeric_limits<float>::max());
  Extent along_x{far, hn::Neg(far)};
  Extent along_y = along_x;
  Extent along_z = along_x;

  // The records after these may be another worker's, so the last few go by way of a buffer.
  std::array<std::byte, kLanes * sizeof(ParticleRecord)> last_few;  // NOLINT(*-member-init)
  const std::size_t whole = looks.count / kLanes * kLanes;
  for (std::size_t particle = 0; particle < looks.count; particle += kLanes) {
    const Floats x = coordinate(looks, 0, particle);
    const Floats y = coordinate(looks, 1, particle);
    const Floats z = coordinate(looks, 2, particle);
    along_x.include(x);
    along_y.include(y);
    along_z.include(z);
    const Words form = as_words(load(looks.form, particle)) & hn::Set(kWords, 0xFFFF);
    store_records(
        {x, y, z, load(looks.halves[0], particle)},
        {load(looks.halves[1], particle), load(looks.halves[2], particle),
         load(looks.halves[3], particle), as_floats(form | material_bits)},
        particle < whole ? records + particle : reinterpret_cast<ParticleRecord*>(&last_few));
  }
  if (whole < looks.count) {
    std::memcpy(static_cast<void*>(records + whole), &last_few,
                (looks.count - whole) * sizeof(ParticleRecord));
  }
  return {{along_x.low(), along_y.low(), along_z.low()},
          {along_x.high(), along_y.high(), along_z.high()}};
}

HWY_INLINE Floats distance_inside(const Plane& plane, Floats x, Floats y, Floats z) {
  return x * splat(plane.normal.x) + y * splat(plane.normal.y) + z * splat(plane.normal.z) +
         splat(plane.offset);
}

inline std::size_t find_visible(const Looks& looks, const Frustum& frustum, Word* depths,
                                std::uint32_t* found) {
  Finder visible(0, found);
  for (std::size_t particle = 0; particle < looks.count; particle += kLanes) {
    const Floats x = coordinate(looks, 0, particle);
    const Floats y = coordinate(looks, 1, particle);
    const Floats z = coordinate(looks, 2, particle);
    Floats nearest = distance_inside(frustum[0], x, y, z);
    store(nearest, depths + particle);
    for (std::size_t side = 1; side < frustum.size(); ++side) {
      nearest = min(nearest, distance_inside(frustum[side], x, y, z));
    }
    // A quad's corners are further out than its radius.
    const Floats corner = load(looks.reach, particle) * splat(std::numbers::sqrt2_v<float>);
    visible.add(nearest + corner >= splat(0));
  }
  return visible.finish(looks.count);
}

}  // namespace mote::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
