#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "mote/result.h"
#include "mote/vectors.h"

namespace mote {

// A look-up table for colour grading, as a .cube file holds it. It takes and gives sRGB.
struct ColorTable {
  static constexpr std::uint32_t kLargestCurve = 65536;
  static constexpr std::uint32_t kLargestCube = 129;

  std::uint64_t id = 0;          // a hash of the entries, by which a renderer keeps its own copy
  std::uint32_t dimensions = 3;  // 3 for a cube, or 1 for a curve for each channel
  std::uint32_t size = 0;        // entries along a side, from 2 to the limit above
  // `size` of them for curves, and its cube for a cube, in which red changes fastest, then green.
  std::span<const Rgb> entries{};
  Rgb domain_min{0, 0, 0};  // the colour that the first entry stands for...
  Rgb domain_max{1, 1, 1};  // ...and the last, which is more in each channel
};

// A .cube file, 1D or 3D. Link `mote::author`.
// An error reads `file:line:column: error: what is wrong`.
Result<std::shared_ptr<const ColorTable>> load_color_table(const std::filesystem::path& file);

}  // namespace mote
