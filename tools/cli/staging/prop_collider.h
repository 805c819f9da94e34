#pragma once

#include <array>
#include <span>
#include <vector>

#include "mote/surroundings.h"
#include "mote/vulkan/headless.h"

namespace mote::cli {

// The triangles of props, in a tree of boxes. Each stops particles from both sides. Casting changes
// nothing, so worlds can share one.
class PropCollider final : public RayCaster {
 public:
  // There is at least one.
  explicit PropCollider(std::span<const vulkan::Prop> props);

  void cast(std::span<const Ray> rays, std::span<RayHit> hits) override;

 private:
  using Triangle = std::array<Vec3, 3>;

  // A leaf has triangles. Any other node is followed by its two children's subtrees.
  struct Node {
    Vec3 min;
    Vec3 max;
    std::span<const Triangle> triangles;
    std::size_t end = 0;  // of its subtree
  };

  void add_subtree(std::span<Triangle> triangles);
  RayHit first_hit(const Ray& ray) const;

  Position origin_;  // the triangles are measured from it
  std::vector<Triangle> triangles_;
  std::vector<Node> nodes_;
};

// The same props as distance fields, which a GPU can meet too. The more they are, the coarser.
Result<std::vector<BakedMesh>> bake_props(std::span<const vulkan::Prop> props);

}  // namespace mote::cli
