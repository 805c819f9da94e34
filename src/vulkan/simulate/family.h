// The plan for simulating one layer on the device, with all that its events play.
//
// An effect that an event plays gets no instance there. Each of its particles carries what it needs
// of one in columns of its own, and shares the row of the instance that it descends from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "offload/accelerator.h"

namespace mote::vulkan {

// Where the parts of a row lie among its words. The first few are the same for every family.
struct RowLayout {
  static constexpr std::uint32_t kStep = 0;
  static constexpr std::uint32_t kPending = 1;  // age units since its particles were last moved
  static constexpr std::uint32_t kFlags = 2;
  static constexpr std::uint32_t kAhead = 3;
  static constexpr std::uint32_t kAnchor = 4;  // the sum of two vectors
  static constexpr std::uint32_t kShift = 10;
  static constexpr std::uint32_t kFirstOwn = 13;

  static constexpr std::uint32_t kClears = 1;
  static constexpr std::uint32_t kCarries = 2;
  static constexpr std::uint32_t kOccupied = 4;
  static constexpr std::uint32_t kEvicts = 8;

  std::uint32_t kept = 0;   // when it evicts: a Held
  std::uint32_t carry = 0;  // a matrix, if the layer is in local space
  std::uint32_t root = 0;   // for cues: index, generation, clock (two), audible ticks, anchor (six)
  std::uint32_t ranks = 0;  // one for each member after the first
  std::uint32_t inputs = 0;  // those of Family::row_inputs
  std::uint32_t words = 0;
};

// The words of an event that has been fired, before the parameters that it passes on.
inline constexpr std::uint32_t kEventWords = 19;

struct MemberPlan {
  bool plays_effects() const { return lanes > 0; }
  const ir::EventAction& action(Event::Type type) const;
  // Turbulence is read at a place measured from the anchor, which for a played effect is its spot.
  bool moves_from_its_spot() const;

  offload::Member source;
  std::uint32_t depth = 0;  // events from the first member

  // For a later member.
  std::uint32_t parent = 0;
  Event::Type cause = Event::Type::Birth;
  std::uint32_t clock_column = 0;  // ticks since its event
  std::vector<ir::Input> carried;  // in the columns after that

  std::uint32_t travel_column = 0;  // with a fixed step: the first of three
  std::uint32_t columns = 0;

  std::uint32_t lanes = 0;  // threads that share the births of each of its events
  std::uint32_t passed_parameters = 0;

  std::string glsl;  // what its kernels include
};

struct Family {
  std::vector<offload::Member> sources() const;

  std::vector<MemberPlan> members;  // a parent comes before its children
  std::vector<ir::Input> row_inputs;
  RowLayout row;
  Ticks fixed_step = 0;
  bool has_cues = false;
  // Its place is a function of its age, so it is stepped only when what moves it changes.
  bool is_closed_form = false;
  std::vector<float> tables;
};

// Or why it cannot be on the device.
Result<Family, const char*> plan_family(const offload::Member& layer, Ticks fixed_step);

}  // namespace mote::vulkan
