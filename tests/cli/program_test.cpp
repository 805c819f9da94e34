// The program as a whole, and the commands that only read effects.
#include <gmock/gmock.h>

#include "cli/sandbox.h"
#include "images/png.h"

namespace mote::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Program : public testing::Test, protected Sandbox {
 protected:
  void expect_failure(std::string_view arguments, int status, const Words& phrases) {
    SCOPED_TRACE(arguments);
    const Outcome outcome = mote(arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out, "");
    for (const std::string& phrase : phrases) {
      EXPECT_THAT(outcome.err, HasSubstr(phrase));
    }
  }
};

constexpr const char* kTwoEffects = R"(
mist: {description: "Low\nand grey", layers: [{count: 1}]}
ash: {layers: [{count: 2}]}
)";

TEST_F(Program, PrintsItsVersion) {
  const Outcome outcome = mote("--version");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::MatchesRegex("mote [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Program, EveryCommandHasHelpWithAnExample) {
  const std::string overview = mote("--help").out;
  for (const std::string& command :
       split("list show check simulate render gallery lint bench studio", ' ')) {
    const Outcome outcome = mote(command + " --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Example:\n  mote " + command));
    EXPECT_THAT(overview, HasSubstr("  " + command + " "));
  }
}

TEST_F(Program, BadUsageExitsWithTwoAndNamesItsCause) {
  expect_failure("", 2, {"render"});
  expect_failure("paint", 2, {"paint"});
  expect_failure("simulate", 2, {"EFFECT"});
  expect_failure("check", 2, {"FILE"});
  expect_failure("render dust", 2, {"--output"});
  for (const char* option :
       {"--time nan",     "--time -1",      "--time 1s",          "--time inf",
        "--time 1e9",     "--fps 0",        "--seed -1",          "--seed 1.5",
        "--wind 1,2",     "--wind 2e6,0,0", "--gravity 0,-2e6,0", "--wind 1,2,3,4",
        "--move 0,nan,0", "--scale 0",      "--threads 0",        "--simd mmx",
        "--device tpu",   "--format xml",   "--set heat",         "--stop-at -2"}) {
    expect_failure(std::string("simulate dust ") + option, 2, split(option, ' '));
  }
  for (const char* option :
       {"--size 0x4", "--size 64", "--size 99999x4", "--fov 180", "--ortho 0", "--background red",
        "--background #12345g", "--msaa 3", "--view depth", "--opacity 2"}) {
    expect_failure(std::string("render dust -o a.png ") + option, 2, split(option, ' '));
  }
  expect_failure("render dust -o a.jpg", 2, {"a.jpg", ".webp"});
  EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(Program, OptionsThatClashAreBadUsage) {
  expect_failure("simulate dust --time 80000 --fps 1000", 2, {"limit"});
  expect_failure("render dust -o a.gif --time 600", 2, {"frames", "limit"});
  expect_failure("render dust -o a.mp4 --background transparent", 2, {"transparent"});
  expect_failure("render dust -o a.png --no-post --bloom 1", 2, {"--no-post"});
  expect_failure("render dust -o a.png --fov 30 --ortho 2", 2, {"--ortho"});
  expect_failure("render dust -o a.png --camera 1,1,1 --look-at 1,1,1", 2, {"same point"});
}

TEST_F(Program, BadInputExitsWithOneAndSaysWhatWouldDo) {
  expect_failure("show dsut", 1, {"dust"});
  expect_failure("show missing.yaml", 1, {"missing.yaml"});
  expect_failure("simulate dust --set nothing=1", 1, {"no parameter 'nothing'"});
  expect_failure("render dust -o missing/a.png", 1, {"missing/a.png", "folder"});
  expect_failure("bench --workload nothing", 1, {"fountain"});
}

TEST_F(Program, AnInstructionSetThatTheCpuLacksListsThoseItHas) {
  const bool is_arm = mote("simulate dust --simd neon").status == 0;
  expect_failure(is_arm ? "simulate dust --simd avx2" : "simulate dust --simd neon", 1, {"scalar"});
}

TEST_F(Program, ListGivesALineToEachEffectOfAFile) {
  write("two.yaml", kTwoEffects);
  EXPECT_EQ(mote("list two.yaml").out, "mist  Low and grey\nash\n");
  EXPECT_THAT(split(mote("list").out, '\n'), testing::Contains(StartsWith("dust  ")));
}

TEST_F(Program, AFileOfSeveralEffectsNeedsAName) {
  write("two.yaml", kTwoEffects);
  expect_failure("show two.yaml", 1, {"mist, ash", "two.yaml#mist"});
  expect_failure("show two.yaml#mits", 1, {"mits", "mist"});
  expect_failure("show two.yaml#dust", 1, {"mist, ash"});
  EXPECT_THAT(mote("show two.yaml#ash").out, HasSubstr("ash:"));
}

TEST_F(Program, ShowIrListsTheBytesAndProgramsOfEachLayerAndOfWhatItPlays) {
  write("a.yaml", R"(
a:
  parameters: {lean: [1, 0, 0]}
  layers: [{name: drop, kind: sprite, count: 1, force: lean, turbulence: 1, onDeath: {play: b}}]
b: {layers: [{name: dot, kind: sprite, count: 1}]})");
  const std::string listing = mote("show a.yaml --ir").out;
  for (const char* words : {"a/drop: ", "b/dot: ", "$lean.y", " = swirl ", "position.z <- %"}) {
    EXPECT_THAT(listing, HasSubstr(words));
  }
  // Four bytes for each column that it names.
  const std::vector<std::string> lines = split(listing, '\n');
  const auto columns = std::ranges::count(lines.at(1), ' ') - 2;
  EXPECT_THAT(lines[0], HasSubstr(std::to_string(4 * columns) + " bytes per particle"));
}

TEST_F(Program, AFileStandsForTheEffectThatNoOtherPlays) {
  write("a.yaml", "pop: {layers: [{count: 1}]}\nshell: {layers: [{count: 1, onDeath: pop}]}");
  EXPECT_THAT(mote("simulate a.yaml --time 0 --format csv").out, HasSubstr("\nshell,"));
}

TEST_F(Program, APathMayHoldHashesSpacesAndAccents) {
  write("été #2.yaml", kTwoEffects);
  write("été #2.yaml#one", "solo: {layers: [{count: 1}]}");
  EXPECT_THAT(run({mote_program(), "show", "été #2.yaml#ash"}).out, HasSubstr("ash:"));
  EXPECT_THAT(run({mote_program(), "show", "été #2.yaml#one"}).out, HasSubstr("solo:"));
}

TEST_F(Program, ANewcomersSlipsAreAnswered) {
  write("frost.yaml", "frost: {layers: [{count: 1, life: 0.1}]}");
  expect_failure("preview frost.yaml", 2, {"no command 'preview'", "render"});
  expect_failure("show frost", 1, {"write 'frost.yaml'"});
  EXPECT_THAT(mote("render frost.yaml --time 1 --size 8x8 --scene none --no-post -o a.png").err,
              HasSubstr("is over by 1 s"));
  write("a.yaml", "a: {layers: [{type: smoke, burst: 2}]}");
  expect_failure("check a.yaml", 1, {"did you mean 'kind'", "did you mean 'count'"});
}

TEST_F(Program, APackPastTheLimitIsRefusedUnread) {
  write("a.mote", "");
  std::filesystem::resize_file(path("a.mote"), (1U << 30) + 1);
  expect_failure("list a.mote", 1, {"a.mote: error: it passes a pack's limit"});
}

TEST_F(Program, NoCommandWritesOverAFileThatItReads) {
  const std::string png = *encode_png({1, 1, {255, 255, 255, 255}});
  const std::string effect = R"({"a": {"layers": [{"count": 1, "texture": "a.png"}]}})";
  write("a.png", png);
  write("a.json", effect);
  write("b1.png", png);
  write("b.yaml", "b: {layers: [{count: 1, texture: b1.png}]}");
  write("scene.yaml", "{effects: [a.json, b.yaml], timeline: [{start: a}]}");
  for (const char* arguments :
       {"render b.yaml -o b%d.png", "render --scene scene.yaml -o a.png",
        "sheet torch --scene scene.yaml -o c.png --effect b.yaml",
        "diff torch torch --scene scene.yaml -o a.png", "render a.json -o a.png",
        "render a.json#a -o ./a.png", "profile a.json -o a.json", "sheet a.json -o a.png",
        "diff a.json torch -o a.png", "diff torch a.png -o a.png",
        "bake a.json -o a.mote --depfile a.png"}) {
    expect_failure(arguments, 1, {"is a file that this command reads"});
  }
  EXPECT_FALSE(std::filesystem::exists(path("b0.png")));
  EXPECT_EQ(read("a.png"), png);
  EXPECT_EQ(read("a.json"), effect);
}

TEST_F(Program, CheckIsSilentWhenAllIsWellAndElseReportsEveryFile) {
  write("good.yaml", kTwoEffects);
  write("a.yaml", "a:\n  layers:\n    - {count: 1, raduis: 2}\n");
  write("b.yaml", "b:\n  layers:\n    - {count: 1, kind: plasma}\n");
  const Outcome good = mote("check good.yaml");
  EXPECT_EQ(good.status, 0);
  EXPECT_EQ(good.out + good.err, "");

  const Outcome bad = mote("check a.yaml good.yaml b.yaml");
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.err, AllOf(StartsWith("a.yaml:3:18: error: "), HasSubstr("\nb.yaml:3:")));
}

}  // namespace
}  // namespace mote::cli
