#include "draw/strip_writer.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "base/half.h"
#include "draw/frustum.h"

namespace mote::draw {
namespace {

// Knots nearer than this, in metres, have no direction between them.
constexpr float kLeastStep = 1e-5f;
// A curve gets a piece for about each this many radians that it turns, up to a limit.
constexpr float kTurnOfAPiece = 0.12f;
constexpr float kMostPiecesToAStep = 8;
// A record's index is 32 bits.
constexpr std::size_t kMostStaged = std::size_t{1} << 31;

Knot mix(const Knot& from, const Knot& to, float share) {
  return {mix(from.position, to.position, share),
          mix(from.guide, to.guide, share),
          from.radius + (to.radius - from.radius) * share,
          mix(from.color, to.color, share),
          from.heat + (to.heat - from.heat) * share,
          from.dissolve + (to.dissolve - from.dissolve) * share};
}

Vec3 unit(Vec3 v) {
  const float size = length(v);
  return size > 1e-18f ? v * (1 / size) : Vec3{};
}

// A cubic from one point to the next, which leaves and arrives along the mean of the steps on
// either side. Its tangents are as long as its own step, so uneven steps make no loops.
struct Bend {
  Bend(Vec3 before, Vec3 from, Vec3 to, Vec3 after) : step(to - from) {
    const Vec3 along = unit(step);
    const float size = length(step);
    const Vec3 leaving = unit(unit(from - before) + along);
    const Vec3 arriving = unit(along + unit(after - to));
    turn = length(leaving - along) + length(arriving - along);
    lead = leaving * size - step;
    lag = arriving * size - step;
  }

  // From the straight line.
  Vec3 offset(float share) const {
    return (lead * (1 - share) - lag * share) * (share * (1 - share));
  }

  Vec3 step;
  Vec3 lead;
  Vec3 lag;
  float turn = 0;  // about in radians
};

void write_halves(Half* halves, std::initializer_list<float> values) {
  std::ranges::transform(values, halves, to_half);
}

}  // namespace

Knot knot_of(const ParticleRecord& record, const ParticleExtra& extra) {
  return {.position = record.position,
          .radius = from_half(record.radius),
          .color = {from_half(record.color[0]), from_half(record.color[1]),
                    from_half(record.color[2]), from_half(record.color[3])},
          .heat = from_half(record.pose[2]),
          .dissolve = from_half(extra.dissolve)};
}

Vec3 axis_of(const ParticleExtra& extra) {
  const float x = from_half(extra.turn[0]);
  const float y = from_half(extra.turn[1]);
  const float z = from_half(extra.turn[2]);
  const float w = from_half(extra.turn[3]);
  return {2 * (x * y - z * w), y * y + w * w - x * x - z * z, 2 * (y * z + x * w)};
}

void StripWriter::begin(const Camera& camera) {
  frustum_ = frustum_of(camera);
  axes_ = axes_of(camera);
  has_perspective_ = camera.ortho_height == 0;
  fits_ = true;
  knots_.clear();
  points_.clear();
}

void StripWriter::add(const Knot& knot) {
  if (!is_finite(knot.position) || !is_finite(knot.guide)) {
    return;
  }
  if (knots_.empty() ||
      largest_magnitude(knot.position - knots_[knots_.size() - 1].position) >= kLeastStep) {
    fits_ &= knots_.push(knot);
  }
}

void StripWriter::write(const Strip& strip) {
  if (strip.is_curved && knots_.size() > 2) {
    round_corners(strip.lie);
  }
  const std::size_t first = points_.size();
  const std::size_t end = first + (knots_.size() >= 2 ? knots_.size() : 0);
  fits_ = fits_ && end + staging_.records.size() < kMostStaged && points_.resize(end);
  if (fits_ && end > first) {
    write_points(strip, knots_);
    bool is_seen = false;
    for (std::uint32_t piece = 0; piece + 1 < knots_.size(); ++piece) {
      is_seen |= write_piece(strip, knots_[piece], knots_[piece + 1],
                             static_cast<std::uint32_t>(first) + piece, piece);
    }
    points_.truncate(is_seen ? points_.size() : first);
  }
  knots_.clear();
}

void StripWriter::round_corners(Lie lie) {
  curve_.clear();
  const std::size_t last = knots_.size() - 1;
  for (std::size_t index = 0; index < last; ++index) {
    const auto bend_of_edge = [&](float side) {
      const auto edge = [&](std::size_t at) {
        return knots_[at].position + knots_[at].guide * side;
      };
      return Bend(edge(index - std::min<std::size_t>(index, 1)), edge(index), edge(index + 1),
                  edge(std::min(index + 2, last)));
    };
    // The two edges of a spanned strip each have a curve of their own.
    const Bend outer = bend_of_edge(lie == Lie::Spanned ? 1 : 0);
    const Bend inner = lie == Lie::Spanned ? bend_of_edge(-1) : outer;
    const auto pieces = static_cast<int>(
        std::min(kMostPiecesToAStep, std::max(outer.turn, inner.turn) / kTurnOfAPiece + 1));
    fits_ &= curve_.push(knots_[index]);
    for (int piece = 1; piece < pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      Knot knot = mix(knots_[index], knots_[index + 1], share);
      knot.position = knot.position + (outer.offset(share) + inner.offset(share)) * 0.5f;
      knot.guide = knot.guide + (outer.offset(share) - inner.offset(share)) * 0.5f;
      fits_ &= curve_.push(knot);
    }
  }
  fits_ &= curve_.push(knots_[last]);
  knots_.swap(curve_);
}

// A unit vector. It is on the side of `otherwise`, so a strip folds at a hairpin and never twists.
Vec3 StripWriter::across(Lie lie, const Knot& from, const Knot& to, Vec3 otherwise) const {
  const Vec3 to_camera = has_perspective_ ? from.position * -1 : axes_.forward * -1;
  const Vec3 side =
      unit(cross(to.position - from.position, lie == Lie::Flat ? from.guide : to_camera));
  if (side == Vec3{}) {
    return otherwise == Vec3{} ? axes_.right : otherwise;
  }
  return dot(side, otherwise) < 0 ? side * -1 : side;
}

// It also leaves each knot with its half width as its radius, and its colour as drawn.
void StripWriter::write_points(const Strip& strip, std::span<Knot> knots) {
  const auto step_to = [&](std::size_t index) {
    return index == 0 ? 0 : length(knots[index].position - knots[index - 1].position);
  };
  float total = 0;
  for (std::size_t index = 0; index < knots.size(); ++index) {
    total += step_to(index);
  }
  StripPoint* point = points_.data() + points_.size() - knots.size();
  float distance = 0;
  Vec3 before;
  for (std::size_t index = 0; index < knots.size(); ++index, ++point) {
    Knot& knot = knots[index];
    distance += step_to(index);
    const float along = std::min(1.0f, distance / total);
    const ir::StripStyle::Sample style = strip.style.at(along);

    const Vec3 after =
        index + 1 < knots.size() ? across(strip.lie, knot, knots[index + 1], before) : before;
    before = index == 0 ? after : before;
    // A mitre keeps the width of both pieces.
    const Vec3 mitre = (before + after) * (knot.radius / (1 + dot(before, after)));
    const Vec3 side = (strip.lie == Lie::Spanned ? knot.guide : mitre) * style.width;
    before = after;
    knot.radius = strip.lie == Lie::Spanned ? length(side) : knot.radius * style.width;
    knot.color = {knot.color.r * style.color.r, knot.color.g * style.color.g,
                  knot.color.b * style.color.b, knot.color.a * style.color.a};

    point->position = knot.position;
    point->u = strip.style.tile > 0 ? strip.first_u + distance / strip.style.tile : along;
    point->along = to_half(along);
    write_halves(point->side, {side.x, side.y, side.z});
    write_halves(point->color, {knot.color.r, knot.color.g, knot.color.b, knot.color.a});
  }
}

// It returns whether the piece is in view.
bool StripWriter::write_piece(const Strip& strip, const Knot& from, const Knot& to,
                              std::uint32_t point, std::uint32_t number) {
  const Knot middle = mix(from, to, 0.5f);
  // A mitre is less than twice as wide as the strip.
  const float reach = length(to.position - middle.position) + 2 * std::max(from.radius, to.radius) +
                      (strip.custom != nullptr ? strip.custom->reach_of(strip.custom_values) : 0);
  if (!overlaps(frustum_, middle.position, reach)) {
    return false;
  }
  ParticleRecord record{
      .position = middle.position,
      .radius = to_half(middle.radius),
      .pose = {static_cast<Half>(point), static_cast<Half>(point >> 16), to_half(middle.heat)},
      .form = strip.form};
  write_halves(record.color, {middle.color.r, middle.color.g, middle.color.b, middle.color.a});
  ParticleExtra extra = strip.extra;
  extra.dissolve = to_half(middle.dissolve);
  const float depth = dot(frustum_[0].normal, middle.position) + frustum_[0].offset;
  // Of pieces at one depth, those nearer the head are on top.
  const std::uint64_t tie = (strip.tie & ~std::uint64_t{0xFFFFFFFF}) |
                            static_cast<std::uint32_t>((strip.tie << 12) - number + 0xFFF);
  for (const Route& route : strip.routes) {
    record.material = route.material;
    const SortItem item{far_first_key(ir::to_word(depth)),
                        static_cast<std::uint32_t>(staging_.records.size())};
    fits_ = fits_ && staging_.records.push(record) && staging_.extras.push(extra) &&
            staging_.ties.push(tie) && staging_[route.queue].push(item) &&
            (strip.custom == nullptr ||
             staging_.custom_values.resize(staging_.records.size(), strip.custom_values));
  }
  return true;
}

}  // namespace mote::draw
