// Turns and scales, and the change from Unity's left-handed axes to Mote's: Z is reversed, so that
// both engines' usual cameras see the same picture.
#pragma once

#include "import/expr.h"
#include "import/matrix.h"
#include "import/unity/field.h"

namespace mote::importer::unity {

Matrix turn_by_quaternion(const Field& quaternion);
Matrix turn_by_degrees(const Vector& angles);  // in Unity's order: Z, X, Y

// Either way between the two engines' axes.
inline constexpr Matrix kMirror{{{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}}};

Vector sum(const Vector& a, const Vector& b);
Expr3 sum(const Expr3& a, const Expr3& b);
Expr3 scaled(const Expr3& v, const Expr& factor);
Expr3 constants(const Vector& v);
bool is_zero(const Expr3& v);
bool is_even(const Vector& v);  // all three are of one size, to a thousandth

}  // namespace mote::importer::unity
