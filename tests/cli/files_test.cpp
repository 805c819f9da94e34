// What the program may read and write, and what it leaves when a write fails.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdio>

#include "cli/sandbox.h"
#include "files/interrupt.h"

namespace mote::cli {
namespace {

class Files : public testing::Test, protected Sandbox {
 protected:
  Files() {
    write("../fx.yaml", "fx: {layers: [{kind: sprite, count: 400, speed: 1, spread: 180}]}");
  }

  // In `line`, $0 is the program.
  Outcome shell(const std::string& line) const { return run({"sh", "-c", line, mote_program()}); }

  void expect_refusal(const Outcome& outcome, const std::string& words) const {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr(words));
  }
};

// A limit on the size of files stands in for it. Messages go through a pipe, which has none.
TEST_F(Files, AFullDiskLeavesTheOldFilesWholeAndNoOthers) {
  const std::string small = " ../fx.yaml --time 0.05 --size 16x16 --scene none ";
  const std::pair<std::string, Words> commands[] = {
      {"render" + small + "-o a.png", {"a.png"}},
      {"render" + small + "-o a%d.exr", {"a0.exr", "a1.exr"}},
      {"render" + small + "-o a.apng", {"a.apng"}},
      {"render" + small + "-o a.gif", {"a.gif"}},
      {"render" + small + "-o a.mp4", {"a.mp4"}},
      {"gallery" + small + "-o .", {"fx.webp", "index.html"}},
      {"sheet" + small + "--frames 1 -o a.png", {"a.json", "a.png"}},
      {"profile" + small + "--no-craft -o a.html", {"a.html"}},
      {"diff ../fx.yaml" + small + "-o a.png", {"a.png"}},
      {"bake ../fx.yaml -o a.mote --depfile a.d", {"a.d", "a.mote"}},
      {"lint ../fx.yaml --write-baseline a.yaml", {"a.yaml"}}};
  const std::string old = R"({"accepted": []})";  // only a baseline may be replaced by one
  for (const auto& [arguments, outputs] : commands) {
    SCOPED_TRACE(arguments);
    for (const std::string& output : outputs) {
      write(output, old);
    }
    const Outcome outcome =
        shell("(ulimit -f 0; \"$0\" " + arguments + "; echo status $?) 2>&1 | cat");
    EXPECT_THAT(outcome.out, testing::ContainsRegex("mote: error: [^\n]*write.*status 1\n"));
    EXPECT_EQ(files(), outputs);
    for (const std::string& output : outputs) {
      EXPECT_EQ(read(output), old);
      std::filesystem::remove(path(output));
    }
  }
}

TEST_F(Files, StandardOutputThatIsFullOrClosedIsAnError) {
  for (const std::string arguments :
       {"--help", "list ../fx.yaml", "show ../fx.yaml",
        "simulate ../fx.yaml --time 0.1 --format csv", "lint ../fx.yaml --format json"}) {
    expect_refusal(shell("\"$0\" " + arguments + " > /dev/full"), "standard output: No space left");
  }
  // The pipe's only reader is closed before the program starts.
  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  expect_refusal(shell("exec 3<> pipe 4> pipe 3<&-; \"$0\" show ../fx.yaml >&4"),
                 "standard output: Broken pipe");
}

TEST(InterruptDeathTest, CtrlCWaitsForAHoldAndThenSaysSo) {
  const auto interrupt_a_hold = [] {
    std::signal(SIGINT, SIG_DFL);
    clean_up_on_interrupt();
    const InterruptHold hold;
    std::raise(SIGINT);
    std::fputs("finished", stderr);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(interrupt_a_hold(), testing::KilledBySignal(SIGINT), "finished\nmote: interrupted");
}

TEST_F(Files, NoNameLeadsAWriteOutOfTheOutput) {
  write("../up.yaml",
        "../up%d: {description: ../up, layers: [{name: ../up, kind: sprite, count: 1, radius: 1, "
        "opacityOverLife: [1]}]}");
  std::filesystem::create_directory(path("out"));
  ASSERT_EQ(mote("bake ../up.yaml -o out/a.mote").status, 0);
  for (const std::string arguments : {"gallery ../up.yaml -o out", "gallery out/a.mote -o out",
                                      "sheet out/a.mote --frames 1 -o out/b.png"}) {
    EXPECT_EQ(mote(arguments + " --time 0.05 --size 16x16 --scene none").status, 0) << arguments;
  }
  EXPECT_EQ(files(), Words{"out"});
  EXPECT_EQ(files("out"), (Words{"___up_d.webp", "a.mote", "b.json", "b.png", "index.html"}));
}

TEST_F(Files, ConfineKeepsEveryCommandInsideItsFolder) {
  write("../a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  write("mod.yaml", "fx: {layers: [{kind: mesh, count: 1, mesh: ../a.obj}]}");
  for (const std::string command :
       {"list", "show", "check", "simulate", "profile", "diff sparks", "render -o a.png",
        "gallery -o a", "sheet -o a.png", "bake -o a.mote"}) {
    expect_refusal(mote(command + " mod.yaml --confine ."), "reads are confined");
  }
  EXPECT_EQ(mote("check mod.yaml --confine ..").status, 0);
  expect_refusal(mote("check mod.yaml --confine gone"), "no such folder");
}

TEST_F(Files, ASceneNamesNoPipeAndWhenConfinedNothingOutside) {
  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  write("mod.yaml", "fx: {layers: [{count: 1, texture: ../a.png}]}");
  const std::pair<const char*, const char*> scenes[] = {
      {"effects: [../fx.yaml]", "reads are confined"},
      {"effects: [mod.yaml]", "reads are confined"},
      {"post: {grade: ../a.cube}", "reads are confined"},
      {"props: [{mesh: ../a.obj}]", "reads are confined"}};
  for (const auto& [scene, words] : scenes) {
    write("scene.yaml", scene);
    expect_refusal(mote("simulate sparks --scene scene.yaml --confine ."), words);
  }
  write("scene.yaml", "effects: [pipe]");
  expect_refusal(mote("simulate sparks --scene scene.yaml"), "it is a pipe");
}

TEST_F(Files, EffectsAndScenesReadTheSameHoweverTheyWereSaved) {
  const auto utf16 = [](std::string_view text, bool is_big) {
    std::string bytes = is_big ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : text) {
      bytes += is_big ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
  };
  const auto saved = [&](int way, const std::string& first, const std::string& second) {
    const std::string text = first + (way == 0 ? "\n" : "\r\n") + second;
    return way == 0 ? text : way == 1 ? "\xEF\xBB\xBF" + text : utf16(text, way == 3);
  };
  std::filesystem::create_directory(path("mes effets é"));
  std::string clean;
  for (int way = 0; way < 4; ++way) {
    write("mes effets é/a b.YML", saved(way, "fx:", "  layers: [{count: 3}]"));
    write("mes effets é/scène.Yaml", saved(way, "effects: [a b.YML]", "timeline: [{play: fx}]"));
    const Outcome outcome = run({mote_program(), "simulate", "mes effets é/a b.YML", "--time",
                                 "0.5", "--scene", "mes effets é/scène.Yaml"});
    EXPECT_THAT(outcome.out, testing::HasSubstr("\"alive\": 6")) << outcome.err;
    clean = way == 0 ? outcome.out : clean;
    EXPECT_EQ(outcome.out, clean);
  }
}

}  // namespace
}  // namespace mote::cli
