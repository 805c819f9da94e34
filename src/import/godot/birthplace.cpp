#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "base/geometry.h"
#include "import/godot/images.h"
#include "import/godot/steps.h"

namespace mote::importer::godot {
namespace {

constexpr std::size_t kMaxPoints = 100'000;

// In the order of Godot 4's. Godot 3 lacks the first sphere, and calls the second by its name.
enum class Emission { Point, Ball, Shell, Box, Points, DirectedPoints, Ring };

class BirthplaceWriter {
 public:
  BirthplaceWriter(const Emitter& emitter, Item& layer)
      : emitter_(emitter), motion_(emitter.motion), layer_(layer) {
    const Vec3 stretch = vector_of(motion_.exact("emission_shape_scale"), {1, 1, 1});
    const auto unit = static_cast<float>(emitter.unit);
    basis_ = emitter.frame.basis * Matrix::scaling({stretch.x * unit, stretch.y * unit,
                                                    emitter.is_planar ? 0 : stretch.z * unit});
    motion_.exact("emission_shape_offset");
    centre_ =
        emitter.frame.origin + emitter.frame.basis * emitter.vector("emission_shape_offset") * unit;
    layer_["offset"] = parts_of(centre_);
  }

  void write() {
    motion_.idle("emission_*", "it belongs to another shape");
    motion_.exact("emission_shape");
    const int written = motion_.whole("emission_shape");
    const int shape = emitter_.is_old && written > 0 ? written + 1 : written;
    switch (static_cast<Emission>(shape)) {
      case Emission::Point:
        return;
      case Emission::Ball:
      case Emission::Shell:
        return write_sphere(static_cast<Emission>(shape) == Emission::Ball);
      case Emission::Box:
        return write_box();
      case Emission::Points:
      case Emission::DirectedPoints:
        return write_points(static_cast<Emission>(shape) == Emission::DirectedPoints);
      case Emission::Ring:
        return write_ring();
    }
    motion_.unsupported("emission_*", "the shape is not known");
  }

 private:
  // The mean scale of the shape across `axis`.
  double scale_across(Vec3 axis) const {
    const Vec3 first = direction_or(cross(axis, kZ), kX);
    const double a = length(basis_ * first);
    const double b = length(basis_ * cross(axis, first));
    if (std::abs(a - b) > 1e-3 * a) {
      motion_.approximate("emission_shape", "a stretched circle is made round");
    }
    return std::max((a + b) / 2, 0.0);
  }

  void write_circle(const Expr& share, double radius, Vec3 axis) {
    Item& from = layer_["from"];
    from["shape"] = "circle";
    from["surface"] = true;
    from["size"] = share * (radius * scale_across(axis));
    const Vec3 normal = direction_or(emitter_.frame.basis * axis, kY);
    from["axis"] = std::abs(normal.y) > 0.99999f ? Item() : Item(parts_of(normal));
  }

  // A range would give each axis a size of its own.
  static Expr any_share() { return Expr::call("random", {}); }

  // A ball's particles are even along its radius, so they crowd its middle.
  void write_sphere(bool is_ball) {
    const double radius = std::abs(motion_.exact("emission_sphere_radius").number_or(1));
    const Expr depth = is_ball ? any_share() : Expr(1);
    if (emitter_.is_planar) {
      // All but one class flatten a point of the sphere.
      const bool is_disc = is_ball && emitter_.is_2d && !emitter_.is_gpu;
      const Expr flattened = Expr::call("sqrt", {1 - Expr::call("pow", {any_share(), 2})});
      write_circle(is_disc ? depth : depth * flattened, radius, kZ);
      return;
    }
    const Vec3 sides = to_floats(basis_.column_lengths());
    const bool is_round = largest_magnitude(sides - Vec3{1, 1, 1} * sides.x) <= 1e-3f * sides.x;
    if (!is_round) {
      motion_.approximate("emission_shape", "a stretched sphere lies along the spot's axes");
    }
    const Expr size = is_round ? Expr(radius * sides.x)
                               : vec(parts_of(reach_of({1, 1, 1}) * static_cast<float>(radius)));
    Item& from = layer_["from"];
    from["shape"] = "sphere";
    from["surface"] = true;
    from["size"] = size * depth;
  }

  Vec3 reach_of(Vec3 sides) const {
    const Vec3 x = basis_.axes()[0] * sides.x;
    const Vec3 y = basis_.axes()[1] * sides.y;
    const Vec3 z = basis_.axes()[2] * sides.z;
    return {std::hypot(x.x, y.x, z.x), std::hypot(x.y, y.y, z.y), std::hypot(x.z, y.z, z.z)};
  }

  void write_box() {
    const Vec3 sides = vector_of(motion_.exact(
        emitter_.is_2d && !emitter_.is_gpu ? "emission_rect_extents" : "emission_box_extents"));
    const std::array edges{basis_.axes()[0] * sides.x, basis_.axes()[1] * sides.y,
                           basis_.axes()[2] * sides.z};
    if (std::ranges::all_of(
            edges, [](Vec3 edge) { return length(edge) <= largest_magnitude(edge) * 1.000001f; })) {
      layer_["from"]["shape"] = "box";
      layer_["from"]["size"] = parts_of(reach_of(sides));
      return;
    }
    Expr offset = centre_ == Vec3{} ? Expr() : vec(parts_of(centre_));
    for (const Vec3 edge : edges) {
      offset = edge == Vec3{} ? offset : offset + vec(parts_of(edge)) * Expr::between(-1, 1);
    }
    layer_["offset"] = offset;
  }

  void write_ring() {
    const bool is_flat = emitter_.is_2d && !emitter_.is_gpu;
    const double outer = std::abs(motion_.exact("emission_ring_radius").number_or(1));
    const double inner = std::abs(motion_.exact("emission_ring_inner_radius").number_or(0));
    const double height = is_flat ? 0 : motion_.exact("emission_ring_height").number_or(1);
    Vec3 axis = direction_or(vector_of(motion_.exact("emission_ring_axis")), kZ);
    axis.y = emitter_.is_2d ? -axis.y : axis.y;

    // Godot 3 is even along the radius, and Godot 4 over the area.
    const Expr even_by_area = Expr::call("sqrt", {Expr::between(inner * inner, outer * outer)});
    Expr radius = inner == outer    ? Expr(outer)
                  : emitter_.is_old ? inner + (outer - inner) * any_share()
                                    : even_by_area;
    const double lean =
        90 -
        motion_.approximate("emission_ring_cone_angle", "the cone is a cylinder of its mean radius")
            .number_or(90);
    if (lean != 0 && outer > 0) {
      const double top = outer - std::tan(lean * std::numbers::pi / 180) * height;
      radius = radius * ((1 + std::max(top, 0.0) / outer) / 2);
    }
    write_circle(radius, 1, axis);
    if (const Vec3 half = basis_ * axis * static_cast<float>(height / 2); half != Vec3{}) {
      const Expr along = vec(parts_of(half)) * Expr::between(-1, 1);
      layer_["offset"] = centre_ == Vec3{} ? along : vec(parts_of(centre_)) + along;
    }
  }

  std::vector<Vec3> read_points() {
    std::vector<Vec3> points;
    if (emitter_.is_gpu) {
      points = vectors_in(motion_.follow("emission_point_texture"));
      const int count = motion_.whole("emission_point_count", 1, kMaxPoints + 1);
      points.resize(std::min(points.size(), static_cast<std::size_t>(count)));
    } else {
      const std::vector<double> numbers = motion_.peek("emission_points").numbers();
      const std::size_t width = emitter_.is_2d ? 2 : 3;
      for (std::size_t i = 0; i + width <= numbers.size(); i += width) {
        points.push_back({static_cast<float>(numbers[i]), static_cast<float>(numbers[i + 1]),
                          width == 3 ? static_cast<float>(numbers[i + 2]) : 0});
      }
    }
    for (Vec3& point : points) {
      point = basis_ * Vec3{point.x, emitter_.is_2d ? -point.y : point.y, point.z};
    }
    std::erase_if(points, [](Vec3 point) { return !(length(point) < 1e5f); });
    motion_.carry("emission_point*",
                  points.size() > kMaxPoints ? "the first 100,000 are kept" : "");
    points.resize(std::min(points.size(), kMaxPoints));
    return points;
  }

  // Each point becomes a speck of a mesh. All have one area, so each is as likely as another.
  void write_points(bool is_directed) {
    const std::vector<Vec3> points = read_points();
    motion_.unsupported("emission_color*", "a point has no colour of its own");
    if (points.empty()) {
      const std::string& error = motion_.follow("emission_point_texture").error;
      motion_.unsupported("emission_point*",
                          error.empty() ? "they are not floats that the file holds" : error);
      motion_.unsupported("emission_shape", "it has no points");
      return;
    }
    Vec3 middle{};
    float reach = 0.01f;
    for (const Vec3 point : points) {
      middle = middle + point * (1 / static_cast<float>(points.size()));
      reach = std::max(reach, largest_magnitude(point));
    }
    MeshDraft specks;
    const float side = reach * 2e-4f;
    for (const Vec3 point : points) {
      for (const Vec3 corner : {Vec3{}, kX * side, kY * side}) {
        specks.indices.push_back(static_cast<std::uint32_t>(specks.positions.size()));
        specks.positions.push_back(point - middle + corner);
      }
    }
    const Result<std::string> mesh =
        emitter_.project.job.assets.add_mesh(std::string(emitter_.place.name) + "_points", specks);
    if (!mesh) {
      motion_.unsupported("emission_point*", mesh.error().message);
      return;
    }
    layer_["offset"] = parts_of(centre_ + middle);
    layer_["from"]["mesh"] = *mesh;
    if (is_directed && layer_.find("speed") != nullptr) {
      motion_.approximate("emission_normal*", "each is launched away from the points' middle");
      layer_["outward"] = std::exchange(layer_["speed"], {});
    }
  }

  const Emitter& emitter_;
  Object& motion_;
  Item& layer_;
  Matrix basis_;  // from the shape's own units
  Vec3 centre_;
};

}  // namespace

void write_birthplace(const Emitter& emitter, Item& layer) {
  BirthplaceWriter(emitter, layer).write();
}

}  // namespace mote::importer::godot
