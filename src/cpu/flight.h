// A block's step among the world's colliders. It can stop to wait for the host's ray casts, so all
// that it has to remember is here and not in a worker's scratch.
#pragma once

#include <array>
#include <cstdint>

#include "cpu/layout.h"

namespace mote::cpu {

inline constexpr float kNoContact = 2;

// The earliest that has been found on a leg.
struct Contact {
  float share = kNoContact;  // of the leg
  Vec3 normal;
  float clearance = 0;
};

struct Flight {
  using Lanes = std::array<Word, kRegisterStride>;

  struct Lanes3 {
    Vec3 operator[](std::size_t leg) const {
      return {ir::to_float(axes[0][leg]), ir::to_float(axes[1][leg]), ir::to_float(axes[2][leg])};
    }
    void set(std::size_t leg, Vec3 v) {
      axes[0][leg] = ir::to_word(v.x);
      axes[1][leg] = ir::to_word(v.y);
      axes[2][leg] = ir::to_word(v.z);
    }
    std::array<const Word*, 3> words() const {
      return {axes[0].data(), axes[1].data(), axes[2].data()};
    }

    std::array<Lanes, 3> axes{};
  };

  std::uint32_t particle_of(std::size_t leg) const {
    return round == 0 ? static_cast<std::uint32_t>(leg) : particle[leg];
  }
  bool is_swept(std::size_t leg) const {
    return dt[leg] != 0 &&
           (rest_ages == nullptr || rest_ages[leg] == ir::to_word(ir::kNeverRested));
  }

  Columns block;
  std::size_t count = 0;
  std::int32_t longest_step = 0;
  std::int32_t units_done = 0;
  Lanes units_left{};
  int round = 0;  // how many contacts the legs' particles have had in this substep

  // A leg is a particle's move from the start of a substep, or from a contact, to its end.
  std::size_t legs = 0;
  std::array<std::uint32_t, kRegisterStride> particle{};  // after the first round
  Lanes dt{};
  Lanes lag{};
  Lanes radius{};
  Lanes3 from;
  Lanes3 velocity;  // at `from`
  Lanes3 to;
  const Word* rest_ages = nullptr;  // in the first round, if the layer's particles can rest
  std::array<Contact, kBlockSize> contacts{};  // each is cleared as it is resolved
  bool has_contacts = false;
};

}  // namespace mote::cpu
