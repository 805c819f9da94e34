#include <algorithm>
#include <cmath>

#include "base/geometry.h"
#include "base/hash.h"
#include "draw/strips.h"

namespace mote::draw {
namespace {

// Lightning's widest swings are this many to its length. Each size of swing is half as long as the
// one before and a little more than half as wide, so the smallest are the sharpest.
constexpr std::uint32_t kWidestSwings = 4;
constexpr float kSwingFalloff = 0.6f;

constexpr float kBranchWidth = 0.55f;
// How far a branch leans from its beam, for each unit along it.
constexpr float kBranchLean = 0.8f;

// From 0 to 1.
float chance(std::uint32_t seed, std::uint32_t key) {
  return static_cast<float>(hash(seed, key) >> 8) * 0x1p-24f;
}

// In the cube from -1 to 1.
Vec3 scatter(std::uint32_t seed) {
  return Vec3{chance(seed, 0), chance(seed, 1), chance(seed, 2)} * 2 - Vec3{1, 1, 1};
}

// The way of one beam or branch. It begins and ends exactly where it is told to.
struct Bolt {
  Vec3 at(std::uint32_t step) const {
    const float share = static_cast<float>(step) / static_cast<float>(segments);
    const float raised = 4 * share * (1 - share) * arc;
    return start + span * share + (stray(share) * jag + Vec3{0, raised, 0}) * length(span);
  }

  // At right angles to the span.
  Vec3 sideways(Vec3 v) const {
    const Vec3 along = direction_or(span, {});
    return v - along * dot(v, along);
  }

  Vec3 stray(float share) const {
    Vec3 sum;
    float width = 1;
    for (std::uint32_t swings = std::min(kWidestSwings, segments); jag > 0 && swings <= segments;
         swings *= 2, width *= kSwingFalloff) {
      const auto corner = [&](std::uint32_t index) {
        return index == 0 || index >= swings ? Vec3{} : scatter(hash(seed, swings + index));
      };
      const float place = share * static_cast<float>(swings);
      const auto index = static_cast<std::uint32_t>(place);
      sum = sum + mix(corner(index), corner(index + 1), place - static_cast<float>(index)) * width;
    }
    return sideways(sum);
  }

  Bolt branch(std::uint32_t number) const {
    const std::uint32_t own = hash(seed, ~number);
    const float share = 0.1f + 0.65f * chance(own, 3);
    const Vec3 lean = direction_or(sideways(scatter(own)), {}) * (kBranchLean * length(span));
    return {.start = at(static_cast<std::uint32_t>(share * static_cast<float>(segments))),
            .span = (span + lean) * ((1 - share) * (0.25f + 0.3f * chance(own, 4))),
            .segments = std::max(segments / 2, 1U),
            .jag = jag * 1.5f,
            .seed = own};
  }

  Vec3 start;
  Vec3 span;
  std::uint32_t segments = 1;
  float jag = 0;
  float arc = 0;
  std::uint32_t seed = 0;
};

}  // namespace

void write_beam(const ir::Appearance& appearance, const Sighting& particle,
                std::span<const Route> routes, StripWriter& writer) {
  if (!is_finite(particle.span)) {
    return;
  }
  const ir::BeamForm& form = *appearance.beam;
  const auto flickers = static_cast<std::int64_t>(particle.extra.age * form.flicker);
  const Bolt trunk{particle.record.position,
                   particle.span,
                   form.segments,
                   form.jag,
                   form.arc,
                   hash(particle.extra.random, static_cast<std::uint32_t>(flickers))};
  const Strip strip{.style = appearance.body.strip,
                    .routes = routes,
                    .lie = lie_of(appearance),
                    .is_curved = false,
                    .form = particle.record.form,
                    .extra = particle.extra,
                    .tie = particle.tie,
                    .custom = appearance.body.material.custom,
                    .custom_values = particle.custom_values};
  Knot knot = knot_of(particle.record, particle.extra);
  knot.guide = axis_of(particle.extra);
  const float radius = knot.radius;
  for (std::uint32_t number = 0; number <= form.branches; ++number) {
    const Bolt bolt = number == 0 ? trunk : trunk.branch(number);
    for (std::uint32_t step = 0; step <= bolt.segments; ++step) {
      const float left = 1 - static_cast<float>(step) / static_cast<float>(bolt.segments);
      knot.position = bolt.at(step);
      knot.radius = number == 0 ? radius : radius * kBranchWidth * left;
      writer.add(knot);
    }
    writer.write(strip);
  }
}

}  // namespace mote::draw
