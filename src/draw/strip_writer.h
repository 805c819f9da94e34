#pragma once

#include <cstdint>
#include <span>

#include "cpu/instruction_set.h"
#include "draw/staging.h"
#include "ir/appearance.h"

namespace mote::draw {

// A point that a strip passes through.
struct Knot {
  Vec3 position;  // from the camera
  Vec3 guide;     // see Lie
  float radius = 0;
  Rgba color;
  float heat = 0;
  float dissolve = 0;
};

// With the particle's own place, size and colour.
Knot knot_of(const ParticleRecord& record, const ParticleExtra& extra);

// How a strip finds the line across it.
enum class Lie : std::uint8_t {
  FacingCamera,
  Flat,     // at right angles to each knot's `guide`
  Spanned,  // from `position - guide` to `position + guide`
};

inline Lie lie_of(const ir::Appearance& appearance) {
  return appearance.lies_flat ? Lie::Flat : Lie::FacingCamera;
}

// Where the particle's turn sends +Y, at any length.
Vec3 axis_of(const ParticleExtra& extra);

struct Strip {
  const ir::StripStyle& style;
  std::span<const Route> routes;  // it is drawn once for each
  Lie lie = Lie::FacingCamera;
  bool is_curved = true;  // or else it has corners at its knots
  float first_u = 0;
  // What all of its pieces share.
  std::uint16_t form = 0;
  ParticleExtra extra{};
  std::uint64_t tie = 0;
  const CustomShader* custom = nullptr;
  CustomValues custom_values{};
};

// Turns lines of knots into points, and into a staged record for each piece that is in view.
class StripWriter {
 public:
  StripWriter(Allocator& allocator, Staging& staging)
      : staging_(staging), knots_(allocator), curve_(allocator), points_(allocator) {}

  void begin(const Camera& camera);

  // A strip is the knots that were added since the last `write`, from its head to its tail.
  void add(const Knot& knot);
  void write(const Strip& strip);

  std::span<const StripPoint> points() const { return points_; }
  bool ran_out_of_memory() const { return !fits_; }

 private:
  void round_corners(Lie lie);
  void write_points(const Strip& strip, std::span<Knot> knots);
  bool write_piece(const Strip& strip, const Knot& from, const Knot& to, std::uint32_t point,
                   std::uint32_t number);
  Vec3 across(Lie lie, const Knot& from, const Knot& to, Vec3 otherwise) const;

  Staging& staging_;
  cpu::Frustum frustum_{};
  CameraAxes axes_;
  bool has_perspective_ = true;
  bool fits_ = true;
  Array<Knot> knots_;
  Array<Knot> curve_;
  Array<StripPoint> points_;
};

}  // namespace mote::draw
