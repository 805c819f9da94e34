// From the columns that `look` gives to the records that a renderer takes.
#if defined(MOTE_CPU_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MOTE_CPU_RECORDS_INL_H
#undef MOTE_CPU_RECORDS_INL_H
#else
#define MOTE_CPU_RECORDS_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <numbers>

#include "cpu/instruction_set.h"
#include "cpu/simd/operations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::cpu::HWY_NAMESPACE {

// How far ahead the writer asks for the memory that it will fill.
inline constexpr std::size_t kRecordsAhead = 192;

// Half a record, for a vector of particles.
using FourWords = std::array<Floats, 4>;

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void store_records(const FourWords& front, const FourWords& back,
                              ParticleRecord* records) {
  const std::array words{front, back};
  static_assert(sizeof(words) == sizeof(ParticleRecord));
  std::memcpy(static_cast<void*>(records), &words, sizeof(words));
}

#elif HWY_TARGET <= HWY_AVX3 && HWY_ARCH_X86

// The lanes of `a` and `b` in turn. Highway has no permute from two whole vectors.
HWY_INLINE std::array<Floats, 2> zip(Floats a, Floats b) {
  const Words lane = hn::Iota(kWords, 0);
  const Words first = hn::ShiftRight<1>(lane) | hn::ShiftLeft<4>(lane & hn::Set(kWords, 1));
  const Words second = first + hn::Set(kWords, kLanes / 2);
  return {Floats{_mm512_permutex2var_ps(a.raw, first.raw, b.raw)},
          Floats{_mm512_permutex2var_ps(a.raw, second.raw, b.raw)}};
}

// Three perfect shuffles of eight vectors transpose them.
HWY_INLINE void store_records(const FourWords& front, const FourWords& back,
                              ParticleRecord* records) {
  const std::array words_0_4 = zip(front[0], back[0]);
  const std::array words_1_5 = zip(front[1], back[1]);
  const std::array words_2_6 = zip(front[2], back[2]);
  const std::array words_3_7 = zip(front[3], back[3]);
  float* out = &records->position.x;
  HWY_UNROLL(2)
  for (std::size_t half = 0; half < 2; ++half) {
    const std::array even = zip(words_0_4[half], words_2_6[half]);
    const std::array odd = zip(words_1_5[half], words_3_7[half]);
    HWY_UNROLL(2)
    for (std::size_t quarter = 0; quarter < 2; ++quarter, out += 2 * kLanes) {
      const std::array four_records = zip(even[quarter], odd[quarter]);
      hn::StoreU(four_records[0], kFloats, out);
      hn::StoreU(four_records[1], kFloats, out + kLanes);
    }
  }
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

// The 128-bit blocks j of `front` and `back` are the two halves of record 4j.
template <class Tag, class Vector>
HWY_INLINE void store_every_fourth(Tag tag, Vector front, Vector back, ParticleRecord* records) {
  const auto record = [records](std::size_t index) { return &records[index].position.x; };
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::StoreU(front, tag, record(0));
    hn::StoreU(back, tag, record(0) + 4);
  } else {
    hn::StoreU(hn::ConcatLowerLower(tag, back, front), tag, record(0));
    hn::StoreU(hn::ConcatUpperUpper(tag, back, front), tag, record(4));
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

template <class Place, class Origin>
struct Coordinate {
  HWY_INLINE Coordinate(const Looks& looks, std::size_t axis)
      : place(looks.position[axis]), origin(looks.origin[axis]) {}
  HWY_INLINE Floats operator[](std::size_t particle) const {
    return place[particle] + origin[particle];
  }

  Place place;
  Origin origin;
};

// Two ways to read a word of halves: packed already, or from its lines. `which` counts the words
// that may come as lines.
struct Packed : Either {
  HWY_INLINE Packed(const Looks& looks, std::size_t which)
      : Either(looks.halves[which == 0 ? 0 : which + 1]) {}
};

struct Lines {
  HWY_INLINE Lines(const Looks& looks, std::size_t which)
      : low(looks.lines[which][0]),
        low_slope(looks.lines[which][1]),
        low_start(looks.lines[which][2]),
        high(looks.lines[which][3]),
        high_slope(looks.lines[which][4]),
        high_start(looks.lines[which][5]) {}
  HWY_INLINE Floats operator[](std::size_t particle) const {
    return as_floats(operate<Op::HalvesOfLines>(low[particle], low_slope.value, low_start.value,
                                                high[particle], high_slope.value,
                                                high_start.value));
  }

  Varying low;
  Uniform low_slope;
  Uniform low_start;
  Varying high;
  Uniform high_slope;
  Uniform high_start;
};

// The box may also hold the lanes past the last particle, which only makes it larger.
template <class Axis, class Each>
HWY_INLINE Box write_records_from(const Looks& looks, std::uint16_t material,
                                  ParticleRecord* records) {
  const Axis xs(looks, 0);
  const Axis ys(looks, 1);
  const Axis zs(looks, 2);
  const Each radius_and_turn(looks, 0);
  const Either rest_of_pose(looks.halves[1]);
  const Each red_and_green(looks, 1);
  const Each blue_and_alpha(looks, 2);
  const Either forms(looks.form);
  const Words material_bits = hn::Set(kWords, Word{material} << 16);
  const Floats far = splat(std::numeric_limits<float>::max());
  Extent along_x{far, hn::Neg(far)};
  Extent along_y = along_x;
  Extent along_z = along_x;

  // The records after these may be another worker's, so the last few go by way of a buffer.
  std::array<std::byte, kLanes * sizeof(ParticleRecord)> last_few;
  const std::size_t count = looks.count;
  const std::size_t whole = count / kLanes * kLanes;
  for (std::size_t particle = 0; particle < count; particle += kLanes) {
    HWY_UNROLL(8)
    for (std::size_t line = 0; line < kLanes; line += kCacheLine / sizeof(ParticleRecord)) {
      hwy::Prefetch(records + particle + line + kRecordsAhead);
    }
    const Floats x = xs[particle];
    const Floats y = ys[particle];
    const Floats z = zs[particle];
    along_x.include(x);
    along_y.include(y);
    along_z.include(z);
    const Words form = as_words(forms[particle]) & hn::Set(kWords, 0xFFFF);
    store_records(
        {x, y, z, radius_and_turn[particle]},
        {rest_of_pose[particle], red_and_green[particle], blue_and_alpha[particle],
         as_floats(form | material_bits)},
        particle < whole ? records + particle : reinterpret_cast<ParticleRecord*>(&last_few));
  }
  if (whole < count) {
    std::memcpy(static_cast<void*>(records + whole), &last_few,
                (count - whole) * sizeof(ParticleRecord));
  }
  return {{along_x.low(), along_y.low(), along_z.low()},
          {along_x.high(), along_y.high(), along_z.high()}};
}

template <class Axis>
HWY_INLINE Box write_records_at(const Looks& looks, std::uint16_t material,
                                ParticleRecord* records) {
  return looks.has_lines ? write_records_from<Axis, Lines>(looks, material, records)
                         : write_records_from<Axis, Packed>(looks, material, records);
}

// The loop has too many sources to keep a mask for each in a register, so the usual cases have
// their own.
inline Box write_records(const Looks& looks, std::uint16_t material, ParticleRecord* records) {
  const auto varies = [](const Source& source) { return source.mask != 0; };
  const bool has_one_origin =
      std::ranges::all_of(looks.position, varies) && std::ranges::none_of(looks.origin, varies);
  return has_one_origin ? write_records_at<Coordinate<Streamed, Uniform>>(looks, material, records)
                        : write_records_at<Coordinate<Either, Either>>(looks, material, records);
}

HWY_INLINE Floats distance_inside(const Plane& plane, Floats x, Floats y, Floats z) {
  return x * splat(plane.normal.x) + y * splat(plane.normal.y) + z * splat(plane.normal.z) +
         splat(plane.offset);
}

inline std::size_t find_visible(const Looks& looks, const Frustum& frustum, Word* depths,
                                std::uint32_t* found) {
  Finder visible(0, found);
  for (std::size_t particle = 0; particle < looks.count; particle += kLanes) {
    const Floats x = Coordinate<Either, Either>(looks, 0)[particle];
    const Floats y = Coordinate<Either, Either>(looks, 1)[particle];
    const Floats z = Coordinate<Either, Either>(looks, 2)[particle];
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
