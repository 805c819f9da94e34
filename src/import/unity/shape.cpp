// The Shape module. Each of Unity's shapes gives a place and a direction, about its own Z. Where
// `from` and `outward` can say the same, they do.
#include <algorithm>
#include <cmath>

#include "import/unity/mesh.h"
#include "import/unity/system.h"

namespace mote::importer::unity {
namespace {

enum ShapeType {
  Sphere = 0,
  Hemisphere = 2,
  Cone = 4,
  Box = 5,
  MeshAsset = 6,
  ConeVolume = 8,
  Circle = 10,
  Edge = 12,
  MeshRenderer = 13,
  BoxShell = 15,
  BoxEdge = 16,
  Donut = 17,
  Rectangle = 18,
};

constexpr double kPointRadius = 0.001;  // Unity has no radius of 0, so a point is a tiny shape

struct Birth {
  Expr3 place;
  Expr3 direction{0, 0, 1};
};

class ShapeReader {
 public:
  ShapeReader(System& system, const Expr3& shift)
      : system_(system), shape_(system.shape), layer_(*system.layer) {
    speed_ = system.initial.number("startSpeed", system.cycle(), system.pace * system.mean_scale);
    centre_ = sum(constants(system.origin), shift);
    if (!shape_.is_on()) {
      shape_.exact("enabled");
      turn_ = system.turn;
      return;
    }
    type_ = shape_.peek("type").whole();
    const Matrix own = turn_by_degrees(shape_.exact("m_Rotation").vector());
    const Vector scale = shape_.exact("m_Scale").vector(1);
    basis_ = (system.basis * own * Matrix::scaling(scale)).snapped();
    turn_ = system.turn * own;
    centre_ = sum(centre_, constants(system.basis * shape_.exact("m_Position").vector()));
    stretches_ = !is_even(scale) && std::ranges::count(scale, 0.0) == 0;
    radius_ = std::max(shape_.peek("radius").number(), 0.0);
    radius_ = radius_ * std::ranges::max(basis_.column_lengths()) <= kPointRadius ? 0 : radius_;
    inner_ = 1 - std::clamp(shape_.peek("radiusThickness").number(), 0.0, 1.0);
    scatter_ = std::clamp(shape_.peek("randomDirectionAmount").number(), 0.0, 1.0);
    rounding_ = std::clamp(shape_.peek("sphericalDirectionAmount").number(), 0.0, 1.0);
  }

  void read() {
    if (!shape_.is_on()) {
      write({});
      return;
    }
    if (!write_with_keys()) {
      write(sample());
    }
    judge();
  }

 private:
  bool is_any(std::initializer_list<int> types) const {
    return std::ranges::find(types, type_) != types.end();
  }
  bool is_round() const { return is_any({Sphere, Hemisphere, Cone, ConeVolume, Circle, Donut}); }
  bool is_whole_turn() const {
    return shape_.peek("arc").number() >= 360 && !shape_.is_set("arcMode") &&
           !shape_.is_set("arcSpread");
  }

  void launch_along(const Expr3& direction) {
    if (speed_.is(0)) {
      return;
    }
    layer_["speed"] = speed_;
    if (scatter_ == 1 && !is_any({Cone, ConeVolume})) {
      layer_["spread"] = 180;
    } else if (!(direction[0].is(0) && direction[1].is(1) && direction[2].is(0))) {
      layer_["direction"] = direction;
    }
  }

  void place_at(const Expr3& place) {
    const Expr3 offset = sum(centre_, place);
    layer_["offset"] = is_zero(offset) ? Item() : Item(offset);
  }

  void write_from(const char* name, double size, bool is_surface) {
    Vector sizes{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      sizes[axis] =
          size * std::hypot(basis_.rows[axis][0], basis_.rows[axis][1], basis_.rows[axis][2]);
    }
    layer_["from"]["shape"] = name;
    layer_["from"]["size"] = is_even(sizes) ? Item(sizes[0]) : Item(constants(sizes));
    layer_["from"]["surface"] = is_surface;
    place_at({});
  }

  bool write_with_keys() {
    if (is_any({MeshAsset, MeshRenderer}) && write_mesh()) {
      return true;
    }
    if (!speed_.is(0) && (rounding_ > 0 || (scatter_ > 0 && scatter_ < 1))) {
      return false;
    }
    const Vector axis = turn_.snapped().column(2);
    if (is_any({Box, BoxShell}) && basis_.keeps_axes()) {
      write_from("box", 0.5, type_ == BoxShell);
      launch_along(constants(axis));
      return true;
    }
    if (radius_ == 0 && is_any({Sphere, Hemisphere}) && is_whole_turn() && !stretches_) {
      place_at({});
      layer_["spread"] = speed_.is(0) ? 0 : type_ == Sphere ? 180 : 90;
      launch_along(type_ == Sphere ? Expr3{0, 1, 0} : constants(axis));
      return true;
    }
    const bool is_even_ball = is_even(basis_.column_lengths());
    const bool fits = type_ == Sphere       ? is_even_ball || basis_.keeps_axes()
                      : type_ == Hemisphere ? axis[1] == 1 && (is_even_ball || basis_.keeps_axes())
                                            : type_ == Circle && std::abs(axis[1]) == 1 &&
                                                  (is_even_ball || basis_.keeps_axes());
    if (!fits || radius_ == 0 || !is_whole_turn() || (inner_ > 0 && inner_ < 0.99)) {
      return false;
    }
    write_from(type_ == Sphere   ? "sphere"
               : type_ == Circle ? "circle"
                                 : "hemisphere",
               radius_, inner_ > 0);
    launch_outward();
    return true;
  }

  void launch_outward() {
    if (scatter_ == 1) {
      launch_along({});
    } else if (!speed_.is(0)) {
      layer_["outward"] = speed_;
    }
  }

  bool write_mesh() {
    const Field* reference = &shape_.peek("m_Mesh");
    for (const auto& [id, object] : system_.prefab.objects) {
      const Field& owner = system_.prefab.follow(shape_.peek("m_MeshRenderer"))["m_GameObject"];
      if (type_ == MeshRenderer && object.key == "MeshFilter" &&
          id_of(object["m_GameObject"]) == id_of(owner)) {
        reference = &object["m_Mesh"];
      }
    }
    if (!reference->is_link()) {
      return false;
    }
    const Result<Solid> solid = read_solid(system_.project, *reference);
    const Result<std::string> mesh =
        solid ? solid->keep(system_.project.assets, basis_ * kMirror) : solid.error();
    if (!mesh) {
      shape_.unsupported({"m_Mesh", "m_MeshRenderer", "type"}, mesh.error().message);
      return false;
    }
    layer_["from"]["mesh"] = *mesh;
    place_at({});
    launch_outward();
    shape_.carry({"type", "m_Mesh", "m_MeshRenderer", "placementMode"},
                 "births are spread over its faces, and go away from its middle");
    return has_mesh_ = true;
  }

  // From 0 to 1 along an arc or an edge.
  Expr progress(const std::string& key) {
    enum Mode { Random, Loop, PingPong, BurstSpread };
    const int mode = shape_.peek(key + "Mode").whole();
    const double extent = key == "arc" ? shape_.peek("arc").number() / 360 : 2 * radius_;
    Expr along = Expr::between(0, 1);
    if (mode == Loop || mode == PingPong) {
      const double pace = shape_.curve(key + "Speed", system_.pace).mean() / std::max(extent, 1e-3);
      const Expr laps = (Expr::name("time") - system_.start) * pace;
      along = laps.is(0)     ? 0
              : mode == Loop ? Expr::call("fract", {laps})
                             : 1 - Expr::call("abs", {Expr::call("mod", {laps, 2}) - 1});
      shape_.carry({key + "Mode", key + "Speed"},
                   "it goes at its mean speed, in turns or metres a second");
    } else {
      shape_.idle({key + "Speed"}, "its mode has no speed");
    }
    if (mode == BurstSpread) {
      const double count = std::max(
          std::floor(MinMaxCurve(system_.emission.peek("m_Bursts").item(0)["countCurve"]).most()),
          1.0);
      const double gaps = key == "arc" && extent >= 1 ? count : std::max(count - 1, 1.0);
      along = Expr::call("mod", {Expr::name("id"), count}) / gaps;
      shape_.carry(key + "Mode", "births are spread as for its first burst");
    }
    const double step = shape_.exact(key + "Spread").number();
    return step > 0 ? Expr::call("floor", {along / step}) * step : along;
  }

  Expr3 around() {
    const double arc = std::clamp(shape_.peek("arc").number(), 0.0, 360.0) * kDegree;
    return on_circle(system_.name("around", progress("arc") * arc), 1);
  }

  static Expr3 on_circle(const Expr& angle, const Expr& radius) {
    if (const std::optional<double> fixed = angle.constant()) {
      return scaled(constants({std::cos(*fixed), std::sin(*fixed), 0}), radius);
    }
    return {Expr::call("cos", {angle}) * radius, Expr::call("sin", {angle}) * radius, 0};
  }

  // A share of the radius that fills a disc or a ball evenly, down to its thickness.
  Expr depth(double dimensions) {
    const Expr filled = Expr::between(std::pow(inner_, dimensions), 1);
    return inner_ > 0.99
               ? 1
               : system_.name("reach", dimensions == 2
                                           ? Expr::call("sqrt", {filled})
                                           : Expr::call("pow", {filled, Expr::name("1 / 3")}));
  }

  Expr3 on_ball(const Expr3& level, double lowest) {
    const Expr height = system_.name("height", Expr::between(lowest, 1));
    const Expr width = system_.name("width", Expr::call("sqrt", {1 - height * height}));
    return {level[0] * width, level[1] * width, height};
  }

  Birth sample_cone() {
    const double angle = std::clamp(shape_.peek("angle").number(), 0.0, 90.0) * kDegree;
    if (radius_ == 0 && angle == 0 && type_ == Cone) {
      return {};
    }
    const Expr3 level = around();
    const Expr3 disc = scaled(level, depth(2));
    Expr3 lean = disc;
    if (scatter_ > 0 && type_ == Cone && !speed_.is(0)) {
      const Expr3 other =
          on_circle(system_.name("stray", Expr::between(0, 2 * kPi)),
                    system_.name("stray_reach", Expr::call("sqrt", {Expr::between(0, 1)})));
      lean = sum(scaled(disc, 1 - scatter_), scaled(other, scatter_));
    }
    Birth birth{scaled(disc, radius_),
                sum(scaled(lean, std::sin(angle)), constants({0, 0, std::cos(angle)}))};
    if (type_ == ConeVolume) {
      const Expr rise = system_.name("rise", Expr::between(0, shape_.peek("length").number()));
      const Expr along =
          angle == 0 ? rise
                     : system_.name("along", rise / Expr::call("length", {vec(birth.direction)}));
      birth.place = sum(birth.place, scaled(birth.direction, along));
    }
    return birth;
  }

  Birth sample_box() {
    const Expr special = type_ == Box || type_ == Rectangle
                             ? 0
                             : system_.name("side", Expr::call("floor", {Expr::between(0, 3)}));
    Birth birth;
    for (std::size_t axis = 0; axis < (type_ == Rectangle ? 2U : 3U); ++axis) {
      Expr along = Expr::between(-0.5, 0.5);
      if (!special.constant()) {
        const Expr is_special = Expr::call("abs", {special - static_cast<double>(axis)}) < 0.5;
        const Expr face = Expr::call("round", {Expr::between(0, 1)}) - 0.5;
        along =
            type_ == BoxShell ? select(is_special, face, along) : select(is_special, along, face);
      }
      const bool is_read_once = basis_.keeps_axes() && rounding_ == 0;
      birth.place[axis] =
          is_read_once ? along : system_.name(std::string("along_") + "xyz"[axis], along);
    }
    return birth;
  }

  Birth sample() {
    if (is_any({Sphere, Hemisphere})) {
      const Expr3 way = on_ball(around(), type_ == Sphere ? -1 : 0);
      return {radius_ > 0 ? scaled(way, depth(3) * radius_) : Expr3{}, way};
    }
    if (is_any({Cone, ConeVolume})) {
      return sample_cone();
    }
    if (type_ == Circle) {
      const Expr3 way = around();
      return {radius_ > 0 ? scaled(way, depth(2) * radius_) : Expr3{}, way};
    }
    if (type_ == Donut) {
      const Expr3 level = around();
      const Expr3 section = on_circle(system_.name("tube", Expr::between(0, 2 * kPi)), 1);
      const Expr3 way{level[0] * section[0], level[1] * section[0], section[1]};
      return {
          sum(scaled(level, radius_), scaled(way, depth(2) * shape_.peek("donutRadius").number())),
          way};
    }
    if (type_ == Edge) {
      return {{system_.name("along", (progress("radius") * 2 - 1) * radius_), 0, 0}, {0, 1, 0}};
    }
    return is_any({Box, BoxShell, BoxEdge, Rectangle}) ? sample_box() : Birth{};
  }

  void write(const Birth& birth) {
    place_at(basis_ * birth.place);
    const Matrix& frame = stretches_ && is_round() ? basis_ : turn_;
    Expr3 direction = frame * birth.direction;
    if (speed_.is(0)) {
      return;
    }
    const bool scatters = scatter_ > 0 && scatter_ < 1 && type_ != Cone;
    if (!scatters && rounding_ == 0) {
      launch_along(direction);
      return;
    }
    Expr way = system_.name("way", Expr::call("normalize", {vec(direction)}));
    if (scatters) {
      const Expr3 any = on_ball(on_circle(system_.name("stray", Expr::between(0, 2 * kPi)), 1), -1);
      way = mix(way, vec(any), scatter_);
    }
    if (rounding_ > 0) {
      way = mix(way, Expr::call("normalize", {vec(basis_ * birth.place)}), rounding_);
    }
    layer_["speed"] = speed_;
    layer_["direction"] = way;
  }

  void judge() {
    constexpr std::string_view kUnused = "its type of shape does not use it";
    const auto used = [&](Module::Keys keys, bool is_used) {
      is_used ? shape_.carry(keys, "") : shape_.idle(keys, kUnused);
    };
    const bool is_plain = is_round() || is_any({Box, BoxShell, BoxEdge, Edge, Rectangle});
    used({"radius"}, is_round() || type_ == Edge);
    used({"radiusThickness", "arc"}, is_round());
    used({"angle"}, is_any({Cone, ConeVolume}));
    used({"length"}, type_ == ConeVolume);
    used({"donutRadius"}, type_ == Donut);
    if (!is_round()) {
      shape_.idle({"arcMode", "arcSpread", "arcSpeed"}, kUnused);
    } else if (!shape_.is_set("arcMode")) {
      shape_.idle({"arcSpeed"}, "its mode has no speed");
    }
    if (type_ != Edge) {
      shape_.idle({"radiusMode", "radiusSpread", "radiusSpeed"}, kUnused);
    }
    if (!is_any({BoxShell, BoxEdge})) {
      shape_.idle({"boxThickness"}, kUnused);
    }
    if (is_plain) {
      shape_.carry("type", is_any({BoxShell, BoxEdge})
                               ? "its faces or edges may take other shares of the births"
                               : "");
      shape_.idle({"m_Mesh*", "m_SkinnedMesh*", "m_Sprite*", "m_UseMesh*", "placementMode"},
                  kUnused);
    } else if (!has_mesh_) {
      shape_.unsupported({"type"}, "it has no mesh that can be read, so births are at its middle");
    }
    if (!shape_.peek("m_Texture").is_link()) {
      shape_.idle({"m_Texture*"}, "it has no texture");
    }
    shape_.carry("randomDirectionAmount",
                 scatter_ == 1 && !is_any({Cone, ConeVolume})
                     ? ""
                     : "directions are mixed with random ones by this share");
    shape_.carry("sphericalDirectionAmount",
                 "directions are mixed with outward ones by this share");
    if (const double jitter =
            shape_.carry("randomPositionAmount", "births are moved within a ball of this radius")
                .number();
        jitter > 0) {
      layer_["jitter"] = jitter * system_.basis.column_lengths()[0];
    }
  }

  System& system_;
  Module& shape_;
  Item& layer_;
  Expr speed_;
  Expr3 centre_;
  Matrix basis_;  // from the shape's own space to the spot's
  Matrix turn_;
  int type_ = -1;
  double radius_ = 0;
  double inner_ = 0;  // the share of the radius that is hollow
  double scatter_ = 0;
  double rounding_ = 0;
  bool stretches_ = false;
  bool has_mesh_ = false;
};

}  // namespace

void read_shape(System& system, const Expr3& shift) {
  ShapeReader(system, shift).read();
}

}  // namespace mote::importer::unity
