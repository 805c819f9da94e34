#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bench/bench.h"

namespace mote::bench {
namespace {

using Json = nlohmann::ordered_json;

std::string device_table(std::span<const Measurement> measurements, const DeviceUse& device) {
  constexpr const char* kRow = "{:<13}{:<10}{:>10}  {:<10}{:>9}{:>9}{:>9}{:>10}{:>10}  {}\n";
  std::string text = "Device: " + device.name + '\n';
  if (device.is_software) {
    text += "This is a software driver: these times are not a GPU's, and most sizes are reduced.\n";
  }
  text += '\n' + fmt::format(kRow, "workload", "effect", "particles", "contender", "CPU ms",
                             "GPU ms", "vs copy", "uploaded", "commands", "passes, in ms");
  for (const Measurement& row : measurements) {
    const DeviceUse use = row.device.value_or(DeviceUse{});
    std::vector<std::string> passes(use.passes.size());
    std::ranges::transform(use.passes, passes.begin(), [](const PassMilliseconds& pass) {
      return fmt::format("{} {:.3f}", pass.name, pass.milliseconds);
    });
    text += fmt::format(
        kRow, row.workload, use.effect, row.particles, row.contender,
        fmt::format("{:.3f}", use.cpu_ms), passes.empty() ? "-" : fmt::format("{:.3f}", use.gpu_ms),
        row.ratio > 0 ? fmt::format("{:.2f}x", row.ratio) : "-",
        fmt::format("{:.0f} B", use.bytes_uploaded), fmt::format("{:.1f}", use.commands),
        passes.empty() ? "the device has no timestamps"
                       : fmt::format("{}", fmt::join(passes, ", ")));
  }
  return text;
}

std::string steady_table(std::span<const Measurement> measurements) {
  constexpr const char* kRow = "{:<10}{:>10}{:>9}{:>8}{:>11}{:>9}{:>9}{:>13}{:>7}{:>9}\n";
  std::string rows;
  for (const Measurement& row : measurements) {
    if (const std::optional<SteadyUse>& use = row.steady) {
      const auto text = [](double milliseconds) { return fmt::format("{:.3f}", milliseconds); };
      rows += fmt::format(kRow, row.workload, row.particles, row.threads, use->frames.count,
                          text(use->frames.median), text(use->frames.percentile_99),
                          text(use->frames.slowest), use->allocations, use->bytes_per_particle,
                          use->batches);
    }
  }
  return rows.empty()
             ? ""
             : '\n' +
                   fmt::format(kRow, "mote in", "particles", "threads", "frames", "median ms",
                               "99th", "slowest", "allocations", "bytes", "batches") +
                   rows;
}

Json json_of(const SteadyUse& use) {
  return {{"frames", use.frames.count},
          {"median_ms", use.frames.median},
          {"p99_ms", use.frames.percentile_99},
          {"slowest_ms", use.frames.slowest},
          {"allocations", use.allocations},
          {"bytes_per_particle", use.bytes_per_particle},
          {"batches", use.batches}};
}

Json json_of(const DeviceUse& use) {
  Json passes = Json::object();
  for (const PassMilliseconds& pass : use.passes) {
    passes[pass.name] = pass.milliseconds;
  }
  return {{"device", use.name},
          {"software", use.is_software},
          {"effect", use.effect},
          {"cpu_ms", use.cpu_ms},
          {"gpu_ms", use.passes.empty() ? Json() : Json(use.gpu_ms)},
          {"passes_ms", passes},
          {"bytes_uploaded", use.bytes_uploaded},
          {"commands", use.commands},
          {"bytes_stored", use.bytes_stored}};
}

}  // namespace

std::string to_text(std::span<const Measurement> measurements) {
  if (const std::optional<DeviceUse> device =
          measurements.empty() ? std::nullopt : measurements[0].device) {
    return device_table(measurements, *device);
  }
  constexpr const char* kRow = "{:<10}{:>10}{:>11}{:>9}  {:<14}{:>12}{:>8}  {}\n";
  std::string text = fmt::format(kRow, "workload", "particles", "instances", "threads", "contender",
                                 "ns/particle", "spread", "ratio");
  for (const Measurement& row : measurements) {
    text += fmt::format(kRow, row.workload, row.particles, row.instances, row.threads,
                        row.contender, fmt::format("{:.2f}", row.ns_per_particle),
                        fmt::format("{:.0f}%", 100 * row.spread),
                        row.ratio > 0 ? fmt::format("{:.2f}x {}", row.ratio, row.yardstick) : "-");
  }
  text += steady_table(measurements);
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
        {"ratio", row.ratio > 0 ? Json(row.ratio) : Json()},
        {"yardstick", row.ratio > 0 ? Json(row.yardstick) : Json()},
    });
    if (row.steady) {
      results.back().update(json_of(*row.steady));
    }
    if (const std::optional<BudgetUse>& use = row.budget) {
      results.back().update({{"budget", use->particles},
                             {"peak", use->peak},
                             {"peak_share", use->peak_share},
                             {"hero_share", use->hero_share}});
    }
    if (row.device) {
      results.back().update(json_of(*row.device));
    }
  }
  return Json{{"version", 1}, {"results", results}}.dump(2) + '\n';
}

}  // namespace mote::bench
