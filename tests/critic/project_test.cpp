// What surrounds the rules: the walk, the config, suppressions, baselines and the output.
#include <gmock/gmock.h>

#include "assets/scratch_folder.h"
#include "critic/glob.h"
#include "critic/linting.h"
#include "critic/topics.h"
#include "foreign/allowance.h"
#include "foreign/made_files.h"
#include "format/document.h"

namespace mote::critic {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Its one fault is an error, on line 4.
constexpr const char* kFixedLife = "puff:\n  layers:\n    - count: 20\n      life: 2\n";

class Project : public testing::Test {
 protected:
  // As "file:line rule".
  std::vector<std::string> findings(const lint::Options& options = {}) const {
    std::vector<std::string> all;
    for (const lint::Finding& finding : lint_path(root, options).findings) {
      all.push_back(finding.file.substr(slashed(root).size() + 1) + ":" +
                    std::to_string(finding.line) + " " + finding.rule);
    }
    return all;
  }

  assets::ScratchFolder folder;
  std::filesystem::path root = folder.write(".git/HEAD", "").parent_path().parent_path();
};

TEST_F(Project, AFileThatIsTooMuchWorkIsUnreadableAndTheOthersAreStillJudged) {
  // Its one object is every context, block and slot of itself, 64 times over.
  std::string links;
  for (int link = 0; link < 64; ++link) {
    links += "{fileID: 1}, ";
  }
  folder.write("a.vfx", "--- !u!114 &1\nMonoBehaviour: {capacity: 1, m_Owners: [" + links +
                            "], m_Children: [" + links + "], m_InputSlots: [" + links + "]}\n");
  folder.write("b.yaml", kFixedLife);
  const auto run = [this] {
    EXPECT_THAT(findings(),
                ElementsAre("a.vfx:1 unreadable-file", "b.yaml:4 vfx-fixed-lifetime-no-random"));
  };
  EXPECT_FALSE(foreign::fault_in(run, 0.02));
}

TEST_F(Project, ALinkOutOfTheConfinementIsNotRead) {
  const assets::ScratchFolder home;
  std::filesystem::create_symlink(home.write("secret", "a password"), root / "a.tscn");
  EXPECT_THAT(printed(lint_path(root)), HasSubstr("password"));
  const std::string confined = printed(lint_path(root, {.confinement = root}));
  EXPECT_THAT(confined, HasSubstr("to which reads are confined"));
  EXPECT_THAT(confined, testing::Not(HasSubstr("password")));
}

TEST_F(Project, AConfigAboveTheConfinementIsTrustedAndOneInsideIsNot) {
  folder.write("mod/a.yaml", kFixedLife);
  folder.write("old.json", *lint::to_baseline(lint_path(root), root / "old.json"));
  folder.write(".mote-lint.yaml", "baseline: old.json");
  const std::filesystem::path mod = root / "mod";
  EXPECT_EQ(lint_path(mod, {.confinement = mod}).in_baseline, 1U);

  folder.write("mod/.mote-lint.yaml", "baseline: ../old.json");
  EXPECT_TRUE(assets::fails_with(lint::run({&mod, 1}, {.confinement = mod}), "reads are confined"));
}

TEST_F(Project, IgnoredAndGeneratedFoldersAndOtherYamlAreSkipped) {
  folder.write(".gitignore", "# built\r\n/[Oo]ut/\r\n*.tmp.yaml\r\n!keep.tmp.yaml\r\n");
  folder.write("docs/.gdignore", "");
  for (const char* skipped : {"Library/a.yaml", ".godot/a.yaml", "Saved/a.yaml", "Out/a.yaml",
                              "docs/a.yaml", "Assets/a.tmp.yaml"}) {
    folder.write(skipped, kFixedLife);
  }
  folder.write("Assets/Library/a.YAML", kFixedLife);
  folder.write("Assets/keep.tmp.yaml", kFixedLife);
  folder.write("XRSettings.asset", R"({"m_SettingKeys": []})");
  folder.write("map.json", R"({"map": {"layers": [{"name": "ground"}], "count": 1}})");
  folder.write("LightingData.asset",
               foreign::big(22, 8) + foreign::big(22) + std::string(40, '\0'));
  EXPECT_THAT(findings(), ElementsAre("Assets/Library/a.YAML:4 vfx-fixed-lifetime-no-random",
                                      "Assets/keep.tmp.yaml:4 vfx-fixed-lifetime-no-random"));
  EXPECT_EQ(lint_path(root / "Assets").files, 2U);
  EXPECT_EQ(lint_path(root / "Out/a.yaml").files, 1U);
}

TEST_F(Project, AFileThatCannotBeReadFails) {
  for (const char* name : {"a.prefab", "a.vfx", "a.mat", "a.asset", "a.tscn", "a.uasset", "a.png",
                           "a.cs", "a.shader", "a.yaml", "a.txt"}) {
    const lint::Report report = lint_path(folder.write(name, std::string("{[\1\0\2", 5)));
    EXPECT_EQ(count_of(report, "unreadable-file"), 1) << name;
    EXPECT_TRUE(report.failed());
  }
  EXPECT_THAT(printed(lint_path(root / "missing.prefab")), HasSubstr("no such file"));
  folder.write("b/slip.yaml", "puff:\n  layers:\n    - count: 20\n      lief: 2\n");
  EXPECT_THAT(printed(lint_path(root / "b")), HasSubstr("slip.yaml:4: error"));
}

TEST_F(Project, ItsOwnNameAndItsScreenshotsMakeNoTextureAnEffects) {
  folder.write("vfx-pack/project.godot", "");
  for (const char* name : {"vfx-pack/map.png", "vfx-pack/vfx/map.png", "smoke_preview.png"}) {
    folder.write(name, foreign::made_png(4096, 4096));
  }
  EXPECT_THAT(findings(), ElementsAre("vfx-pack/vfx/map.png:1 vfx-texture-resolution-check"));
}

TEST_F(Project, AMaterialOfDustMayAddIfItOnlyDrawsSpecks) {
  folder.write("Dust.mat.meta", "guid: dust\n");
  folder.write("Dust.mat",
               "--- !u!21 &1\nMaterial:\n"
               "  m_Shader: {fileID: 200, guid: 0000000000000000f000000000000000}\n");
  const auto use = [this](const char* file, const std::string& size) {
    folder.write(file,
                 "--- !u!198 &2\nParticleSystem: {m_GameObject: {fileID: 1}, InitialModule: "
                 "{startSize: " +
                     size +
                     "}}\n--- !u!199 &3\nParticleSystemRenderer: "
                     "{m_GameObject: {fileID: 1}, m_Materials: [{guid: dust}]}\n");
    return count_of(lint_path(root), "vfx-additive-smoke");
  };
  EXPECT_EQ(count_of(lint_path(root), "vfx-additive-smoke"), 1);
  EXPECT_EQ(use("Motes.prefab", "0.05"), 0);
  EXPECT_EQ(use("Puffs.prefab", "0.5"), 1);
}

TEST_F(Project, AnEffectMayPlayABuiltIn) {
  folder.write("a.yaml", "puff: {layers: [{count: 2, onDeath: dust}]}");
  EXPECT_THAT(findings(), ElementsAre());
}

TEST_F(Project, ACommentSuppressesOnlyItsBlockAndOnlyWithAReason) {
  folder.write("a.yaml", R"(puff:
  layers:
    # mote-lint: ignore vfx-fixed-lifetime-no-random -- they must vanish as one
    - count: 20
      life: 2
    - count: 20
      life: 2  # mote-lint: ignore vfx-fixed-lifetime-no-random, vfx-no-prewarm -- so must these
    - count: 20
      life: 2  # mote-lint: ignore vfx-fixed-lifetime-no-random
    # mote-lint: ignore vfx-no-such-rule -- a slip
)");
  folder.write("b.cs",
               "main.maxParticles = 0;\n// mote-lint: ignore-file vfx-no-max-particles -- off");
  EXPECT_THAT(findings(),
              ElementsAre("a.yaml:7 unused-suppression", "a.yaml:9 vfx-fixed-lifetime-no-random",
                          "a.yaml:9 bad-suppression", "a.yaml:10 bad-suppression"));
  EXPECT_EQ(lint_path(root).suppressed, 3U);
}

TEST_F(Project, EachKeyOfTheConfigTakesEffect) {
  folder.write(".mote-lint.yaml", R"(version: 1
platform: mobile
exclude: [vendor/]
rules: {vfx-fixed-lifetime-no-random: warning, vfx-no-quality-scalability: off}
limits: {particles: 10}
ignore: [{rule: vfx-mobile-check, files: ["boss/**"], reason: It plays alone}]
)");
  for (const char* name : {"a.yaml", "boss/deep/b.yaml", "vendor/c.yaml"}) {
    folder.write(name, kFixedLife);
  }
  EXPECT_THAT(findings(),
              ElementsAre("a.yaml:1 vfx-mobile-check", "a.yaml:4 vfx-fixed-lifetime-no-random",
                          "boss/deep/b.yaml:4 vfx-fixed-lifetime-no-random"));
  EXPECT_FALSE(lint_path(root / "boss").failed());
  EXPECT_EQ(findings({.platform = lint::Platform::Desktop}).size(), 2U);
}

TEST_F(Project, ABadConfigSaysAllThatIsWrong) {
  const auto config = folder.write(
      "c.yaml",
      "platfrom: mobile\nrules: {vfx-no-prewram: off}\nignore: [{rule: vfx-no-prewarm}]\n");
  const Result<lint::Report> report = lint::run({&root, 1}, {.config = config});
  for (const char* words : {"c.yaml:1:1: error", "'platform'?", "'vfx-no-prewarm'?", "'reason'"}) {
    EXPECT_TRUE(assets::fails_with(report, words));
  }
}

TEST_F(Project, ABaselineHidesOldFindingsWhenLinesMoveAndNotNewOnes) {
  folder.write("fx/a.yaml", kFixedLife);
  folder.write("ci/old.json", *lint::to_baseline(lint_path(root), root / "ci/old.json"));
  folder.write(".mote-lint.yaml", "baseline: ci/old.json");
  folder.write("fx/a.yaml", std::string("\n\n") + kFixedLife + "    - {count: 20, life: 3}\n");
  EXPECT_THAT(findings(), ElementsAre("fx/a.yaml:7 vfx-fixed-lifetime-no-random"));
  EXPECT_EQ(lint_path(root / "fx/../fx").in_baseline, 1U);
  EXPECT_EQ(findings({.use_baseline = false}).size(), 2U);
  const auto newer = folder.write("new.json", R"({"version": 2})");
  EXPECT_TRUE(assets::fails_with(lint::run({&root, 1}, {.baseline = newer}), "version 2"));
}

const format::Node& node_at(const format::Node& root, std::initializer_list<const char*> keys) {
  const format::Node* node = &root;
  for (const char* key : keys) {
    node = &node->find(key)->value;
    node = node->is_list() ? &node->items.at(0) : node;
  }
  return *node;
}

TEST(Output, AFindingsTextStaysTextInEachForm) {
  const lint::Report report{{{"vfx-no-max-particles", lint::Severity::Critical, "a b/é#.vfx", 7, "",
                              "\"[x](y)\" {0}\n\xFF.", "Cap it."}}};
  EXPECT_EQ(
      printed(report),
      "a b/é#.vfx:7: critical: \"[x](y)\" {0}?\xFF. [vfx-no-max-particles]\n  fix: Cap it.\n");

  const auto json =
      format::parse_document(format::SourceText(to_string(report, lint::Output::Json)));
  ASSERT_TRUE(json);
  EXPECT_EQ(node_at(*json, {"findings"}).members.size(), 6U);
  EXPECT_EQ(node_at(*json, {"findings", "severity"}).text, "critical");
  EXPECT_EQ(node_at(*json, {"findings", "message"}).text, "\"[x](y)\" {0}\n\uFFFD.");

  const auto sarif =
      format::parse_document(format::SourceText(to_string(report, lint::Output::Sarif)));
  ASSERT_TRUE(sarif);
  const format::Node& result = node_at(*sarif, {"runs", "results"});
  EXPECT_EQ(node_at(result, {"level"}).text, "error");
  EXPECT_EQ(node_at(result, {"ruleIndex"}).text, "1");
  EXPECT_THAT(node_at(result, {"message", "text"}).text, HasSubstr("\\[x\\](y)\" {{0}}"));
  const format::Node& place = node_at(result, {"locations", "physicalLocation"});
  EXPECT_EQ(node_at(place, {"artifactLocation", "uri"}).text, "a%20b/%C3%A9%23.vfx");
  EXPECT_EQ(node_at(place, {"region", "startLine"}).text, "7");
}

// SARIF 2.1.0, sections 3.4.4, 3.10.2, 3.11.6 and 3.14.27.
TEST(Output, SarifSaysWhereAPathStartsAndLeavesPlainBracketsAlone) {
  const auto run_for = [](const std::string& file) {
    const lint::Report report{{{"vfx-no-max-particles", lint::Severity::Error, file, 1, "'puff'",
                                R"([1, 2] in a\b.)", "Cap it."}}};
    const format::SourceText text(to_string(report, lint::Output::Sarif));
    return format::Node(node_at(*format::parse_document(text), {"runs"}));
  };
  const auto artifact_of = [](const format::Node& run) {
    return format::Node(
        node_at(run, {"results", "locations", "physicalLocation", "artifactLocation"}));
  };
  const format::Node run = run_for("c:d.vfx");
  EXPECT_EQ(node_at(run, {"columnKind"}).text, "unicodeCodePoints");
  EXPECT_EQ(node_at(run, {"results", "message", "text"}).text, R"([1, 2] in a\b. Cap it.)");
  EXPECT_EQ(node_at(run, {"results", "partialFingerprints", "subject/v1"}).text, "'puff'");
  const format::Node near = artifact_of(run);
  EXPECT_EQ(node_at(near, {"uri"}).text, "c%3Ad.vfx");
  EXPECT_NE(node_at(run, {"originalUriBaseIds"}).find(node_at(near, {"uriBaseId"}).text), nullptr);

  const format::Node far = artifact_of(run_for("../a.vfx"));
  EXPECT_TRUE(node_at(far, {"uri"}).text.starts_with("file:///"));
  EXPECT_EQ(node_at(far, {"uri"}).text.find(".."), std::string::npos);
  EXPECT_EQ(far.find("uriBaseId"), nullptr);
}

TEST(Globs, MatchAsGitsDo) {
  const auto covers = [](std::string_view pattern, const std::string& file) {
    GlobList list("/top");
    list.add(pattern);
    return list.covers("/top/" + file);
  };
  EXPECT_TRUE(covers("b", "a/b/c"));
  EXPECT_FALSE(covers("/b", "a/b/c"));
  EXPECT_FALSE(covers("c/", "a/b/c"));
  EXPECT_FALSE(covers("a/*.x", "a/b/c.x"));
  EXPECT_TRUE(covers("a/**/*.x", "a/c.x"));
  EXPECT_TRUE(covers("**/[a-c]?.x", "a/b/c1.x"));
  EXPECT_FALSE(covers("[!a-c].x", "b.x"));
  EXPECT_FALSE(covers("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST(Topics, AreWholeWordsOfAName) {
  EXPECT_TRUE(mentions("FXDustClouds02", "cloud"));
  EXPECT_TRUE(mentions("SMOKE_big", "smoke"));
  EXPECT_FALSE(mentions("industry", "dust"));
  EXPECT_FALSE(mentions("Firefly", "fire"));
  EXPECT_TRUE(says_nothing("GPUParticles3D2"));
}

}  // namespace
}  // namespace mote::critic
