#include "vulkan/geometry/polygon.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mote::vulkan {
namespace {

// Two edges that are nearer to parallel than about 2 degrees have no corner to rely on.
constexpr float kMostAlike = 0.9994f;

constexpr float kOctagonSide = 0.41421357f;  // half of it: tan(22.5 degrees)
constexpr Cutout kAroundCircle{{{1, kOctagonSide},
                                {kOctagonSide, 1},
                                {-kOctagonSide, 1},
                                {-1, kOctagonSide},
                                {-1, -kOctagonSide},
                                {-kOctagonSide, -1},
                                {kOctagonSide, -1},
                                {1, -kOctagonSide}}};

// These two hold every outline that paint/shaders/shapes/cards.glsl can give.
constexpr Vec2 kAroundShard[] = {{0, 1},      {-0.57f, 0.15f}, {-0.57f, -0.75f},
                                 {0, -0.95f}, {0.53f, -0.8f},  {0.53f, 0.5f}};
constexpr Vec2 kAroundLeaf[] = {{0, 1},  {-0.55f, 0.52f}, {-0.88f, -0.08f}, {-0.66f, -0.68f},
                                {0, -1}, {0.66f, -0.68f}, {0.88f, -0.08f},  {0.55f, 0.52f}};

float dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

float cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

// Of the edge between them, or zero if they are too close to make one.
Vec2 outward_normal(Vec2 from, Vec2 to) {
  const Vec2 normal{to.y - from.y, from.x - to.x};
  const float length = std::sqrt(dot(normal, normal));
  return length > 1e-5f ? Vec2{normal.x / length, normal.y / length} : Vec2{};
}

// Grows with the anticlockwise angle between two unit vectors, from 0 to 4 for a whole turn.
float gap_between(Vec2 from, Vec2 to) {
  return cross(from, to) >= 0 ? 1 - dot(from, to) : 3 + dot(from, to);
}

// Gives the normals of the corners' edges, with more in the widest gaps to make up 8.
Polygon normals_of(std::span<const Vec2> corners) {
  Polygon polygon{};
  std::size_t count = 0;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec2 normal = outward_normal(corners[index], corners[(index + 1) % corners.size()]);
    // One that turns back, or round again, is not that of a convex polygon.
    const bool turns_on =
        count == 0 ||
        (dot(normal, polygon[count - 1].normal) < kMostAlike &&
         dot(normal, polygon[0].normal) < kMostAlike &&
         gap_between(polygon[0].normal, normal) >
             (count > 1 ? gap_between(polygon[0].normal, polygon[count - 1].normal) : 0));
    if (normal != Vec2{} && turns_on) {
      polygon[count++].normal = normal;
    }
  }
  if (count < 2) {
    return normals_of(kAroundCircle);
  }
  for (; count < polygon.size(); ++count) {
    const auto after = [&](std::size_t index) { return polygon[(index + 1) % count].normal; };
    std::size_t widest = 0;
    for (std::size_t index = 1; index < count; ++index) {
      if (gap_between(polygon[index].normal, after(index)) >
          gap_between(polygon[widest].normal, after(widest))) {
        widest = index;
      }
    }
    const Vec2 middle = outward_normal(polygon[widest].normal, after(widest));
    std::shift_right(polygon.data() + widest + 1, polygon.data() + count + 1, 1);
    polygon[widest + 1].normal = middle;
  }
  return polygon;
}

float distance_with(const PolygonEdge& edge, float margin) {
  return edge.distance + margin * (std::abs(edge.normal.x) + std::abs(edge.normal.y));
}

// False where the edges leave a gap of nearly half a turn, and so do not close round anything.
bool closes(const Polygon& polygon) {
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    if (cross(polygon[index].normal, polygon[(index + 1) % polygon.size()].normal) < 0.01f) {
      return false;
    }
  }
  return true;
}

}  // namespace

Polygon polygon_around(std::span<const Vec2> corners, std::span<const Vec2> others, float margin) {
  Polygon polygon = normals_of(corners);
  if (!closes(polygon)) {
    polygon = normals_of(kAroundCircle);
  }
  for (PolygonEdge& edge : polygon) {
    edge.distance = std::numeric_limits<float>::lowest();
    for (const std::span<const Vec2> points : {corners, others}) {
      for (const Vec2 point : points) {
        edge.distance = std::max(edge.distance, dot(edge.normal, point));
      }
    }
    edge.distance = distance_with(edge, margin);
  }
  // The side of a square of the same area grows almost evenly with the margin.
  const float side = std::sqrt(area_of(polygon));
  polygon[0].room = (2 - side) * 0.25f / (std::sqrt(area_of(polygon, 0.25f)) - side);
  return polygon;
}

const Polygon* polygon_of(Shape shape) {
  static const Polygon circle = polygon_around(kAroundCircle);
  static const Polygon shard = polygon_around(kAroundShard);
  static const Polygon leaf = polygon_around(kAroundLeaf);
  switch (shape) {
    case Shape::Shard:
      return &shard;
    case Shape::Leaf:
      return &leaf;
    case Shape::Streak:
    case Shape::Square:
    case Shape::None:
      return nullptr;
    default:
      return &circle;
  }
}

float area_of(const Polygon& polygon, float margin) {
  // Each corner adds the kite between it, the origin and the feet of its two edges.
  float area = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const PolygonEdge& first = polygon[index];
    const PolygonEdge& second = polygon[(index + 1) % polygon.size()];
    const float a = distance_with(first, margin);
    const float b = distance_with(second, margin);
    area += (a * b - 0.5f * (a * a + b * b) * dot(first.normal, second.normal)) /
            cross(first.normal, second.normal);
  }
  return std::max(area, 0.0f);
}

}  // namespace mote::vulkan
