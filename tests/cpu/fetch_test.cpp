#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "cpu/machine.h"

namespace mote::testing {
namespace {

TEST(Interpreter, FetchGivesZeroForAnIndexOutsideItsTable) {
  ir::Program program(default_allocator());
  Array<float> table(default_allocator());
  ASSERT_TRUE(table.assign(std::array{5.0f, 6.0f, 7.0f}) && program.tables.push(std::move(table)) &&
              program.code.push({ir::Op::Column, 0}) &&
              program.code.push({ir::Op::Fetch, 0, {0}}) && program.stores.push({0, 1}));
  const std::array<float, 9> indices{0, 1.9f, 2.99f, 3, -0.5f, 4e9f, -INFINITY, INFINITY, NAN};
  const std::array<float, 9> expected{5, 6, 7};

  for (const Simd simd : {Simd::Scalar, Simd::Sse4, Simd::Avx2, Simd::Avx512, Simd::Neon}) {
    std::vector<Lanes> columns(1);
    std::ranges::transform(indices, columns[0].begin(), ir::to_word);
    interpret(program, {}, simd, {}, columns);
    for (std::size_t lane = 0; lane < indices.size(); ++lane) {
      EXPECT_EQ(ir::to_float(columns[0][lane]), expected[lane]) << indices[lane];
    }
  }
}

}  // namespace
}  // namespace mote::testing
