// What an effect may cost. docs/profile.md lists the numbers.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

#include "mote/lint.h"
#include "mote/quality.h"
#include "mote/waiver.h"

namespace mote::cli {

using lint::Platform;

// In the order of their values.
inline constexpr std::pair<std::string_view, Platform> kPlatformNames[] = {
    {"desktop", Platform::Desktop}, {"mobile", Platform::Mobile}};

inline constexpr std::size_t kCostChecks = static_cast<std::size_t>(Check::Time) + 1;

struct Limits {
  // Particles, draw calls, MiB, screens, screens and milliseconds.
  std::array<double, kCostChecks> most{};

  double operator[](Check cost) const { return most[static_cast<std::size_t>(cost)]; }
};

Limits limits_for(Budget budget, Platform platform);

// Raised as far as the waivers let them be, in whichever layer. One with no `upTo` gives infinity.
Limits waived(Limits limits, std::span<const Waiver> waivers);

// The highest tier that the platform is taken to play.
Quality usual_tier(Platform platform);

std::string_view name_of(Budget budget);
std::string_view name_of(Platform platform);
std::string_view name_of(Quality tier);
std::string_view name_of(Check check);

}  // namespace mote::cli
