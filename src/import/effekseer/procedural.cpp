// A procedural model is a profile that is swept round an axis, whole or in ribbons.
#include <algorithm>
#include <cmath>

#include "import/effekseer/canvas.h"

namespace mote::importer::effekseer {
namespace {

std::uint32_t count_in(Sheet& model, const std::string& path, int otherwise, int least, int most) {
  return static_cast<std::uint32_t>(std::clamp(model.whole(path, otherwise), least, most));
}

// The radius and the height, a share of the way along it.
Triple profile_at(Sheet& model, double share) {
  const double radius = model.number("Shape.Radius", 1);
  const double height = model.number("Shape.Depth", 1) * share;
  switch (model.whole("Shape.PrimitiveType", 0)) {
    case 0: {
      const auto latitude = [&](const char* path, double otherwise) {
        return std::asin(
            std::clamp(model.number(path, otherwise) / std::max(radius, 1e-6), -1.0, 1.0));
      };
      const double angle =
          std::lerp(latitude("Shape.DepthMin", -1), latitude("Shape.DepthMax", 1), share);
      return {radius * std::cos(angle), radius * std::sin(angle)};
    }
    case 1:
      return {radius * share, height};
    case 2:
      return {std::lerp(radius, model.number("Shape.Radius2", 1), share), height};
    default:
      break;
  }
  // The cubic through its four points.
  Term place = 0;
  for (int i = 0; i < 4; ++i) {
    double weight = 1;
    for (int j = 0; j < 4; ++j) {
      weight *= i == j ? 1 : (3 * share - j) / (i - j);
    }
    place = place +
            vec(model.triple("Shape.Point" + std::to_string(i + 1), {1, i == 3 ? 2 : i / 2.0})) *
                weight;
  }
  return *place.triple();
}

Paint color_at(Sheet& model, double u, double v) {
  const Triple centre = model.triple("VertexColor.ColorCenterPosition", {0.5, 0.5});
  const Triple area = model.triple("VertexColor.ColorCenterArea");
  const auto blend = [&](double at, std::size_t axis, const std::array<Paint, 3>& three) {
    const auto part = [&](Term Paint::*which) {
      return curve(at, {{0, three[0].*which},
                        {centre[axis] - area[axis] / 2, three[1].*which},
                        {centre[axis] + area[axis] / 2, three[1].*which},
                        {1, three[2].*which}});
    };
    return Paint{part(&Paint::rgb), part(&Paint::alpha)};
  };
  const auto row = [&](const std::string& name) {
    const std::string path = "VertexColor.Color" + name;
    return blend(u, 0,
                 {fixed_paint(model, path + "Left"), fixed_paint(model, path + "Center"),
                  fixed_paint(model, path + "Right")});
  };
  return blend(v, 1, {row("Upper"), row("Middle"), row("Lower")});
}

class Lathe {
 public:
  explicit Lathe(Sheet& model)
      : model_(model),
        axis_(model.whole("Shape.AxisType", 1)),
        uv_start_(model.triple("UV.UVPosition")),
        uv_size_(model.triple("UV.UVSize", {1, 1})) {
    const auto prefix = [](const char* name) { return std::string("VertexColor.Color") + name; };
    for (const char* name : {"UpperLeft", "UpperCenter", "UpperRight", "MiddleLeft", "MiddleCenter",
                             "MiddleRight", "LowerLeft", "LowerCenter", "LowerRight"}) {
      const Paint paint = fixed_paint(model, prefix(name));
      is_painted_ = is_painted_ || !paint.rgb.is(1) || !paint.alpha.is(1);
    }
  }

  // The profile at a share of the way along it, and its direction.
  void begin_row(double share) {
    share_ = share;
    place_ = profile_at(model_, share);
    slope_ = *normalize(vec(profile_at(model_, share + 1e-3)) - vec(place_)).triple();
  }

  // `aside` moves it along the surface, level.
  void add_vertex(double angle, double u, double aside = 0) {
    const double s = std::sin(angle);
    const double c = std::cos(angle);
    mesh.positions.push_back(
        oriented({place_[0] * s + aside * c, place_[1], place_[0] * c - aside * s}));
    mesh.normals.push_back(oriented({slope_[1] * s, -slope_[0], slope_[1] * c}));
    mesh.uvs.push_back({static_cast<float>(uv_start_[0] + u * uv_size_[0]),
                        static_cast<float>(uv_start_[1] + (1 - share_) * uv_size_[1])});
    if (is_painted_) {
      mesh.colors.push_back(vertex_color(color_at(model_, u, 1 - share_)));
    }
  }

  MeshDraft mesh;

 private:
  Vec3 oriented(Triple v) const {
    if (axis_ == 0 || axis_ == 2) {
      std::swap(v[1], v[static_cast<std::size_t>(axis_)]);
    }
    return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
  }

  Sheet& model_;
  int axis_;
  Triple uv_start_;
  Triple uv_size_;
  bool is_painted_ = false;
  double share_ = 0;
  Triple place_{};
  Triple slope_{};
};

MeshDraft whole_surface(Sheet& model) {
  const std::uint32_t columns = count_in(model, "Mesh.Divisions.X", 10, 2, 128);
  const std::uint32_t rows = count_in(model, "Mesh.Divisions.Y", 10, 2, 128);
  const Triple degrees = model.triple("Mesh.AngleBeginEnd", {0, 360});
  const double twist = model.number("Mesh.Rotate", 0) * kFullTurn;
  Lathe lathe(model);
  for (std::uint32_t row = 0; row < rows; ++row) {
    const double share = row / (rows - 1.0);
    lathe.begin_row(share);
    for (std::uint32_t column = 0; column < columns; ++column) {
      const double u = column / (columns - 1.0);
      lathe.add_vertex(std::lerp(degrees[0], degrees[1], u) * kDegree + twist * share, u);
    }
  }
  join_grid(lathe.mesh, columns, rows);
  return lathe.mesh;
}

MeshDraft ribbons_on_surface(Sheet& model) {
  const std::uint32_t count = count_in(model, "Ribbon.Count", 2, 1, 64);
  const std::uint32_t rows = count_in(model, "Ribbon.Vertices", 10, 2, 128);
  const Triple widths = model.triple("Ribbon.RibbonScales", {0.2, 0.2});
  const double twist = model.number("Ribbon.Rotate", 1);
  Lathe lathe(model);
  MeshDraft one;
  join_grid(one, 2, rows);
  for (std::uint32_t ribbon = 0; ribbon < count; ++ribbon) {
    for (std::uint32_t row = 0; row < rows; ++row) {
      const double share = row / (rows - 1.0);
      lathe.begin_row(share);
      for (const double u : {0.0, 1.0}) {
        lathe.add_vertex((static_cast<double>(ribbon) / count + twist * share) * kFullTurn, u,
                         (u - 0.5) * std::lerp(widths[0], widths[1], share));
      }
    }
    for (const std::uint32_t index : one.indices) {
      lathe.mesh.indices.push_back(index + ribbon * 2 * rows);
    }
  }
  return lathe.mesh;
}

}  // namespace

MeshDraft procedural_mesh(Sheet& model, std::string& loss) {
  for (const char* noise : {"ShapeNoise.TiltNoisePower", "ShapeNoise.WaveNoisePower",
                            "ShapeNoise.CurlNoisePower", "VertexColorNoise.NoisePower"}) {
    loss = model.triple(noise) != Triple{} ? "it is built without its noise" : loss;
  }
  if (model.whole("Shape.PrimitiveType", 0) == 3) {
    loss = "its profile is one cubic through the four points, with no noise";
  }
  if (model.whole("Type", 0) == 0) {
    return whole_surface(model);
  }
  loss = "its ribbons are flat and level, with no noise";
  return ribbons_on_surface(model);
}

}  // namespace mote::importer::effekseer
