// The kinds of value that a key can take.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "assets/image.h"
#include "assets/model.h"
#include "assets/vector_field.h"
#include "description/expression.h"

namespace mote::description {

// A uniform random range. A plain number has `min == max`.
struct Range {
  double min = 0;
  double max = 0;

  friend bool operator==(const Range&, const Range&) = default;
};

using Number = std::variant<Range, Expression>;

// Three numbers, or one expression. An expression that gives a number stands for three of it.
using Components = std::array<Number, 3>;
using Vector = std::variant<Components, Expression>;

struct Color {
  Vector rgb;  // hex digits are held divided by 255
  Number alpha = Range{1, 1};
  bool hex = false;  // always sRGB; otherwise the layer's kind says

  friend bool operator==(const Color&, const Color&) = default;
};

// How a curve goes from one key to the next. In, Out and InOut are quadratic; Smooth is the cubic
// smoothstep; Step holds the value until the next key.
enum class Ease : std::uint8_t { Linear, In, Out, InOut, Smooth, Step };

template <class Value>
struct CurveKey {
  double at = 0;  // 0 at birth, 1 at death; never less than the key before
  Value value;
  Ease ease = Ease::Linear;  // toward the next key

  friend bool operator==(const CurveKey&, const CurveKey&) = default;
};

// 1 to 16 keys over a life. It is level before the first and after the last.
template <class Value>
struct Curve {
  std::vector<CurveKey<Value>> keys;
  bool even = true;  // written as a plain list: evenly spaced and linear

  friend bool operator==(const Curve&, const Curve&) = default;
};

struct Bounds3 {
  std::array<double, 3> min{};
  std::array<double, 3> max{};

  friend bool operator==(const Bounds3&, const Bounds3&) = default;
};

// A file that a key names, and what it held when it was read.
template <class Data>
struct AssetFile {
  std::string path;  // absolute, in UTF-8; or the name of one that is built in
  std::shared_ptr<const Data> data;

  friend bool operator==(const AssetFile& a, const AssetFile& b) { return a.path == b.path; }
};

using MeshFile = AssetFile<assets::Model>;
using ImageFile = AssetFile<assets::Image>;
using FieldFile = AssetFile<assets::VectorField>;

}  // namespace mote::description
