#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "description/shading.h"
#include "ir/custom_shader.h"
#include "ir/functions.h"

namespace mote::compiler {

// Hands values from a particle's `extra` program to the programs of its pixels and vertices.
class Slots {
 public:
  using Node = description::ExpressionNode;

  // The layer's rules have made sure that all will fit.
  Slots(const description::Layer& layer, const ir::Float& scale)
      : hoisting_(hoisting_of(layer)), scale_(hoists_scale(layer) ? pass(scale) : 1) {}

  bool takes(const Node& node) const { return is_hoisted(node, hoisting_); }

  // These give the particle's value as its pixels see it.
  ir::Float pass(const ir::Float& value) {
    values_.push_back(value);
    return ir::load(ir::surface::kValues + static_cast<std::uint32_t>(values_.size() - 1));
  }

  ir::Float3 pass(const Node& node, const ir::Float3& value) {
    const auto earlier = std::ranges::find_if(
        passed_, [&](const auto& each) { return are_alike(node, *each.first); });
    if (earlier != passed_.end()) {
      return earlier->second;
    }
    const ir::Float x = pass(value.x);
    const bool is_vector = node.type == description::ValueType::Vector;
    return passed_
        .emplace_back(&node,
                      is_vector ? ir::Float3{x, pass(value.y), pass(value.z)} : ir::Float3{x, x, x})
        .second;
  }

  const ir::Float& scale() const { return scale_; }
  const std::vector<ir::Float>& values() const { return values_; }

 private:
  std::vector<ir::Float> values_;
  std::vector<std::pair<const Node*, ir::Float3>> passed_;
  description::Hoisting hoisting_;
  ir::Float scale_;
};

}  // namespace mote::compiler
