// A layer's `shade` and `displace`: programs that a renderer runs for each pixel and each vertex.
#pragma once

#include <cstdint>

#include "base/content_hash.h"
#include "ir/program.h"
#include "mote/draw_list.h"

namespace mote {

// The columns of those programs, which have no inputs and no outputs. Vectors are along the world's
// axes, and lengths are in the world's metres.
namespace ir::surface {
inline constexpr std::uint32_t kValues = 0;  // the particle's CustomValues
inline constexpr std::uint32_t kUv = kValues + kCustomValues;
inline constexpr std::uint32_t kLocal = kUv + 2;
inline constexpr std::uint32_t kNormal = kLocal + 3;
inline constexpr std::uint32_t kView = kNormal + 3;
inline constexpr std::uint32_t kCamera = kView + 3;
inline constexpr std::uint32_t kColor = kCamera + 3;
// `shade` alone reads these two, and may store them.
inline constexpr std::uint32_t kPaint = kColor + 3;
inline constexpr std::uint32_t kAlpha = kPaint + 3;
// `displace` alone reads the first, and stores the second.
inline constexpr std::uint32_t kVertex = kAlpha + 1;
inline constexpr std::uint32_t kOffset = kVertex + 3;
inline constexpr std::uint32_t kEnd = kOffset + 3;
}  // namespace ir::surface

static_assert(std::tuple_size_v<CustomValues> == ir::kCustomValues);

struct CustomShader {
  explicit CustomShader(Allocator& allocator) : shade(allocator), displace(allocator) {}

  // With `displace`, the first of a particle's values is its spot's scale.
  float reach_of(const CustomValues& values) const {
    return displace.stores.empty() ? 0 : reach * ir::to_float(values[0]);
  }

  std::uint64_t hash_of_programs() const {
    std::uint64_t hash = kEmptyContentHash;
    const auto add = [&](std::initializer_list<std::uint32_t> words) {
      hash = content_hash(std::as_bytes(std::span(words)), hash);
    };
    for (const ir::Program* program : {&shade, &displace}) {
      add({static_cast<std::uint32_t>(program->code.size())});
      for (const auto& [op, immediate, operand] : program->code) {
        add({static_cast<std::uint32_t>(op), immediate, operand[0], operand[1], operand[2],
             operand[3], operand[4]});
      }
      for (const ir::Store& store : program->stores) {
        add({store.column, store.value});
      }
    }
    return hash;
  }

  ir::Program shade;
  ir::Program displace;
  float reach = 0;       // the longest offset, before the spot's scale
  std::uint64_t id = 0;  // its `hash_of_programs`, by which a renderer finds its pipelines
};

}  // namespace mote
