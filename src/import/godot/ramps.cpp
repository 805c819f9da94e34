#include "import/godot/ramps.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/srgb.h"
#include "import/color.h"

namespace mote::importer::godot {
namespace {

constexpr std::size_t kMaxRampPoints = 1024;

// Null if the property is empty, or names something other than this class or a texture of one.
const Object* ramp_at(Object& owner, std::string_view key, std::string_view type,
                      std::string_view inner_key) {
  const Object& named = owner.follow(key);
  const Object& ramp = named.type == type ? named : named.follow(inner_key);
  if (ramp.type == type && ramp.error.empty()) {
    return &ramp;
  }
  if (!named.error.empty() || !ramp.error.empty()) {
    owner.unsupported(key, named.error + ramp.error);
  } else if (named.type.starts_with(type)) {
    owner.idle(key, fmt::format("it holds no {}", type));
  } else if (named) {
    owner.unsupported(key, fmt::format("it is a {}, and only a {} is read", named.type, type));
  }
  return nullptr;
}

double bounded(double number) {
  return std::clamp(number, -1e9, 1e9);
}

double catmull_rom(double before, double from, double to, double after, double share) {
  const double square = 2 * before - 5 * from + 4 * to - after;
  const double cube = 3 * (from - to) + after - before;
  return from + 0.5 * share * (to - before + share * (square + share * cube));
}

}  // namespace

Channels channels_of(Value color, const Channels& usual) {
  Channels channels = usual;
  const std::vector<double> numbers = color.numbers();
  for (std::size_t i = 0; i < std::min(numbers.size(), channels.size()); ++i) {
    channels[i] = bounded(numbers[i]);
  }
  return channels;
}

Channels product(const Channels& a, const Channels& b) {
  return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
}

std::optional<Curve> Curve::read(Object& owner, std::string_view key, std::size_t axis) {
  constexpr std::string_view kAxes[] = {"curve_x", "curve_y", "curve_z"};
  const bool has_axes = owner.follow(key).type == "CurveXYZTexture";
  const Object* resource = ramp_at(owner, key, "Curve", has_axes ? kAxes[axis] : "curve");
  if (resource == nullptr) {
    return std::nullopt;
  }
  // A point is its place, its two slopes, and two modes that only the editor needs.
  constexpr std::size_t kStride = 6;
  const std::vector<double> data = resource->peek("_data").numbers();
  Curve curve;
  for (std::size_t i = 0; i + kStride <= std::min(data.size(), kMaxRampPoints * kStride);
       i += kStride) {
    curve.points_.push_back(
        {bounded(data[i]), bounded(data[i + 1]), bounded(data[i + 2]), bounded(data[i + 3])});
  }
  std::ranges::stable_sort(curve.points_, {}, &Point::x);
  if (curve.points_.empty()) {
    curve.points_.push_back({0, 1});
  }
  return curve;
}

double Curve::operator()(double x) const {
  const auto next = std::ranges::upper_bound(points_, x, {}, &Point::x);
  if (next == points_.begin() || next == points_.end()) {
    return (next == points_.begin() ? points_.front() : points_.back()).y;
  }
  const Point& from = *(next - 1);
  const double width = next->x - from.x;
  const double share = (x - from.x) / width;
  const double left = 1 - share;
  const double leaving = from.y + from.slope_after * width / 3;
  const double arriving = next->y - next->slope_before * width / 3;
  return left * left * (left * from.y + 3 * share * leaving) +
         share * share * (3 * left * arriving + share * next->y);
}

std::vector<double> Curve::corners() const {
  std::vector<double> places(points_.size());
  std::ranges::transform(points_, places.begin(), &Point::x);
  return places;
}

std::optional<Gradient> Gradient::read(Object& owner, std::string_view key) {
  const Object* resource = ramp_at(owner, key, "Gradient", "gradient");
  if (resource == nullptr) {
    return std::nullopt;
  }
  const std::vector<double> offsets =
      resource->has("offsets") ? resource->peek("offsets").numbers() : std::vector<double>{0, 1};
  const std::vector<double> colors = resource->has("colors")
                                         ? resource->peek("colors").numbers()
                                         : std::vector<double>{0, 0, 0, 1, 1, 1, 1, 1};
  std::vector<std::pair<double, Channels>> stops;
  for (std::size_t i = 0; i < std::min(colors.size() / 4, kMaxRampPoints); ++i) {
    const auto channel = [&](std::size_t which) { return bounded(colors[4 * i + which]); };
    stops.emplace_back(i < offsets.size() ? bounded(offsets[i]) : 0,
                       Channels{channel(0), channel(1), channel(2), channel(3)});
  }
  if (stops.empty()) {
    stops.emplace_back(0, Channels{0, 0, 0, 1});
  }
  std::ranges::stable_sort(stops, {}, &std::pair<double, Channels>::first);

  Gradient gradient;
  for (const auto& [offset, color] : stops) {
    gradient.offsets_.push_back(offset);
    gradient.colors_.push_back(color);
  }
  gradient.mode_ = static_cast<Mode>(resource->whole("interpolation_mode", 0, 2));
  const int space = resource->whole("interpolation_color_space");
  gradient.mixes_light_ = space != 0;
  if (space > 1) {
    owner.approximate(key, "it is mixed in linear light, and not in Oklab");
  }
  const Object& holder = owner.follow(key);
  gradient.is_clamped_ = &holder != resource && !holder.flag("use_hdr");
  return gradient;
}

Channels Gradient::operator()(double x) const {
  const auto next = std::ranges::upper_bound(offsets_, x) - offsets_.begin();
  const auto last = std::ssize(offsets_) - 1;
  const auto place = [&](std::ptrdiff_t index) {
    return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, last));
  };
  const double width = offsets_[place(next)] - offsets_[place(next - 1)];
  const double share =
      width > 0 && mode_ != Mode::Constant ? (x - offsets_[place(next - 1)]) / width : 0;

  Channels color{};
  for (std::size_t channel = 0; channel < color.size(); ++channel) {
    const bool decodes = mixes_light_ && channel < 3;
    const auto at = [&](std::ptrdiff_t index) {
      const double stored = colors_[place(index)][channel];
      return decodes ? linear_from_srgb(stored) : stored;
    };
    const double mixed = mode_ == Mode::Cubic ? catmull_rom(at(next - 2), at(next - 1), at(next),
                                                            at(next + 1), share)
                                              : std::lerp(at(next - 1), at(next), share);
    const double stored = decodes ? srgb_from_linear(mixed) : mixed;
    color[channel] = std::clamp(stored, 0.0, is_clamped_ ? 1 : 1e9);
  }
  return color;
}

}  // namespace mote::importer::godot
