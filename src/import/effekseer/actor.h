// One particle of a node, as a layer's expressions see it: the layer's own, or an ancestor.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "import/angles.h"
#include "import/effekseer/sheet.h"
#include "import/effekseer/term.h"

namespace mote::importer::effekseer {

inline constexpr double kFps = 60;

// A node, with what all who speak of its particles must agree on.
struct Role {
  Sheet sheet;
  const Project& project;
  bool has_children = false;
  std::map<std::string, std::size_t> draws;  // the number of each of its random values
};

// Times are in seconds, on the clock of the instance that the layer is in.
struct Actor {
  Sheet& sheet() const { return role->sheet; }

  // Its own number from the range.
  Term draw(const std::string& tag, Span span) const;
  Term ranged(const std::string& path, double otherwise, double unit = 1) const;
  // Of the fields `X`, `Y` and, for 3 axes, `Z`.
  Term ranged_vector(const std::string& path, const Triple& otherwise, double unit = 1,
                     std::size_t axes = 3) const;

  Term age_at(const Term& time) const;
  // From 0 to 1 over the life that the node states.
  Term progress_at(const Term& time) const;

  // One like it, that at the time 0 is halfway through a life of the usual length.
  Actor halfway() const;

  Role* role = nullptr;
  const Actor* parent = nullptr;
  Term born;
  Term index;                // among its parent's particles of this node
  std::optional<Term> seed;  // if other layers must draw the same numbers
  Term stated_life;
  std::optional<Term> life;  // none if nothing ends it
  bool lives_as_stated = false;
  // Its frames by their times. Each would otherwise be worked out three times for each child.
  mutable std::map<std::tuple<std::uint64_t, double, double>, std::array<Term, 3>> frames;
};

// The ways in which a value can change, each from the fields under `path`. `unit` multiplies it.
struct Course {
  const Actor& actor;
  Term time;
  std::size_t axes = 3;  // or 2, or 1 for a number
  Triple otherwise{};
  double unit = 1;

  Term ranged(const std::string& path, double per_second = 1) const;
  // `start` is the name of the first of its three fields.
  Term pva(const std::string& path, const std::string& start) const;
  Term easing(const std::string& path) const;
  // `channels` has a letter for each axis.
  Term fcurve(const std::string& path, std::string_view channels) const;
};

// The cubic through 0 and 1 with the slopes `StartSpeed` and `EndSpeed` under `path`.
Term eased_by_speeds(Sheet& sheet, const std::string& path, const Term& share);

// The fewest of these numbers that stay within 0.5% of them all, and no more than an expression can
// hold.
std::vector<Knot> thinned(const std::vector<Knot>& knots, bool& strays);

}  // namespace mote::importer::effekseer
