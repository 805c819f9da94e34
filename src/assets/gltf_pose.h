// Where a glTF scene puts its meshes, and how it bends them, before any animation.
#pragma once

#include <tiny_gltf.h>

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "mote/result.h"
#include "mote/vectors.h"

namespace mote::assets {

struct Placement {
  std::array<Vec3, 3> axes = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  Vec3 origin;

  Vec3 turn(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
  Vec3 place(Vec3 point) const { return origin + turn(point); }
  bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }

  // By the cofactors, so that it stays square to a surface that is stretched. It is not unit.
  Vec3 turn_normal(Vec3 n) const {
    const Placement cofactors{
        {cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])}};
    return cofactors.turn(n) * (mirrors() ? -1.0f : 1.0f);
  }

  Placement of_child(const Placement& child) const {
    return {{turn(child.axes[0]), turn(child.axes[1]), turn(child.axes[2])}, place(child.origin)};
  }
};

struct Morph {
  std::size_t target = 0;
  double weight = 0;
};

// Of one node's mesh.
struct Pose {
  Placement placement;
  std::vector<Morph> morphs;
  std::span<const Placement> joints;  // of its skin, which take the place of `placement`

  // Of a vertex that follows these joints by these weights.
  Result<Placement> blend(std::span<const double> indices, std::span<const double> weights) const;
};

class Poses {
 public:
  static Result<Poses> of(const tinygltf::Model& model, const tinygltf::Scene& scene);

  // Those of the scene, parents first.
  const std::vector<int>& nodes() const { return nodes_; }

  Result<Pose> at(int node, const tinygltf::Mesh& mesh);

 private:
  explicit Poses(const tinygltf::Model& model) : model_(&model), placements_(model.nodes.size()) {}

  Result<std::vector<Placement>> read_joints(int index);

  const tinygltf::Model* model_;
  std::vector<int> nodes_;
  std::vector<Placement> placements_;  // of every node in the file
  std::map<int, std::vector<Placement>> skins_;
  std::size_t joint_count_ = 0;
};

}  // namespace mote::assets
