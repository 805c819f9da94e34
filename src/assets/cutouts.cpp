// A polygon's edges are chosen from lines that touch the hull of what shows. The area that two
// neighbouring edges enclose depends on them alone, so dynamic programming finds the best eight.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "assets/cells.h"
#include "assets/content_id.h"
#include "assets/texels.h"
#include "assets/textures.h"

namespace mote::assets {
namespace {

constexpr std::uint64_t kCutoutsKey = std::uint64_t{1} << 63U;  // which no texture's key has

constexpr float kLeastSaving = 0.1f;  // of the quad's area
constexpr std::size_t kCorners = std::tuple_size_v<Cutout>;
constexpr std::size_t kHullEdgesTried = 20;
constexpr double kNever = std::numeric_limits<double>::infinity();

struct Point {
  double x = 0;
  double y = 0;

  friend auto operator<=>(const Point&, const Point&) = default;
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

using Points = std::vector<Point>;

double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

bool shows(const Texture& texture, std::size_t texel, bool additive) {
  const std::size_t channels = additive ? 3 : 4;
  if (texture.format != TexelFormat::Half) {
    return std::ranges::any_of(texture.texels.subspan(4 * texel, channels),
                               [](std::byte value) { return value != std::byte{0}; });
  }
  // About half of the least that an 8-bit colour holds. Positive floats sort as their bits do.
  const std::uint16_t faintest = to_half(0x1p-13f);
  std::array<std::uint16_t, 4> halves{};
  std::memcpy(halves.data(), &texture.texels[sizeof halves * texel], sizeof halves);
  return *std::max_element(halves.begin(), halves.begin() + channels) >= faintest;
}

// The corners of what each row of a cell shows. A texel reaches to the middles of its neighbours.
Points outline_of(const Texture& texture, Grid grid, std::uint32_t frame, bool additive) {
  const std::uint32_t column = frame % grid.columns;
  const std::uint32_t row = frame / grid.columns;
  const auto place = [&](double x, double y) {
    return Point{std::clamp(2 * (x * grid.columns / texture.width - column) - 1, -1.0, 1.0),
                 std::clamp(1 - 2 * (y * grid.rows / texture.height - row), -1.0, 1.0)};
  };
  Points points;
  const std::uint32_t bottom = first_texel(row + 1, grid.rows, texture.height);
  for (std::uint32_t y = first_texel(row, grid.rows, texture.height); y < bottom; ++y) {
    std::uint32_t left = first_texel(column, grid.columns, texture.width);
    std::uint32_t right = first_texel(column + 1, grid.columns, texture.width);
    const std::size_t first = std::size_t{y} * texture.width;
    while (left < right && !shows(texture, first + left, additive)) {
      ++left;
    }
    while (left < right && !shows(texture, first + right - 1, additive)) {
      --right;
    }
    if (left < right) {
      points.insert(points.end(), {place(left - 0.5, y - 0.5), place(right + 0.5, y - 0.5),
                                   place(left - 0.5, y + 1.5), place(right + 0.5, y + 1.5)});
    }
  }
  return points;
}

// Anticlockwise, by Andrew's monotone chain.
Points hull_of(Points points) {
  std::ranges::sort(points);
  Points hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const Point& point : points) {
      while (hull.size() >= start + 2 &&
             cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 1e-12) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

// It has the hull on its left.
struct Line {
  Point along;
  Point touch;
};

// From 0 to 4, anticlockwise from +X.
double turn_of(Point along) {
  const double x = along.x / (std::abs(along.x) + std::abs(along.y));
  return along.y >= 0 ? 1 - x : 3 + x;
}

// Along the hull's longest edges, and along a fan of directions that has the quad's own sides.
std::vector<Line> lines_around(const Points& hull) {
  Points ways;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    ways.push_back(hull[(i + 1) % hull.size()] - hull[i]);
  }
  std::ranges::stable_sort(ways, std::greater{}, [](Point p) { return p.x * p.x + p.y * p.y; });
  ways.resize(std::min(ways.size(), kHullEdgesTried));
  for (const Point way : Points{{1, 0}, {4, 1}, {7, 4}, {1, 1}, {4, 7}, {1, 4}}) {
    ways.insert(ways.end(), {way, {-way.y, way.x}, {-way.x, -way.y}, {way.y, -way.x}});
  }
  std::ranges::stable_sort(ways, {}, turn_of);
  std::vector<Line> lines;
  for (const Point way : ways) {
    lines.push_back({way, std::ranges::min(hull, {}, [way](Point p) { return cross(way, p); })});
  }
  return lines;
}

Point corner_of(const Line& from, const Line& to) {
  const double reach = cross(to.touch - from.touch, to.along) / cross(from.along, to.along);
  return {from.touch.x + from.along.x * reach, from.touch.y + from.along.y * reach};
}

// The signed area that the way from one touch to the next, by their corner, sweeps about the
// origin.
double area_between(const Line& from, const Line& to) {
  if (cross(from.along, to.along) <= 1e-9) {
    return kNever;
  }
  const Point corner = corner_of(from, to);
  const bool is_inside = std::max(std::abs(corner.x), std::abs(corner.y)) <= 1 + 1e-9;
  return is_inside ? (cross(from.touch, corner) + cross(corner, to.touch)) / 2 : kNever;
}

struct Polygon {
  double area = kNever;
  std::size_t edges = 0;
  std::array<std::uint8_t, kCorners> lines{};
};

// The least closed polygon whose first edge is `first`, and whose others come after it.
Polygon least_polygon(const std::vector<double>& areas, std::size_t count, std::size_t first) {
  Polygon best;
  std::vector<Polygon> chains(count);  // by their last edge
  chains[first] = {0, 1, {static_cast<std::uint8_t>(first)}};
  for (std::size_t edges = 1; edges < kCorners; ++edges) {
    for (std::size_t to = count - 1; to > first; --to) {
      Polygon& chain = chains[to];
      for (std::size_t from = first; from < to; ++from) {
        const double area = chains[from].area + areas[from * count + to];
        if (area < chain.area - 1e-9) {
          chain = chains[from];
          chain.area = area;
          chain.lines[chain.edges++] = static_cast<std::uint8_t>(to);
        }
      }
      if (const double area = chain.area + areas[to * count + first]; area < best.area - 1e-9) {
        best = {area, chain.edges, chain.lines};
      }
    }
  }
  return best;
}

Cutout fit(const Points& hull) {
  const std::vector<Line> lines = lines_around(hull);
  std::vector<double> areas;
  for (const Line& from : lines) {
    for (const Line& to : lines) {
      areas.push_back(area_between(from, to));
    }
  }
  Polygon best;
  for (std::size_t first = 0; turn_of(lines[first].along) < 2; ++first) {
    const Polygon polygon = least_polygon(areas, lines.size(), first);
    best = polygon.area < best.area ? polygon : best;
  }
  Cutout cutout;
  for (std::size_t i = 0; i < kCorners; ++i) {
    const std::size_t edge = std::min(i, best.edges - 1);
    const Point at = corner_of(lines[best.lines[edge]], lines[best.lines[(edge + 1) % best.edges]]);
    cutout[i] = {static_cast<float>(at.x), static_cast<float>(at.y)};
  }
  return cutout;
}

float share_of_quad(const Cutout& cutout) {
  float twice_area = 0;
  for (std::size_t i = 0; i < kCorners; ++i) {
    const Vec2 next = cutout[(i + 1) % kCorners];
    twice_area += cutout[i].x * next.y - cutout[i].y * next.x;
  }
  return twice_area / 8;
}

}  // namespace

std::vector<Cutout> cutouts_of(const Image& image, TextureUse use, Grid grid, std::uint32_t frames,
                               bool additive) {
  const Shared<ir::StoredTexture> texture = texture_of(image, use, grid);
  if (!texture || grid.columns > image.width || grid.rows > image.height ||
      frames > grid.columns * grid.rows) {
    return {};
  }
  const std::uint64_t key = ContentId()
                                .add(texture->view.id)
                                .add(grid.columns)
                                .add(grid.rows)
                                .add(additive ? 1U : 0U)
                                .value();
  std::vector<Cutout> cutouts = image.textures.get(key | kCutoutsKey, [&] {
    std::vector<Cutout> all;
    for (std::uint32_t cell = 0; cell < grid.columns * grid.rows; ++cell) {
      Points outline = outline_of(texture->view, grid, cell, additive);
      all.push_back(outline.empty() ? Cutout{} : fit(hull_of(std::move(outline))));
    }
    return all;
  });
  cutouts.resize(frames);
  float saved = 0;
  for (const Cutout& cutout : cutouts) {
    saved += 1 - share_of_quad(cutout);
  }
  return saved >= kLeastSaving * static_cast<float>(frames) ? cutouts : std::vector<Cutout>{};
}

}  // namespace mote::assets
