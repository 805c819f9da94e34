#include "compiler/behaviours/behaviours.h"

namespace mote::compiler {
namespace {

using description::Volume;

// The draws that one sample takes. Each try of a rejection has its own.
constexpr std::uint32_t kDrawsPerSample = 8;

struct Weighted {
  Float3 point;
  Float weight;
};

// A shape that is stretched more along one axis than another has its surface stretched unevenly.
// Rejection evens that out. At least half of all tries pass, so about one in 250 falls through.
template <class Sample>
Float3 by_area(const Scope& birth, const Float& greatest_weight, Sample sample) {
  constexpr std::uint32_t kTries = 8;
  Float3 point = sample(0).point;
  for (std::uint32_t attempt = 1; attempt <= kTries; ++attempt) {
    const Weighted candidate = sample(attempt * kDrawsPerSample);
    const Mask passes = birth.random("from.area", attempt) * greatest_weight <= candidate.weight;
    point = select(passes, candidate.point, point);
  }
  return point;
}

// The greatest of three uniform numbers is distributed as the cube root of one.
Float cube_root_of_uniform(const Scope& birth, std::string_view key) {
  return max(birth.random(key, 2), max(birth.random(key, 3), birth.random(key, 4)));
}

Float3 on_circle(const Float& turns) {
  const auto [sine, cosine] = sin_cos(turns);
  return {cosine, 0, sine};
}

Float3 on_cap(const Scope& birth, std::string_view key, const Float& lowest_y, std::uint32_t draw) {
  const Float y = mix(1, lowest_y, birth.random(key, draw));
  const Float3 around = on_circle(birth.random(key, draw + 1)) * sqrt(max(1 - y * y, 0));
  return {around.x, y, around.z};
}

bool is_same_constant(const Float& a, const Float& b) {
  return a.value->op == ir::Op::Constant && b.value->op == ir::Op::Constant &&
         a.value->immediate == b.value->immediate;
}

Float3 sample_ellipsoid(const Scope& birth, const Float3& size, double lowest_y, bool surface) {
  if (!surface) {
    return on_cap(birth, "from", lowest_y, 0) * size * cube_root_of_uniform(birth, "from");
  }
  if (is_same_constant(size.x, size.y) && is_same_constant(size.x, size.z)) {
    return on_cap(birth, "from", lowest_y, 0) * size;
  }
  const Float3 faces{size.y * size.z, size.x * size.z, size.x * size.y};
  return by_area(birth, max(faces.x, max(faces.y, faces.z)), [&](std::uint32_t draw) {
    const Float3 unit = on_cap(birth, "from", lowest_y, draw);
    return Weighted{unit * size, length(unit * faces)};
  });
}

Float3 sample_box(const Scope& birth, const Float3& size, bool surface) {
  Float3 unit = sample_cube(birth, "from");
  if (surface) {
    const Float x_face = size.y * size.z;
    const Float x_and_y_faces = x_face + size.x * size.z;
    const Float face = birth.random("from", 3) * (x_and_y_faces + size.x * size.y);
    const Float side = select(birth.random("from", 4) < 0.5, -1, 1);
    unit = {select(face < x_face, side, unit.x),
            select((face >= x_face) & (face < x_and_y_faces), side, unit.y),
            select(face >= x_and_y_faces, side, unit.z)};
  }
  return unit * size;
}

// The rim of a cone whose apex is at the origin, or with no height, of a circle. `weight_of` gives
// the length or area that a step around the unit circle stands for.
template <class WeightOf>
Float3 sample_rim(const Scope& birth, const Float3& size, WeightOf weight_of) {
  const auto sample = [&](std::uint32_t draw) {
    const Float3 unit = on_circle(birth.random("from", draw + 1));
    return Weighted{Float3{unit.x, 1, unit.z} * size, weight_of(unit)};
  };
  if (is_same_constant(size.x, size.z)) {
    return sample(0).point;
  }
  return by_area(birth, max(weight_of({1, 0, 0}), weight_of({0, 0, 1})), sample);
}

Float3 sample_disc(const Scope& birth, const Float3& size) {
  return on_circle(birth.random("from", 1)) * sqrt(birth.random("from", 0)) * size;
}

Float3 sample_circle(const Scope& birth, const Float3& size, bool rim) {
  if (!rim) {
    return sample_disc(birth, size);
  }
  return sample_rim(birth, {size.x, 0, size.z}, [&](const Float3& unit) {
    return length(Float3{unit.x * size.z, 0, unit.z * size.x});
  });
}

Float3 sample_cone(const Scope& birth, const Float3& size, bool surface) {
  if (!surface) {
    return (sample_disc(birth, size) + Float3{0, size.y, 0}) * cube_root_of_uniform(birth, "from");
  }
  const Float3 rim = sample_rim(birth, size, [&](const Float3& unit) {
    return length(Float3{unit.x * size.z * size.y, size.x * size.z, unit.z * size.x * size.y});
  });
  return rim * sqrt(birth.random("from", 0));
}

}  // namespace

Float3 sample_direction(const Scope& birth, std::string_view key, const Float& lowest_y) {
  return on_cap(birth, key, lowest_y, 0);
}

Float3 sample_ball(const Scope& birth, std::string_view key) {
  return sample_direction(birth, key, -1) * cube_root_of_uniform(birth, key);
}

Float3 sample_cube(const Scope& birth, std::string_view key) {
  return ir::each_axis([&](std::size_t axis) {
    return birth.random(key, static_cast<std::uint32_t>(axis)) * 2 - 1;
  });
}

Float3 sample_source(const Scope& birth, const description::Source& source) {
  Float3 size = birth.vector(*source.size, "from.size", kNotNegative);
  if (source.angle) {
    const auto [sine, cosine] = sin_cos(birth.number(*source.angle, "from.angle", {0, 89}) / 360);
    size.x = size.y * sine / cosine;
    size.z = size.x;
  }
  switch (*source.shape) {
    case Volume::Sphere:
      return sample_ellipsoid(birth, size, -1, *source.surface);
    case Volume::Hemisphere:
      return sample_ellipsoid(birth, size, 0, *source.surface);
    case Volume::Box:
      return sample_box(birth, size, *source.surface);
    case Volume::Cone:
      return sample_cone(birth, size, *source.surface);
    case Volume::Circle:
      return sample_circle(birth, size, *source.surface);
    case Volume::Line:
      return {sample_cube(birth, "from").x * size.x, 0, 0};
    case Volume::Mesh:
      return sample_mesh(birth, source, size);
    default:
      return {};
  }
}

}  // namespace mote::compiler
