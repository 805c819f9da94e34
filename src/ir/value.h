// The IR's builder: arithmetic on these types records instructions instead of doing them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "ir/program.h"

namespace mote::ir {

struct Node;
using Value = std::shared_ptr<const Node>;

using Table = std::shared_ptr<const std::vector<float>>;

struct Node {
  Op op = Op::Constant;
  Word immediate = 0;
  std::vector<Value> operands;
  std::shared_ptr<const CurveTable> curve;
  Table table;
};

Value make_value(Op op, std::vector<Value> operands, Word immediate = 0);

struct Float {
  Float(double constant = 0);
  explicit Float(Value built) : value(std::move(built)) {}

  Value value;
};

struct Int {
  Int(std::uint32_t constant = 0);
  explicit Int(Value built) : value(std::move(built)) {}

  Value value;
};

struct Mask {
  Value value;
};

template <class Type = Float>
Type input(Input which) {
  return Type(make_value(Op::Input, {}, static_cast<Word>(which)));
}

template <class Type = Float>
Type load(std::uint32_t column) {
  return Type(make_value(Op::Column, {}, column));
}

// A value worked out at birth, for any program to read.
template <class Type>
Type kept(const Type& at_birth) {
  return Type(make_value(Op::Kept, {at_birth.value}));
}

Float operator+(const Float& a, const Float& b);
Float operator-(const Float& a, const Float& b);
Float operator*(const Float& a, const Float& b);
Float operator/(const Float& a, const Float& b);
Float operator-(const Float& a);
Float min(const Float& a, const Float& b);
Float max(const Float& a, const Float& b);
Float abs(const Float& a);
Float sqrt(const Float& a);
Float floor(const Float& a);
Float exp2(const Float& a);
Float log2(const Float& a);

Mask operator<(const Float& a, const Float& b);
Mask operator<=(const Float& a, const Float& b);
Mask operator>(const Float& a, const Float& b);
Mask operator>=(const Float& a, const Float& b);
Mask equal(const Float& a, const Float& b);
Mask operator&(const Mask& a, const Mask& b);
Mask operator|(const Mask& a, const Mask& b);
Float select(const Mask& mask, const Float& if_set, const Float& if_clear);

struct SineAndCosine {
  Float sin;
  Float cos;
};
SineAndCosine sin_cos(const Float& turns);

Float to_float(const Int& a);
Int to_int(const Float& a);
Int halves(const Float& low, const Float& high);
Int hash(const Int& seed, const Int& key);
Float random(const Int& seed, const Int& key);
Float look_up(const CurveTable& curve, const Float& at);
Float fetch(const Table& table, const Float& index);

struct AxisMotion {
  Float position;
  Float velocity;
};
AxisMotion integrate(const AxisMotion& start, const Float& push, const Float& drag,
                     const Float& dt);

}  // namespace mote::ir
