// The three formats, their versions, and files that are damaged or saved another way.
#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "import_effekseer/projects.h"

namespace mote::testing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kJet =
    "Name=jet RendererCommonValues.ColorTexture=tex.png @CommonValues MaxGeneration.Value=3 "
    "@LocationValues Type=1 PVA.Velocity=~0.5,~0,~0";

// Of version 7: three sprites 10 frames apart, that live for 50 and move along X.
std::string compiled_jet(int version = 7) {
  Bytes file{"SKFE"};
  file.ints({version, 0, 0, 0}).floats({1}).ints({-1, 1, 2});
  file.ints({44, 3, 2, 2, 2, 1, 0, 0, 50, 50}).floats({10, 0});
  file.ints({1, 72}).floats({0, 0, 0, 0, 0, 0, 0.5f, 0, 0, 0.5f, 0, 0, 0, 0, 0, 0, 0, 0});
  file.ints({0, 0, 0, 12}).floats({0, 0, 0}).ints({0, 12}).floats({4, 4, 4});
  file.ints({0, 0}).floats({0, 0, 0, 0, 0, 0});
  file.ints({-1, 2, 1, 0, 1, 0, 0, 0, 0});
  return file.ints({2, 0, 0, 0, -1, 0, 0, 0, 0}).text;
}

std::string container(std::string_view chunk, const std::string& content) {
  return Bytes{"EFKE"}.ints({0}).text +
         Bytes{std::string(chunk)}.ints({static_cast<int>(content.size())}).text + content;
}

::testing::AssertionResult mentions(const std::string& message, std::string_view cause) {
  return message.find(cause) != std::string::npos
             ? ::testing::AssertionSuccess()
             : ::testing::AssertionFailure() << "'" << message << "'";
}

TEST(EffekseerFiles, ACompiledFileGivesItsCountsLivesSpeedsAndSizes) {
  for (const auto& [name, bytes] :
       {std::pair{"a.efk", compiled_jet()}, {"a.EFKEFC", container("BIN_", compiled_jet())}}) {
    Trial trial;
    const auto particles = trial.start(name, bytes, 0.5);
    ASSERT_EQ(particles.size(), 3);
    EXPECT_TRUE(is_near(particles[1].position, {0.5 * 20, 0, 0}));
    EXPECT_NEAR(particles[1].life, 50.0 / 60, 1e-4);
    EXPECT_EQ(particles[1].radius, 2);
    EXPECT_EQ(trial.key("", "blend"), "additive");
  }
}

TEST(EffekseerFiles, AProjectSavedAnotherWayImportsAsTheCleanOne) {
  Trial trial;
  trial.write("art/tex.png", plain_png(4, 4));
  const std::string clean = replaced(project_text(kJet), "tex.png", "art/tex.png");
  const std::string expected = trial.import("a.efkproj", clean).yaml;
  std::string wide = "\xFF\xFE";
  for (const char letter : clean) {
    wide += {letter, '\0'};
  }
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), wide,
        replaced(clean, "art/tex.png", "ART\\Tex.PNG"), replaced(clean, "0.5", "0,5")}) {
    EXPECT_EQ(trial.import("a.EfkProj", saved).yaml, expected);
  }
}

TEST(EffekseerFiles, AnEarlyProjectsFieldsAreReadInTheirOldPlaces) {
  Trial trial;
  const auto particles =
      play_project(trial,
                   "@CommonValues MaxGeneration=2 GenerationTime=10 @LocationAbsValues Type=1 "
                   "Gravity.Gravity=0,-0.01,0 "
                   "@DrawingValues.Sprite ColorAll_Fixed=255,0,255,255 AlphaBlend=2",
                   30, "0.40");
  ASSERT_EQ(particles.size(), 2);
  EXPECT_TRUE(is_near(particles[1].position, {0, -2, 0}, 0.005));
  EXPECT_EQ(particles[1].color.g, 0);
  EXPECT_EQ(trial.key("", "blend"), "additive");
}

TEST(EffekseerFiles, WhatIsNotCarriedOverIsListed) {
  Trial trial;
  play_project(trial,
               "KillRulesValues.Type=1 Tomorrow.Shine=3 CommonValues.Life.DynamicEquationMax=0 "
               "LocationValues.PVA.Velocity=~1,~0,~0",
               1);
  for (const char* name :
       {"KillRulesValues.Type", "Tomorrow.Shine", "CommonValues.Life.DynamicEquation"}) {
    EXPECT_EQ(trial.setting(name).fidelity, Fidelity::Unsupported);
  }
  EXPECT_EQ(trial.setting("LocationValues.PVA.Velocity").fidelity, Fidelity::Idle);
  play_project(trial, "", 1, "1.80", "<Global><RandomSeed>3</RandomSeed></Global>");
  EXPECT_EQ(trial.setting("Global.RandomSeed").fidelity, Fidelity::Unsupported);
}

TEST(EffekseerFiles, AMissingTextureOrModelIsNamed) {
  Trial trial;
  const Import& imported = trial.import(
      "a.efkproj",
      project_text(std::string(kJet) + " | @DrawingValues Type=5 Model.Model=gone.efkmodel"));
  ASSERT_EQ(imported.warnings.size(), 2);
  EXPECT_TRUE(mentions(imported.warnings[0], "tex.png"));
  EXPECT_TRUE(mentions(imported.warnings[1], "gone.efkmodel"));
  EXPECT_EQ(trial.setting("RendererCommonValues.ColorTexture").fidelity, Fidelity::Unsupported);
}

TEST(EffekseerFiles, AShapeWithNoAreaIsNotDrawn) {
  Trial trial;
  play_project(trial, "@DrawingValues Type=4 Ring.Outer.Fixed.Location=1,0", 1);
  EXPECT_EQ(trial.key("", "visible"), "false");
}

TEST(EffekseerFiles, ANewerVersionIsRefusedByItsNumber) {
  const Trial trial;
  EXPECT_TRUE(
      mentions(trial.refusal("a.efkproj", project_text(kJet, "2.1")), "2.1, which is newer"));
  EXPECT_TRUE(mentions(trial.refusal("a.efk", compiled_jet(1900)), "1900, which is newer"));
}

TEST(EffekseerFiles, AFileThatIsCutShortAnywhereIsRefusedAsSuch) {
  const Trial trial;
  for (const std::string& whole :
       {compiled_jet(), container("BIN_", compiled_jet()), project_text(kJet)}) {
    for (std::size_t size = 60; size + 2 < whole.size(); size += 7) {
      EXPECT_TRUE(mentions(trial.refusal("a.efk", whole.substr(0, size)), "cut short")) << size;
    }
  }
  EXPECT_TRUE(
      mentions(trial.refusal("a.efkefc", container("EDIT", "not zlib")), "EDIT part is damaged"));
  EXPECT_TRUE(mentions(trial.refusal("a.efk", "plain words"), "not an Effekseer file"));
}

TEST(EffekseerFiles, NodesNestedTooDeepAreRefused) {
  std::string words;
  for (int depth = 0; depth < 40; ++depth) {
    words += "{ ";
  }
  EXPECT_TRUE(
      mentions(Trial().refusal("a.efkproj", project_text(words)), "nested more than 32 deep"));
}

TEST(EffekseerFiles, AFileThatIsTooLargeOrTooMuchWorkIsRefused) {
  const Trial trial;
  EXPECT_TRUE(mentions(trial.refusal("a.efk", std::string((16 << 20) + 1, '<')), "than 16 MiB"));
  const std::string ring = "@DrawingValues Type=4 Ring.VertexCount=256";
  EXPECT_FALSE(trial.is_too_much("a.efkproj", project_text(ring)));
  EXPECT_TRUE(trial.is_too_much("a.efkproj", project_text(repeated(ring + " | ", 100))));
}

TEST(EffekseerFiles, ALongLineOfMovingParentsStaysSmall) {
  std::string words = "@ ";
  for (int depth = 0; depth < 12; ++depth) {
    words +=
        "DrawingValues.Type=0 RotationValues.Type=1 RotationValues.PVA.Velocity=~0,~0,~1 "
        "LocationValues.Fixed.Location=0,0,1 "
        "CommonValues.Generation.GenerationTimeOffset=~1 CommonValues.RotationEffectType=1 { ";
  }
  Trial trial;
  EXPECT_TRUE(is_near(play_project(trial, words, 30).at(0).position, {0, 0, 12}, 0.01));
  EXPECT_LT(trial.imported.yaml.size(), 10'000);
}

TEST(EffekseerFiles, ALongLineOfRandomParentsKeepsItsLinks) {
  std::string words;
  for (int depth = 0; depth < 12; ++depth) {
    words += depth > 0 ? " { " : "";
    words +=
        "LocationValues.Fixed.Location=1,0,0 RotationValues.Type=1 "
        "RotationValues.PVA.Rotation=~0,~0,-40..40";
  }
  Trial trial;
  const auto joints = play_project(trial, words, 5);
  ASSERT_EQ(joints.size(), 12);
  for (const ParticleState& joint : joints) {
    const auto is_linked = [&](const ParticleState& other) {
      const Vec3 gap = joint.position - other.position;
      return std::abs(std::hypot(gap.x, gap.y) - 1) < 1e-3;
    };
    EXPECT_GE(std::ranges::count_if(joints, is_linked), 1);
  }
}

TEST(EffekseerFiles, DamagedBytesAreRefusedOrImportedButNeverMakeFaultyYaml) {
  const Trial trial;
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::string bytes = compiled_jet();
    bytes[8 + random() % (bytes.size() - 8)] = static_cast<char>(random());
    EXPECT_FALSE(mentions(trial.refusal("a.efk", bytes), "layer '"))
        << trial.refusal("a.efk", bytes);
  }
}

// Each holds its effect twice, once as the editor has it and once as the editor compiled it.
TEST(EffekseerCorpus, BothPartsOfAnEfkefcPlayAlike) {
  const fs::path folder = fs::path(MOTE_CORPUS_DIR) / "effekseer";
  if (!fs::is_directory(folder)) {
    GTEST_SKIP() << "there is no " << folder;
  }
  for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
    if (file.extension() != ".efkefc") {
      continue;
    }
    SCOPED_TRACE(file.string());
    const std::string bytes =
        (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
    const std::string runtime_part = bytes.substr(bytes.find("SKFE"));
    // Builds before the release of 1.8 changed the layout and kept this number.
    if (runtime_part.starts_with(Bytes{"SKFE"}.ints({1800}).text)) {
      continue;
    }
    Trial edited;
    Trial compiled;
    const auto expected = edited.start("a.efkefc", bytes, 0.31);
    const auto actual = compiled.start("a.efk", runtime_part, 0.31);
    // Their layers have other names, and so other random numbers.
    EXPECT_NEAR(static_cast<double>(actual.size()), static_cast<double>(expected.size()),
                2 + 0.25 * static_cast<double>(expected.size()));
    const auto lines = [](const Trial& trial) {
      return std::ranges::count(trial.imported.yaml, '\n');
    };
    EXPECT_NEAR(static_cast<double>(lines(compiled)), static_cast<double>(lines(edited)),
                0.05 * static_cast<double>(lines(edited)));
  }
}

}  // namespace
}  // namespace mote::testing
