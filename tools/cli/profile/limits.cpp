#include "profile/limits.h"

#include "playback/playback_options.h"

#include <algorithm>
#include <cmath>

namespace mote::cli {

Limits limits_for(Budget budget, Platform platform) {
  constexpr Limits kDesktop[] = {{{100, 16, 8, 4, 8, 0.01}},      // ambient
                                 {{500, 32, 16, 4, 8, 0.05}},     // combat
                                 {{10'000, 64, 32, 4, 8, 0.3}}};  // hero
  Limits limits = kDesktop[static_cast<std::size_t>(budget)];
  for (double& most : limits.most) {
    most /= platform == Platform::Mobile ? 2 : 1;
  }
  return limits;
}

Limits waived(Limits limits, std::span<const Waiver> waivers) {
  for (const Waiver& waiver : waivers) {
    if (const auto cost = static_cast<std::size_t>(waiver.check); cost < kCostChecks) {
      limits.most[cost] = std::max(limits.most[cost], waiver.up_to.value_or(HUGE_VAL));
    }
  }
  return limits;
}

Quality usual_tier(Platform platform) {
  return platform == Platform::Mobile ? Quality::Low : Quality::Ultra;
}

std::string_view name_of(Budget budget) {
  constexpr std::string_view kNames[] = {"ambient", "combat", "hero"};
  return kNames[static_cast<std::size_t>(budget)];
}

std::string_view name_of(Platform platform) {
  return kPlatformNames[static_cast<std::size_t>(platform)].first;
}

std::string_view name_of(Quality tier) {
  return kQualityNames[static_cast<std::size_t>(tier)].first;
}

std::string_view name_of(Check check) {
  return kCheckNames[static_cast<std::size_t>(check)];
}

}  // namespace mote::cli
