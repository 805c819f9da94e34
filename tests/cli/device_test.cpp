// --device, in the commands that take it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/sandbox.h"

namespace mote::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::IsEmpty;

class Devices : public testing::Test, protected Sandbox {
 protected:
  const Words no_driver_{"VK_ICD_FILENAMES=" + path("none"), "VK_DRIVER_FILES=" + path("none")};
};

TEST_F(Devices, TheGpuPrintsTheRowsOfTheCpuInTheSameOrder) {
  write("a.yaml",
        "a: {layers: [{kind: sprite, count: 6, life: [0.1, 0.6], speed: 3, spread: 90, onDeath: "
        "b}]}\n"
        "b: {layers: [{kind: sprite, count: 2, speed: 1, spread: 180}]}");
  const std::string command = "simulate a.yaml --time 0.4 --format json --device ";
  const Outcome outcome = mote(command + "gpu", {"XDG_CACHE_HOME=" + path("cache")});
  ASSERT_EQ(outcome.err, "");
  EXPECT_THAT(files("cache/mote"), testing::Not(IsEmpty()));

  const json gpu = json::parse(outcome.out);
  const json cpu = json::parse(mote(command + "cpu").out);
  EXPECT_EQ(gpu["layers"], cpu["layers"]);
  EXPECT_GT(cpu["layers"][1]["alive"], 2);
  ASSERT_EQ(gpu["particles"].size(), cpu["particles"].size());
  for (std::size_t row = 0; row < cpu["particles"].size(); ++row) {
    const json& expected = cpu["particles"][row];
    const json& actual = gpu["particles"][row];
    EXPECT_EQ(actual["effect"], expected["effect"]);
    EXPECT_EQ(actual["id"], expected["id"]);
    EXPECT_NEAR(actual["x"].get<double>(), expected["x"].get<double>(), 1e-3) << row;
  }
}

TEST_F(Devices, ALayerThatCannotGoSaysWhyOnceAndPlaysOnTheCpu) {
  write("a.yaml",
        "a: {layers: [{name: asks, kind: light, rate: 9, gpu: true}, {name: mute, kind: beam, "
        "rate: 9}]}");
  const Outcome chosen = mote("simulate a.yaml --device auto");
  EXPECT_EQ(chosen.err,
            "mote: note: effect 'a', layer 'asks' is on the CPU: lights are gathered on the CPU\n");
  EXPECT_EQ(chosen.out, mote("simulate a.yaml").out);
  EXPECT_THAT(mote("simulate a.yaml --device gpu").err, HasSubstr("layer 'mute' is on the CPU"));
}

TEST_F(Devices, ALayerOnTheGpuRestsOnAMirroredProp) {
  write("a.yaml",
        "a: {layers: [{kind: flake, count: 1, speed: 0, gravity: 1, life: 9, collide: true, gpu: "
        "true}]}");
  write("scene.yaml", "props: [{mesh: box, position: [0, 1, 0], scale: [-2, 0.5, 1]}]");
  const Outcome outcome =
      mote("simulate a.yaml --scene scene.yaml --position 0,2,0 --device auto --format json");
  ASSERT_EQ(outcome.err, "");
  EXPECT_NEAR(json::parse(outcome.out)["particles"][0]["y"].get<double>(), 1.5, 0.01);
}

TEST_F(Devices, WithNoDriverAutoSaysSoAndGpuIsAnError) {
  const Outcome usual = mote("simulate snow", no_driver_);
  EXPECT_EQ(usual.err, "");

  const Outcome chosen = mote("simulate snow --device auto", no_driver_);
  EXPECT_EQ(chosen.status, 0);
  EXPECT_EQ(chosen.out, usual.out);
  EXPECT_THAT(chosen.err, HasSubstr("every layer is on the CPU"));

  const Outcome forced = mote("simulate snow --device gpu", no_driver_);
  EXPECT_EQ(forced.status, 1);
  EXPECT_THAT(forced.out, IsEmpty());
  EXPECT_THAT(forced.err, HasSubstr("--device cpu"));
  EXPECT_THAT(mote("bench --gpu", no_driver_).err, HasSubstr("Vulkan"));
}

}  // namespace
}  // namespace mote::cli
