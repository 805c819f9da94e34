// `mote profile`: its costs, its verdict and its reports.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/sandbox.h"
#include "images/png.h"
#include "mote/library.h"
#include "profile/limits.h"
#include "report/html.h"

#include <cmath>

namespace mote::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Profiler : public testing::Test, protected Sandbox {
 protected:
  // The camera sees a square of 4 m.
  Outcome profile(const std::string& effect, const std::string& options) {
    write("a.yaml", "subject: {" + effect + "}");
    return mote("profile a.yaml --time 0.1 --size 128x128 --ortho 4 --camera 0,0,10 " +
                ("--look-at 0,0,0 --scene none " + options));
  }

  json cost_of(const std::string& effect, int status, const std::string& options = "") {
    const Outcome outcome = profile(effect, "--format json --no-craft" + options);
    EXPECT_EQ(outcome.status, status) << outcome.err;
    return json::parse(outcome.out);
  }

  // A warp may paint anywhere on a quad, so all of it is drawn.
  static std::string quads(const std::string& keys) {
    return "{kind: sprite, warp: 0.01, " + keys + "}";
  }
};

TEST_F(Profiler, StackedQuadsGiveTheirNumberAsOverdraw) {
  // Five cover a quarter of the picture, and three a sixteenth of it, within that.
  const json report = cost_of("layers: [" + quads("name: wide, count: 5, radius: 1") + "," +
                                  quads("name: small, count: 3, radius: 0.5, quality: high") + "]",
                              0, " --distance 20");
  const json& cost = report["cost"];
  EXPECT_EQ(cost["particles"], 8);
  EXPECT_EQ(cost["draw_calls"], 1);
  EXPECT_EQ(cost["peak_overdraw"], 8);
  EXPECT_EQ(cost["coverage"], 0.25);
  EXPECT_EQ(cost["peak_fill"], 5.0 / 4 + 3.0 / 16);
  EXPECT_EQ(cost["mean_fill"], 5.0 / 4 + 3.0 / 16);
  EXPECT_EQ(cost["mean_overdraw"], 5 + 3.0 / 4);

  EXPECT_EQ(report["layers"][0]["layer"], "wide");
  EXPECT_EQ(report["layers"][0]["mean_overdraw"], 5);
  EXPECT_EQ(report["layers"][1]["mean_overdraw"], 3);
  EXPECT_EQ(report["layers"][1]["peak_fill"], 3.0 / 16);
  EXPECT_EQ(report["tiers"][2]["quality"], "medium");
  EXPECT_EQ(report["tiers"][2]["peak_overdraw"], 5);
  // From twice as far, it covers a quarter as much.
  EXPECT_EQ(report["distances"][1]["meters"], 20);
  EXPECT_EQ(report["distances"][1]["coverage"], 0.0625);
  EXPECT_EQ(report["distances"][1]["peak_overdraw"], 8);
}

TEST_F(Profiler, DistortionIsFillAtTheTiersThatDrawIt) {
  const json report = cost_of(
      "layers: [" + quads("count: 2, radius: 3, visible: false, distortion: true") + "]", 0);
  EXPECT_EQ(report["cost"]["peak_fill"], 2);
  EXPECT_EQ(report["tiers"][3]["peak_fill"], 0);
}

TEST_F(Profiler, DetailFollowsTheDistance) {
  const json report =
      cost_of("detail: {distance: [20, 40]}, layers: [{count: 2}, {count: 50, quality: low}]", 0,
              " --distance 15 --distance 50");
  EXPECT_EQ(report["distances"][1]["particles"], 52);
  EXPECT_EQ(report["distances"][2]["particles"], 2);
}

TEST_F(Profiler, TooMuchFillFailsAndNamesTheLayer) {
  const std::string layers =
      "layers: [{count: 1}, " + quads("name: fog, count: 3, radius: 3") + "]";
  EXPECT_EQ(cost_of(layers, 0)["passed"], true);
  const json report = cost_of(layers, 1, " --platform mobile");
  ASSERT_EQ(report["findings"].size(), 1U);
  const json& finding = report["findings"][0];
  EXPECT_EQ(finding["check"], "meanFill");
  EXPECT_EQ(finding["layer"], "fog");
  EXPECT_EQ(finding["key"], "radius");
}

TEST_F(Profiler, ParticlesAreChargedByTheBudget) {
  const auto charged = [this](const std::string& keys, int status) {
    return cost_of(keys, status)["checks"][0]["value"];
  };
  const std::string specks = "kind: sprite, offset: [99, 0, 0], count: ";
  EXPECT_EQ(charged("layers: [{" + specks + "500}]", 0), 500);
  EXPECT_EQ(charged("layers: [{" + specks + "300}, {" + specks + "201}]", 1), 501);
  EXPECT_EQ(charged("budget: hero, layers: [{" + specks + "501}]", 0), 501);
  EXPECT_EQ(charged("budget: ambient, layers: [{" + specks + "90}, {" + specks + "80}]", 0), 90);
  EXPECT_EQ(charged("layers: [{gpu: true, " + specks + "2000}]", 0), 20);
}

TEST_F(Profiler, ALateBurstAndASlowStreamAreWaitedFor) {
  const auto particles = [this](const std::string& layers) {
    write("late.yaml", "late: {budget: hero, layers: [" + layers + "]}");
    const Outcome outcome = mote("profile late.yaml --no-craft --fps 4 --size 8x8 --format json");
    return json::parse(outcome.out)["cost"]["particles"].get<double>();
  };
  EXPECT_EQ(particles("{count: 1}, {count: 70, delay: 20, radius: 0.001}"), 70);
  EXPECT_NEAR(particles("{kind: sprite, rate: 10, life: 30}"), 300, 12);
}

TEST_F(Profiler, ATextureCountsOnceWithItsMipmaps) {
  write("t.png",
        *encode_png({512, 512, std::vector<std::uint8_t>(std::size_t{4} * 512 * 512, 99)}));
  const std::string layer = "{kind: sprite, count: 1, texture: t.png}";
  EXPECT_NEAR(cost_of("layers: [" + layer + "," + layer + "]", 0)["cost"]["texture_mib"], 4.0 / 3,
              1e-4);
}

TEST_F(Profiler, TimeDecidesOnlyWhenAsked) {
  // No CPU steps 9,000 of these in the 5 microseconds that an ambient effect has on a phone.
  const std::string effect =
      "budget: ambient, waivers: [{check: particles, reason: a test}], layers: [{kind: sprite, "
      "count: 9000, turbulence: 1, offset: [99, 0, 0]}]";
  EXPECT_EQ(cost_of(effect, 0, " --platform mobile")["checks"][5]["result"], "unjudged");
  EXPECT_EQ(cost_of(effect, 1, " --platform mobile --judge-time")["checks"][5]["result"], "error");
}

TEST_F(Profiler, AWaiverCoversOnlyWhatItNames) {
  const auto with = [this](const std::string& waiver, int status) {
    return cost_of("waivers: [{reason: It is rare, " + waiver +
                       "}], layers: [{name: dust, count: 600, offset: [99, 0, 0]}]",
                   status);
  };
  const json waived = with("check: particles, layer: dust, upTo: 600", 0);
  EXPECT_EQ(waived["findings"][0]["severity"], "waived");
  EXPECT_EQ(waived["findings"][0]["waiver"], "It is rare");
  EXPECT_EQ(waived["unused_waivers"].size(), 0U);
  EXPECT_EQ(with("check: particles, upTo: 599", 1)["unused_waivers"].size(), 1U);
  EXPECT_EQ(with("check: particles, layer: smoke", 1)["passed"], false);
  EXPECT_EQ(with("check: drawCalls", 1)["passed"], false);
}

TEST_F(Profiler, AWaiverNeedsAReasonAndAKnownCheck) {
  const auto error_of = [](const std::string& waiver) {
    const auto loaded =
        Library().load_text("a: {waivers: [{" + waiver + "}], layers: [{count: 1}]}");
    return loaded ? "" : loaded.error().message;
  };
  EXPECT_THAT(error_of("check: pop, reason: ' '"), HasSubstr("is blank"));
  EXPECT_THAT(error_of("check: flickr, reason: x"), HasSubstr("'flicker'"));
  EXPECT_THAT(error_of("check: pop, upTo: 3, reason: x"), HasSubstr("limits a cost"));
}

TEST_F(Profiler, WarningsOfCraftFailOnlyWhenStrict) {
  const std::string effect = "layers: [{name: glow, kind: glow, count: 1}]";
  const Outcome lenient = profile(effect, "--seed 0");
  EXPECT_EQ(lenient.status, 0);
  EXPECT_THAT(lenient.out, HasSubstr("warning: layer 'glow', key 'outline': "));
  EXPECT_EQ(profile(effect, "--strict").status, 1);
}

TEST_F(Profiler, ThePageHoldsItsPicturesAndKeepsTextAsText) {
  const Outcome outcome = profile(
      R"(description: "<script>alert(1)</script> {{name}}", layers: [{name: "<script>", count: 600}],
         waivers: [{check: particles, reason: "<script>"}, {check: seam, layer: "<script>", reason: x}])",
      "-o Report.HTML");
  EXPECT_EQ(outcome.out, "");
  const std::string page = read("Report.HTML");
  EXPECT_THAT(page, HasSubstr("&lt;script&gt;alert(1)&lt;/script&gt; {{name}}"));
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_THAT(page, Not(HasSubstr("://")));
  EXPECT_THAT(page, HasSubstr("<img src=\"data:image/png;base64,iVBORw0KGgo"));
}

TEST(DataUrl, IsBase64AsRfc4648HasIt) {
  EXPECT_EQ(data_url("a/b", "foob"), "data:a/b;base64,Zm9vYg==");
  EXPECT_EQ(data_url("a/b", "fooba"), "data:a/b;base64,Zm9vYmE=");
  EXPECT_EQ(data_url("a/b", "foobar"), "data:a/b;base64,Zm9vYmFy");
}

// It takes minutes on a software driver.
TEST(ProfilerSlow, DISABLED_EveryBuiltInPassesStrictlyAndNeedsItsWaivers) {
  const Sandbox sandbox;
  for (const std::string& name : Library::builtin().names()) {
    const Outcome outcome = sandbox.mote("profile --strict --format json " + name);
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(json::parse(outcome.out)["unused_waivers"], json::array()) << name;
  }
}

TEST(CostLimits, AWaiverRaisesOnlyItsOwnAndLowersNone) {
  const Limits usual = limits_for(Budget::Combat, Platform::Desktop);
  const Waiver waivers[] = {{.check = Check::Particles, .up_to = 800},
                            {.check = Check::PeakFill},
                            {.check = Check::DrawCalls, .up_to = 1},
                            {.check = Check::Flicker}};
  Limits wanted = usual;
  wanted.most[static_cast<std::size_t>(Check::Particles)] = 800;
  wanted.most[static_cast<std::size_t>(Check::PeakFill)] = HUGE_VAL;
  EXPECT_EQ(waived(usual, waivers).most, wanted.most);
}

}  // namespace
}  // namespace mote::cli
