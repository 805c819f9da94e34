// A compiled effect: all that the runtime needs to play it. It never changes once it is assigned.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/array.h"
#include "base/ownership.h"
#include "base/ticks.h"
#include "ir/program.h"
#include "mote/draw_list.h"
#include "mote/effect.h"

namespace mote::ir {

inline std::string_view view(const Array<char>& text) {
  return {text.data(), text.size()};
}

struct EventProgram {
  explicit EventProgram(Allocator& allocator) : program(allocator) {}

  Effect effect;  // empty if the layer has no such event
  bool sets_inherit = false;
  Program program;
};

struct LayerProgram {
  explicit LayerProgram(Allocator& allocator)
      : name(allocator),
        emit(allocator),
        birth(allocator),
        move(allocator),
        resolve(allocator),
        look(allocator),
        inspect(allocator),
        on_death(allocator) {}

  bool meets_floor() const { return floor_column != column::kNone; }
  bool drops_when_full() const { return capacity != 0 && !replaces_when_full; }
  bool replaces() const { return capacity != 0 && replaces_when_full; }
  // Whether anything depends on just when, inside a step, a particle dies.
  bool times_deaths() const { return on_death.effect || drops_when_full(); }

  Array<char> name;

  bool has_burst = false;
  bool has_stream = false;
  bool once = false;
  std::uint32_t capacity = 0;  // for each instance; 0 for no limit
  bool replaces_when_full = true;

  std::uint32_t column_count = column::kFirstOwn;
  std::uint32_t floor_column = column::kNone;
  // In seconds: the age at which it came to rest, and how long it lay before it last woke.
  std::uint32_t rest_column = column::kNone;
  std::uint32_t rested_column = column::kNone;
  std::uint32_t rest_radius_column = column::kNone;  // none if it is 0, or if nothing can wake it
  // An age unit is 2^age_shift ticks. Only lives longer than kLongestLife need more than one.
  std::uint32_t age_shift = 0;
  Ticks longest_life = kLongestLife;
  bool needs_substeps = false;   // its motion has no closed form
  bool meets_colliders = false;  // the world's, as well as the floor
  bool dies_on_contact = false;

  Material material;
  bool sorted = true;

  Program emit;     // for an instance: how many are born, and when
  Program birth;    // sets a newborn's columns
  Program move;     // moves a particle on by Dt
  Program resolve;  // takes back the part of a move that went into a surface
  Program look;     // what a record holds
  Program inspect;  // what a ParticleState holds
  EventProgram on_death;
};

struct ParameterSlot {
  Array<char> name;
  std::uint32_t first = 0;
  bool is_vector = false;

  std::uint32_t width() const { return is_vector ? 3 : 1; }
};

using ParameterValues = std::array<float, kMaxParameterSlots>;

struct EffectProgram : Counted {
  explicit EffectProgram(Allocator& allocator)
      : Counted(allocator), name(allocator), parameters(allocator), layers(allocator) {}

  const ParameterSlot* find_parameter(std::string_view wanted, bool is_vector) const;
  std::optional<std::uint32_t> find_layer(std::string_view wanted) const;

  Array<char> name;
  Array<ParameterSlot> parameters;
  ParameterValues defaults{};
  Ticks loop = 0;  // 0 for none
  Array<LayerProgram> layers;

  // Set when no Effect leads here any more, which tells worlds to move on and to free their pools.
  std::atomic<bool> retired = false;
};

// What all copies of an Effect point to: the program that it stands for at present.
class EffectSlot : public Counted {
 public:
  using Counted::Counted;
  ~EffectSlot();

  // A handle with no program yet; empty if the allocator refuses.
  static Effect create(Allocator& allocator);

  // Playing instances change over at their world's next step.
  static void assign(const Effect& effect, Shared<EffectProgram> program);

  // Empty for an empty handle, and before the first `assign`.
  static Shared<EffectProgram> program_of(const Effect& effect);

 private:
  Shared<EffectProgram> program_;
};

}  // namespace mote::ir
