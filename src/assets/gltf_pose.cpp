#include "assets/gltf_pose.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "assets/gltf_accessor.h"
#include "assets/limits.h"

namespace mote::assets {
namespace {

constexpr std::size_t kMatrixSize = 16;

Placement matrix_at(const std::vector<double>& numbers, std::size_t first) {
  return {{vector_at(numbers, first), vector_at(numbers, first + 4), vector_at(numbers, first + 8)},
          vector_at(numbers, first + 12)};
}

Placement placement_of(const tinygltf::Node& node) {
  if (node.matrix.size() == kMatrixSize) {
    return matrix_at(node.matrix, 0);
  }
  Placement placement;
  for (std::size_t i = 0; i < 3; ++i) {
    Vec3& axis = placement.axes[i];
    if (node.scale.size() == 3) {
      axis = axis * static_cast<float>(node.scale[i]);
    }
    if (node.rotation.size() == 4) {
      const Vec3 q = vector_at(node.rotation, 0);
      axis = axis + cross(q, cross(q, axis) + axis * static_cast<float>(node.rotation[3])) * 2;
    }
  }
  if (node.translation.size() == 3) {
    placement.origin = vector_at(node.translation, 0);
  }
  return placement;
}

// glTF lets a reader stop at the eight that weigh most.
std::vector<Morph> heaviest_morphs(const std::vector<double>& weights) {
  constexpr std::size_t kMostMorphs = 8;
  std::vector<Morph> morphs;
  for (std::size_t target = 0; target < weights.size(); ++target) {
    if (weights[target] != 0) {
      morphs.push_back({target, weights[target]});
    }
  }
  std::ranges::stable_sort(morphs, std::greater(),
                           [](const Morph& morph) { return std::abs(morph.weight); });
  morphs.resize(std::min(morphs.size(), kMostMorphs));
  return morphs;
}

}  // namespace

Result<Placement> Pose::blend(std::span<const double> indices,
                              std::span<const double> weights) const {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (total == 0) {
    return placement;
  }
  Placement sum{.axes = {}};
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const bool is_there = indices[i] >= 0 && indices[i] < static_cast<double>(joints.size());
    if (weights[i] == 0) {
      continue;
    }
    if (!is_there) {
      return Error{"a vertex follows a joint that is not there; export it again"};
    }
    const Placement& joint = joints[static_cast<std::size_t>(indices[i])];
    const auto share = static_cast<float>(weights[i] / total);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      sum.axes[axis] = sum.axes[axis] + joint.axes[axis] * share;
    }
    sum.origin = sum.origin + joint.origin * share;
  }
  return sum;
}

// It does not recurse, since a chain of nodes can be as long as its file.
Result<Poses> Poses::of(const tinygltf::Model& model, const tinygltf::Scene& scene) {
  Poses poses(model);
  poses.nodes_ = scene.nodes;
  std::vector<int> parents(scene.nodes.size(), -1);
  std::vector<bool> seen(model.nodes.size());
  for (std::size_t next = 0; next < poses.nodes_.size(); ++next) {
    const int index = poses.nodes_[next];
    const tinygltf::Node* node = item_at(model.nodes, index);
    if (node == nullptr || seen[index]) {
      return Error{
          fmt::format("its node {} is missing, or in its scene twice; export it again", index)};
    }
    seen[index] = true;
    const Placement parent = parents[next] < 0 ? Placement{} : poses.placements_[parents[next]];
    poses.placements_[index] = parent.of_child(placement_of(*node));
    poses.nodes_.insert(poses.nodes_.end(), node->children.begin(), node->children.end());
    parents.resize(poses.nodes_.size(), index);
  }
  return poses;
}

Result<Pose> Poses::at(int node, const tinygltf::Mesh& mesh) {
  const tinygltf::Node& source = model_->nodes[node];
  const std::vector<double>& weights = source.weights.empty() ? mesh.weights : source.weights;
  if (weights.size() > kMaxMorphTargets) {
    return Error{
        fmt::format("it has more than {} morph targets; export it without them", kMaxMorphTargets)};
  }
  Pose pose{placements_[node], heaviest_morphs(weights)};
  if (source.skin >= 0) {
    if (!skins_.contains(source.skin)) {
      Result<std::vector<Placement>> joints = read_joints(source.skin);
      if (!joints) {
        return joints.error();
      }
      skins_[source.skin] = std::move(*joints);
    }
    pose.joints = skins_[source.skin];
  }
  return pose;
}

Result<std::vector<Placement>> Poses::read_joints(int index) {
  const Error damaged{fmt::format("its skin {} is missing or incomplete; export it again", index)};
  const tinygltf::Skin* skin = item_at(model_->skins, index);
  if (skin == nullptr) {
    return damaged;
  }
  const tinygltf::Accessor* stored = item_at(model_->accessors, skin->inverseBindMatrices);
  const std::size_t count = std::max(skin->joints.size(), stored != nullptr ? stored->count : 0);
  if (count > kMaxJoints - joint_count_) {
    return Error{fmt::format("it has more than {} joints; export it without a skin", kMaxJoints)};
  }
  joint_count_ += count;
  const bool is_bound = skin->inverseBindMatrices >= 0;
  const Result<std::vector<double>> binds =
      is_bound ? read_accessor(*model_, skin->inverseBindMatrices, kMatrixSize)
               : std::vector<double>();
  if (!binds || (is_bound && binds->size() < skin->joints.size() * kMatrixSize)) {
    return damaged;
  }
  std::vector<Placement> joints;
  for (const int node : skin->joints) {
    const Placement* joint = item_at(placements_, node);
    if (joint == nullptr) {
      return damaged;
    }
    const Placement bind = is_bound ? matrix_at(*binds, joints.size() * kMatrixSize) : Placement{};
    joints.push_back(joint->of_child(bind));
  }
  return joints;
}

}  // namespace mote::assets
