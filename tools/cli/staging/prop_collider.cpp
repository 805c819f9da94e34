#include "staging/prop_collider.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "staging/track.h"

namespace mote::cli {
namespace {

constexpr std::size_t kLeafSize = 4;
constexpr float Vec3::*kAxes[] = {&Vec3::x, &Vec3::y, &Vec3::z};

// Metres. A point stops this far short, so that rounding never leaves it on the other side.
constexpr float kSkin = 2e-4f;

struct Sweep {
  Vec3 from;
  Vec3 travel;
  float radius = 0;
};

// Whether it comes within its radius of the box, in the first `share` of its travel.
bool reaches(const Sweep& sweep, Vec3 min, Vec3 max, float share) {
  float enter = 0;
  for (const auto axis : kAxes) {
    const float low = min.*axis - sweep.radius - sweep.from.*axis;
    const float high = max.*axis + sweep.radius - sweep.from.*axis;
    const float travel = sweep.travel.*axis;
    if (travel != 0) {
      enter = std::max(enter, std::min(low / travel, high / travel));
      share = std::min(share, std::max(low / travel, high / travel));
    } else if (low > 0 || high < 0) {
      return false;
    }
  }
  return enter <= share;
}

// With a little to spare, so that nothing slips between two triangles.
bool lies_over(const std::array<Vec3, 3>& corners, Vec3 normal, Vec3 point) {
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 edge = corners[(i + 1) % 3] - corners[i];
    if (dot(cross(edge, point - corners[i]), normal) < -kSkin * length(edge)) {
      return false;
    }
  }
  return true;
}

// A ball meets a face with its surface. It may clip an edge, but its centre never passes through.
std::optional<RayHit> touch(const Sweep& sweep, const std::array<Vec3, 3>& corners) {
  const Vec3 face = cross(corners[1] - corners[0], corners[2] - corners[0]);
  const Vec3 front = face * (1 / length(face));
  const Vec3 normal = dot(sweep.from - corners[0], front) < 0 ? front * -1 : front;
  const float height = dot(sweep.from - corners[0], normal);
  const float fall = -dot(sweep.travel, normal);
  for (const float gap : {sweep.radius, kSkin, 0.0f}) {
    const float share = std::max(height - gap, 0.0f) / fall;
    if (fall > 0 && share <= 1 && lies_over(corners, front, sweep.from + sweep.travel * share)) {
      return RayHit{std::min(share, std::max(height - kSkin, 0.0f) / fall), normal};
    }
  }
  return std::nullopt;
}

}  // namespace

PropCollider::PropCollider(std::span<const vulkan::Prop> props) : origin_(props.front().position) {
  for (const vulkan::Prop& prop : props) {
    const Mesh& mesh = *prop.mesh;
    const auto corner = [&](std::size_t i) {
      return prop.position - origin_ + along(prop.axes, mesh.vertices[mesh.indices[i]].position);
    };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      triangles_.push_back({corner(i), corner(i + 1), corner(i + 2)});
    }
  }
  add_subtree(triangles_);
}

// It halves them along their box's longest side.
void PropCollider::add_subtree(std::span<Triangle> triangles) {
  Node node{triangles[0][0], triangles[0][0]};
  for (const Triangle& triangle : triangles) {
    for (const auto axis : kAxes) {
      const auto [low, high] =
          std::minmax({triangle[0].*axis, triangle[1].*axis, triangle[2].*axis});
      node.min.*axis = std::min(node.min.*axis, low);
      node.max.*axis = std::max(node.max.*axis, high);
    }
  }
  const std::size_t index = nodes_.size();
  nodes_.push_back(node);
  if (triangles.size() <= kLeafSize) {
    nodes_[index].triangles = triangles;
  } else {
    const Vec3 size = node.max - node.min;
    const auto axis = std::ranges::max(kAxes, {}, [size](auto each) { return size.*each; });
    const std::size_t half = triangles.size() / 2;
    std::ranges::nth_element(triangles, triangles.begin() + std::ssize(triangles) / 2, {},
                             [axis](const Triangle& t) { return (t[0] + t[1] + t[2]).*axis; });
    add_subtree(triangles.first(half));
    add_subtree(triangles.subspan(half));
  }
  nodes_[index].end = nodes_.size();
}

RayHit PropCollider::first_hit(const Ray& ray) const {
  const Sweep sweep{ray.origin - origin_, ray.travel, std::max(ray.radius, kSkin)};
  RayHit first{.share = 1};
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index];
    if (!reaches({sweep.from, sweep.travel, sweep.radius + kSkin}, node.min, node.max,
                 first.share)) {
      index = node.end;
      continue;
    }
    for (const Triangle& triangle : node.triangles) {
      if (const std::optional<RayHit> hit = touch(sweep, triangle);
          hit && hit->share <= first.share) {
        first = *hit;
      }
    }
    ++index;
  }
  return first;
}

void PropCollider::cast(std::span<const Ray> rays, std::span<RayHit> hits) {
  std::ranges::transform(rays, hits.begin(), [this](const Ray& ray) { return first_hit(ray); });
}

Result<std::vector<BakedMesh>> bake_props(std::span<const vulkan::Prop> props) {
  constexpr double kCellsInAll = 2e6;
  const double cells = std::cbrt(kCellsInAll / static_cast<double>(props.size()));
  const auto resolution = static_cast<std::uint32_t>(std::clamp(cells, 8.0, 96.0));
  std::vector<BakedMesh> baked;
  for (const vulkan::Prop& prop : props) {
    // A field can be turned and scaled, but not stretched or mirrored.
    std::vector<Vec3> vertices(prop.mesh->vertices.size());
    std::ranges::transform(prop.mesh->vertices, vertices.begin(), [&](const MeshVertex& vertex) {
      return along(prop.axes, vertex.position);
    });
    std::vector<std::uint32_t> indices(prop.mesh->indices.begin(), prop.mesh->indices.end());
    if (dot(cross(prop.axes.x, prop.axes.y), prop.axes.z) < 0) {
      std::ranges::reverse(indices);
    }
    const auto field = DistanceField::bake(vertices, indices, resolution);
    if (!field) {
      return Error{std::string("cannot bake a prop for the GPU to meet (") +
                   describe(field.error()) + "); give it 'collide: false', or give --device cpu"};
    }
    baked.push_back({*field, prop.position});
  }
  return baked;
}

}  // namespace mote::cli
