#include <fmt/core.h>

#include "profile/reports.h"
#include "report/text_values.h"

namespace mote::cli {
namespace {

// More digits would only be noise.
std::string json_number(double value) {
  return to_json(static_cast<float>(value));
}

template <class Value>
std::string json_or_null(const std::optional<Value>& value) {
  return value ? to_json(*value) : "null";
}

std::string cost_members(const Cost& cost) {
  return fmt::format(
      R"("particles": {}, "draw_calls": {}, "texture_mib": {}, "mean_fill": {}, "peak_fill": {}, )"
      R"("coverage": {}, "mean_overdraw": {}, "peak_overdraw": {}, "step_ms": {})",
      cost.particles, cost.draw_calls, json_number(cost.texture_mebibytes),
      json_number(cost.mean_fill), json_number(cost.peak_fill), json_number(cost.coverage),
      json_number(cost.mean_overdraw), json_number(cost.peak_overdraw),
      json_or_null(cost.step_milliseconds));
}

std::string layer_members(const LayerName& name) {
  return fmt::format(R"("effect": {}, "layer": {})", to_json(name.effect), to_json(name.layer));
}

std::string cost_lists(const Profile& profile) {
  const auto layer = [](const LayerCost& row) {
    return fmt::format("{{{}, {}}}", layer_members(row.name), cost_members(row.cost));
  };
  const auto tier = [](const TierCost& row) {
    return fmt::format(R"({{"quality": "{}", {}}})", name_of(row.tier), cost_members(row.cost));
  };
  const auto distance = [](const DistanceCost& row) {
    return fmt::format(R"({{"meters": {}, {}}})", json_number(row.metres), cost_members(row.cost));
  };
  return fmt::format(
      "  \"cost\": {{{}}},\n  \"layers\": {},\n  \"tiers\": {},\n  \"distances\": {}",
      cost_members(profile.run.total), json_list(profile.run.layers, layer),
      json_list(profile.tiers, tier), json_list(profile.distances, distance));
}

std::string verdict_lists(const Profile& profile) {
  const auto check = [&profile](const Reading& reading) {
    return fmt::format(
        R"({{"check": "{}", "label": {}, "value": {}, "limit": {}, "unit": {}, "result": "{}"}})",
        name_of(reading.check), to_json(reading.label), json_number(reading.value),
        json_number(reading.limit), to_json(reading.unit), name_of(profile.standing(reading)));
  };
  const auto finding = [&profile](const Reading& reading) -> std::string {
    if (!reading.finding) {
      return "";
    }
    const Finding& found = *reading.finding;
    return fmt::format(
        R"({{"check": "{}", "severity": "{}", {}, "key": {}, "message": {}, "fix": {}, )"
        R"("waiver": {}}})",
        name_of(reading.check), name_of(profile.standing(reading)), layer_members(found.layer),
        to_json(found.key), to_json(found.message), to_json(found.fix), json_or_null(found.waiver));
  };
  const auto waiver = [](const Waiver& unused) {
    return fmt::format(R"({{"check": "{}", "layer": {}}})", name_of(unused.check),
                       json_or_null(unused.layer));
  };
  return fmt::format("  \"checks\": {},\n  \"findings\": {},\n  \"unused_waivers\": {}",
                     json_list(profile.readings, check), json_list(profile.readings, finding),
                     json_list(profile.unused_waivers, waiver));
}

std::string timing_json(const std::optional<Craft>& craft) {
  if (!craft || !craft->timing) {
    return "null";
  }
  const TimingSplit& split = *craft->timing;
  return fmt::format(R"({{"seconds": {}, "anticipation": {}, "action": {}, "follow_through": {}}})",
                     json_number(split.seconds), json_number(split.anticipation),
                     json_number(split.action), json_number(split.follow_through));
}

}  // namespace

std::string profile_json(const Profile& profile) {
  const ProfilePlan& plan = profile.plan;
  return fmt::format(
      "{{\n"
      R"(  "version": 1, "effect": {}, "passed": {}, "budget": "{}", "platform": "{}",)"
      "\n"
      R"(  "quality": "{}", "begin": {}, "end": {}, "timing": {},)"
      "\n{},\n{}\n}}\n",
      to_json(plan.effect.name()), profile.passes(), name_of(plan.effect.budget()),
      name_of(profile.options.platform), name_of(plan.shot.playback.tier()),
      json_number(plan.shot.interval.begin), json_number(plan.shot.interval.end),
      timing_json(profile.craft), cost_lists(profile), verdict_lists(profile));
}

}  // namespace mote::cli
