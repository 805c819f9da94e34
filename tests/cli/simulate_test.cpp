#include <gmock/gmock.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/sandbox.h"
#include "mote/library.h"
#include "playback/playback_options.h"
#include "playback/thread_pool.h"
#include "report/state_hash.h"

namespace mote::cli {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::StartsWith;

class Simulate : public testing::Test, protected Sandbox {
 protected:
  json simulate(const std::string& arguments) {
    const Outcome outcome = mote("simulate " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments;
    EXPECT_EQ(outcome.err, "") << arguments;
    return json::parse(outcome.out);
  }

  // Plays one layer of sprites.
  json sprites(const std::string& keys, const std::string& options) {
    write("a.yaml", "a: {layers: [{kind: sprite, name: dots, " + keys + "}]}");
    return simulate("a.yaml --format json " + options);
  }
};

// The million stars of its highest tiers would only be slow.
std::string tier_for(const std::string& effect) {
  return effect == "galaxy" ? " --quality low" : "";
}

double number(const json& value) {
  return value.get<double>();
}

TEST_F(Simulate, TheSummaryCountsAndBoundsWhatIsAlive) {
  json state = sprites("count: 3, radius: 0.5", "--time 0 --position -1,2,3");
  EXPECT_EQ(state["time"], 0);
  EXPECT_EQ(state["alive"], 3);
  EXPECT_EQ(state["finished"], false);
  EXPECT_EQ(state["bounds"], R"({"min": [-1.5, 1.5, 2.5], "max": [-0.5, 2.5, 3.5]})"_json);
  EXPECT_EQ(state["layers"], R"([{"effect": "a", "layer": "dots", "alive": 3, "born": 3,
                                  "died": 0, "dropped": 0, "thinned": 0}])"_json);
  EXPECT_THAT(state["hash"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
}

TEST_F(Simulate, AFinishedEffectHasNoBounds) {
  json state = sprites("count: 3, life: 0.5", "");
  EXPECT_EQ(state["time"], 1);
  EXPECT_EQ(state["died"], 3);
  EXPECT_EQ(state["finished"], true);
  EXPECT_TRUE(state["bounds"].is_null());
  EXPECT_EQ(state["particles"], json::array());
}

TEST_F(Simulate, TheLastStepLandsOnTheTimeAtAnyRate) {
  for (const std::string fps : {"0.5", "7", "59.94", "240"}) {
    json state =
        sprites("count: 1, life: 9, gravity: 1", "--time 1.234 --gravity 0,-2,0 --fps " + fps);
    EXPECT_EQ(state["time"], 1.234);
    EXPECT_NEAR(number(state["particles"][0]["y"]), -1.234 * 1.234, 1e-4) << fps;
  }
}

TEST_F(Simulate, AStreamRunsUntilStoppedUnlessPlayedOnce) {
  const std::string stream = "rate: 100, duration: 0.5, life: 9";
  EXPECT_EQ(sprites(stream, "--time 2.005 --fps 7")["born"], 201);
  EXPECT_EQ(sprites(stream, "--time 2.005 --fps 7 --once")["born"], 50);
  EXPECT_EQ(sprites(stream, "--time 2.005 --fps 7 --stop-at 0.775")["born"], 78);
}

TEST_F(Simulate, AMovingSpotLeavesItsBirthsAlongTheWay) {
  json state = sprites("rate: 10, life: 9", "--time 0.95 --fps 3 --move -2,0,0 --position 5,0,0");
  ASSERT_EQ(state["particles"].size(), 10U);
  for (json& particle : state["particles"]) {
    EXPECT_NEAR(number(particle["x"]), 5 - 0.2 * number(particle["id"]), 1e-4);
  }
}

TEST_F(Simulate, TheSpotAndTheWindReachTheParticles) {
  const auto velocity = [&](const std::string& keys, const std::string& options) {
    return number(sprites("count: 1, life: 9, " + keys, options)["particles"][0]["vx"]);
  };
  EXPECT_NEAR(velocity("inherit: 1", "--move 3,0,0"), 3, 1e-4);
  EXPECT_NEAR(velocity("inherit: 1", "--move 3,0,0 --velocity 4,0,0"), 4, 1e-4);
  EXPECT_NEAR(velocity("speed: 1", "--normal -1,0,0 --scale 2"), -2, 1e-4);
  EXPECT_NEAR(velocity("drag: 1", "--wind -3,0,0"), -3 * (1 - std::exp(-1)), 1e-4);
}

TEST_F(Simulate, SetGivesAParameterItsValueOrListsThoseThereAre) {
  write("a.yaml", "a: {parameters: {heat: 1, aim: [0, 1, 0]}, layers: [{count: 10 * heat}]}");
  EXPECT_EQ(simulate("--set heat=3 --set aim=-1,0,0 a.yaml --time 0")["born"], 30);
  EXPECT_THAT(mote("simulate a.yaml --set haet=3").err, testing::HasSubstr("heat, aim"));
  EXPECT_THAT(mote("simulate a.yaml --set aim=3").err, testing::HasSubstr("X,Y,Z"));
}

TEST_F(Simulate, FlakesRestOnTheFloor) {
  write("a.yaml", "a: {layers: [{kind: flake, count: 1, life: 9, rise: -9, radius: 0.01}]}");
  json state = simulate("a.yaml --time 4 --floor -2 --format json");
  EXPECT_NEAR(number(state["particles"][0]["y"]), -2, 0.02);
}

TEST_F(Simulate, CsvQuotesNamesAndSortsItsRows) {
  write("a.yaml", R"(a: {layers: [{kind: sprite, name: 'z, "b"', count: 2},
                                  {kind: sprite, name: c, count: 1}]})");
  EXPECT_THAT(
      split(mote("simulate a.yaml --time 0.5 --format csv --position 123456789.125,0,0").out, '\n'),
      ElementsAre("effect,layer,id,age,life,x,y,z,vx,vy,vz,radius,rotation,r,g,b,a,frame,instance",
                  StartsWith(R"(a,"z, ""b""",0,)"), StartsWith(R"(a,"z, ""b""",1,)"),
                  testing::AllOf(StartsWith("a,c,0,"), testing::HasSubstr(",123456789.125,"))));
  EXPECT_EQ(simulate("a.yaml --time 0")["layers"][0]["layer"], R"(z, "b")");
}

TEST_F(Simulate, EveryBuiltInHasOneHashOnAllThreadsAndInstructionSets) {
  Words variants{"--threads 2", "--threads 4"};
  for (const auto& [name, simd] : kSimdNames) {
    if (is_supported(simd)) {
      variants.push_back("--simd " + std::string(name));
    }
  }
  for (const std::string& effect : Library::builtin().names()) {
    const std::string common = effect + tier_for(effect) + " --time 0.4 --floor 0 --wind 1,0,0 ";
    const json expected = simulate(common + "--threads 1");
    for (const std::string& variant : variants) {
      EXPECT_EQ(simulate(common + variant), expected) << effect << ' ' << variant;
    }
  }
}

TEST_F(Simulate, WhatShowPrintsPlaysTheSame) {
  for (const std::string& effect : Library::builtin().names()) {
    write("shown.yaml", mote("show " + effect).out);
    const std::string options = tier_for(effect) + " --time 0.4";
    EXPECT_EQ(simulate("shown.yaml" + options), simulate(effect + options)) << effect;
  }
}

TEST_F(Simulate, TheGalaxyHasAMillionParticlesFromItsFirstFrame) {
  EXPECT_NEAR(number(simulate("galaxy --time 0")["alive"]), 1.01e6, 1e4);
}

TEST_F(Simulate, AnotherSeedGivesAnotherHash) {
  EXPECT_NE(simulate("dust --seed 1")["hash"], simulate("dust --seed 4294967295")["hash"]);
}

TEST_F(Simulate, OnlyTheWorldsOwnLimitIsWorthAWarning) {
  EXPECT_EQ(sprites("count: 5, capacity: 2, whenFull: drop", "--time 0")["dropped"], 3);
  write("a.yaml",
        "a: {layers: [{kind: sprite, count: 300000, life: 0.01, onDeath: b}]}\n"
        "b: {layers: [{kind: sprite, count: 1}]}");
  const Outcome outcome = mote("simulate a.yaml --time 0.05");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, StartsWith("mote: warning: "));
}

TEST(StateHash, IgnoresOrderButNotOneBit) {
  const ParticleState a{.layer = "a", .id = 1, .radius = 1};
  const ParticleState b{.layer = "a", .id = 2, .radius = 2};
  ParticleState nearly_b = b;
  nearly_b.radius = std::nextafter(b.radius, 3.0f);
  EXPECT_EQ(state_hash(std::array{a, b}), state_hash(std::array{b, a}));
  EXPECT_NE(state_hash(std::array{a, b}), state_hash(std::array{a, nearly_b}));
  EXPECT_NE(state_hash(std::array{a, a}), state_hash(std::array{b, b}));
}

TEST(ThreadPool, RunsMoreJobsAtOnceThanThereAreCores) {
  struct Meeting {
    std::uint32_t size = std::thread::hardware_concurrency() + 3;
    std::atomic<std::uint32_t> arrived = 0;
    std::atomic<std::uint32_t> saw_everyone = 0;
  } meeting;
  const auto attend = [](void* context, std::uint32_t) {
    auto& shared = *static_cast<Meeting*>(context);
    ++shared.arrived;
    for (int tries = 0; tries < 10'000 && shared.arrived < shared.size; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    shared.saw_everyone += shared.arrived == shared.size ? 1 : 0;
  };
  make_thread_pool(meeting.size)->run(meeting.size, attend, &meeting);
  EXPECT_EQ(meeting.saw_everyone, meeting.size);
}

}  // namespace
}  // namespace mote::cli
