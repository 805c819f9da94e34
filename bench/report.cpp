#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bench/bench.h"

namespace mote::bench {

std::string to_text(std::span<const Measurement> measurements) {
  constexpr const char* kRow = "{:<10}{:>10}{:>11}{:>9}  {:<14}{:>12}{:>8}{:>10}\n";
  std::string text = fmt::format(kRow, "workload", "particles", "instances", "threads", "contender",
                                 "ns/particle", "spread", "vs limit");
  for (const Measurement& row : measurements) {
    text += fmt::format(kRow, row.workload, row.particles, row.instances, row.threads,
                        row.contender, fmt::format("{:.2f}", row.ns_per_particle),
                        fmt::format("{:.0f}%", 100 * row.spread),
                        row.ratio_to_limit > 0 ? fmt::format("{:.2f}x", row.ratio_to_limit) : "-");
  }
  for (const Measurement& row : measurements) {
    if (const std::optional<BudgetUse>& use = row.budget) {
      text += fmt::format(
          "\n{}: a peak of {} particles, {:.1f}% of {}; the heroes kept {:.2f}% of theirs\n",
          row.workload, use->peak, 100 * use->peak_share, use->particles, 100 * use->hero_share);
    }
  }
  return text;
}

std::string to_json(std::span<const Measurement> measurements) {
  using Json = nlohmann::ordered_json;
  Json results = Json::array();
  for (const Measurement& row : measurements) {
    results.push_back({
        {"workload", row.workload},
        {"contender", row.contender},
        {"particles", row.particles},
        {"threads", row.threads},
        {"ns_per_particle", row.ns_per_particle},
        {"instances", row.instances},
        {"spread", row.spread},
        {"ratio_to_limit", row.ratio_to_limit > 0 ? Json(row.ratio_to_limit) : Json()},
    });
    if (const std::optional<BudgetUse>& use = row.budget) {
      results.back().update({{"budget", use->particles},
                             {"peak", use->peak},
                             {"peak_share", use->peak_share},
                             {"hero_share", use->hero_share}});
    }
  }
  return Json{{"results", results}}.dump(2) + '\n';
}

}  // namespace mote::bench
