#include "bench/bench.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>

#include "bench/gpu/rig.h"
#include "bench/race.h"

namespace mote::bench {
namespace {

using ::testing::HasSubstr;

// Draws a fixed number of records, and writes its letter in a log for each frame.
class Logger final : public Contender {
 public:
  Logger(char letter, std::size_t records, std::string& log)
      : letter_(letter), records_(records), log_(&log) {}

  Frame frame() override {
    *log_ += letter_;
    return {records_.size(), records_};
  }

 private:
  char letter_;
  std::vector<ParticleRecord> records_;
  std::string* log_;
};

std::vector<Measurement> two_measurements() {
  return {{"torches", "mote", 100'000, 2'000, 1, 2.5, 0.125, 1.25, "limit"},
          {"sort", "conventional", 500, 1, 2, 40, 0.5, 0}};
}

TEST(Bench, AnUnknownWorkloadIsAnErrorThatListsTheKnownOnes) {
  const auto result = run("geyser");
  ASSERT_FALSE(result);
  EXPECT_THAT(result.error().message, HasSubstr("'geyser'"));
  EXPECT_THAT(result.error().message, HasSubstr("fountain, torches, bounce, curl, sort, battle"));
}

TEST(Bench, TheTableHasAHeaderAndAnAlignedRowForEachMeasurement) {
  EXPECT_EQ(
      to_text(two_measurements()),
      "workload   particles  instances  threads  contender      ns/particle  spread  ratio\n"
      "torches       100000       2000        1  mote                  2.50     12%  1.25x limit\n"
      "sort             500          1        2  conventional         40.00     50%  -\n");
}

TEST(Bench, JsonListsEachMeasurementUnderResults) {
  std::string json = to_json(two_measurements());
  std::erase(json, ' ');
  std::erase(json, '\n');
  EXPECT_EQ(json, R"({"version":1,"results":[)"
                  R"({"workload":"torches","contender":"mote","particles":100000,"threads":1,)"
                  R"("ns_per_particle":2.5,"instances":2000,"spread":0.125,"ratio":1.25,)"
                  R"("yardstick":"limit"},)"
                  R"({"workload":"sort","contender":"conventional","particles":500,"threads":2,)"
                  R"("ns_per_particle":40.0,"instances":1,"spread":0.5,"ratio":null,)"
                  R"("yardstick":null}]})");
}

TEST(Bench, TheChartsBarsAreInProportionWithinARace) {
  const Measurement rows[] = {{"sort", "mote", 500, 1, 1, 10, 0, 2, "limit"},
                              {"sort", "limit", 500, 1, 1, 5, 0, 1, "limit"},
                              {"curl", "mote", 500, 1, 1, 1, 0, 1, "limit"}};
  const std::string chart = to_svg(rows);
  std::vector<double> widths;
  for (std::size_t at = 0; (at = chart.find("<rect x=", at + 1)) != std::string::npos;) {
    widths.push_back(std::stod(chart.substr(chart.find("width=\"", at) + 7)));
  }
  ASSERT_EQ(widths.size(), 3U);
  EXPECT_DOUBLE_EQ(widths[0], 2 * widths[1]);
  EXPECT_DOUBLE_EQ(widths[0], widths[2]);
  EXPECT_THAT(chart, HasSubstr("10.00 (2.00x limit)"));
}

TEST(Bench, BothFormatsGiveTheSlowestFrameBesideTheMedian) {
  const Measurement rows[] = {{.steady = SteadyUse{{1000, 0.25, 0.5, 4}, 7, 48, 1}}};
  EXPECT_THAT(to_text(rows), ::testing::ContainsRegex("1000 +0.250 +0.500 +4.000 +7 +48 +1"));
  for (const char* field : {R"("median_ms": 0.25)", R"("p99_ms": 0.5)", R"("slowest_ms": 4.0)",
                            R"("allocations": 7)", R"("bytes_per_particle": 48)"}) {
    EXPECT_THAT(to_json(rows), HasSubstr(field));
  }
}

TEST(Bench, BothFormatsSayHowABudgetWasUsed) {
  const Measurement rows[] = {{.workload = "budget", .budget = BudgetUse{800, 600, 0.75, 0.5}}};
  EXPECT_THAT(to_text(rows), HasSubstr("600 particles, 75.0% of 800; the heroes kept 50.00%"));
  for (const char* field : {R"("ns_per_particle":)", R"("budget": 800)", R"("peak": 600)",
                            R"("peak_share": 0.75)", R"("hero_share": 0.5)"}) {
    EXPECT_THAT(to_json(rows), HasSubstr(field));
  }
}

TEST(Bench, BothFormatsNameTheDeviceAndOwnUpToASoftwareDriver) {
  DeviceUse device{.name = "pipe", .is_software = true, .gpu_ms = 2, .passes = {{"sort", 2}}};
  const Measurement software[] = {{.workload = "gpu-frame", .device = device}};
  for (const char* words : {"Device: pipe", "not a GPU's", "sort 2.000"}) {
    EXPECT_THAT(to_text(software), HasSubstr(words));
  }
  for (const char* field : {R"("device": "pipe")", R"("software": true)", R"("sort": 2.0)"}) {
    EXPECT_THAT(to_json(software), HasSubstr(field));
  }
  device.is_software = false;
  const Measurement real[] = {{.device = device}};
  EXPECT_THAT(to_text(real), ::testing::Not(HasSubstr("software")));
}

TEST(Bench, AHundredTimesTheParticlesUploadNoMore) {
  Result<gpu::Rig> rig = gpu::Rig::create({});
  ASSERT_TRUE(rig) << rig.error().message;
  const auto use_of = [&](std::uint32_t particles) {
    const auto measured =
        rig->measure({.effect = "jet", .instances = 4, .particles = particles, .warm_up = 0.3});
    EXPECT_TRUE(measured) << measured.error().message;
    return (measured ? measured->device : std::nullopt).value_or(DeviceUse{});
  };
  const DeviceUse few = use_of(20);
  const DeviceUse many = use_of(2000);
  EXPECT_GT(many.bytes_stored, 50 * few.bytes_stored);
  EXPECT_GT(few.bytes_uploaded, 0);
  EXPECT_LT(many.bytes_uploaded, 1.2 * few.bytes_uploaded);
  EXPECT_LT(many.commands, few.commands + 2);
}

TEST(Race, OneSlowTurnMovesNeitherTheMedianNorTheSpread) {
  const Timing timing = summarize({900, 3, 5, 2, 4});
  EXPECT_DOUBLE_EQ(timing.median, 4);
  EXPECT_DOUBLE_EQ(timing.spread, (5.0 - 3.0) / 4);
}

TEST(Race, TheMedianOfAnEvenNumberOfTurnsLiesBetweenTheMiddleTwo) {
  EXPECT_DOUBLE_EQ(summarize({1, 2, 4, 8}).median, 3);
}

TEST(Race, OfFramesOfOneToAHundredAndOneMillisecondsOneIsPastThePercentile) {
  std::vector<double> milliseconds(101);
  std::iota(milliseconds.rbegin(), milliseconds.rend(), 1);
  const FrameTimes times = summarize_frames(milliseconds);
  EXPECT_DOUBLE_EQ(times.median, 51);
  EXPECT_DOUBLE_EQ(times.percentile_99, 100);
  EXPECT_DOUBLE_EQ(times.slowest, 101);
}

TEST(Race, ContendersWarmUpAndThenTakeTurns) {
  std::string log;
  const Entrant entrants[] = {{"a", std::make_unique<Logger>('a', 100'000, log)},
                              {"b", std::make_unique<Logger>('b', 100'000, log)}};
  const auto timings = race(entrants, 3);
  ASSERT_TRUE(timings);
  EXPECT_EQ(timings->size(), 2U);
  EXPECT_THAT(log, ::testing::MatchesRegex("aaabbb(a+b+){3,}"));
}

TEST(Race, AContenderThatDrawsNothingIsAnError) {
  std::string log;
  const Entrant entrants[] = {{"idle", std::make_unique<Logger>('i', 0, log)}};
  const auto timings = race(entrants, 0);
  ASSERT_FALSE(timings);
  EXPECT_THAT(timings.error().message, HasSubstr("'idle'"));
}

}  // namespace
}  // namespace mote::bench
