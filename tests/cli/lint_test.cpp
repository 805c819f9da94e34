#include <gmock/gmock.h>

#include "cli/sandbox.h"

namespace mote::cli {
namespace {

using testing::HasSubstr;

class Lint : public testing::Test, protected Sandbox {
 protected:
  Lint() {
    write("error.yaml", "puff: {layers: [{count: 20, life: 2}]}");
    write("warning.yaml", "haze: {layers: [{count: 37, distortion: true}]}");
  }
};

TEST_F(Lint, FailsOnAnErrorAndNotOnAWarning) {
  const Outcome both = mote("lint error.yaml warning.yaml");
  EXPECT_EQ(both.status, 1);
  EXPECT_THAT(both.out, testing::StartsWith("error.yaml:1: error: "));
  EXPECT_THAT(both.err, HasSubstr("1 error and 1 warning in 2 files"));
  EXPECT_EQ(mote("lint warning.yaml").status, 0);
  EXPECT_EQ(mote("lint warning.yaml --platform mobile").status, 1);
  EXPECT_THAT(mote("lint . --format json").out, HasSubstr(R"("file": "error.yaml")"));
  EXPECT_THAT(mote("lint . --format sarif").out, HasSubstr(R"("uri": "error.yaml")"));
}

TEST_F(Lint, WritesAFileInTheFormatOfItsExtensionButNotOverWhatItReads) {
  const Outcome outcome = mote("lint error.yaml -o found.SARIF");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(read("found.SARIF"), HasSubstr(R"("uri": "error.yaml")"));
  const std::string effect = read("error.yaml");
  write(".mote-lint.yaml", "version: 1");
  for (const char* arguments :
       {"lint error.yaml -o ./error.yaml", "lint . -o error.yaml", "lint . -o .mote-lint.yaml",
        "lint . --write-baseline new.json -o error.yaml"}) {
    EXPECT_THAT(mote(arguments).err, HasSubstr("a file that this command reads")) << arguments;
  }
  EXPECT_THAT(mote("lint . --write-baseline new.json -o ./new.json").err, HasSubstr("one file"));
  EXPECT_THAT(mote("lint --write-baseline error.yaml warning.yaml").err,
              HasSubstr("is not a baseline"));
  EXPECT_EQ(read("error.yaml"), effect);
  EXPECT_EQ(read(".mote-lint.yaml"), "version: 1");
  EXPECT_FALSE(std::filesystem::exists(path("new.json")));
}

TEST_F(Lint, ABaselineThatAMergeBrokeIsWrittenAgain) {
  write("old.json", "{\"version\": 1, \"accepted\": [\n<<<<<<< ours\n");
  EXPECT_EQ(mote("lint error.yaml --write-baseline old.json").status, 0);
  EXPECT_EQ(mote("lint error.yaml --baseline old.json").status, 0);
}

TEST_F(Lint, ABaselineOrAConfigLetsOldFindingsPass) {
  EXPECT_EQ(mote("lint . --write-baseline old.json").status, 0);
  EXPECT_EQ(mote("lint . --baseline old.json").status, 0);
  write("lax.yml", "rules: {vfx-fixed-lifetime-no-random: off}");
  EXPECT_EQ(mote("lint . --config lax.yml").status, 0);
  EXPECT_EQ(mote("lint .").status, 1);
}

TEST_F(Lint, ExplainsARuleAndRefusesBadUsage) {
  EXPECT_THAT(mote("lint --explain vfx-no-prewarm").out, HasSubstr("Prewarm it"));
  for (const char* usage : {"lint", "lint --explain prewarm", "lint . --explain vfx-no-prewarm",
                            "lint . --platform tv", "lint . --baseline a --write-baseline b"}) {
    EXPECT_EQ(mote(usage).status, 2) << usage;
  }
}

}  // namespace
}  // namespace mote::cli
