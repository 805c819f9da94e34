// Cut-outs in the form that a vertex shader can grow by any margin.
#pragma once

#include <array>
#include <span>

#include "mote/material.h"

namespace mote::vulkan {

// A line that touches a polygon, which lies where dot(normal, point) <= distance.
struct PolygonEdge {
  Vec2 normal;  // a unit vector
  float distance = 0;
  float room = 0;  // in the first edge: the margin at which the polygon is as large as its quad
};

// Anticlockwise. Each corner is where an edge meets the next.
using Polygon = std::array<PolygonEdge, 8>;

// Around both lists of points, and then `margin` further along each axis. Its edges run as those of
// `corners` do, which are up to 8, convex and anticlockwise.
Polygon polygon_around(std::span<const Vec2> corners, std::span<const Vec2> others = {},
                       float margin = 0);

// Around all that a generated shape can cover, or null for one that fills its quad.
const Polygon* polygon_of(Shape shape);

// The quad's is 4.
float area_of(const Polygon& polygon, float margin = 0);

}  // namespace mote::vulkan
