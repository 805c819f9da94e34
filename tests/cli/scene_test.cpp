// Scene files, and the options that change how a picture is drawn.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/decoders.h"
#include "mote/color_table.h"
#include "staging/track.h"

namespace mote::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr const char* kEffects = R"(
stream: {parameters: {flow: 10}, layers: [{kind: sprite, rate: flow, life: 99, inherit: 1}]}
track: {layers: [{kind: sprite, perMeter: 10, life: 99}]}
dart: {layers: [{kind: sprite, count: 1, speed: 2, life: 99}]}
hail: {layers: [{kind: sprite, count: 500, speed: 100, spread: 180, life: 99,
                 collide: {bounce: 1, radius: 0}}]}
drop: {layers: [{kind: sprite, count: 1, gravity: 1, life: 99, collide: {bounce: 0, radius: 0.1}}]}
disc: {layers: [{kind: sprite, shape: disc, count: 1, radius: 1, life: 9, color: "#ff0000"}]}
)";

class Scenes : public testing::Test, protected Sandbox {
 protected:
  Outcome with_scene(const std::string& text, const std::string& arguments) {
    write("../effects.yaml", kEffects);
    write("../scene.yaml", "effects: [effects.yaml]\n" + text);
    return mote(arguments + " --scene ../scene.yaml");
  }

  json simulate(const std::string& text, const std::string& options) {
    const Outcome outcome = with_scene(text, "simulate --format json " + options);
    EXPECT_EQ(outcome.err, "");
    return json::parse(outcome.out);
  }

  // Eight pixels to a metre, in front of black.
  vulkan::Image draw(const std::string& text, const std::string& options) {
    last_ = with_scene("ground: false\nsky: {color: [0, 0, 0]}\n" + text,
                       "render --size 64x32 -o a.png " + options);
    EXPECT_EQ(last_.err, "");
    return decode(*this, "a.png").frames.at(0);
  }

  Outcome last_;
};

const std::string front_camera = "camera: {position: [0, 0, 9], lookAt: [0, 0, 0], ortho: 4}\n";

TEST_F(Scenes, EntriesStartAndStopAtTheirTimesAtAnyFrameRate) {
  const std::string scene =
      "timeline: [{start: stream, at: 0.33, stop: 1.38}, {play: dart, at: 2}]";
  for (const std::string fps : {"7", "60"}) {
    EXPECT_EQ(simulate(scene, "--time 1.9 --fps " + fps)["born"], 11);
    const json state = simulate(scene, "--time 2 --fps " + fps);
    EXPECT_EQ(state["born"], 12);
    EXPECT_NEAR(state["particles"][0]["age"], 1.67, 1e-3);
  }
}

TEST_F(Scenes, AnEntryMovesAlongItsKeysAndJumpsWithNoBirthsOnTheWay) {
  const json state = simulate(R"(timeline: [{start: track, position: [0, 1, 0], keys: [
      {at: 0.5, position: [2, 1, 0]}, {at: 1, position: [2, 1, 1.05], ease: step},
      {at: 1.5, position: [50, 1, 0]}]}])",
                              "--time 2 --fps 3");
  EXPECT_EQ(state["born"], 31);
  EXPECT_NEAR(state["bounds"]["max"][0], 2.1, 1e-3);
}

TEST_F(Scenes, AnEntryIsTurnedAndLendsItsVelocity) {
  const json dart =
      simulate("timeline: [{play: dart, rotation: [0, 0, -1.5707963], scale: 3}]", "--time 1");
  EXPECT_NEAR(dart["particles"][0]["x"], 6, 1e-3);
  const json stream = simulate(
      "timeline: [{start: stream, position: [0, 0, 0], keys: [{at: 2, position: [0, 0, 6]}]}]",
      "--time 0.55");
  for (const json& particle : stream["particles"]) {
    EXPECT_NEAR(particle["vz"], 3, 1e-3);
  }
}

TEST_F(Scenes, AKeyedRateGivesItsIntegral) {
  EXPECT_EQ(
      simulate("timeline: [{start: stream, set: {flow: 0}, keys: [{at: 1, set: {flow: 101}}]}]",
               "--fps 4")["born"],
      51);
}

TEST_F(Scenes, ANegativeScaleMirrorsAnEntry) {
  const auto height = [this](const std::string& more) -> double {
    return simulate("timeline: [{play: dart" + more + "}]", "--time 1")["particles"][0]["y"];
  };
  EXPECT_GT(height(""), 0.1);
  EXPECT_NEAR(height(", scale: [1, -1, 1]"), -height(""), 1e-4);
}

TEST_F(Scenes, NoFastParticleLeavesAClosedProp) {
  const json state = simulate(
      "ground: false\nprops: [{mesh: sphere, scale: 2, rotation: [1, 2, 3]}]\ntimeline: [{play: "
      "hail}]",
      "--time 1");
  ASSERT_EQ(state["alive"], 500);
  for (const json& at : state["particles"]) {
    ASSERT_LE(length({at["x"], at["y"], at["z"]}), 2.001);
  }
}

TEST_F(Scenes, AParticleRestsOnAPropUnlessItDoesNotCollide) {
  const auto height = [this](const std::string& more) -> double {
    return simulate(
        "ground: {height: -4}\ntimeline: [{play: drop, position: [0, 3, 0]}]\n"
        "props: [{mesh: box" +
            more + "}]",
        "--time 3")["particles"][0]["y"];
  };
  EXPECT_NEAR(height(""), 1.1, 1e-3);
  EXPECT_NEAR(height(", collide: false"), -3.9, 1e-3);
}

TEST_F(Scenes, AllErrorsComeAtOnceWithTheirPlaces) {
  const Outcome outcome = with_scene(R"(camrea: {}
props: [{mesh: gone.glb}, {mesh: spere}, {}]
fog: {density: -1}
timeline:
  - {start: strem}
  - {start: stream, at: 2, set: {flw: 1}, keys: [{at: 1}]}
)",
                                     "simulate");
  EXPECT_EQ(outcome.status, 1);
  for (const char* words :
       {"scene.yaml:2:1: error: unknown key 'camrea'; did you mean 'camera'?",
        "3:16: error: cannot use the mesh 'gone.glb': there is no such file",
        "did you mean 'sphere'?", "a prop needs a 'mesh'", "4:16: error: 'fog.density'",
        "did you mean 'stream'?", "no parameter 'flw'; it has flow",
        "7:55: error: this key comes before 2 s"}) {
    EXPECT_THAT(outcome.err, HasSubstr(words));
  }
  EXPECT_THAT(with_scene("mote: 2\nnews: 1", "simulate").err, HasSubstr("update Mote"));
  EXPECT_EQ(with_scene("timeline: [{play: dart}]", "simulate --once").status, 2);
  EXPECT_EQ(mote("simulate dust --scene gone.yaml").status, 1);
}

TEST_F(Scenes, TheExampleLoadsAndPlays) {
  const Outcome outcome =
      run({mote_program(), "simulate", "--scene", MOTE_EXAMPLES_DIR "/courtyard.yaml"});
  EXPECT_EQ(outcome.err, "");
  EXPECT_GT(json::parse(outcome.out)["alive"], 0);
}

TEST_F(Scenes, APropHidesWhatIsBehindItFromAMovingCamera) {
  const vulkan::Image image = draw(R"(post: false
camera: {position: [0, 0, 9], lookAt: [0, 0, 0], ortho: 4,
         keys: [{at: 2, position: [4, 0, 9], lookAt: [4, 0, 0]}]}
props: [{mesh: box, position: [1, 0, 3], color: [0, 1, 0]}]
timeline: [{play: disc}])",
                                   "--time 1");
  EXPECT_EQ(pixel_at(image, 12, 16), (Pixel{255, 0, 0, 255}));
  EXPECT_LT(pixel_at(image, 19, 16)[0], 30);
  EXPECT_GT(pixel_at(image, 19, 16)[1], 60);
}

TEST_F(Scenes, OptionsSetOpacityAndCountFragments) {
  const vulkan::Image image = draw(front_camera + "timeline: [{play: disc}]",
                                   "--time 0 --no-post --opacity 0.5 --fragments --no-cutouts");
  EXPECT_NEAR(pixel_at(image, 32, 16)[0], 188, 1);
  EXPECT_NEAR(json::parse(last_.out)["fragments"], 16 * 16, 70);
}

TEST_F(Scenes, AGradeChangesTheColours) {
  write("../swap.cube", "LUT_3D_SIZE 2\n0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1\n");
  const Pixel pixel = pixel_at(
      draw(front_camera + "timeline: [{play: disc}]", "--time 0 --grade ../swap.cube"), 32, 16);
  EXPECT_GT(pixel[2], pixel[0] + 120);
}

TEST_F(Scenes, ACubeFileIsReadAsProgramsSaveItOrRefusedByLine) {
  const auto load = [this](const std::string& text) {
    write("a.cube", text);
    return load_color_table(path("a.cube"));
  };
  const auto table = load(
      "\xEF\xBB\xBF# note\r\nTITLE \"a\"\r\nLUT_1D_SIZE 2\r\nDOMAIN_MAX 2 3 4\r\n\r\n0\t0 0\r\n1 "
      ".5 1e-1");
  ASSERT_TRUE(table) << table.error().message;
  EXPECT_EQ((*table)->dimensions, 1U);
  EXPECT_EQ((*table)->domain_max, (Rgb{2, 3, 4}));
  EXPECT_EQ((*table)->entries[1], (Rgb{1, 0.5f, 0.1f}));
  for (const auto& [text, words] :
       {std::pair("LUT_3D_SIZE 2\n0 0 0", "it has 1 colours and its size needs 8"),
        {"LUT_1D_SIZE 2\n0 0 0\n0,5 1 1", "a.cube:3:1: error: '0,5' is not a number"},
        {"LUT_3D_SIZE 130", "from 2 to 129"},
        {"0 0 0", "before its colours"}}) {
    const auto refused = load(text);
    ASSERT_FALSE(refused) << text;
    EXPECT_THAT(refused.error().message, HasSubstr(words));
  }
}

TEST(Track, ASplineThroughPointsOfAParabolaFollowsIt) {
  Track track;
  for (const double time : {0, 1, 2, 3}) {
    track.keys.push_back({time, {time * time}, Ease::Spline});
  }
  EXPECT_NEAR(track.at(1.25).x, 1.25 * 1.25, 1e-12);
  EXPECT_NEAR(track.rate_at(1.25).x, 2.5, 1e-4);
  EXPECT_EQ(track.at(7).x, 9);
}

}  // namespace
}  // namespace mote::cli
