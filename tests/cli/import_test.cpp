// `mote import`, and the other commands on the files that it takes.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/sandbox.h"
#include "images/png.h"
#include "import_spark/sources.h"
#include "mote/import.h"

namespace mote::cli {
namespace {

using testing::HasSubstr;

class Importing : public testing::Test, protected Sandbox {
 protected:
  void SetUp() override {
    if (!import_format_of("a.spk")->is_built) {
      write("a.spk", "SPK");
      EXPECT_THAT(mote("check a.spk").err, HasSubstr("-DMOTE_IMPORT_SPARK=ON"));
      GTEST_SKIP() << "the reader for SPARK is left out";
    }
  }

  // Three particles with a texture, whose width tells it from others.
  void write_source(const std::string& folder, std::uint32_t width,
                    const std::string& shader = "Color") const {
    std::filesystem::create_directories(path(folder));
    vulkan::Image picture{width, 2};
    picture.pixels.assign(std::size_t{width} * 8, 200);
    write(folder + "/dot.png", *encode_png(picture));
    const std::string renderer = spark_files::object(
        "SparkQuadRenderer",
        {{"effect", "Particles_" + shader + "Add.fofx"}, {"texture", "dot.png"}});
    write(folder + "/Puff.spark",
          spark_files::one_group({{"emitters", spark_files::burst(3)}, {"renderer", renderer}}));
  }

  nlohmann::json json_of(const std::string& arguments) const {
    const Outcome outcome = mote(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }
};

TEST_F(Importing, WritesYamlThatPlaysWithoutItsSource) {
  write_source("in", 2);
  const Outcome outcome = mote("import in/Puff.spark -o out/p.yaml --report r.json --strict");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("exact         Emitter.tank = 3 (line "));
  const nlohmann::json report = nlohmann::json::parse(read("r.json"))["files"][0];
  EXPECT_EQ(report["output"], "out/p.yaml");
  EXPECT_EQ(report["exact"], report["settings"].size());

  const nlohmann::json direct = json_of("simulate in/Puff.spark");
  std::filesystem::remove_all(path("in"));
  EXPECT_EQ(direct["alive"], 3);
  EXPECT_EQ(json_of("simulate out/p.yaml")["hash"], direct["hash"]);
  EXPECT_EQ(files("out"), (Words{"dot.png", "p.yaml"}));
}

TEST_F(Importing, NeverWritesOverAnotherTexture) {
  write_source("a", 2);
  write_source("b", 4);
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_EQ(mote("import a/Puff.spark b/Puff.spark -o out").status, 0);
    EXPECT_EQ(files("out"), (Words{"Puff.yaml", "Puff_2.yaml", "dot.png", "dot_2.png"}));
  }
  EXPECT_EQ(read("out/dot_2.png"), read("b/dot.png"));
  EXPECT_THAT(read("out/Puff_2.yaml"), HasSubstr("texture: dot_2.png\n"));
}

TEST_F(Importing, AFolderGoesOnPastAFileThatIsRefused) {
  write_source("in/deep", 2);
  write_source("in/.cache", 2);
  write("in/cut.SPK", "SPK\1");
  write("in/other.xml", "<material/>");
  const Outcome outcome = mote("import in -o out --quiet");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("in/cut.SPK: error: it is cut short"));
  EXPECT_THAT(outcome.err, HasSubstr("[2] in/deep/Puff.spark -> out/deep/Puff.yaml"));
  EXPECT_THAT(outcome.err, HasSubstr("Imported 1 of 2 files"));
  EXPECT_EQ(files("out"), Words{"deep"});
}

TEST_F(Importing, AMissingTextureIsNamedAndStrictThenWritesNothing) {
  write_source("in", 2);
  std::filesystem::remove(path("in/dot.png"));
  const Outcome strict = mote("import in/Puff.spark -o out/p.yaml --strict");
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.err, HasSubstr("the texture 'dot.png' is left out: there is no"));
  EXPECT_EQ(files(), Words{"in"});
  EXPECT_EQ(mote("import in/Puff.spark -o p.yaml").status, 0);
  EXPECT_EQ(mote("check p.yaml").status, 0);
}

TEST_F(Importing, TheReportGivesLossesAndThenCopiesBeforeWhatIsExact) {
  write_source("in", 2);
  std::string source = read("in/Puff.spark");
  write("in/Puff.spark",
        source.insert(source.rfind("</Group>"), R"(<attrib id="shine" value="1"/>)"));
  const std::string report = mote("import in/Puff.spark").out;
  EXPECT_LT(report.find("unsupported   Group.shine"), report.find("copied        dot.png from "));
  EXPECT_LT(report.find("copied "), report.find("exact "));
}

TEST_F(Importing, ConfinedItCopiesNothingFromOutside) {
  write_source("in", 2);
  std::filesystem::rename(path("in/dot.png"), path("dot.png"));
  EXPECT_EQ(mote("import in -o kept --confine in").status, 0);
  EXPECT_EQ(files("kept"), Words{"Puff.yaml"});
  EXPECT_THAT(mote("check in/Puff.spark --confine in").err, HasSubstr("'dot.png' is left out"));
  EXPECT_THAT(mote("import in --confine kept").err, HasSubstr("reads are confined"));
  EXPECT_EQ(mote("import in -o free").status, 0);
  EXPECT_EQ(files("free"), (Words{"Puff.yaml", "dot.png"}));
}

TEST_F(Importing, NoLinkInTheOutputLeadsAWriteOutOfIt) {
  write_source("in", 2);
  write("profile", "mine");
  std::filesystem::create_symlink(path("profile"), path("in/Puff.yaml"));
  EXPECT_THAT(mote("import in -o in").err, HasSubstr("leads out of 'in' by a link"));
  EXPECT_EQ(read("profile"), "mine");
}

TEST_F(Importing, AFailedWriteLeavesNothing) {
  write_source("in", 2);
  std::filesystem::create_directories(path("out/p.yaml"));
  EXPECT_EQ(mote("import in/Puff.spark -o out/p.yaml").status, 1);
  EXPECT_EQ(files("out"), Words{"p.yaml"});
  EXPECT_EQ(mote("import in -o p.yaml").status, 2);
  EXPECT_EQ(mote("import in/Puff.spark -o p.png").status, 2);
}

TEST_F(Importing, BakeTakesTheSourceAndNamesOnlyRealFiles) {
  write_source("in", 2, "Alpha");  // whose texture is converted
  ASSERT_EQ(mote("bake in/Puff.spark -o a.mote --depfile a.d").status, 0);
  EXPECT_EQ(json_of("simulate a.mote")["alive"], 3);
  EXPECT_THAT(read("a.d"), HasSubstr("in/dot.png"));
  EXPECT_THAT(read("a.d"), testing::Not(HasSubstr("(imported)")));
}

}  // namespace
}  // namespace mote::cli
