#include "compiler/expression.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <vector>

#include "compiler/curve.h"
#include "compiler/slots.h"
#include "description/vocabulary.h"
#include "ir/noise.h"
#include "ir/quaternion.h"

namespace mote::compiler {
namespace {

using description::ExpressionNode;
using description::Function;
using description::ValueType;
using description::Variable;

Float3 all_three(const Float& x) {
  return {x, x, x};
}

Float one_if(const Mask& mask) {
  return select(mask, 1, 0);
}

Float logic(Function function, const Float& a, const Float& b) {
  switch (function) {
    case Function::Less:
      return one_if(a < b);
    case Function::LessEqual:
      return one_if(a <= b);
    case Function::Greater:
      return one_if(a > b);
    case Function::GreaterEqual:
      return one_if(a >= b);
    case Function::Equal:
      return one_if(equal(a, b));
    case Function::NotEqual:
      return select(equal(a, b), 0, 1);
    case Function::And:
      return select(equal(a, 0) | equal(b, 0), 0, 1);
    case Function::Or:
      return select(equal(a, 0) & equal(b, 0), 0, 1);
    default:
      return one_if(equal(a, 0));
  }
}

Float trigonometry(Function function, const Float& a, const Float& b) {
  const auto [sine, cosine] = sin_cos(a * (1 / ir::kTurn));
  const Float side = clamp(a, -1, 1);
  const Float other_side = sqrt((1 - side) * (1 + side));
  switch (function) {
    case Function::Sin:
      return sine;
    case Function::Cos:
      return cosine;
    case Function::Tan:
      return sine / cosine;
    case Function::Asin:
      return atan2(side, other_side);
    case Function::Acos:
      return atan2(other_side, side);
    case Function::Atan:
      return atan2(a, 1);
    default:
      return atan2(a, b);
  }
}

// Squares and cubes are common, and multiplying gives them exactly.
Float power(const Float& base, const Float& exponent) {
  if (exponent.value->op == ir::Op::Constant) {
    Float product = 1;
    for (const float whole : {1.0f, 2.0f, 3.0f, 4.0f}) {
      product = product * base;
      if (ir::to_float(exponent.value->immediate) == whole) {
        return product;
      }
    }
  }
  return pow(base, exponent);
}

// One component of a function that treats each alike.
Float apply(Function function, const Float& a, const Float& b, const Float& c) {
  switch (function) {
    case Function::Add:
      return a + b;
    case Function::Subtract:
      return a - b;
    case Function::Multiply:
      return a * b;
    case Function::Divide:
      return a / b;
    case Function::Modulo:
      return a - floor(a / b) * b;
    case Function::Power:
      return power(a, b);
    case Function::Negate:
      return -a;
    case Function::Abs:
      return abs(a);
    case Function::Sign:
      return one_if(a > 0) - one_if(a < 0);
    case Function::Floor:
      return floor(a);
    case Function::Ceil:
      return -floor(-a);
    case Function::Round:
      return round(a);
    case Function::Fract:
      return fract(a);
    case Function::Sqrt:
      return sqrt(max(a, 0));
    case Function::Exp:
      return exp2(a * std::numbers::log2e);
    case Function::Log:
      return log2(a) * std::numbers::ln2;
    case Function::Radians:
      return a * (ir::kTurn / 360);
    case Function::Degrees:
      return a * (360 / ir::kTurn);
    case Function::Min:
      return min(a, b);
    case Function::Max:
      return max(a, b);
    case Function::Clamp:
      return clamp(a, b, c);
    case Function::Saturate:
      return saturate(a);
    case Function::Mix:
      return mix(a, b, c);
    case Function::Step:
      return one_if(b >= a);
    case Function::Smoothstep:
      return smoothstep(a, b, c);
    case Function::Select:
      return select(equal(a, 0), c, b);
    default:
      return function >= Function::Sin ? trigonometry(function, a, b) : logic(function, a, b);
  }
}

Float3 surface_variable(Variable which, const Float& scale) {
  namespace surface = ir::surface;
  switch (which) {
    case Variable::Uv:
      return {ir::load(surface::kUv), ir::load(surface::kUv + 1), 0};
    case Variable::Local:
      return ir::load3(surface::kLocal);
    case Variable::Normal:
      return ir::load3(surface::kNormal);
    case Variable::View:
      return ir::load3(surface::kView);
    case Variable::Camera:
      return ir::load3(surface::kCamera) * (1 / scale);
    case Variable::Color:
      return ir::load3(surface::kColor);
    case Variable::Paint:
      return ir::load3(surface::kPaint);
    case Variable::Alpha:
      return all_three(ir::load(surface::kAlpha));
    default:
      return ir::load3(surface::kVertex) * (1 / scale);
  }
}

Float texture_channel(const Float3& at, std::size_t channel) {
  const ir::Value texel = ir::make_value(ir::Op::Sample, {at.x.value, at.y.value});
  return Float(channel == 0
                   ? texel
                   : ir::make_value(ir::Op::Result, {texel}, static_cast<ir::Word>(channel)));
}

Float hash_of(const Float& x) {
  constexpr double kSteps = 1 << 24;
  const Float held = clamp(x, -kSteps, kSteps);
  // A float holds no odd number past kSteps, so the sign goes with the fraction.
  const Float part = (fract(held) + select(held < 0, 1, 0)) * (kSteps / 2);
  return ir::random(to_int(abs(floor(held))), to_int(part));
}

// The entries of `let` that an expression has needed so far.
using KnownNames = std::map<std::string_view, Float3>;

class Lowering {
 public:
  Lowering(const Scope& scope, std::string_view key, KnownNames& known)
      : scope_(scope), key_(key), known_(known), slots_(scope.slots) {}

  Float3 lower(const ExpressionNode& node) {
    if (slots_ != nullptr && slots_->takes(node)) {
      slots_ = nullptr;
      const Float3 of_particle = lower(node);
      slots_ = scope_.slots;
      return slots_->pass(node, of_particle);
    }
    switch (node.kind) {
      case ExpressionNode::Kind::Literal:
        return all_three(node.literal);
      case ExpressionNode::Kind::Variable:
        return is_of_surface(node.variable) ? surface_variable(node.variable, scope_.slots->scale())
                                            : variable(node.variable);
      case ExpressionNode::Kind::Parameter:
        return parameter(node.parameter);
      default:
        return node.function == Function::Curve ? curve(node) : call(node);
    }
  }

 private:
  // Lengths are measured from the spot and before its scale, so an effect keeps its shape anywhere.
  Float3 variable(Variable which) const {
    switch (which) {
      case Variable::Age:
        return all_three(scope_.age);
      case Variable::Life:
        return all_three(scope_.life);
      case Variable::T:
        return all_three(scope_.t);
      case Variable::Id:
        return all_three(bits_of_id());
      case Variable::Position:
        return (scope_.position - scope_.spot()) * (1 / scope_.scale);
      case Variable::Velocity:
        return scope_.velocity * (1 / scope_.scale);
      case Variable::Radius:
        return all_three(scope_.radius);
      default:
        return all_three(scope_.time());
    }
  }

  // It is the particle's own value, even where a pixel reads it.
  Float3 named(const description::Formula& formula) const {
    if (!known_.contains(formula.name)) {
      Scope particle = scope_;
      particle.slots = nullptr;
      const std::string key = "let." + formula.name;
      known_.emplace(formula.name, Lowering(particle, key, known_).lower(formula.value.root));
    }
    return known_.at(formula.name);
  }

  Float3 parameter(const std::string& name) const {
    const std::vector<description::Formula>& let = scope_.layer.let;
    if (const auto own = std::ranges::find(let, name, &description::Formula::name);
        own != let.end()) {
      return named(*own);
    }
    Input slot = Input::Parameter;
    for (const description::Parameter& declared : scope_.effect.parameters) {
      const bool is_vector = declared.type == ValueType::Vector;
      if (declared.name == name) {
        return is_vector ? input3(slot) : all_three(input(slot));
      }
      slot = slot + (is_vector ? 3 : 1);
    }
    return {};
  }

  Float3 curve(const ExpressionNode& node) {
    const std::vector<ExpressionNode>& parts = node.arguments;
    const Float place = lower(parts[0]).x;
    std::array<std::vector<Key>, 3> keys;
    for (std::size_t index = 1; index < parts.size(); index += 2) {
      const Float3 value = lower(parts[index + 1]);
      for (std::size_t axis = 0; axis < keys.size(); ++axis) {
        keys[axis].push_back({parts[index].literal, value[axis], description::Ease::Linear});
      }
    }
    return ir::each_axis([&](std::size_t axis) { return join_keys(keys[axis], place); });
  }

  Float3 call(const ExpressionNode& node) {
    std::array<Float3, 3> arguments;
    for (std::size_t index = 0; index < node.arguments.size(); ++index) {
      arguments[index] = lower(node.arguments[index]);
    }
    const Float3& a = arguments[0];
    const Float3& b = arguments[1];
    const Float3& c = arguments[2];
    const auto component = [&](std::size_t axis) {
      if (node.function == Function::Random) {
        const Float drawn = scope_.random(key_, draws_++);
        const Float share = slots_ != nullptr ? slots_->pass(drawn) : drawn;
        return node.arguments.empty() ? share : mix(a[axis], b[axis], share);
      }
      return apply(node.function, a[axis], b[axis], c[axis]);
    };

    switch (node.function) {
      case Function::MakeVector:
        return {a.x, b.x, c.x};
      case Function::X:
        return all_three(a.x);
      case Function::Y:
        return all_three(a.y);
      case Function::Z:
        return all_three(a.z);
      case Function::Length:
        return all_three(takes_vector(node) ? length(a) : abs(a.x));
      case Function::Distance:
        return all_three(takes_vector(node) ? length(a - b) : abs(a.x - b.x));
      case Function::Dot:
        return all_three(dot(a, b));
      case Function::Cross:
        return cross(a, b);
      case Function::Normalize:
        return normalize(a);
      case Function::Rotate:
        return ir::rotated(a, ir::quaternion_of(b));
      case Function::Turns:
        return ir::turn_of(ir::quaternion_of(a) * ir::quaternion_of(b));
      case Function::Hash:
        return all_three(hash_of(a.x));
      case Function::Noise:
        return all_three(takes_vector(node) ? noise(a) : noise(a.x));
      case Function::Curl:
        return curl_noise(a, 0);
      case Function::Texture:
        return ir::each_axis([&](std::size_t channel) { return texture_channel(a, channel); });
      case Function::TextureAlpha:
        return all_three(texture_channel(a, 3));
      default:
        return node.type == ValueType::Vector ? ir::each_axis(component) : all_three(component(0));
    }
  }

  static bool takes_vector(const ExpressionNode& node) {
    return node.arguments.front().type == ValueType::Vector ||
           node.arguments.back().type == ValueType::Vector;
  }

  const Scope& scope_;
  std::string_view key_;
  KnownNames& known_;
  Slots* slots_;  // null within a part that is worked out for the particle
  std::uint32_t draws_ = 0;
};

}  // namespace

Float3 lower_expression(const description::Expression& expression, const Scope& scope,
                        std::string_view key) {
  KnownNames known;
  return Lowering(scope, key, known).lower(expression.root);
}

}  // namespace mote::compiler
