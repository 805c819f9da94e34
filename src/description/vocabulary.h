// The names that are built into expressions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <string_view>

#include "description/expression.h"

namespace mote::description {

struct NamedVariable {
  std::string_view name;
  Variable variable;
  ValueType type = ValueType::Number;
};

// In the order of their enumerators.
inline constexpr std::array<NamedVariable, 8> kVariables = {{
    {"age", Variable::Age},
    {"life", Variable::Life},
    {"t", Variable::T},
    {"id", Variable::Id},
    {"position", Variable::Position, ValueType::Vector},
    {"velocity", Variable::Velocity, ValueType::Vector},
    {"radius", Variable::Radius},
    {"time", Variable::Time},
}};

struct NamedConstant {
  std::string_view name;
  double value;
};

inline constexpr std::array<NamedConstant, 4> kConstants = {{
    {"pi", std::numbers::pi},
    {"tau", 2 * std::numbers::pi},
    {"true", 1},
    {"false", 0},
}};

// What a function takes, and so what it gives.
enum class Signature : std::uint8_t {
  ByComponent,  // numbers and vectors; gives a vector if it is given one
  Selection,    // the same, after a number
  NumbersToNumber,
  NumbersToVector,
  VectorsToNumber,
  VectorsToVector,
  AnyToNumber,
};

struct NamedFunction {
  std::string_view name;
  Function function;
  std::size_t arguments;
  Signature signature = Signature::ByComponent;
};

// A name has a row for each number of arguments that it takes.
std::span<const NamedFunction> named_functions();

// Whether the text is one of the ways to write NaN or an infinity.
bool spells_non_finite(std::string_view text);

// Whether an expression or a file gives the name a meaning of its own.
bool is_built_in(std::string_view name);

}  // namespace mote::description
