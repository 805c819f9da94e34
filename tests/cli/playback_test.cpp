// What an effect's own time, nesting, events and tiers look like from the command line.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/sandbox.h"

namespace mote::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr const char* kFlare = R"(
flare:
  description: A signal flare that sheds sparks and smoke
  budget: combat
  parameters: {heat: 1.0}
  layers:
    - name: core
      kind: glow
      rate: 40 * heat
      life: [0.2, 0.4]
      radius: [0.08, 0.12]
      colorOverLife: [[8, 2, 1], [3, 0.2, 0.1]]
    - name: sparks
      kind: spark
      rate: 60
      from: {shape: sphere, size: 0.05}
      speed: [2, 5]
      spread: 40
      collide: true
      quality: medium
      onDeath: {play: dust, chance: 0.1, inherit: 0.5}
)";

class Playing : public testing::Test, protected Sandbox {
 protected:
  std::string print(const std::string& text, const std::string& options) {
    write("a.yaml", text);
    const Outcome outcome = mote("simulate a.yaml " + options);
    EXPECT_EQ(outcome.status, 0) << options;
    EXPECT_EQ(outcome.err, "") << options;
    return outcome.out;
  }

  json simulate(const std::string& text, const std::string& options) {
    return json::parse(print(text, options));
  }
};

TEST_F(Playing, TheFlareShedsDustAndTwiceTheHeatDoublesItsCore) {
  json usual = simulate(kFlare, "--time 4.99 --floor 0");
  json hot = simulate(kFlare, "--time 4.99 --floor 0 --set heat=2");
  EXPECT_EQ(usual["layers"][0]["born"], 200);
  EXPECT_EQ(hot["layers"][0]["born"], 400);
  EXPECT_EQ(usual["layers"][1]["born"], 300);
  EXPECT_EQ(hot["layers"][1], usual["layers"][1]);
  EXPECT_EQ(usual["layers"][2]["effect"], "dust");
  EXPECT_GT(usual["layers"][2]["born"], 0);
}

TEST_F(Playing, BirthsAboveTheQualityAreCountedAsThinned) {
  json low = simulate(kFlare, "--time 0.99 --quality low");
  EXPECT_EQ(low["born"], 40);
  EXPECT_EQ(low["thinned"], 60);
  EXPECT_EQ(low["layers"][0]["thinned"], 0);
  EXPECT_EQ(low["layers"][1]["thinned"], 60);
  EXPECT_EQ(simulate(kFlare, "--time 0.99 --quality medium")["layers"][1]["born"], 60);
  EXPECT_THAT(mote("simulate a.yaml --quality epic").err,
              HasSubstr("off, potato, low, medium, high, ultra"));
}

TEST_F(Playing, EachTierAddsRowsToThoseOfTheOneBelow) {
  const Words tiers{"potato", "low", "medium", "high", "ultra"};
  std::string text = "a:\n  layers:\n";
  for (const std::string& tier : tiers) {
    text += "    - {rate: 10, life: 9, turbulence: 1, quality: " + tier + "}\n";
  }
  const std::string options = "--time 0.95 --format csv";
  Words below = split(print(text, options + " --quality off"), '\n');
  EXPECT_EQ(below.size(), 1U);
  for (const std::string& tier : tiers) {
    const Words rows = split(print(text, (options + " --quality ").append(tier)), '\n');
    EXPECT_EQ(rows.size(), below.size() + 10) << tier;
    EXPECT_THAT(rows, testing::IsSupersetOf(below)) << tier;
    below = rows;
  }
  EXPECT_EQ(split(print(text, options), '\n'), below);
}

TEST_F(Playing, TimeCountsFromTheEndOfThePrewarm) {
  const std::string text = "a: {prewarm: 1.95, layers: [{kind: sprite, rate: 10, life: 9}]}";
  json state = simulate(text, "--time 0 --format json");
  EXPECT_EQ(state["time"], 0);
  EXPECT_EQ(state["alive"], 20);
  EXPECT_NEAR(state["particles"][0]["age"].get<double>(), 1.95, 1e-5);
  EXPECT_EQ(simulate(text, "--time 2 --stop-at 1")["born"], 30);
}

TEST_F(Playing, AMovingSpotStandsStillForThePrewarm) {
  const std::string text = "a: {prewarm: 3, layers: [{kind: sprite, rate: 10, life: 9}]}";
  json state = simulate(text, "--time 0.95 --fps 2 --move 4,0,0 --format json");
  ASSERT_EQ(state["particles"].size(), 40U);
  for (json& particle : state["particles"]) {
    const double birth = 0.1 * particle["id"].get<double>() - 3;
    EXPECT_NEAR(particle["x"].get<double>(), 4 * std::max(birth, 0.0), 1e-4);
  }
}

TEST_F(Playing, BurstsRepeatAndPerMeterFollowsTheMove) {
  const std::string bursts = "a: {layers: [{bursts: [{at: 1, count: 7, repeat: 3, every: 1}]}]}";
  EXPECT_EQ(simulate(bursts, "--time 2.5")["born"], 14);
  const std::string trail = "a: {layers: [{perMeter: 5}]}";
  EXPECT_EQ(simulate(trail, "--time 0.99 --move 0,0,4")["born"], 20);
  EXPECT_EQ(simulate(trail, "--time 0.99 --velocity 0,0,4")["born"], 0);
}

TEST_F(Playing, WrappedWeatherKeepsUpWithTheMove) {
  json state = simulate(
      "a: {layers: [{kind: sprite, count: 50, life: 9, radius: 0.5, box: [2, 0, 2], wrap: true}]}",
      "--move 70,0,0");
  EXPECT_GE(state["bounds"]["min"][0], 70 - 2.501);
  EXPECT_LE(state["bounds"]["max"][0], 70 + 2.501);
}

TEST_F(Playing, NestsAndCuesAreNotLayersOfTheSummary) {
  json state = simulate(
      "a: {cues: [{at: 2, name: thump}], layers: [{play: b, delay: 0.25}]}\n"
      "b: {layers: [{name: puffs, count: 4, life: 0.5}]}",
      "");
  EXPECT_EQ(state["layers"], R"([{"effect": "b", "layer": "puffs", "alive": 0, "born": 4,
                                  "died": 4, "dropped": 0, "thinned": 0}])"_json);
  EXPECT_EQ(state["finished"], false);
}

TEST_F(Playing, LayersWrittenInAnEventAreNamedAfterIt) {
  const std::string text = "a: {layers: [{count: 1, life: 0.5, onDeath: {layers: [{count: 1}]}}]}";
  EXPECT_THAT(print(text, "--format csv"), HasSubstr("\na/0/onDeath,0,0,"));
}

TEST_F(Playing, WithNoViewerNothingSleepsOrLosesDetail) {
  json state = simulate(
      "a: {sleep: true, bounds: {min: [-1, -1, -1], max: [1, 1, 1]}, detail: {distance: [1, 2]},\n"
      "    layers: [{rate: 100, quality: ultra}]}",
      "--time 0.995 --position 0,0,9000");
  EXPECT_EQ(state["born"], 100);
}

// No command prints cues, so the ones that the world leaves out change nothing that is shown.
TEST_F(Playing, MoreCuesThanTheWorldReportsAreNotWorthAWarning) {
  json state = simulate("a: {layers: [{count: 70000, life: 0.01, onDeath: {cue: pop}}]}", "");
  EXPECT_EQ(state["died"], 70'000);
}

}  // namespace
}  // namespace mote::cli
